package claims

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/lab/dataset"
	"ethos/internal/text"
)

// testOnly are the folders of the data folder whose texts may be labelled for tests, but never for training. The
// economists' comments are learnt with their own votes, and only from the polls of the train split.
var testOnly = []string{"experts/oyez/", "experts/ted-talks/", "experts/op-ed-pages/", "experts/economist-panels/"}

// mayTrainOn reports whether a pointer's file is in a corpus that a shipped model may learn from. That leaves out the
// published argument sets, ProCon20, IAM, UKP and AURC among them.
func mayTrainOn(file string) bool {
	under := func(folder string) bool { return strings.HasPrefix(file, folder) }
	corpora := []string{"experts/", "sources/", "wiki/"}
	return slices.ContainsFunc(corpora, under) && !slices.ContainsFunc(testOnly, under)
}

const (
	heldOutFile   = "held-out.tsv"
	heldOutHeader = "subject\tpattern"
)

// guard keeps the subjects, claims and texts of tests out of training.
type guard struct {
	// subjects matches a claim on a held-out subject.
	subjects *regexp.Regexp
	// untaught are the untaught topics. A training text may not even mention one.
	untaught *dataset.Subjects
	// claims and texts are those of the dev and test rows.
	claims claimSet
	texts  map[string]bool
	// onSubject remembers barsSubject's answers.
	onSubject map[string]bool
}

func newGuard(ctx context.Context, labels, labelled string) (*guard, error) {
	var patterns []string
	err := readTable(filepath.Join(labels, heldOutFile), heldOutHeader, func(cells []string) error {
		patterns = append(patterns, cells[1])
		_, err := regexp.Compile(cells[1])
		return err
	})
	if err != nil {
		return nil, err
	}
	if patterns == nil {
		return nil, fmt.Errorf("%s lists no subjects", filepath.Join(labels, heldOutFile))
	}
	subjects, err := regexp.Compile(`\b(` + strings.Join(patterns, "|") + `)`)
	if err != nil {
		return nil, err
	}
	untaught, err := dataset.Untaught(ctx, labelled)
	if err != nil {
		return nil, err
	}
	return &guard{
		subjects: subjects, untaught: dataset.Subject(untaught...),
		texts: map[string]bool{}, onSubject: map[string]bool{},
	}, nil
}

func (g *guard) holdTexts(rows []Row) {
	for _, r := range rows {
		g.texts[dataset.TextKey(r.Text)] = true
	}
}

// barsSubject reports whether a row's claim is on a held-out subject or an untaught topic.
func (g *guard) barsSubject(r Row) bool {
	// A line each, so that no pattern matches across two of them.
	about := strings.Join(slices.Concat([]string{r.Subject, r.Topic, r.Claim}, r.Opposites), "\n")
	on, known := g.onSubject[about]
	if !known {
		on = g.subjects.MatchString(strings.ToLower(about)) || g.untaught.In(about)
		g.onSubject[about] = on
	}
	return on
}

func (g *guard) barsText(r Row) bool {
	return g.texts[dataset.TextKey(r.Text)] || g.untaught.In(r.Text)
}

// claimSet knows its claims in other wordings and either polarity, by the content words that they share.
type claimSet struct {
	words   [][]string
	added   map[string]bool
	answers map[string]bool
}

// sameClaim is the share of two claims' content words that both must have.
const sameClaim = 0.7

var functionWords = text.WordSet(`a an the this that of to in on at for from with by as and or than we our their it its
	is are was were be been do does did has have should must would will can could not no there you agree support`)

func contentWords(claim string) []string {
	var words []string
	for _, word := range strings.Fields(text.Normalise(claim)) {
		if !functionWords[word] {
			// The first letters stand for the stem: "legal" for "legalize" and "legalisation".
			const stemLength = 5
			word = strings.TrimSuffix(strings.TrimSuffix(word, "ned"), "s")
			words = append(words, text.Head(word, stemLength))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (s *claimSet) add(rows []Row) {
	if s.added == nil {
		s.added = map[string]bool{}
	}
	s.answers = map[string]bool{}
	for _, r := range rows {
		for _, claim := range append([]string{r.Claim}, r.Opposites...) {
			if !s.added[claim] {
				s.added[claim] = true
				s.words = append(s.words, contentWords(claim))
			}
		}
	}
}

// has reports whether the set has a row's claim, or its opposite.
func (s *claimSet) has(r Row) bool {
	return s.words != nil && slices.ContainsFunc(append([]string{r.Claim}, r.Opposites...), s.hasWording)
}

func (s *claimSet) hasWording(claim string) bool {
	answer, known := s.answers[claim]
	if !known {
		words := contentWords(claim)
		answer = slices.ContainsFunc(s.words, func(other []string) bool { return overlap(words, other) >= sameClaim })
		s.answers[claim] = answer
	}
	return answer
}

// overlap is the Jaccard similarity of two sorted sets.
func overlap(a, b []string) float64 {
	shared := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(a)+len(b)-shared))
}
