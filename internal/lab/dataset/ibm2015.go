package dataset

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text"
)

// Some copies of evidence.txt have a header, with too few fields, and some none.
var isEvidence2015 = starts(`([^\n]*\n)?[^\t\n]+\t[^\t\n]+\t[^\t\n]+\t\[(STUDY|EXPERT|ANECDOTAL)`)

// footnote is where IBM took out a reference. A passage may end inside it.
var footnote = regexp.MustCompile(`(?i)\s*\[REF\b\]?`)

func withoutFootnotes(s string) string { return strings.TrimSpace(footnote.ReplaceAllString(s, "")) }

// sidedClaim is a row of claim stance.
type sidedClaim struct {
	corrected, original, split string
	side                       corpus.Label
}

func (r *reading) sidedClaims(beside file) (map[string][]sidedClaim, error) {
	f, err := r.beside(beside, "claim_stance_dataset_v1.csv", "../ibm-claim-stance")
	if err != nil {
		return nil, fmt.Errorf("the evidence takes its sides from IBM's claim stance set, so %w", err)
	}
	byTopic := map[string][]sidedClaim{}
	err = r.rows(f, quoted(','), nil, func(row row) error {
		side, err := labelOf(row.get("claimsstance"), model.Sentence)
		motion := row.get("topictext")
		byTopic[motion] = append(byTopic[motion], sidedClaim{row.get("claimsclaimcorrectedtext"), row.get("claimsclaimoriginaltext"), row.get("split"), side})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f, err)
	}
	return byTopic, nil
}

// passage is a piece of evidence, with the sides of the claims that it supports.
type passage struct {
	motion, text string
	sides        map[corpus.Label]bool
}

// evidence2015 gives each passage once, on the side of its claims. One that
// supports claims of both sides has no side of its own, and is left out.
func (r *reading) evidence2015(f file) error {
	claims, err := r.sidedClaims(f)
	if err != nil {
		return err
	}
	var passages []passage
	place := map[[2]string]int{}
	err = r.rows(f, bare, []string{"topic", "claim", "evidence"}, func(row row) error {
		if len(row.cells) < 4 && row.get("topic") != "Topic" {
			return fmt.Errorf("%d of 4 fields: the file is cut short or damaged, so fetch it again", len(row.cells))
		}
		key := [2]string{row.get("topic"), withoutFootnotes(row.get("evidence"))}
		if claims[key[0]] == nil || r.Part == "expert" && !strings.Contains(row.cells[3], "EXPERT") {
			return nil
		}
		if _, ok := place[key]; !ok {
			place[key] = len(passages)
			passages = append(passages, passage{key[0], key[1], map[corpus.Label]bool{}})
		}
		for _, c := range claims[key[0]] {
			if c.corrected == row.get("claim") {
				passages[place[key]].sides[c.side] = true
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if r.Part == "spans" {
		r.set.Task = model.Spans
		return r.claimSpans(passages, claims)
	}
	for _, p := range passages {
		for side := range p.sides {
			if len(p.sides) > 1 {
				break
			}
			if err := r.add(item(contentID(p.motion, p.text), r.claimTopic(p.motion), p.text), string(side), claims[p.motion][0].split); err != nil {
				return err
			}
		}
	}
	return nil
}

// claimSpans keeps each sentence that holds a claim of its topic word for word.
// The other sentences are evidence, so they cannot stand for "no argument".
func (r *reading) claimSpans(passages []passage, claims map[string][]sidedClaim) error {
	wordings := map[string][]wording{}
	for motion, all := range claims {
		for _, c := range all {
			for _, claim := range []string{c.original, c.corrected} {
				words, _ := lowerWords(strings.TrimRight(withoutFootnotes(claim), ".,;"))
				wordings[motion] = append(wordings[motion], wording{words, c.side})
			}
		}
		slices.SortStableFunc(wordings[motion], func(a, b wording) int { return cmp.Compare(len(b.words), len(a.words)) })
	}
	seen := map[[2]string]bool{}
	for _, p := range passages {
		for _, at := range text.Sentences(p.text) {
			sentence := p.text[at.Start:at.End]
			key := [2]string{p.motion, TextKey(sentence)}
			it := item(contentID(p.motion, sentence), r.claimTopic(p.motion), sentence)
			if it.Spans = find(wordings[p.motion], sentence); it.Spans == nil || seen[key] {
				continue
			}
			seen[key] = true
			if err := r.add(it, string(mainSide(it.Spans)), claims[p.motion][0].split); err != nil {
				return err
			}
		}
	}
	return nil
}

type wording struct {
	words []string
	side  corpus.Label
}

func lowerWords(s string) (words []string, at []corpus.Span) {
	at = model.Words(s)
	for _, w := range at {
		words = append(words, strings.ToLower(s[w.Start:w.End]))
	}
	return words, at
}

// find returns where a sentence has the wordings, of which the first to fit wins.
func find(wordings []wording, sentence string) (spans []corpus.Span) {
	words, at := lowerWords(sentence)
	for i := 0; i < len(words); i++ {
		for _, w := range wordings {
			if end := i + len(w.words); end > i && end <= len(words) && slices.Equal(words[i:end], w.words) {
				spans = append(spans, corpus.Span{Start: at[i].Start, End: at[end-1].End, Label: w.side})
				i = end - 1
				break
			}
		}
	}
	return spans
}
