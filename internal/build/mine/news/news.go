// Package news makes statements of the quotations that package quotes finds in an article.
package news

import (
	"strings"

	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/quotes"
)

// The reasons for which Statements drops a quotation, beside those of utterance.Clean.
const (
	dropFragment = "part of a sentence"
	dropSurname  = "speaker has no full name"
)

// longestContext is the most bytes of a paragraph that are kept on either side
// of a quotation. A text that has lost its line breaks is one long paragraph.
const longestContext = 600

// Statements finds the statements in an article: each paragraph of a quotation
// that is made of whole sentences and credited to a person with a full name.
// It counts the other quotations in dropped, by reason.
func Statements(d corpus.Document, dropped map[string]int) []corpus.Utterance {
	var found []corpus.Utterance
	d.Text = text.MendEncoding(d.Text) // marks and names may be hidden in entities
	for _, q := range quotes.Find(d.Text) {
		switch {
		case q.Speaker == "":
			dropped[utterance.DropNoSpeaker]++
		case !q.Whole:
			dropped[dropFragment]++
		// The store would take every "Lind" of every article for one person.
		case !strings.Contains(q.Speaker, " "):
			dropped[dropSurname]++
		default:
			for _, p := range q.Paragraphs() {
				found = append(found, corpus.Utterance{
					Speaker: corpus.Speaker{Name: q.Speaker, File: d.File, Guessed: true},
					Words: corpus.Words{Text: p.Text(d.Text), Kind: corpus.News, Source: d.Source, URL: d.URL,
						Date:    d.Date,
						Context: contextOf(d.Text, p)},
				})
			}
		}
	}
	return utterance.CleanAll(found, dropped)
}

// contextOf is the paragraph around a quotation, cut at a space where it is long.
func contextOf(s string, q quotes.Quotation) string {
	words, paragraph := q.Span(), q.Parts[0].Paragraph
	before, after := s[paragraph.Start:words.Start], s[words.End:paragraph.End]
	if len(before) > longestContext {
		_, before, _ = strings.Cut(before[len(before)-longestContext:], " ")
		before = "… " + before
	}
	if len(after) > longestContext {
		after = after[:max(0, strings.LastIndexByte(after[:longestContext], ' '))] + " …"
	}
	return before + s[words.Start:words.End] + after
}
