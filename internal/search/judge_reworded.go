package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
)

// rewordedResults answers a query that words a catalogue claim differently from that claim's stored labels,
// with the sides swapped if it is the reverse.
func (v *view) rewordedResults(ctx context.Context, r Reading, method graph.Method) (*resultSet, error) {
	method = cmp.Or(method, graph.Combined)
	key := fmt.Sprintf("%s %q %q", method, r.Topic.Name, r.Topic.Claim)
	return v.resultSets.get(ctx, v.now(), key, func(ctx context.Context) (*resultSet, error) {
		stored, err := v.storedResults(ctx, r.Stored, method)
		if err != nil {
			return nil, err
		}
		corrected, err := v.CorrectedSides(ctx, r.Topic.Claim)
		if err != nil {
			return nil, err
		}
		hits := make([]Hit, 0, len(stored.hits))
		for _, h := range stored.hits {
			hit := *h
			hit.Claim = r.Topic.Claim
			if r.Reversed {
				hit.Stance, hit.Mention = hit.Stance.Opposite(), hit.Mention.Reversed()
			}
			statement, _ := corpus.SplitArgumentID(hit.ID)
			if side := corrected[statement]; side != "" {
				hit.Stance, hit.Confidence, hit.Basis, hit.Mention.Corrected = side, 1, string(corpus.FromCorrection), side
				hit.JudgedBy = corpus.JudgedBy{}
			}
			if hit.Stance != corpus.None {
				hits = append(hits, hit)
			}
		}
		return v.newResultSet(ctx, r.Topic, hits)
	})
}

func reversedFinding(f corpus.Finding) corpus.Finding {
	f.Scores, f.Spans = f.Scores.Reversed(), slices.Clone(f.Spans)
	for i, span := range f.Spans {
		f.Spans[i].Label = span.Label.Opposite()
	}
	return f
}
