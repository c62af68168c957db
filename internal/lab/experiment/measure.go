package experiment

import (
	"math"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/metrics"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
)

// Score is how well one set of answers matches the right ones. Spans are
// counted word by word.
type Score struct {
	// Variant says how the answers were made or on what other set, if not plainly.
	Variant string  `json:"variant,omitempty"`
	Classes []Class `json:"classes"`
	MacroF1 float64 `json:"macro_f1"`
}

// Class is the quality of one class. A share of nothing is 0.
type Class struct {
	Name string `json:"name"`
	// Count is how many truly are of the class.
	Count     int     `json:"count"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
}

// scheme is a division of the labels into classes.
type scheme struct {
	names []string
	// of gives the place in names of the likeliest class.
	of func(corpus.Scores) int
}

var (
	threeClasses  = scheme{[]string{"pro", "con", "none"}, func(s corpus.Scores) int { return s.Label().Index() }}
	argumentOrNot = scheme{[]string{"argument", "none"}, func(s corpus.Scores) int { return firstIf(s.Pro+s.Con > s.None) }}
	twoSides      = scheme{[]string{"pro", "con"}, func(s corpus.Scores) int { return firstIf(s.Pro > s.Con) }}
	sameOrNot     = scheme{[]string{"same", "different"}, twoSides.of}
)

func firstIf(first bool) int {
	if first {
		return 0
	}
	return 1
}

// schemes are the ways to score a set. They follow the whole set, so that a
// fold which lacks a class is not scored more kindly.
func schemes(task model.Task, items []dataset.Item) []scheme {
	switch {
	case task == model.Pair:
		return []scheme{sameOrNot}
	case task == model.Spans || slices.ContainsFunc(items, func(x dataset.Item) bool { return x.Label == corpus.None }):
		return []scheme{threeClasses, argumentOrNot}
	}
	return []scheme{twoSides}
}

// sure are the scores that say a label and nothing else.
func sure(l corpus.Label) corpus.Scores {
	switch l {
	case corpus.Pro:
		return corpus.Scores{Pro: 1}
	case corpus.Con:
		return corpus.Scores{Con: 1}
	}
	return corpus.Scores{None: 1}
}

// measure scores the answers to samples in each scheme.
func measure(task model.Task, in []scheme, variant string, samples []model.Sample, answers []corpus.Prediction) (scores []Score) {
	for _, s := range in {
		var confusion metrics.Confusion
		for i, sample := range samples {
			if task != model.Spans {
				confusion[s.of(sure(sample.Label))][s.of(answers[i].Scores)]++
				continue
			}
			for w, word := range sample.Tagged() {
				confusion[s.of(sure(word.Label))][s.of(answers[i].Words[w])]++
			}
		}
		score := Score{Variant: variant, MacroF1: rounded(confusion.MacroF1(len(s.names)))}
		for c, name := range s.names {
			class := confusion.Class(c)
			score.Classes = append(score.Classes, Class{name, class.Rows, rounded(class.Precision), rounded(class.Recall)})
		}
		scores = append(scores, score)
	}
	return scores
}

func rounded(x float64) float64 { return math.Round(x*1e5) / 1e5 }
