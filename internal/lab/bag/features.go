package bag

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/model"
	"ethos/internal/nn/logistic"
	"ethos/internal/text/tfidf"
)

var apostrophes = strings.NewReplacer("'", "", "’", "")

// grams cuts a text as the thesis does: it drops numbers and punctuation, and
// keeps stop words, since "not" matters.
func (o Options) grams(text string) []string {
	units := strings.FieldsFunc(apostrophes.Replace(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	joined, gap := strings.Join(units, " "), 1
	if o.Features == "characters" {
		units, gap = strings.Split(joined, ""), 0
	}
	grams := make([]string, 0, len(units)*o.Longest)
	start := 0
	for i, first := range units {
		end := start
		for _, unit := range units[i:min(i+o.Longest, len(units))] {
			end += len(unit) + gap
			grams = append(grams, joined[start:end-gap])
		}
		start += len(first) + gap
	}
	return grams
}

// features lists a sample's features, each as often as it occurs.
func (l *Learner) features(s model.Input) []string {
	features := l.options.grams(s.Text)
	if l.task == model.Pair {
		features = compared(features, l.options.grams(s.Other))
	}
	if l.options.Context == "topic" {
		for _, f := range features {
			features = append(features, f+"@"+topicOf(s))
		}
		features = append(features, "@"+topicOf(s))
	}
	return features
}

// compared marks the grams that two texts share apart from those that one lacks,
// whichever text comes first.
func compared(a, b []string) []string {
	const inA, inB = 1, 2
	in := map[string]int{}
	for _, gram := range a {
		in[gram] |= inA
	}
	for _, gram := range b {
		in[gram] |= inB
	}
	all := slices.Concat(a, b)
	for i, gram := range all {
		if in[gram] == inA|inB {
			all[i] = "=" + gram
		}
	}
	return all
}

// vector is a sample's features, by rising number.
type vector []logistic.Feature

func (v vector) squared() (sum float64) {
	for _, e := range v {
		sum += float64(e.Value) * float64(e.Value)
	}
	return sum
}

// vocabulary turns samples into vectors.
type vocabulary struct {
	// Features numbers those that occur in training.
	Features map[string]int32 `json:"features,omitempty"`
	// IDF is nil where features are counted.
	IDF []float32 `json:"idf,omitempty"`
}

// learnFeatures fills the vocabulary from samples, and returns their vectors.
func (v *vocabulary) learnFeatures(ctx context.Context, samples []model.Input, features func(model.Input) []string, weighted bool) ([]vector, error) {
	v.Features = map[string]int32{}
	rows := make([]vector, len(samples))
	for i, s := range samples {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		found := features(s)
		for _, f := range found {
			if _, known := v.Features[f]; !known {
				v.Features[f] = int32(len(v.Features))
			}
		}
		rows[i] = v.count(found)
	}
	if !weighted {
		return rows, nil
	}
	texts := make([]float64, len(v.Features))
	for _, row := range rows {
		for _, e := range row {
			texts[e.Index]++
		}
	}
	// Smoothed as in scikit-learn, so that figures can be compared with others'.
	v.IDF = make([]float32, len(texts))
	for f, n := range texts {
		v.IDF[f] = float32(tfidf.Smooth(len(rows), int(n)))
	}
	for _, row := range rows {
		v.weigh(row)
	}
	return rows, nil
}

func (v *vocabulary) vector(s model.Input, features func(model.Input) []string) vector {
	row := v.count(features(s))
	if v.IDF != nil {
		v.weigh(row)
	}
	return row
}

func (v *vocabulary) count(features []string) (row vector) {
	numbers := make([]int32, 0, len(features))
	for _, f := range features {
		if n, known := v.Features[f]; known {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	for i, n := range numbers {
		if i == 0 || n != numbers[i-1] {
			row = append(row, logistic.Feature{Index: uint32(n)})
		}
		row[len(row)-1].Value++
	}
	return row
}

// weigh turns counts into TF-IDF, of length 1.
func (v *vocabulary) weigh(row vector) {
	for i, e := range row {
		row[i].Value *= v.IDF[e.Index]
	}
	length := float32(math.Sqrt(row.squared()))
	for i := range row {
		row[i].Value /= length
	}
}
