package wikitext

import (
	"html"
	"strings"
)

// maxDepth bounds nesting. What lies deeper is left out.
const maxDepth = 32

// renderer turns the markup within lines into prose.
type renderer struct {
	writer
	src   *source
	depth int
	// page is nil where a value is rendered on its own.
	page *blocks
}

var isMarkup = func() (t [256]bool) {
	for c := range ' ' {
		t[c] = true
	}
	for _, c := range []byte("{}[]<&'_\xC2") {
		t[c] = true
	}
	return t
}()

func (r *renderer) value(v Value) {
	v = v.trim()
	r.nested(v.lo, v.hi)
}

func (r *renderer) nested(lo, hi int) {
	if r.depth >= maxDepth {
		r.gap()
	} else if lo < hi {
		r.depth++
		r.inline(lo, hi)
		r.depth--
	}
}

func (r *renderer) inline(lo, hi int) {
	t := r.src.text[:hi]
	for i := lo; i < len(t); {
		j := i
		for j < len(t) && !isMarkup[t[j]] {
			j++
			if j < len(t) && t[j] == ' ' && t[j-1] == ' ' {
				break
			}
		}
		if j > i {
			r.write(t[i:j])
			i = j
		} else {
			i = r.markup(i, hi)
		}
	}
}

// markup renders the construct at i and returns the offset after it.
func (r *renderer) markup(i, hi int) int {
	s := r.src.text[i:hi]
	double := len(s) > 1 && s[1] == s[0]
	switch c := s[0]; {
	case c == '{' && double:
		if end := r.src.end(i, hi); end > 0 {
			r.template(r.src.template(i, end), r.src.text[end:hi])
			return end
		}
		r.gap()
		return r.src.find('\n', i+2, hi)
	case c == '[' && double && !strings.HasPrefix(s, "[[["):
		if end := r.src.end(i, hi); end > 0 {
			return r.link(i, end, hi)
		}
		return i + 2
	case c == '[' && isURL(s[1:]):
		return r.externalLink(i, hi)
	case (c == '}' || c == ']') && double:
		return i + 2
	case c == '\'' && double:
		return i + r.apostrophes(s)
	case c == '<':
		if t, ok := readTag(s); ok && r.tag(t) {
			return i + t.size
		}
	case c == '&':
		return i + r.entity(s)
	case c == '_' && double:
		if word, _, ok := strings.Cut(s[2:min(len(s), 30)], "__"); ok && word != "" && word == strings.ToUpper(word) {
			return i + len(word) + 4 // __NOTOC__
		}
	case strings.HasPrefix(s, "\u00a0"):
		r.space()
		return i + 2
	case strings.HasPrefix(s, "\u00ad"):
		return i + 2
	case c == '\n':
		rest := strings.TrimLeft(s[1:], "*#:;")
		if len(rest) < len(s)-1 {
			r.newline()
		}
		r.space()
		return hi - len(rest)
	case c == markGap:
		r.gap()
		return i + 1
	case c == markDropped:
		r.dropped = true
		return i + 1
	case c < ' ':
		r.space()
		return i + 1
	}
	r.write(s[:1])
	return i + 1
}

func (r *renderer) entity(s string) int {
	n := strings.IndexByte(s[:min(len(s), 12)], ';') + 1
	if n == 0 || strings.ContainsFunc(s[1:n-1], func(c rune) bool { return c > 'z' || c != '#' && !isLetter(byte(c)) && !isDigit(byte(c)) }) {
		r.write("&")
		return 1
	}
	switch text := html.UnescapeString(s[:n]); {
	case strings.TrimSpace(text) == "" || text[0] < ' ':
		r.space()
	case !strings.ContainsAny(text, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060"):
		r.write(text)
	}
	return n
}

// apostrophes handles a run of two or more and returns its length.
func (r *renderer) apostrophes(s string) int {
	rest := strings.TrimLeft(s, "'")
	n := len(s) - len(rest)
	possessive := strings.HasPrefix(rest, "s") && (len(rest) == 1 || !isLetter(rest[1]))
	if n == 3 && r.italic > 0 && r.bold == 0 && possessive { // ''Time'''s
		r.toggle(&r.italic, &r.out.Italic)
		r.write("'")
		return n
	}
	if n == 4 || n > 5 {
		r.write("'")
	}
	if n > 2 {
		r.toggle(&r.bold, &r.out.Bold)
	}
	if n == 2 || n > 4 {
		r.toggle(&r.italic, &r.out.Italic)
	}
	return n
}

var (
	inlineTags = set(`a, abbr, b, bdi, bdo, big, cite, code, data, del, dfn, font, ins, kbd, mark, noinclude, onlyinclude, rb, rp,
		rt, ruby, s, samp, section, small, span, strike, strong, sub, sup, templatestyles, time, tt, u, var, wbr`)
	spacingTags = set(`p, div, center, poem, ul, ol, dl, hr, tr, td, th, caption, h1, h2, h3, h4, h5, h6`)
)

// tag reports whether t is markup. Anything else in angle brackets is text.
func (r *renderer) tag(t tag) bool {
	switch t.name {
	case "br", "li", "dd", "dt":
		r.newline()
	case "i", "em":
		r.toggle(&r.italic, &r.out.Italic)
	case "q":
		r.write(`"`)
	case "blockquote":
		if r.page != nil {
			r.page.blockquote(!t.closing)
		}
		r.space()
	default:
		if !spacingTags[t.name] {
			return inlineTags[t.name]
		}
		r.space()
	}
	return true
}
