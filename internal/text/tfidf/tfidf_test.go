package tfidf

import (
	"math"
	"testing"
)

func TestASharedTermCountsByItsRarity(t *testing.T) {
	v := Vectors([][]string{{"rent", "cap"}, {"cap", "rent"}, {"rent", "supply"}, nil}, Smooth)
	rent, capped, supply := 1+math.Log(5.0/4), 1+math.Log(5.0/3), 1+math.Log(5.0/2)
	for other, want := range []float64{1, 1, rent * rent / math.Hypot(rent, capped) / math.Hypot(rent, supply), 0} {
		if got := v[0].Cosine(v[other]); math.Abs(got-want) > 1e-12 {
			t.Errorf("the cosine with text %d is %v, want %v", other, got, want)
		}
	}
}
