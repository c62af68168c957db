package demo

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
	"ethos/internal/store"
)

var topics = []string{"abortion", "capital punishment", "climate action", "gun control", "immigration", "minimum wage", "nuclear energy", "socialism"}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// intended maps each statement to the "topic: side" that it was written for, or to "".
func intended() map[string]string {
	sides := map[string]string{}
	rows := must(csv.NewReader(must(sample.Open("sample/quotations.csv"))).ReadAll())
	for _, row := range rows[1:] {
		sides[row[slices.Index(rows[0], "text")]] = row[slices.Index(rows[0], "intended")]
	}
	for posts := json.NewDecoder(must(sample.Open("sample/posts.jsonl"))); posts.More(); {
		var post struct{ Text, Intended string }
		must(0, posts.Decode(&post))
		sides[post.Text] = post.Intended
	}
	return sides
}

func TestBuild(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	must(0, must(Build(ctx, dir)).Close())
	s := must(Build(ctx, dir)) // a folder can be used again
	defer func() { must(0, s.Close()) }()
	engine := search.New(s)
	arguments := must(store.Collect(engine.Arguments(ctx, store.Filter{}, graph.Combined)))

	t.Run("fills the graph", func(t *testing.T) {
		stats := must(s.Stats(ctx))
		if stats.Experts < 60 || stats.People == stats.Experts || stats.Correlations < 10 {
			t.Errorf("want 60 experts, a bare name and 10 correlations; got %+v", stats)
		}
		for _, source := range []corpus.Source{corpus.FromSeed, corpus.FromDeduction, corpus.FromPrediction, corpus.FromStatements} {
			if stats.StancesBySource[source] == 0 {
				t.Errorf("no stance from %s", source)
			}
		}
	})
	t.Run("fills both columns", func(t *testing.T) {
		for _, topic := range topics {
			if r := must(engine.Search(ctx, search.Query{Text: topic})); r.TotalPro < 4 || r.TotalCon < 4 {
				t.Errorf("%s: %d pro and %d con, want 4 of each", topic, r.TotalPro, r.TotalCon)
			}
		}
	})
	t.Run("shows nothing on the wrong side", func(t *testing.T) {
		want := intended()
		for _, a := range arguments {
			if got := a.Topic + ": " + string(a.Stance); got != want[a.Text] {
				t.Errorf("shown as %q but written as %q: %s", got, want[a.Text], a.Text)
			}
		}
	})
	t.Run("gives no stance against a person's own words", func(t *testing.T) {
		want, said := intended(), map[string]bool{}
		for _, a := range arguments {
			said[a.Person+want[a.Text]] = true
		}
		for _, stance := range must(store.Collect(s.Positions(ctx, store.Filter{}))) {
			if said[stance.Person+stance.Topic+": "+string(stance.Stance.Opposite())] {
				t.Errorf("%+v", stance)
			}
		}
	})
	t.Run("has witnesses, a panel and a commentary", func(t *testing.T) {
		r := must(engine.Search(ctx, search.Query{Text: "Should ferry fares be abolished?"}))
		var got []string
		for _, h := range slices.Concat(r.Pro, r.Con) {
			got = append(got, fmt.Sprint(h.Stance, " ", h.Kind, " ", h.Person))
		}
		slices.Sort(got)
		want := []string{
			"con survey Corvin Aldermoss", "con survey Petra Vantongen", "con testimony Jorund Skelmere",
			"pro article Maelis Orrowdale", "pro survey Ilse Brannoway", "pro survey Tobiah Quennelby",
			"pro testimony Wenna Tregarrow",
		}
		if !slices.Equal(got, want) || len(r.Panels) != 1 || len(r.NearPanels) != 1 {
			t.Errorf("got %q, %v and %v", got, r.Panels, r.NearPanels)
		}
	})
	t.Run("shows cautions", func(t *testing.T) {
		for _, c := range []corpus.Caution{corpus.FromWork, corpus.Disputed} {
			if !slices.ContainsFunc(arguments, func(a search.Hit) bool { return a.Has(c) }) {
				t.Errorf("no argument is marked %s", c)
			}
		}
	})
	t.Run("follows redirects and leaves out who is no person", func(t *testing.T) {
		for _, name := range []string{"Tollmouth Reform Society", "Anonymous"} {
			if got := must(engine.People(ctx, name)); len(got) > 0 {
				t.Errorf("%s: got %+v", name, got)
			}
		}
		// The table credits these words to "Roz Ferrowhit".
		if !slices.ContainsFunc(arguments, func(a search.Hit) bool {
			return a.Person == "Rosalind Ferrowhit" && strings.Contains(a.Text, "mercy for the murderer")
		}) {
			t.Error("words credited to a redirect did not reach its target")
		}
	})
}

func TestBuildNamesAFolderThatCannotBeWritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(0, os.WriteFile(file, nil, 0o600))
	if _, err := Build(t.Context(), file); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("got %v, want an error that names %s", err, file)
	}
}

func TestNoLinkLeadsToARealService(t *testing.T) {
	for _, name := range must(fs.Glob(sample, "sample/*")) {
		for _, m := range regexp.MustCompile(`(xmlns(?::xlink)?=")?https?://([^/\s"]+)`).FindAllStringSubmatch(string(must(sample.ReadFile(name))), -1) {
			if m[1] == "" && !strings.HasSuffix("."+m[2], ".example.org") {
				t.Errorf("%s links to %s", name, m[2])
			}
		}
	}
}
