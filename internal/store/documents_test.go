package store

import (
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func TestATextStaysUntilItsLastCopyGoes(t *testing.T) {
	s, ctx := newStore(t), t.Context()
	put := func(path string, d corpus.MinedDocument) {
		shard, err := s.PutShard(ctx, path, corpus.Mined{Documents: []corpus.MinedDocument{d}}, Tally{})
		must(t, err)
		must(t, s.PutInput(ctx, Input{Path: path}, []int64{shard.ID}, false))
	}
	forget := func(path string) {
		must(t, s.ForgetInputs(ctx, []string{path}, Settings{}))
		_, err := s.Sweep(ctx)
		must(t, err)
	}
	check := func(texts int, want ...string) {
		t.Helper()
		matches, err := s.MatchDocuments(ctx, [][]string{{"toll"}, {`" OR *`}}, Filter{}, 10)
		must(t, err)
		var got []string
		for _, m := range matches {
			for p, err := range s.Passages(ctx, m) {
				must(t, err)
				got = append(got, p.Source+": "+p.Text)
			}
		}
		indexed, err := s.PassagesWith(ctx, "toll")
		must(t, err)
		if n, _, _ := first(rows(ctx, s, whole[int], `SELECT count(*) FROM texts`)); n != texts || indexed != len(want) || !slices.Equal(got, want) {
			t.Errorf("%d texts, %d passages indexed and %q found; want %d texts and %q", n, indexed, got, texts, want)
		}
	}
	tolls := corpus.MinedDocument{Origin: corpus.Origin{Source: "bare"}, Wording: "a", Passages: []string{"Fog.", "Tolls."}, Stems: []string{"fog", "toll"}}
	put("bare", tolls)
	tolls.Origin = corpus.Origin{Source: "linked", URL: "https://example.org/a"}
	put("linked", tolls)
	check(1, "linked: Tolls.")
	forget("linked")
	check(1, "bare: Tolls.")
	forget("bare")
	check(0)
	// The next text takes the rows that those had.
	put("nets", corpus.MinedDocument{Origin: corpus.Origin{Source: "nets"}, Wording: "b", Passages: []string{"Toll.", "Nets."}, Stems: []string{"toll", "net"}})
	check(1, "nets: Toll.")
}
