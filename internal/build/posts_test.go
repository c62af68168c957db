package build

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

// Ada Okafor has a block list, and Per Lind a namesake who is only a name. Account 3
// is a committee's, 4 and 5 are in no table, and two people claim the handle "shared".
var postingWorld = map[string]string{
	"accounts.json": `[
		{"name": "Ada Okafor", "type": "member", "chamber": "house", "id": {"bioguide": "O1"}, "accounts": [{"id": "1", "screen_name": "ada"}]},
		{"name": "Per Lind", "type": "member", "chamber": "house", "id": {"bioguide": "L1"}, "accounts": [{"id": "2", "screen_name": "per"}, {"id": "6", "screen_name": "shared"}]},
		{"name": "Mirela Vance", "type": "member", "chamber": "house", "id": {"bioguide": "V1"}, "accounts": [{"id": "7", "screen_name": "shared"}]},
		{"name": "Harbour Committee", "type": "committee", "chamber": "house", "id": {}, "accounts": [{"id": "3", "screen_name": "harbours"}]}]`,
	"wikiquote.xml": wikiExport("Wikiquote", 2024, "Ada Okafor", "'''Ada Okafor''' is a politician.\n== Quotes ==\n"+
		"* A good harbour is worth ten ships to a poor and distant country.\n** Speech in Lagos (1990)\n"+
		"== Disputed ==\n* Debt is a kind of weather that we must live with.\n"+
		"== Misattributed ==\n* Censorship is the mother of virtue.\n* A good harbour is worth twenty ships to a poor and distant country."),
	"quotes.csv": "speaker,text\nAda Okafor,We must abolish the death penalty now.\nOdo Varn,We must abolish the death penalty now.\n" +
		"Mirela Vance,Gun control saves lives and I support it.\nPer Lind,I oppose the minimum wage because it kills jobs.\n",
}

var postedTexts = []string{
	"Censorship is the mother of virtue.", "Debt is a kind of weather that we must live with.",
	"A good harbour is worth ten ships to a poor and distant country.", "A good harbour is worth twenty ships to a poor and distant country.",
	"We must abolish the death penalty now.", "We must abolish the death penalty now. It is cruel and it is wrong.",
	"I support the death penalty for the worst crimes.", "Gun control saves lives and I support it.", "I oppose gun control and will fight it.",
	"I am proud to vote to raise the minimum wage.", "I oppose the minimum wage because it kills jobs.", "It was a fine day at the county fair.",
}

// someDay is a file of posts. Some days they bear names, as in Twitter's own JSON.
func someDay(r *rand.Rand, day int) string {
	accounts := [][2]string{{"1", "ada"}, {"1", "renamed"}, {"2", "per"}, {"3", "harbours"}, {"4", "odo"}, {"5", "ada"}, {"6", "shared"}, {"7", "shared"}}
	named := r.IntN(3) == 0
	var out bytes.Buffer
	for i := range 2 + r.IntN(6) {
		account, id := accounts[r.IntN(len(accounts))], fmt.Sprint(1000*day+i+1)
		text := postedTexts[r.IntN(len(postedTexts))] + []string{"", "", " That is my view.", " Call my office today."}[r.IntN(4)]
		at := fmt.Sprintf("2020-03-%02dT10:00:00Z", 1+r.IntN(28))
		post := map[string]any{"id": id, "screen_name": account[1], "user_id": account[0], "time": at, "text": text, "link": "https://www.twitter.com/x/statuses/" + id}
		if named {
			name := []string{"Ada Okafor", "Mirela Vance", "Odo Varn"}[r.IntN(3)]
			post = map[string]any{"id_str": id, "created_at": at, "full_text": text, "user": map[string]string{"id_str": account[0], "screen_name": account[1], "name": name}}
		}
		_ = json.NewEncoder(&out).Encode(post)
		if named && r.IntN(2) == 0 {
			break
		}
	}
	return out.String()
}

func collected[T any](t *testing.T, seq iter.Seq2[T, error]) []T {
	t.Helper()
	all, err := store.Collect(seq)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func everything(t *testing.T, s *store.Store, report Report) map[string]any {
	t.Helper()
	ctx, f := t.Context(), store.Filter{}
	found, err := s.Containing(ctx, [][]string{{"penalty"}, {"harbour"}, {"gun"}, {"wage"}, {"fair"}}, f, 1000)
	if err != nil {
		t.Fatal(err)
	}
	indexed := map[string]int{}
	for _, st := range found {
		indexed[st.ID]++
	}
	return map[string]any{
		"people": collected(t, s.People(ctx, f)), "statements": collected(t, s.Statements(ctx, f)), "mentions": collected(t, s.Candidates(ctx, f, false)),
		"stances": collected(t, s.Positions(ctx, f)), "correlations": collected(t, s.Correlations(ctx, f)), "withheld": collected(t, s.Withheld(ctx, f)),
		"blocklist": collected(t, s.Blocklist(ctx, f)), "indexed": indexed, "unresolved": fmt.Sprint(report.Unresolved), "stats": report.Stats,
	}
}

func TestAddingPostsEqualsBuildingAfresh(t *testing.T) {
	const seeds, days = 6, 7
	short, withheld := 0, 0
	for seed := range uint64(seeds) {
		r, dir, ctx := rand.New(rand.NewPCG(seed, 0)), t.TempDir(), t.Context()
		put := func(name, content string) {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		open := func() *store.Store {
			s, err := store.Create(ctx, filepath.Join(t.TempDir(), "test.db"))
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = s.Close() })
			return s
		}
		var log strings.Builder
		slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
		build := func(s *store.Store) Report {
			report, err := Run(ctx, s, Options{Inputs: []string{dir}, Model: "linear", PerTerm: new(int(seed % 3)), MinSupport: new(0)})
			if err != nil || len(report.Failures) > 0 {
				t.Fatal(err, report.Failures)
			}
			return report
		}
		for name, content := range postingWorld {
			put(name, content)
		}
		growing := open()
		build(growing)
		for day := range days {
			put(fmt.Sprintf("day-%d.jsonl", day), someDay(r, day))
			grown, fresh := build(growing), open()
			if diff := cmp.Diff(everything(t, fresh, build(fresh)), everything(t, growing, grown)); diff != "" {
				t.Fatalf("seed %d, day %d (-afresh +grown):\n%s", seed, day, diff)
			}
			withheld += grown.Stats.Withheld
		}
		// A correction sums a stance again from the stored rows, so their order has to be a build's.
		before := collected(t, growing.Candidates(ctx, store.Filter{}, false))
		err := Amend(ctx, growing, func(tx *store.Store) error {
			for _, name := range []string{"Ada Okafor", "Per Lind", "Mirela Vance"} {
				c := corpus.Correction{ID: name, Fault: corpus.WrongStance, Identity: corpus.Identity{Person: name}, Topic: "atheism", Label: corpus.None}
				if _, err := tx.AddCorrection(ctx, c); err != nil {
					return err
				}
			}
			return nil
		})
		if diff := cmp.Diff(before, collected(t, growing.Candidates(ctx, store.Filter{}, false))); diff != "" || err != nil {
			t.Fatalf("seed %d: corrections on another topic changed mentions: %v\n%s", seed, err, diff)
		}
		short += strings.Count(log.String(), "for the authors of new posts")
	}
	if short < seeds*days/3 || short == seeds*days || withheld == 0 {
		t.Errorf("%d of %d days took the short way and %d posts were withheld, so some rules went untried", short, seeds*days, withheld)
	}
}
