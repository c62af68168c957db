package retrieve

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// retrievedPassages is the most passages that a query yields by its words, and openedDocuments the most
// documents that it reads for them.
const retrievedPassages, openedDocuments = 800, 2000

// nearestPassages is how many passages are taken by their codes.
const nearestPassages = 300

// InDocuments reports whether any passage mentions a topic. It needs no model.
func (r *Retriever) InDocuments(ctx context.Context, t *topic.Topic, f store.Filter) (bool, error) {
	byWords := Retriever{Index: r.Index, Topics: r.Topics}
	s, err := byWords.subjectOf(ctx, t, r.Index.Commonness)
	if err != nil {
		return false, err
	}
	found, err := r.passages(ctx, s, f, 1)
	return len(found) > 0, err
}

// PassagesWith counts the passages that hold a word, in any of its inflections.
func (r *Retriever) PassagesWith(ctx context.Context, word string) (int, error) {
	found := keywords(passage.NewStemmer(), word)
	if len(found) != 1 {
		return 0, nil
	}
	return r.Index.Commonness(ctx, found[0])
}

// passages retrieves up to limit passages that mention a subject. The index
// knows only which words a passage has, so each is checked.
func (r *Retriever) passages(ctx context.Context, s *subject, f store.Filter, limit int) ([]corpus.Passage, error) {
	var found []corpus.Passage
	seen := map[corpus.Passage]bool{}
	for _, sets := range s.rounds() {
		documents, err := r.Index.Documents(ctx, sets, f, openedDocuments)
		if err != nil {
			return nil, err
		}
		// Most documents have a passage or two, so a long one may have several times its part.
		const least, times = 8, 5
		most := max(least, times*limit/max(1, len(documents)))
		for _, d := range documents {
			before := len(found)
			for p, err := range d {
				if err != nil {
					return nil, err
				}
				if !seen[p] && s.isIn(p) {
					found = append(found, p)
				}
				seen[p] = true
				if len(found) == limit {
					return found, nil
				}
				if len(found)-before == most {
					break
				}
			}
		}
	}
	return found, nil
}

// withNearest adds the passages that are near a subject in meaning to those that were found by their words.
func (r *Retriever) withNearest(
	ctx context.Context, s *subject, f store.Filter, found []corpus.Passage,
) ([]corpus.Passage, error) {
	probe, ok := s.probe()
	if !ok {
		return found, nil
	}
	near, err := r.Index.NearestPassages(ctx, probe, f, nearestPassages)
	seen := map[corpus.Passage]bool{}
	for _, p := range found {
		seen[p] = true
	}
	for _, p := range near {
		if !seen[p] && s.admits(s.newCandidate(p.Title, p.Text, match{})) {
			found = append(found, p)
		}
	}
	return found, err
}

// isIn reports whether a passage mentions the subject. A claim's words have to be in one sentence.
func (s *subject) isIn(p corpus.Passage) bool {
	mentions := func(text string) bool { return s.admits(candidate{match: s.match(text, p.Title)}) }
	return mentions(p.Text) && (s.catalogued || slices.ContainsFunc(passage.Sentences(p.Text), mentions))
}
