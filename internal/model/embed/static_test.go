package embed

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"ethos/internal/corpus"
)

func TestStaticEmbeddingsKnowOtherWordsForAThing(t *testing.T) {
	e := Bundled()
	for _, c := range [][3]string{
		{"ID cards", "Identity cards would not have stopped the attack.", "We played cards until the ferry came."},
		{"doctors' pay", "Physicians' salaries have not risen.", "The harbour is deep."},
	} {
		query, near, far := e.Embed("", c[0]), e.Embed("", c[1]), e.Embed("", c[2])
		code, nearCode, farCode := query.Code(), near.Code(), far.Code()
		if query.Cosine(near) <= query.Cosine(far) || code.Distance(&nearCode) >= code.Distance(&farCode) {
			t.Errorf("%q has cosines %.2f and %.2f, and distances %d and %d",
				c[0], query.Cosine(near), query.Cosine(far), code.Distance(&nearCode), code.Distance(&farCode))
		}
	}
}

// Stores keep codes, so any change of them needs a new ID.
func TestCodesChangeOnlyWithTheID(t *testing.T) {
	e := Bundled()
	code := e.Code("Harbour Tolls Bill", "Small boats can't pay €40 at the café's quay: https://example.org/a")
	if got := e.ID() + " " + corpus.Digest(code, bundledTable)[:16]; got != "static-1 b78e93bc2d1ad565" {
		t.Errorf("got %q; raise bundledID, and record the new value here", got)
	}
}

func TestATextWithoutKnownWordsIsNearNothing(t *testing.T) {
	e := Bundled()
	for _, s := range []string{"", "?!", "Москва", "https://example.org/harbour", "\xff"} {
		if got := e.Embed("", s).Cosine(e.Embed("", "harbour")); got != 0 {
			t.Errorf("%q has the cosine %v", s, got)
		}
	}
}

func TestALongTextDoesNotOverflow(t *testing.T) {
	e := Bundled()
	long := strings.Repeat("zoo ", 1<<18)
	if got := e.Embed(long, long).Cosine(e.Embed("", "zoo")); math.Abs(got-1) > 1e-9 {
		t.Errorf("the cosine is %v", got)
	}
}

func TestQuantisingKeepsAVectorsDirectionAndLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var exact Sum
	long, short := make([]float64, Dimensions), make([]float64, Dimensions)
	for i := range long {
		long[i] = random.NormFloat64()
		short[i], exact[i] = long[i]/5, int32(1000*long[i])
	}
	rows, pieces := parseTable(string(EncodeTable([]string{"long", "short"}, [][]float64{long, short})))
	var once, fiveTimes Sum
	rows.add(&once, 0, 1)
	rows.add(&fiveTimes, 1, 5)
	if len(pieces) != 2 || once.Cosine(&exact) < 0.99 || once != fiveTimes {
		t.Errorf("the pieces are %q, the cosine %v, and the lengths agree: %v",
			pieces, once.Cosine(&exact), once == fiveTimes)
	}
}
