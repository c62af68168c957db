package claims

import (
	"strings"
	"testing"
)

func TestSomeRowsAreTaughtUnderTheirNegationWithTheSideSwapped(t *testing.T) {
	plain, negated := manyRows(modelLabelled, 100), 0
	for i, r := range negateSome(manyRows(modelLabelled, 100)) {
		want := plain[i].Label
		if strings.HasPrefix(r.Claim, "It is not true") {
			want = want.Opposite()
			negated++
		}
		if r.Label != want {
			t.Errorf("%+v should be %s", r, want)
		}
	}
	if percent := 100 * negated / len(plain); percent < negatedShare/2 || percent > 2*negatedShare {
		t.Errorf("%d%% are negated", percent)
	}
}
