package retrieve

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// What a sentence keeps of its score where it only follows a mention, where its document has no other, where it
// opens on something said before, and where no word hints at an argument.
const besideShare, passingShare, danglingShare, unreasonedShare = 0.5, 0.8, 0.8, 0.8

var (
	reasoning = regexp.MustCompile(`(?i)\b(?:because|therefore|thus|should|must|ought|would|cannot|argu\w+|believ\w+|` +
		`warn\w*|claim\w*|critics?|opponents?|supporters?|proponents?|advocates?|evidence|stud(?:y|ies)|risks?|` +
		`harm\w*|benefit\w*|protect\w*|prevent\w*|reduc\w+|increas\w+|caus\w+|leads? to|threat\w*|costs?|` +
		`danger\w*|unfair|unjust|wrong|violat\w+)\b`)
	dangling = regexp.MustCompile(`^\W*(?:He|She|It|They|This|That|These|Those|His|Her|Its|Their|Such)\b`)
)

// Sentence is a sentence of a document that may answer a claim.
type Sentence struct {
	Text string
	In   *corpus.Passage
	// Score says how surely it is on the subject and stands alone, from 0 to 1.
	Score float64
}

// Document is the same for the sentences of all versions of one page.
func (s Sentence) Document() string { return documentOf(*s.In) }

func documentOf(p corpus.Passage) string { return cmp.Or(p.URL, p.Document) }

// Sentences returns at most limit sentences of documents on the subject of a topic's name and claim, best first,
// and counts the passages that they were chosen from. Where a catalogue topic was asked for by a narrower term,
// typed is that query, and the sentences with its words rank higher.
func (r *Retriever) Sentences(
	ctx context.Context, t *topic.Topic, typed string, f store.Filter, limit int,
) (best []Sentence, passages int, err error) {
	s, err := r.subjectOf(ctx, t, r.Index.Commonness)
	if err != nil {
		return nil, 0, err
	}
	found, err := r.passages(ctx, s, f, retrievedPassages)
	if err == nil {
		found, err = r.withNearest(ctx, s, f, found)
	}
	if err != nil {
		return nil, 0, err
	}
	ranked, err := r.rank(ctx, s, s.sentences(found, s.stemmer.Stems(typed)), limit)
	for _, c := range ranked {
		best = append(best, Sentence{c.text, &found[c.at], c.score})
	}
	return best, len(found), err
}

// sentences lists the distinct sentences of some passages that could be arguments on the subject. It does not
// matter where the passages are from, or in what order.
func (s *subject) sentences(passages []corpus.Passage, typed []string) (all []candidate) {
	mentioning := map[string]int{}
	for _, p := range passages {
		mentioning[documentOf(p)]++
	}
	for at, p := range passages {
		dwells := mentioning[documentOf(p)] > 1 || s.match(p.Title, "").mentions
		for _, c := range s.nearMentions(p, dwells) {
			c.at = at
			c.prior *= asTyped(typed, c.stems)
			all = append(all, c)
		}
	}
	return distinct(all, passages)
}

// nearMentions takes the sentences that are on the subject. Where the document
// dwells on it, the sentence after each is taken too, since a reason often follows.
func (s *subject) nearMentions(p corpus.Passage, dwells bool) (found []candidate) {
	sentences := passage.Sentences(p.Text)
	matches := s.matchEach(p, sentences)
	mentions := 0
	for _, m := range matches {
		if m.mentions {
			mentions++
		}
	}
	passing := !dwells && mentions < 2
	for i, sentence := range sentences {
		c := s.newCandidate(p.Title, sentence, matches[i])
		c.key, c.source = sentence, documentOf(p)
		follows := i > 0 && matches[i-1].mentions && strings.Contains(p.Text, sentences[i-1]+" "+sentence)
		if !c.mentions && follows && !passing && reasoning.MatchString(sentence) {
			c.mentions, c.lexical = true, besideShare*matches[i-1].lexical
		}
		if !s.admits(c) || !passage.IsProse(sentence) {
			continue
		}
		if passing {
			c.prior *= passingShare
		}
		if dangling.MatchString(sentence) {
			c.prior *= danglingShare
		}
		if !reasoning.MatchString(sentence) {
			c.prior *= unreasonedShare
		}
		found = append(found, c)
	}
	return found
}

// asTyped is 1 for a sentence with all of the query's own words, and a half for
// one with none: "software patents" asks for less than intellectual property.
func asTyped(typed, stems []string) float64 {
	if len(typed) == 0 {
		return 1
	}
	shared := 0
	for _, stem := range typed {
		if slices.Contains(stems, stem) {
			shared++
		}
	}
	return (1 + float64(shared)/float64(len(typed))) / 2
}

// matchEach matches a passage's sentences. A catalogue's weak term may be confirmed, or denied, by another of them.
func (s *subject) matchEach(p corpus.Passage, sentences []string) []match {
	var terms []topic.Match
	if s.catalogued {
		terms = s.topic.Find(p.Text)
	}
	matches, end := make([]match, len(sentences)), 0
	for i, sentence := range sentences {
		start := end + strings.Index(p.Text[end:], sentence)
		end = start + len(sentence)
		matches[i] = s.match(sentence, p.Title)
		if s.catalogued {
			within := func(m topic.Match) bool { return start <= m.Start && m.End <= end }
			matches[i].setTerm(slices.ContainsFunc(terms, within))
		}
	}
	return matches
}

// distinct keeps the best-sourced copy of each sentence.
func distinct(all []candidate, passages []corpus.Passage) (kept []candidate) {
	slices.SortFunc(all, func(x, y candidate) int {
		a, b := &passages[x.at], &passages[y.at]
		return cmp.Or(cmp.Compare(b.Merit(), a.Merit()), cmp.Compare(a.Date, b.Date),
			cmp.Compare(y.lexical*y.prior, x.lexical*x.prior),
			cmp.Compare(a.URL, b.URL), cmp.Compare(a.Source, b.Source), cmp.Compare(a.Document, b.Document),
			cmp.Compare(a.Text, b.Text), cmp.Compare(x.text, y.text))
	})
	texts := make([]string, len(all))
	for i, c := range all {
		texts[i] = c.text
	}
	for i, best := range text.NearDuplicates(texts) {
		if best == i {
			kept = append(kept, all[i])
		}
	}
	return kept
}
