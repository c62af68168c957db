package wikitext

import (
	"strconv"
	"strings"
)

// Template is one use of a template. Its parameters are read when asked for.
type Template struct {
	// Name is in lower case, with spaces for underscores. That of a parser
	// function ends before the colon.
	Name string
	// args starts at the "|" or ":" before the first parameter.
	args Value
}

// Param is a parameter. Those without a name are called "1", "2" and so on.
type Param struct {
	Name  string
	Value Value
}

// Params are a template's parameters, in order.
type Params []Param

// Value is a stretch of markup: a parameter or a table cell.
type Value struct {
	src    *source
	lo, hi int
}

func (s *source) template(lo, hi int) Template {
	lo, hi = lo+2, hi-2
	end := s.find('|', lo, hi)
	name := s.text[lo:end]
	if i := strings.IndexAny(name, ":{"); i >= 0 {
		if name[i] == ':' && strings.EqualFold(strings.TrimSpace(name[:i]), "template") {
			name = name[i+1:]
		} else {
			name, end = name[:i], lo+i
		}
	}
	return Template{Name: strings.ToLower(squeeze(name)), args: Value{s, end, hi}}
}

// Params splits the template's parameters.
func (t Template) Params() Params {
	var params Params
	s, n := t.args.src, 0
	for lo := t.args.lo + 1; lo <= t.args.hi; {
		hi := s.find('|', lo, t.args.hi)
		if eq := s.find('=', lo, hi); eq < hi && isParamName(s.text[lo:eq]) {
			params = append(params, Param{strings.ToLower(squeeze(s.text[lo:eq])), Value{s, eq + 1, hi}})
		} else {
			n++
			params = append(params, Param{strconv.Itoa(n), Value{s, lo, hi}})
		}
		lo = hi + 1
	}
	return params
}

// isParamName tells a name from prose or a tag that happens to hold "=".
func isParamName(s string) bool {
	return len(s) < 200 && !strings.ContainsAny(s, `<[{"`)
}

// Get is the first of the named parameters that is not empty. Names are given
// in lower case, with spaces for underscores.
func (ps Params) Get(names ...string) Value {
	for _, name := range names {
		for _, p := range ps {
			if p.Name == name && p.Value.Raw() != "" {
				return p.Value
			}
		}
	}
	return Value{}
}

// Positional lists the unnamed parameters that are not empty.
func (ps Params) Positional() []Value {
	var vs []Value
	for _, p := range ps {
		if p.Name != "" && isDigit(p.Name[0]) && isDigit(p.Name[len(p.Name)-1]) && p.Value.Raw() != "" {
			vs = append(vs, p.Value)
		}
	}
	return vs
}

// Raw is the markup, trimmed, without comments and footnotes at its ends.
func (v Value) Raw() string {
	v = v.trim()
	if v.lo >= v.hi {
		return ""
	}
	return v.src.text[v.lo:v.hi]
}

func (v Value) trim() Value {
	blank := func(c byte) bool { return c <= ' ' && c != markGap }
	for v.lo < v.hi && blank(v.src.text[v.lo]) {
		v.lo++
	}
	for v.lo < v.hi && blank(v.src.text[v.hi-1]) {
		v.hi--
	}
	return v
}

// Text is the value as prose. The items of a list in it are on separate lines.
func (v Value) Text() Text { return v.text(0) }

func (v Value) text(depth int) Text {
	r := renderer{src: v.src, depth: depth}
	r.value(v)
	return r.take()
}
