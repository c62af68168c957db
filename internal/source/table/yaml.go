package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"ethos/internal/source"
	"ethos/internal/text"
)

// yamlList matches a list of mappings, after comments and any keys that wrap it.
var yamlList = regexp.MustCompile(`^(?:[ \t]*(?:#.*|---.*|%YAML.*|` + "```.*" + `|[\w -]+:(?: [^,\n]*)?)?\r?\n)*` +
	` *-\s+\{?["']?[\w ]+["']?:[\s\x{a0}]`)

// What may follow a list: the document's end, or a key of the mapping around it.
var (
	documentEnd = regexp.MustCompile("^(---|[.]{3}|```)")
	yamlKey     = regexp.MustCompile(`^[\w -]+:`)
)

func isYAML(head []byte) bool { return yamlList.Match(head) }

// yamlRows parses each entry of a list by itself, so that memory stays small
// and a bad entry costs no other.
func yamlRows(r io.Reader) rows {
	lines := newLineReader(r)
	listIndent, wrapped := -1, false
	return func() (row, error) {
		var entry []byte
		var next row
		for {
			l, err := lines.next()
			if err == io.EOF && next.line > 0 {
				break
			}
			if err != nil {
				return row{}, err
			}
			content := strings.TrimLeft(l.text, " ")
			indent := len(l.text) - len(content)
			dash := content == "-" || strings.HasPrefix(content, "- ")
			if dash && listIndent < 0 {
				listIndent = indent
			}
			wrapped = wrapped || listIndent < 0 && yamlKey.MatchString(content)
			// A line that is merely indented wrongly stays, and makes its entry bad.
			if next.line > 0 && indent <= listIndent && (dash || documentEnd.MatchString(content) || wrapped && yamlKey.MatchString(content)) {
				lines.unread([]line{l})
				break
			}
			if next.line == 0 && dash && indent == listIndent {
				next.line = l.number
			}
			if l.tooLong || len(entry) > source.MaxRecord {
				next.bad = source.ErrTooLong
			} else if next.line > 0 {
				entry = append(append(entry, l.text...), '\n')
			}
		}
		if next.bad != nil {
			return next, nil
		}
		parsed := parseYAML(entry)
		parsed.line = next.line
		return parsed, nil
	}
}

var yamlPlace = regexp.MustCompile(`^yaml: (line \d+: )?`)

var entryKey = regexp.MustCompile(`(?m)^[ -]*["']?(\w[\w ]{0,40})["']?:`)

// isEvidentYAML is true of a list whose keys are those of a known table. It does
// not parse, so that a faulty list is reported as one.
func isEvidentYAML(head []byte) bool {
	if !isYAML(head) {
		return false
	}
	var names []string
	for _, m := range entryKey.FindAllSubmatch(head, headerWithin) {
		names = append(names, string(m[1]))
	}
	return new(reader).fits(columnsOf(names))
}

func parseYAML(entry []byte) row {
	if !utf8.Valid(entry) {
		return row{bad: source.ErrNotUTF8}
	}
	var list []yaml.Node
	if err := yaml.Unmarshal(entry, &list); err != nil {
		return row{bad: fmt.Errorf("not valid YAML: %s%s", yamlPlace.ReplaceAllString(err.Error(), ""), text.YAMLAdvice(entry))}
	}
	if len(list) != 1 || list[0].Kind != yaml.MappingNode {
		return row{bad: errors.New("the entry has no keys")}
	}
	object, err := json.Marshal(asWritten(&list[0]))
	if err != nil {
		return row{bad: err}
	}
	return flatten(gjson.ParseBytes(object))
}

// asWritten keeps every scalar as its text: YAML's own types would make a
// date of 1958-10-13 and round a long id.
func asWritten(n *yaml.Node) any {
	switch {
	case n.Kind == yaml.MappingNode:
		object := map[string]any{}
		for i := 0; i+1 < len(n.Content); i += 2 {
			object[n.Content[i].Value] = asWritten(n.Content[i+1])
		}
		return object
	case n.Kind == yaml.SequenceNode:
		var list []any
		for _, item := range n.Content {
			list = append(list, asWritten(item))
		}
		return list
	case n.Kind == yaml.AliasNode:
		return n.Alias.Value
	case n.Tag == "!!null":
		return nil
	}
	return n.Value
}
