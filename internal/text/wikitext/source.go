package wikitext

import (
	"slices"
	"strings"
)

// source is stripped markup whose brackets are paired once, so that no later
// step searches for a closing bracket.
type source struct {
	text string
	// opens are the offsets of each "{{" and "[[". ends holds the offset after
	// the matching close, or 0 if there is none.
	opens, ends []int
	wikiquote   bool
}

func newSource(markup string) *source {
	s := &source{text: strip(markup)}
	s.pair()
	return s
}

// end is the offset after the template or link that opens at i, or 0 if none
// does or it is not closed by hi.
func (s *source) end(i, hi int) int {
	if k, ok := slices.BinarySearch(s.opens, i); ok && s.ends[k] <= hi {
		return s.ends[k]
	}
	return 0
}

// find is the first c in [lo, hi) outside templates and links, or hi.
func (s *source) find(c byte, lo, hi int) int {
	for i := lo; i < hi; i++ {
		switch s.text[i] {
		case c:
			return i
		case '{', '[':
			i = max(i, s.end(i, hi)-1)
		}
	}
	return hi
}

var isBracket = [256]bool{'{': true, '}': true, '[': true, ']': true, '\n': true}

func (s *source) pair() {
	type open struct {
		index   int
		link    bool
		singles int // unclosed "[" of external links inside it
	}
	var stack []open
	most := strings.Count(s.text, "{")/2 + strings.Count(s.text, "[")/2
	s.opens, s.ends = make([]int, 0, most), make([]int, 0, most)
	t, templates := s.text, 0
	inLink := func() bool { return len(stack) > 0 && stack[len(stack)-1].link }
	dropLinks := func() {
		for inLink() {
			stack = stack[:len(stack)-1]
		}
	}
	pop := func(end int) {
		s.ends[stack[len(stack)-1].index] = end
		stack = stack[:len(stack)-1]
	}
	for i := 0; i+1 < len(t); i++ {
		c := t[i]
		if !isBracket[c] {
			continue
		}
		double := t[i+1] == c
		triple := double && i+2 < len(t) && t[i+2] == c
		switch {
		case c == '\n':
			if t[i+1] == '=' {
				dropLinks() // no link runs past a heading
			}
		case double && (c == '{' || c == '[' && !triple):
			stack = append(stack, open{index: len(s.opens), link: c == '['})
			s.opens, s.ends = append(s.opens, i), append(s.ends, 0)
			if c == '{' {
				templates++
			}
			i++
		case c == '}' && double && templates > 0:
			dropLinks()
			pop(i + 2)
			templates--
			i++
		case c == '[' && inLink():
			stack[len(stack)-1].singles++
		case c == ']' && inLink():
			if top := &stack[len(stack)-1]; top.singles > 0 && (!double || triple) {
				top.singles--
			} else if double {
				pop(i + 2)
				i++
			}
		}
	}
}
