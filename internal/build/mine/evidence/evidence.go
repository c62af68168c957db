// Package evidence finds the sentences of a wiki page that may show a person's stance: those with a topic's term and
// a mention of the person.
//
// The page's subject counts by name or by pronoun, until somebody else becomes the likelier antecedent. Anybody else
// counts only if the page has linked them and they are the subject of a clause. Titles of works, bibliographies and
// sentences that have lost a template give nothing.
package evidence

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/build/mine/biography"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

// longestEvidence is the most bytes that a reader would still take for one sentence.
const longestEvidence = 1000

// Find returns the sentences of a block that have both a person and a term, unless an earlier block had them.
func (f *Finder) Find(b wikitext.Block) []corpus.Evidence {
	if b.Kind != wikitext.Paragraph && b.Kind != wikitext.Item {
		return nil
	}
	matches := f.topics.Match(b.Plain)
	if len(matches) == 0 || isBibliography(b) {
		return nil
	}
	var found []corpus.Evidence
	reading := paragraph{Finder: f}
	for _, span := range wholeSentences(b.Plain) {
		if len(matches) == 0 {
			break
		}
		n := 0
		for n < len(matches) && matches[n].Start < span.End {
			n++
		}
		terms := matches[:n]
		matches = matches[n:]
		if span.End-span.Start > longestEvidence {
			reading.rival = &mention{}
			continue
		}
		words := sentenceTokens(tokenise(b.Text, span, terms))
		people, named := reading.people(words)
		if len(people) == 0 || len(terms) == 0 || !isWholeSentence(b, span) {
			continue
		}
		sentence := strings.Clone(text.Flatten(b.Plain[span.Start:span.End]))
		for _, m := range terms {
			if text.OverlapsAny(named, m.Start, m.End) || inWorkTitle(b.Text, span, m) {
				continue
			}
			for _, person := range people {
				key := [3]string{person.title, m.Topic.Name, sentence}
				if person.from <= m.Start && m.Start < person.to && !f.found[key] {
					f.found[key] = true
					found = append(found, corpus.Evidence{Person: person.title, Topic: m.Topic.Name, Term: m.Term,
						Text: sentence, URL: f.url})
				}
			}
		}
	}
	return found
}

// paragraph follows whom the sentences of one paragraph are about.
type paragraph struct {
	*Finder
	// rival is whoever has taken the page subject's place as what "he" or
	// "she" means. Each paragraph starts without one.
	rival *mention
	// namesake is true once somebody with the subject's very name was linked.
	namesake bool
}

// people lists whose view a sentence may give, and where it names the page's subject.
func (p *paragraph) people(s sentenceTokens) (holders []holder, named []text.Span) {
	ms := p.mentions(s)
	subject := p.subject.title
	rivalHere, subjectHere := false, false
	for k, m := range ms {
		linked := s[m.from].person != ""
		switch {
		case m.pronoun != "":
			taken := p.rival != nil && (p.rival.gender == biography.NoGender || p.rival.gender == m.gender)
			// In "Russell called him a pacifist", "him" cannot be Russell.
			if m.gender != p.gender || taken && (m.pronoun != "him" || !rivalHere) {
				continue
			}
			m.title, subjectHere = subject, true
		case subject != "" && m.title == subject:
			if p.namesake && !linked {
				continue
			}
			named = append(named, text.Span{Start: s[m.from].start, End: s[m.to-1].end})
			if subjectHere = true; !rivalHere || s.isSubject(ms, k) {
				p.rival = nil
			}
		default:
			p.namesake = p.namesake || linked && slices.Equal(names.Words(m.title), names.Words(subject))
			isSubject := s.isSubject(ms, k)
			// Someone who acts takes over the pronouns. So does the last one named in a sentence without the subject.
			if m.sure && (isSubject || !subjectHere && k == len(ms)-1) {
				p.rival, rivalHere = &ms[k], true
			}
			if !isSubject {
				continue
			}
		}
		switch m.title {
		case "":
		case subject:
			holders = append(holders, holder{title: subject, to: s[len(s)-1].end})
		default:
			holders = append(holders, s.scopeOf(ms, k))
		}
	}
	return slices.Compact(holders), named
}

// wholeSentences keeps a quotation of several sentences with the words that
// introduce it, since alone they would say nothing of who spoke.
func wholeSentences(s string) []text.Span {
	quoted := text.QuotedSpans(s)
	var out []text.Span
	for _, span := range text.Sentences(s) {
		for len(quoted) > 0 && quoted[0].End <= span.Start {
			quoted = quoted[1:]
		}
		if n := len(out); n > 0 && len(quoted) > 0 && quoted[0].Start < span.Start {
			out[n-1].End = span.End
		} else {
			out = append(out, span)
		}
	}
	return out
}

func isWholeSentence(b wikitext.Block, span text.Span) bool {
	s := b.Plain[span.Start:span.End]
	if first, _ := utf8.DecodeRuneInString(s); strings.Count(s, " ") < 2 || strings.ContainsRune(",;:.)", first) ||
		unicode.IsLower(first) && !names.IsNameWord(s[:strings.IndexByte(s, ' ')]) || hasGap(b.Text, span) {
		return false
	}
	s = strings.TrimRight(s, `"'”’)]`)
	if b.Kind == wikitext.Paragraph && text.HasAnySuffix(s, ".", "!", "?") {
		return true
	}
	// What leads into a block quotation breaks off: "Of abortion, Lind wrote:".
	last := s[strings.LastIndexByte(s, ' ')+1:]
	return !strings.HasSuffix(s, ",") && !linkingWords[last] &&
		(!strings.HasSuffix(s, ":") || strings.Count(s, " ") > 5) && text.HasVerb(s)
}

func hasGap(t wikitext.Text, span text.Span) bool {
	i, _ := slices.BinarySearch(t.Gaps, span.Start+1)
	return i < len(t.Gaps) && t.Gaps[i] < span.End
}

var (
	workHeadings = text.WordSet(`works publications books articles writings bibliography editions translations essays papers monographs novels
		literature biographies filmography discography lectures reading readings films interviews texts`)
	citationMarks = regexp.MustCompile(`\bISBN\b|\bpp\. ?\d|\b[Vv]ol\. ?\d|\(eds?\.\)|\bdoi:|University Press|^[^.]{0,60}\(\d{4}[a-z]?\)[.,:] |^\(?\d{4}[a-z]?[).,:] +["“]`)
)

// isBibliography reports whether a block cites a work instead of saying something.
func isBibliography(b wikitext.Block) bool {
	if b.Kind != wikitext.Item {
		return len(b.Plain) < 300 && strings.Contains(b.Plain, "ISBN")
	}
	return len(b.Italic) > 0 && b.Italic[0].Start < 8 || citationMarks.MatchString(b.Plain) ||
		slices.ContainsFunc(b.Section, func(heading string) bool {
			return slices.ContainsFunc(text.LowerWords(heading), func(w string) bool { return workHeadings[w] })
		})
}

// inWorkTitle reports whether a term is only part of a title, in italics or in
// quotation marks. Court cases and laws are set that way too, and do count.
func inWorkTitle(t wikitext.Text, sentence text.Span, m topic.Match) bool {
	isLaw := func(s string) bool {
		return strings.Contains(s, " v. ") || strings.Contains(s, " Act") || strings.HasPrefix(s, "Roe")
	}
	if s, ok := text.Overlapping(t.Italic, m.Start, m.Start+1); ok {
		if title := text.Head(t.Plain[s.Start:s.End], longestEvidence); text.StartsUpper(title) && !isLaw(title) {
			return true
		}
	}
	for _, s := range text.QuotedSpans(t.Plain[sentence.Start:sentence.End]) {
		start, end := sentence.Start+s.Start, sentence.Start+s.End
		if title := t.Plain[start:end]; start <= m.Start && m.Start < end && end-start > m.End-m.Start+6 &&
			isTitleCase(title) && !isLaw(title) {
			return true
		}
	}
	return false
}

func isTitleCase(s string) bool {
	words := strings.Fields(strings.Trim(s, `"“”`))
	return len(words) > 1 && text.StartsUpper(words[0]) && !slices.ContainsFunc(words, func(w string) bool {
		return len(w) > 3 && unicode.IsLower(rune(w[0])) && !text.IsPreposition(w)
	})
}
