package wikitext

import "strings"

// Control characters, which XML cannot carry, stand for what stripping removed.
const (
	markDropped = '\x01' // something that was no part of the sentence
	markGap     = '\x02' // something that was
)

var (
	// hiddenTags hold no prose.
	hiddenTags = set(`ref, references, gallery, imagemap, timeline, score, graph, mapframe, maplink, table, pre,
		source, syntaxhighlight, includeonly, templatedata, inputbox, categorytree, indicator, script, style`)
	formulaTags  = set(`math, chem, ce, hiero`)
	escapeMarkup = strings.NewReplacer("[", "&#91;", "]", "&#93;", "{", "&#123;", "}", "&#125;", "|", "&#124;",
		"<", "&lt;", "'", "&#39;", "=", "&#61;", "*", "&#42;", "#", "&#35;", ":", "&#58;", "_", "&#95;")
)

// tag is an HTML or extension tag.
type tag struct {
	name           string
	closing, empty bool
	size           int
}

// readTag reads the tag that s starts with. It gives up at the next "<", so
// repeated calls never cover the same bytes.
func readTag(s string) (t tag, ok bool) {
	i := 1
	if t.closing = strings.HasPrefix(s, "</"); t.closing {
		i++
	}
	start := i
	for i < len(s) && (isLetter(s[i]) || i > start && isDigit(s[i])) {
		i++
	}
	n := 0
	for i+n < len(s) && s[i+n] != '<' && s[i+n] != '>' {
		n++
	}
	if i == start || i+n == len(s) || s[i+n] == '<' || n > 0 && !strings.ContainsRune(" \t\n/\\", rune(s[i])) {
		return tag{}, false
	}
	t.name, t.size = strings.ToLower(s[start:i]), i+n+1
	t.empty = strings.HasSuffix(strings.TrimRight(s[i:i+n], " "), "/")
	return t, true
}

// closeTag finds the first closing tag of a name. Its start is -1 if there is none.
func closeTag(s, name string) (start, end int) {
	for i := 0; ; i += 2 {
		n := strings.Index(s[i:], "</")
		if n < 0 {
			return -1, -1
		}
		i += n
		if t, ok := readTag(s[i:]); ok && t.name == name {
			return i, i + t.size
		}
	}
}

// strip removes comments and the tags whose content is not wikitext. Brackets
// inside them must not pair with those outside.
func strip(s string) string {
	var out strings.Builder
	out.Grow(len(s))
	neverClosed := map[string]bool{}
	for {
		i := strings.IndexByte(s, '<')
		if i < 0 {
			out.WriteString(s)
			return out.String()
		}
		out.WriteString(s[:i])
		s = s[i:]
		if strings.HasPrefix(s, "<!--") {
			_, s, _ = strings.Cut(s[4:], "-->")
			if strings.HasSuffix(out.String(), "\n") {
				s = strings.TrimPrefix(s, "\n") // a comment on its own line ends no paragraph
			}
			continue
		}
		t, ok := readTag(s)
		if !ok || !hiddenTags[t.name] && !formulaTags[t.name] && t.name != "nowiki" {
			out.WriteByte('<')
			s = s[1:]
			continue
		}
		s = s[t.size:]
		content := ""
		if !t.closing && !t.empty {
			start, end := -1, -1
			if !neverClosed[t.name] {
				start, end = closeTag(s, t.name)
			}
			if start < 0 {
				neverClosed[t.name] = true
				if start = strings.IndexByte(s, '\n'); start < 0 {
					start = len(s)
				}
				end = start
			}
			content, s = s[:start], s[end:]
		}
		switch {
		case t.name == "nowiki" && content != "":
			out.WriteString(escapeMarkup.Replace(content))
		case formulaTags[t.name]:
			out.WriteByte(markGap)
		default:
			out.WriteByte(markDropped)
		}
	}
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
