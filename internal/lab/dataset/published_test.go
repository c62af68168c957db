package dataset

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/model"
)

// shared reads one of the published sets, which are not in the repository.
func shared(t *testing.T, folder, part string) Set {
	t.Helper()
	s, err := Read(t.Context(), sharedPath(t, folder), Options{Part: part})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sharedPath(t *testing.T, folder string) string {
	t.Helper()
	path := filepath.Join("../../../../shared/data/arguments", folder)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is absent", path)
	}
	return path
}

func count(s Set) map[string]int {
	n, seen := map[string]int{"rows": len(s.Items)}, map[string]bool{}
	for _, it := range s.Items {
		n[it.Split]++
		n[string(it.Label)]++
		for name, split := range it.Splits {
			n[name+" "+split]++
		}
		for _, span := range it.Spans {
			n[string(span.Label)+" spans"]++
		}
		if !seen[it.Topic.Name] {
			seen[it.Topic.Name] = true
			n["topics"]++
		}
	}
	return n
}

// The counts are those of the sets' own descriptions, but for the 2015 set's join.
func TestPublishedSets(t *testing.T) {
	type n = map[string]int
	for _, c := range []struct {
		folder, part string
		task         model.Task
		want         n
	}{
		{"ukp-sentential", "", model.Sentence, n{"topics": 8, "train": 18336, "dev": 2042, "test": 5109, "none": 14352, "con": 6192, "pro": 4943}},
		{"aurc", "", model.Spans, n{
			"rows": 8000, "train": 4200, "dev": 600, "test": 1200, "cross-domain train": 4000, "cross-domain dev": 800, "cross-domain test": 2000,
			"pro spans": 2539, "con spans": 2420, "pro": 2309, "con": 2191, "none": 3500,
		}},
		{"ibm-claim-stance", "", model.Sentence, n{"topics": 55, "train": 1039, "test": 1355, "pro": 1325, "con": 1069}},
		{"ibm-claims-evidence-2015", "", model.Sentence, n{"rows": 2085}},
		{"ibm-claims-evidence-2015", "expert", model.Sentence, n{"topics": 46, "rows": 1383}},
		{"ibm-claims-evidence-2015", "spans", model.Spans, n{"pro": 364, "con": 374, "none": 0}},
		{"ibm-evidence-sentences", "detection", model.Sentence, n{"topics": 118, "train": 4065, "test": 1718, "pro": 2182, "none": 3601}},
		{"ibm-evidence-sentences", "unlabelled", model.Sentence, n{"rows": 5783, "pro": 0, "none": 0}},
		{"ibm-argq-rank-30k", "", model.Sentence, n{"topics": 71, "train": 20974, "dev": 3208, "test": 6315, "pro": 15448, "con": 15049}},
		{"ibm-kpa-2021", "", model.Sentence, n{"topics": 31, "train": 5583, "dev": 932, "test": 723}},
		{"procon20", "", model.Statement, n{"topics": 419, "train": 4265, "dev": 610, "test": 1219, "pro": 3079, "con": 3015}},
		{"perspectrum", "", model.Sentence, n{"pro": 6117, "con": 5705}},
		{"iam", "", model.Sentence, n{"train": 3871, "dev": 492, "test": 527, "none": 0}},
		{"iam/claims", "", model.Sentence, n{"train": 0, "dev": 7057, "test": 7065}},
		{"vast", "", model.Statement, n{"train": 13477, "dev": 2062, "test": 3006, "zero-shot test": 1460}},
		{"vast", "natural", model.Statement, n{"train": 13477 - 2313}},
		{"semeval2016-tweeteval", "", model.Statement, n{"topics": 5, "train": 2620, "dev": 294, "test": 1249}},
		{"webis-sameside-adversarial", "", model.Pair, n{"test": 175, "pro": 75, "con": 100}},
		{"webis-argquality20", "detection", model.Sentence, n{"topics": 20, "rows": 1610, "pro": 1271}},
		{"../labelled", "", model.Statement, n{"topics": 96, "train": 8122, "dev": 2262, "pro": 3317, "con": 2526, "none": 4541}},
		{"../labelled", "evidence", model.Evidence, n{"topics": 95, "train": 7337, "dev": 2109, "pro": 2701, "con": 2119, "none": 4626}},
	} {
		t.Run(filepath.Base(c.folder)+" "+c.part, func(t *testing.T) {
			s := shared(t, c.folder, c.part)
			if s.Task != c.task {
				t.Errorf("the task is %s, want %s", s.Task, c.task)
			}
			got := count(s)
			for what, want := range c.want {
				if got[what] != want {
					t.Errorf("%s: %d, want %d", what, got[what], want)
				}
			}
			ids, some := map[string]bool{}, Set{Name: s.Name, Task: s.Task}
			for i, it := range s.Items {
				if ids[it.ID] {
					t.Fatalf("two items have the id %s", it.ID)
				}
				if ids[it.ID] = true; i%(len(s.Items)/100) == 0 {
					some.Items = append(some.Items, it)
				}
			}
			checkRoundTrip(t, some)
		})
	}
}

func checkRoundTrip(t *testing.T, s Set) {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, s); err != nil {
		t.Fatal(err)
	}
	back, err := Read(t.Context(), folder(t, "any.jsonl", file.String()), Options{})
	if err != nil {
		t.Fatal(err)
	}
	matcher := cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".own" }, cmp.Ignore())
	if diff := cmp.Diff(s, back, matcher); diff != "" {
		t.Errorf("written and read again (-before +after):\n%.1500s", diff)
	}
}

// folder writes files, given as names and contents in turn.
func folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestPublishedKeyPoints(t *testing.T) {
	k, err := ReadKeyPoints(t.Context(), sharedPath(t, "ibm-kpa-2021"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(k.Arguments) != 7238 || len(k.KeyPoints) != 276 || len(k.Matches) != 27519 {
		t.Fatalf("%d arguments, %d key points and %d matches", len(k.Arguments), len(k.KeyPoints), len(k.Matches))
	}
	byID := map[string]Item{}
	for _, it := range append(k.Arguments, k.KeyPoints...) {
		byID[it.ID] = it
	}
	for _, m := range k.Matches {
		if a, p := byID[m.Argument], byID[m.KeyPoint]; a.Topic == nil || a.Topic != p.Topic || a.Label != p.Label {
			t.Fatalf("%+v does not join two texts of one topic and side", m)
		}
	}
}
