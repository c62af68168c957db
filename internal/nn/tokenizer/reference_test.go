package tokenizer

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/nn/tokenizer/tokenizertest"
)

func TestReferenceTokens(t *testing.T) {
	tokenizertest.EachReference(t, func(t *testing.T, reference tokenizertest.Reference) {
		tok := mustLoad(t, reference.Dir)
		count := 0
		for _, text := range reference.Texts {
			want := []Token{}
			for i, id := range text.IDs {
				want = append(want, Token{id, text.Offsets[i][0], text.Offsets[i][1]})
			}
			if diff := cmp.Diff(want, tok.Encode(text.Text)); diff != "" {
				t.Errorf("%+q (-Python +ours):\n%s", text.Text, diff)
			}
			count += len(want)
		}
		for _, pair := range reference.Pairs {
			ids, types, _ := tok.Pair(tok.Encode(pair.A), tok.Encode(pair.B))
			if diff := cmp.Diff([][]int32{pair.IDs, pair.Types}, [][]int32{ids, types}); diff != "" {
				t.Errorf("%q with %q (-Python +ours):\n%s", pair.A, pair.B, diff)
			}
		}
		t.Logf("compared %d tokens in %d texts, and %d pairs", count, len(reference.Texts), len(reference.Pairs))
	})
}
