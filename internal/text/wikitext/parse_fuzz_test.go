package wikitext

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func checkText(t *testing.T, text Text) {
	t.Helper()
	if !utf8.ValidString(text.Plain) || strings.Contains(text.Plain, "  ") || strings.ContainsFunc(text.Plain, func(r rune) bool { return r < ' ' && r != '\n' }) {
		t.Errorf("not clean text: %q", text.Plain)
	}
	spans, from := slices.Concat(text.Italic, text.Bold), 0
	for _, l := range text.Links {
		if l.Start < from || l.Target == "" || !utf8.ValidString(l.Target) {
			t.Errorf("bad link %+v in %q", l, text.Plain)
		}
		spans, from = append(spans, l.Span), l.End
	}
	for _, s := range spans {
		if s.Start < 0 || s.Start >= s.End || s.End > len(text.Plain) || !utf8.ValidString(text.Plain[s.Start:s.End]) {
			t.Errorf("span %v does not lie on the characters of %q", s, text.Plain)
		}
	}
	if !slices.IsSorted(text.Gaps) || len(text.Gaps) > 0 && slices.Max(text.Gaps) > len(text.Plain) {
		t.Errorf("gaps %v in %q", text.Gaps, text.Plain)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("'''A''' ({{IPA|a}}; [[b|c]]s) {{convert|1|km}}<ref>x</ref>\n== H ==\n* [[File:a|[http://b c]]] &eacute;")
	f.Add("{{quote|a<br>b|[[C]]}}{{div col|\n* {{sortname|a|b}}}}\n{|\n! a !! b\n|-\n| x | c || d\n|}<nowiki>''</nowiki>")
	f.Add("* é ({{x}}''[[w:é|]]'')é {{w|é}} {{cite book|last=é|authorlink=w:é|title=é|page=1}} <!-- a --> {{birth date|1|2|3}} __TOC__")
	f.Fuzz(func(t *testing.T, markup string) {
		markup = strings.ToValidUTF8(markup, "é") // readers refuse a page that is not
		for _, d := range []*Document{Parse(markup), ParseWikiquote(markup)} {
			for _, b := range d.Blocks {
				checkText(t, b.Text)
				checkText(t, b.Clipped(len(b.Plain)/2))
				for _, cell := range b.Cells {
					checkText(t, cell.Text())
				}
			}
			for _, template := range d.Templates {
				for _, p := range template.Params() {
					checkText(t, p.Value.Text())
				}
			}
		}
	})
}
