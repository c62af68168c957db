package build

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text"
)

// occurrence is an utterance with the id that it gives its statement, should it
// be the best copy.
type occurrence struct {
	corpus.Utterance
	id string
}

// occurrenceID depends only on what the source wrote, so it stays the same when
// the speaker is later identified or a better copy arrives.
func occurrenceID(u corpus.Utterance) string {
	s := u.Speaker
	return corpus.Digest(s.Name, s.Title, s.Wikidata, s.Account.ID, s.Account.Handle, u.Text, u.Kind, u.Work, u.URL,
		u.Date)[:16]
}

// merge makes one statement of each group of a person's near-duplicates.
func merge(p *corpus.Person, copies []occurrence) []store.StatementData {
	slices.SortFunc(copies, bestFirst)
	texts := make([]string, len(copies))
	for i, c := range copies {
		texts[i] = c.Text
	}
	var statements []store.StatementData
	place := make([]int, len(copies))
	for i, best := range text.NearDuplicates(texts) {
		c := copies[i]
		if best == i {
			place[i] = len(statements)
			statements = append(statements, store.StatementData{Statement: corpus.Statement{
				ID: c.id, Person: p.Name, Wikidata: p.Wikidata, Expert: p.Expert, Words: c.Words,
			}})
			continue
		}
		s := &statements[place[best]]
		if c.id != s.ID {
			s.Copies = append(s.Copies, c.id)
		}
		if compareDoubts(c.Doubt, s.Doubt) < 0 {
			s.Doubt = c.Doubt
			if s.Doubt.Verdict == corpus.Contested {
				s.Cautions = append(slices.Clone(s.Cautions), corpus.Disputed)
			}
		}
		if s.Kind == corpus.Post {
			continue
		}
		// If any copy is from a work or disputed, so is the statement.
		s.Work = cmp.Or(s.Work, c.Work)
		for _, caution := range []corpus.Caution{corpus.FromWork, corpus.Disputed} {
			if c.Has(caution) {
				s.Cautions = append(slices.Clone(s.Cautions), caution)
			}
		}
	}
	for i := range statements {
		statements[i].Cautions = slices.Compact(slices.Sorted(slices.Values(statements[i].Cautions)))
		statements[i].Copies = slices.Compact(slices.Sorted(slices.Values(statements[i].Copies)))
	}
	return statements
}

// bestFirst is a total order, so the choice of copy never depends on the order
// of the inputs.
func bestFirst(a, b occurrence) int {
	if order := cmp.Or(cmp.Compare(sourceRank(b), sourceRank(a)), cmp.Compare(a.Date, b.Date),
		cmp.Compare(len(b.Text), len(a.Text)), cmp.Compare(a.id, b.id)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Source, b.Source), slices.Compare(a.Cautions, b.Cautions),
		cmp.Compare(len(b.Context), len(a.Context)), cmp.Compare(a.Context, b.Context))
}

func sourceRank(o occurrence) int {
	score := 0
	for _, has := range []bool{o.Citable() && !o.Speaker.Guessed, o.Citable(), o.Sourced(), o.URL != "", o.Cited,
		o.Date != "", !o.Speaker.Guessed, o.Work != ""} {
		score <<= 1
		if has {
			score |= 1
		}
	}
	return score
}
