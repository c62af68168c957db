package claims

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"strings"
)

// A text is searched for by its skeleton: its ASCII letters and digits, which escapes, tags and line breaks leave
// alone. The first prefixLength of them are the key, so a shorter text cannot be located.
const prefixLength = 16

// Locate finds the pointer of each text, such as a store's statement or passage, in some files or folders of the data
// folder. The first place wins. A text that no file holds in one piece gets the zero Pointer: one from which a reader
// cut a page header, or an abstract that was rebuilt from an index. A pointer's text has the letters and digits of the
// text that was asked for, but the source's own spacing and punctuation.
func Locate(ctx context.Context, data fs.FS, paths, texts []string) ([]Pointer, error) {
	l := locator{byPrefix: map[[prefixLength]byte][]int{}, found: make([]Pointer, len(texts))}
	for i, text := range texts {
		text = clean(text)
		skeleton, _ := skeletonOf([]byte(text), Plain)
		l.texts = append(l.texts, text)
		l.skeletons = append(l.skeletons, skeleton)
		if len(skeleton) >= prefixLength {
			prefix := [prefixLength]byte(skeleton)
			l.byPrefix[prefix] = append(l.byPrefix[prefix], i)
		}
	}
	for _, root := range paths {
		err := fs.WalkDir(data, root, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			return unpack(ctx, data, file, func(member string, content []byte) error {
				l.search(Source{file, member, formatOf(cmp.Or(member, file), content)}, content)
				return nil
			})
		})
		if err != nil {
			return nil, err
		}
	}
	return l.found, nil
}

type locator struct {
	texts     []string
	skeletons [][]byte
	byPrefix  map[[prefixLength]byte][]int
	found     []Pointer
}

func (l *locator) search(source Source, content []byte) {
	skeleton, offsets := skeletonOf(content, source.Format)
	for at := 0; at+prefixLength <= len(skeleton); at++ {
		for _, i := range l.byPrefix[[prefixLength]byte(skeleton[at:])] {
			if l.found[i].File == "" && bytes.HasPrefix(skeleton[at:], l.skeletons[i]) {
				last := offsets[at+len(l.skeletons[i])-1]
				l.found[i] = pointTo(l.texts[i], Pointer{Source: source, Start: offsets[at], End: last + 1}, content)
			}
		}
	}
}

// longestEscape is the most bytes that a file spends on a byte of text, as in "&quot;" or "\u0022".
const longestEscape = 6

// pointTo widens a range from a text's first and last letters to the punctuation round them, and adds the hash.
func pointTo(text string, p Pointer, content []byte) Pointer {
	decodesTo := func(start, end int, want string) bool {
		got, err := decode(content[start:end], p.Format)
		return err == nil && got == want
	}
	head := text[:strings.IndexFunc(text, isSkeletonRune)+1]
	for start := p.Start; start >= max(0, p.Start-longestEscape*len(head)); start-- {
		if decodesTo(start, p.Start+1, head) {
			p.Start = start
			break
		}
	}
	tail := text[strings.LastIndexFunc(text, isSkeletonRune):]
	for end := p.End; end <= min(len(content), p.End+longestEscape*len(tail)); end++ {
		if decodesTo(p.End-1, end, tail) {
			p.End = end
			break
		}
	}
	found, err := decode(content[p.Start:p.End], p.Format)
	if err != nil {
		return Pointer{} // The letters run over several fields, or the file is not UTF-8.
	}
	p.Hash = hashOf(found)
	return p
}

func formatOf(name string, content []byte) Format {
	switch extension(name) {
	case ".json", ".jsonl":
		if bytes.Contains(content, []byte("</p>")) {
			return JSONHTML
		}
		return JSON
	case ".csv":
		return CSV
	case ".htm", ".html", ".xml":
		return HTML
	}
	if bytes.Contains(content, []byte("<pre>")) {
		return HTML
	}
	return Plain
}

func isSkeletonRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// skeletonOf returns the letters and digits that decode would keep, and the offset of each.
func skeletonOf(content []byte, format Format) (skeleton []byte, offsets []int) {
	for at := 0; at < len(content); {
		n := markupLength(content[at:], format)
		if n == 0 && isSkeletonRune(rune(content[at])) {
			skeleton = append(skeleton, content[at])
			offsets = append(offsets, at)
		}
		at += max(n, 1)
	}
	return skeleton, offsets
}

// markupLength is the length of the escape, tag, entity or link that opens b, or 0.
func markupLength(b []byte, format Format) int {
	switch {
	case b[0] == '\\' && (format == JSON || format == JSONHTML):
		if bytes.HasPrefix(b, []byte(`\u`)) {
			return len(`\u0000`)
		}
		return len(`\n`)
	case b[0] == '<' && (format == HTML || format == JSONHTML):
		if end := bytes.IndexAny(b[1:], "<>") + 1; b[end] == '>' {
			return end + 1
		}
	case b[0] == '&':
		const longestEntity = 12
		if at := entity.FindIndex(b[:min(len(b), longestEntity)]); at != nil && at[0] == 0 {
			return at[1]
		}
	case b[0] == 'h' && (bytes.HasPrefix(b, []byte("http://")) || bytes.HasPrefix(b, []byte("https://"))):
		if end := bytes.IndexAny(b, " \t\r\n\\\"<|"); end >= 0 {
			return end
		}
		return len(b)
	}
	return 0
}
