package wikitext

import "slices"

// writer collects prose. It keeps spaces single, and mends the punctuation
// around whatever was left out: "Kant (; 1724)" becomes "Kant (1724)".
type writer struct {
	buf []byte
	out Text
	// italic and bold are one more than where the open run began, 0 if none is open.
	italic, bold int
	// dropped is true from an omission until the next word.
	dropped bool
}

func (w *writer) last() byte {
	if len(w.buf) == 0 {
		return '\n'
	}
	return w.buf[len(w.buf)-1]
}

func (w *writer) space() {
	if c := w.last(); c != ' ' && c != '\n' && c != '(' {
		w.buf = append(w.buf, ' ')
	}
}

func (w *writer) newline() {
	w.trim()
	if w.last() != '\n' {
		w.buf = append(w.buf, '\n')
	}
}

func (w *writer) trim() {
	if w.last() == ' ' {
		w.buf = w.buf[:len(w.buf)-1]
	}
}

func (w *writer) gap() {
	w.out.Gaps = append(w.out.Gaps, len(w.buf))
	w.dropped = true
}

// write adds text that has no run of spaces inside it.
func (w *writer) write(s string) {
	for ; s != ""; s = s[1:] {
		if s[0] == ' ' {
			w.space()
		} else if !w.dropped || !w.mend(s[0]) {
			w.dropped = false
			w.buf = append(w.buf, s...)
			return
		}
	}
}

// mend reports whether c, which follows an omission, has lost its purpose.
func (w *writer) mend(c byte) bool {
	if c != ',' && c != ';' && c != ')' && c != '.' && c != ':' {
		return false
	}
	w.trim()
	last := w.last()
	if c == ')' && (last == ',' || last == ';') {
		w.cut()
		last = w.last()
	}
	if c == ')' && last == '(' {
		w.cut()
		return true
	}
	return c != ')' && c != '.' && (last == '(' || last == ',' || last == ';' || last == '\n')
}

// cut takes back the last byte, and shortens the links that held it.
func (w *writer) cut() {
	w.buf = w.buf[:len(w.buf)-1]
	if n := len(w.out.Links); n > 0 {
		w.out.Links[n-1].End = min(w.out.Links[n-1].End, len(w.buf))
	}
}

func (w *writer) toggle(open *int, spans *[]Span) {
	if *open == 0 {
		*open = len(w.buf) + 1
		return
	}
	*spans = append(*spans, Span{Start: *open - 1, End: len(w.buf)})
	*open = 0
}

// endStyles closes italics and bold, which never outlast their line.
func (w *writer) endStyles() {
	if w.italic > 0 {
		w.toggle(&w.italic, &w.out.Italic)
	}
	if w.bold > 0 {
		w.toggle(&w.bold, &w.out.Bold)
	}
}

// take returns what was written and starts afresh.
func (w *writer) take() Text {
	w.endStyles()
	for len(w.buf) > 0 && (w.last() == ' ' || w.last() == '\n') {
		w.buf = w.buf[:len(w.buf)-1]
	}
	t := w.out
	t.Plain = string(w.buf)
	links, from := t.Links[:0], 0
	for _, l := range t.Links {
		if l.Span = fit(l.Span, t.Plain, from); l.Start < l.End {
			links, from = append(links, l), l.End
		}
	}
	t.Links = links
	t.Italic, t.Bold = fitAll(t.Italic, t.Plain), fitAll(t.Bold, t.Plain)
	for i, g := range t.Gaps {
		t.Gaps[i] = min(g, len(t.Plain))
	}
	slices.Sort(t.Gaps) // mending takes back a byte or two
	*w = writer{buf: w.buf[:0]}
	return t
}

// fit narrows a span to text[from:] and off the spaces at its ends.
func fit(s Span, text string, from int) Span {
	s = Span{Start: max(s.Start, from), End: min(s.End, len(text))}
	for s.Start < s.End && text[s.Start] <= ' ' {
		s.Start++
	}
	for s.Start < s.End && text[s.End-1] <= ' ' {
		s.End--
	}
	return s
}

func fitAll(spans []Span, text string) []Span {
	for i, s := range spans {
		spans[i] = fit(s, text, 0)
	}
	return slices.DeleteFunc(spans, func(s Span) bool { return s.Start >= s.End })
}
