// Package quotes finds direct quotations in news text, and who said them. It works by rule, with the lists of
// words.txt, in one pass over the words outside quotation marks, and gives no speaker where it is unsure.
//
// Nicknames, titles, subheadings, one or two words in mid-sentence, and fragments without a verb of speech are no
// quotations. A paragraph that is left open goes on in the next, if that opens with a mark.
//
// The speaker is the subject of a verb of speech, the cue, before, after or between the parts. A quotation that is a
// sentence by itself goes to whoever spoke in the sentence before. A surname means the earlier full name, "the
// senator" the one person so described, "he said" whoever last spoke, and another pronoun the most salient person who
// fits. Gender serves only to resolve pronouns, and is never stored.
//
// There is no speaker for an organisation, an unnamed role, two people, a passive, or words that are denied, supposed
// or read out.
package quotes

import (
	"strings"

	"ethos/internal/text"
)

// Quotation is speech between quotation marks. Its spans count bytes.
type Quotation struct {
	// Parts are the runs of quoted words, without marks or a comma before the
	// closing one. A cue in mid-sentence or a new paragraph starts another.
	Parts []Part
	// Whole is true for whole sentences, and false for words that the reporter
	// has fitted into a sentence of their own.
	Whole bool
	// Speaker is the fullest name that the text has for the person. It is empty
	// for an organisation, somebody unnamed, and where the text is unclear.
	Speaker string
	// Mention is the name, pronoun or title that Speaker was taken from.
	Mention text.Span
}

// Part is an unbroken run of a quotation's words.
type Part struct {
	text.Span
	Paragraph text.Span
	// Resumes is true where the part goes on with the sentence of the one before.
	Resumes bool
}

// Span runs from the first quoted word to the last.
func (q Quotation) Span() text.Span {
	return text.Span{Start: q.Parts[0].Start, End: q.Parts[len(q.Parts)-1].End}
}

// Text is the quotation's words in s, with a line a paragraph.
func (q Quotation) Text(s string) string {
	var b strings.Builder
	for i, p := range q.Parts {
		switch {
		case i == 0:
		case !p.Resumes:
			b.WriteByte('\n')
		case s[q.Parts[i-1].End] == ',':
			b.WriteString(", ")
		default:
			b.WriteByte(' ')
		}
		b.WriteString(unwrap(s[p.Start:p.End]))
	}
	return b.String()
}

// Paragraphs cuts a quotation that runs over several paragraphs into one for each.
func (q Quotation) Paragraphs() []Quotation {
	var out []Quotation
	parts, from := q.Parts, 0
	for i := range parts {
		if i+1 == len(parts) || !parts[i+1].Resumes {
			q.Parts, from = parts[from:i+1], i+1
			out = append(out, q)
		}
	}
	return out
}

func unwrap(s string) string {
	if !strings.Contains(s, "\n") {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

// Find returns the direct quotations of one article, in order. Paragraphs are
// lines, or are set apart by blank lines where the text is hard-wrapped.
func Find(s string) []Quotation {
	paragraphs := Paragraphs(s)
	marked := findMarked(s, paragraphs)
	if len(marked) == 0 {
		return nil
	}
	a := read(s, paragraphs, marked)
	a.attribute()
	return a.quotations()
}

// Antecedent returns the name of the person whom the pronoun at byte offset at
// stands for, as Find resolves it, and all the places where s names them. The
// name is empty where the text is unclear.
func Antecedent(s string, at int) (name string, named []text.Span) {
	paragraphs := Paragraphs(s)
	a := read(s, paragraphs, findMarked(s, paragraphs))
	for _, m := range a.mentions {
		if m.kind != aPronoun || a.span(m).Start != at || !m.who.isPerson() {
			continue
		}
		for _, other := range a.mentions {
			if other.kind == aName && other.who == m.who {
				named = append(named, a.span(other))
			}
		}
		return m.who.name, named
	}
	return "", nil
}

// article is a text as far as it has been understood.
type article struct {
	s          string
	paragraphs []text.Span
	marked     []marked
	tokens     []token
	sentences  []sentence
	mentions   []mention
	named      nameIndex
}

func read(s string, paragraphs []text.Span, marked []marked) *article {
	a := &article{s: s, paragraphs: paragraphs, marked: marked}
	a.tokenise()
	a.findMentions()
	a.identify()
	a.resolve()
	return a
}

// quotations puts the marked runs that are speech together.
func (a *article) quotations() []Quotation {
	var found []Quotation
	var last *marked
	for i := range a.marked {
		m := &a.marked[i]
		if !m.speech {
			last = nil
			continue
		}
		part := Part{Span: m.Span, Paragraph: a.paragraphs[m.paragraph], Resumes: m.resumes}
		if a.s[part.End-1] == ',' {
			part.End--
		}
		if last != nil && (m.resumes || m.reopens && a.speaker(m) == a.speaker(last)) {
			q := &found[len(found)-1]
			q.Parts = append(q.Parts, part)
		} else {
			part.Resumes = false
			q := Quotation{Parts: []Part{part}, Whole: m.whole}
			if who := a.speaker(m); who != nil {
				q.Speaker, q.Mention = who.name, a.span(a.mentions[m.source])
			}
			found = append(found, q)
		}
		last = m
	}
	return found
}

func (a *article) speaker(m *marked) *person {
	if m.source < 0 || !a.mentions[m.source].who.isPerson() {
		return nil
	}
	return a.mentions[m.source].who
}
