package people

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
)

func TestSieveChangesNoJoin(t *testing.T) {
	const titles = 60
	sieved := 0
	for seed := range uint64(200) {
		r, sieve := rand.New(rand.NewPCG(seed, 0)), NewRedirectFilter()
		title := func() string { return fmt.Sprintf([]string{"Ada Lind%d", "ada_Lind%d"}[r.IntN(2)], r.IntN(titles)) }
		known := []corpus.Person{{Title: title()}, {Title: title(), OtherTitles: []string{title()}}, {Name: title(), Born: 1950}, {Title: title(), Born: 1950}}
		for i := range known {
			sieve.Want(&known[i])
		}
		entities := []corpus.Entity{{Title: title()}}
		sieve.WantTitle(entities[0].Title)
		all := make([]corpus.Redirect, r.IntN(titles))
		for i := range all {
			all[i] = corpus.Redirect{From: title(), To: title()}
			sieve.Add(all[i])
		}
		keep := sieve.Keeper()
		kept := slices.DeleteFunc(slices.Clone(all), func(r corpus.Redirect) bool { return !keep(r) })
		sieved += len(all) - len(kept)
		us := make([]corpus.Utterance, titles)
		for i := range us {
			us[i].Speaker.Title = fmt.Sprint("Ada Lind", i)
		}
		if diff := cmp.Diff(NewDirectory(known, entities, all, nil).Join(us), NewDirectory(known, entities, kept, nil).Join(us)); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
	if sieved == 0 {
		t.Error("the sieve kept every redirect")
	}
}
