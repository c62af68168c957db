package jsonrecord

import (
	"bytes"

	"github.com/tidwall/gjson"
)

// Start returns head from its first bracket on, past blanks, comments and a
// Markdown fence, and nil where head does not start as JSON does.
func Start(head []byte) []byte {
	head = bytes.TrimSpace(head)
	for bytes.HasPrefix(head, []byte("```")) || bytes.HasPrefix(head, []byte("//")) {
		_, head, _ = bytes.Cut(head, []byte("\n"))
		head = bytes.TrimSpace(head)
	}
	if len(head) == 0 {
		return nil
	}
	// A title such as "[Draft] Quotes" is no array.
	var follows string
	switch head[0] {
	case '{':
		follows = `"}'`
	case '[':
		follows = `{["]`
	default:
		return nil
	}
	if rest := bytes.TrimSpace(head[1:]); len(rest) > 0 && !bytes.ContainsAny(rest[:1], follows) {
		return nil
	}
	return head
}

// IsLines reports whether head's first two lines each start an object.
func IsLines(head []byte) bool {
	first, rest, _ := bytes.Cut(Start(head), []byte("\n"))
	first = bytes.TrimSpace(first)
	wraps := bytes.HasSuffix(first, []byte("[")) || bytes.HasSuffix(first, []byte("},"))
	return bytes.HasPrefix(first, []byte("{")) && !wraps && bytes.HasPrefix(bytes.TrimSpace(rest), []byte("{"))
}

// Layout says where a file's records lie.
type Layout struct {
	// Depth is for NewScanner.
	Depth int
	// Under is what the first record has as its Record.Under: a key,
	// followed by "[]" if it is an array's.
	Under string
}

// maxWrapping is the most brackets that are looked for around the records.
const maxWrapping = 4

// Find returns the layout of the outermost object in head that isRecord
// accepts. That object may be cut off by the end of head.
func Find(head []byte, isRecord func(gjson.Result) bool) (Layout, bool) {
	if IsLines(head) {
		// The first line may be a faulty one, which hides where it ends.
		for line := range bytes.Lines(head) {
			if v := gjson.ParseBytes(line); v.IsObject() && isRecord(v) {
				return Layout{}, true
			}
		}
	}
	type place struct {
		value      gjson.Result
		key, under string
	}
	level := []place{{value: gjson.ParseBytes(Start(head))}}
	for depth := 0; depth <= maxWrapping; depth++ {
		var next []place
		for _, p := range level {
			if p.value.IsObject() && isRecord(p.value) {
				return Layout{depth, p.under}, true
			}
			if p.value.IsArray() {
				p.key += arrayMark
			}
			p.value.ForEach(func(key, value gjson.Result) bool {
				if value.Type == gjson.JSON {
					next = append(next, place{value, key.Str, p.key})
				}
				return true
			})
		}
		level = next
	}
	return Layout{}, false
}
