package sameside

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestTheFirstPairIsDecidedBy(t *testing.T) {
	for name, c := range map[string]struct {
		edges []Edge
		paths Paths
		want  float64
	}{
		"its own score when alone":     {[]Edge{{"a", "b", 0.3, false}}, Paths{4, true}, 0.3},
		"its own score without paths":  {[]Edge{{"a", "b", 0.3, false}, {"a", "c", 1, true}, {"c", "b", 1, true}}, Paths{}, 0.3},
		"two disagreements that agree": {[]Edge{{"a", "b", 0.3, false}, {"a", "c", 0, true}, {"b", "c", 0.1, false}}, Paths{Length: 2}, 0.9},
		"one disagreement":             {[]Edge{{"a", "b", 0.6, false}, {"a", "c", 0.9, false}, {"b", "c", 0.1, false}}, Paths{Length: 2}, 0.18},
		"its edge where that is surer": {[]Edge{{"a", "b", 0.9, false}, {"a", "c", 0.9, false}, {"b", "c", 0.1, false}}, Paths{Length: 2}, 0.9},
		"a path that may overrule":     {[]Edge{{"a", "b", 0.9, false}, {"a", "c", 0.9, false}, {"b", "c", 0.1, false}}, Paths{2, true}, 0.18},
		"what is known":                {[]Edge{{"a", "b", 0, true}, {"a", "c", 1, true}, {"b", "c", 1, true}}, Paths{2, true}, 0},
		"a known copy of itself":       {[]Edge{{"a", "b", 0.9, false}, {"b", "a", 0, true}}, Paths{}, 0},
		"being one argument":           {[]Edge{{"a", "a", 0.1, false}}, Paths{}, 1},
		"a weak path where unjudged":   {[]Edge{{"a", "b", 0.5, false}, {"a", "c", 0.6, false}, {"b", "c", 0.6, false}}, Paths{Length: 2}, 0.52},
		"no path that is too long":     {[]Edge{{"a", "b", 0.4, false}, {"a", "c", 1, true}, {"c", "d", 1, true}, {"d", "b", 1, true}}, Paths{Length: 2}, 0.4},
		"no walk round an odd loop": {
			[]Edge{{"a", "b", 0.7, false}, {"b", "c", 0, true}, {"c", "d", 0, true}, {"d", "b", 0, true}}, Paths{4, true}, 0.7},
		"the shorter of equal paths": {
			[]Edge{{"a", "z", 0.7, false}, {"a", "b", 1, true}, {"b", "c", 1, true}, {"c", "z", 1, true}, {"a", "y", 1, true}, {"y", "z", 0, true}}, Paths{Length: 4}, 0},
	} {
		if got := Decide(c.edges, c.paths)[0]; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func randomEdges(r *rand.Rand, arguments, pairs int, known float64) []Edge {
	var edges []Edge
	for seen := map[ends]bool{}; len(edges) < pairs; {
		a, b := r.IntN(arguments), r.IntN(arguments)
		if key := (ends{min(a, b), max(a, b)}); a != b && !seen[key] {
			seen[key] = true
			e := Edge{strconv.Itoa(a), strconv.Itoa(b), r.Float64(), r.Float64() < known}
			if e.Known {
				e.Score = float64((a + b + 1) % 2) // consistent, so equal paths cannot differ
			} else if r.IntN(10) == 0 {
				e.Score = 0.5
			}
			edges = append(edges, e)
		}
	}
	return edges
}

// byEveryPath decides one edge by listing all simple paths.
func byEveryPath(edges []Edge, asked Edge, paths Paths) float64 {
	best, score := 0.0, asked.Score
	if asked.Known {
		return score
	}
	if !paths.Overrule && score != 0.5 {
		best = max(score, 1-score)
	}
	var walk func(visited []string, product, even float64)
	walk = func(visited []string, product, even float64) {
		at := visited[len(visited)-1]
		if at == asked.B {
			if product > best {
				best, score = product, even
			}
			return
		}
		for _, e := range edges {
			to := map[string]string{e.A: e.B, e.B: e.A}[at]
			if to != "" && e != asked && e.Score != 0.5 && len(visited) <= paths.Length && !slices.Contains(visited, to) {
				walk(append(visited, to), product*max(e.Score, 1-e.Score), even*e.Score+(1-even)*(1-e.Score))
			}
		}
	}
	walk([]string{asked.A}, 1, 1)
	return score
}

func TestDecideEqualsListingEveryPath(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		edges := randomEdges(r, 8, 5+r.IntN(14), r.Float64()/2)
		paths := Paths{r.IntN(7), r.IntN(2) == 0}
		for i, got := range Decide(edges, paths) {
			if want := byEveryPath(edges, edges[i], paths); math.Abs(got-want) > 1e-9 {
				t.Fatalf("%+v, edge %d of %v: got %v, want %v", paths, i, edges, got, want)
			}
		}
	}
}

func TestOrderAndDirectionOfEdgesDoNotMatter(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	edges := randomEdges(r, 30, 120, 0)
	var turned []Edge
	for i := range edges {
		edges[i].Score = []float64{0, 0.25, 0.75, 1}[r.IntN(4)] // many ties
		turned = append(turned, Edge{edges[i].B, edges[i].A, edges[i].Score, false})
	}
	slices.Reverse(turned)
	got := Decide(turned, Paths{4, true})
	slices.Reverse(got)
	if want := Decide(edges, Paths{4, true}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkDecide(b *testing.B) {
	for name, arguments := range map[string]int{"sparse": 5000, "dense": 330} {
		edges := randomEdges(rand.New(rand.NewPCG(5, 6)), arguments, 50000, 0.1)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Decide(edges, Paths{Length: 4})
			}
		})
	}
}
