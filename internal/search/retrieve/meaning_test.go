package retrieve

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model/embed"
	"ethos/internal/nn/hub"
	"ethos/internal/store"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// byMeaning has a reranker that finds every text relevant.
func byMeaning(t *testing.T, s *store.Store) *Retriever {
	if err := s.Embed(t.Context(), embed.Bundled()); err != nil {
		t.Fatal(err)
	}
	r := byWords(s)
	r.Embedder = embed.Bundled()
	r.Rerank = func(_ context.Context, _ string, texts []string) ([]float64, error) {
		return make([]float64, len(texts)), nil
	}
	return r
}

func TestAStatementIsFoundByItsMeaning(t *testing.T) {
	s := newStore(t, eachTheirOwn, "Physicians' salaries have not risen.", "The harbour is deep.")
	on, r := topic.Phrase("doctors' pay", ""), byMeaning(t, s)
	if got := ids(t, r, on, 5); !slices.Equal(got, []string{"0"}) {
		t.Errorf("found %v", got)
	}
	r.Rerank = func(context.Context, string, []string) ([]float64, error) { return nil, ErrNoReranker }
	if got := ids(t, r, on, 5); got != nil {
		t.Errorf("without a reranker, found %v", got)
	}
	if got := ids(t, r, topic.Phrase("deep harbours", ""), 5); !slices.Equal(got, []string{"1"}) {
		t.Errorf("without a reranker, words found %v", got)
	}
}

func TestAPassageIsFoundByItsTitle(t *testing.T) {
	s, stemmer := newStore(t, eachTheirOwn), passage.NewStemmer()
	var mined corpus.Mined
	for _, d := range []corpus.Document{
		{Title: "The Identity Cards Bill", Text: "The scheme would cost far more than ministers say."},
		{Title: "The Harbours Bill", Text: "The works would cost far more than ministers say."},
	} {
		document, _ := passage.Document(d, stemmer)
		mined.Documents = append(mined.Documents, document)
	}
	must(s.PutShard(t.Context(), "shard", mined, store.Tally{}))
	got, _, err := byMeaning(t, s).Sentences(t.Context(), topic.Phrase("identity cards", ""), "", store.Filter{}, 5)
	if err != nil || len(got) != 1 || !strings.HasPrefix(got[0].Text, "The scheme") {
		t.Errorf("found %+v (%v)", got, err)
	}
}

func TestTheRerankerIsAskedTheSameOfAClaimAndItsNegation(t *testing.T) {
	r := byMeaning(t, newStore(t, eachTheirOwn, "Zoos protect rare animals."))
	var asked []string
	r.Rerank = func(_ context.Context, query string, texts []string) ([]float64, error) {
		asked = append(asked, query)
		return make([]float64, len(texts)), nil
	}
	for _, verb := range []string{"can", "cannot", "can’t"} {
		ids(t, r, topic.Phrase("Zoos "+verb+" protect animals", ""), 5)
	}
	if !slices.Equal(asked, slices.Repeat([]string{"zoos can protect animals"}, 3)) {
		t.Errorf("asked %q", asked)
	}
}

func TestTheRerankerTellsAnAnswerFromANearMiss(t *testing.T) {
	t.Setenv("HF_HUB_OFFLINE", "1")
	reranker, err := embed.OpenReranker(t.Context())
	if errors.Is(err, hub.ErrUnavailable) {
		t.Skip("needs the reranker, which a search with the default model downloads")
	}
	r := byMeaning(t, newStore(t, eachTheirOwn,
		"This is only the tip of the iceberg.",
		"Tipping lets restaurants underpay their waiters, and the law should end it.",
		"Identity cards would not have stopped a single attack.",
		"We played cards until the ferry came.",
	))
	r.Rerank = must(reranker, err).Logits
	for query, want := range map[string][]string{"Should tipping be banned?": {"1"}, "ID cards": {"2"}} {
		if got := ids(t, r, topic.Phrase(query, ""), 5); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}
