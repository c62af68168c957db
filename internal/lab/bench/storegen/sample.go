// Package storegen makes the inputs of a large store from real samples. Every
// person is invented, and the words of nearly every text are varied.
package storegen

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/build/mine"
	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/formats"
	"ethos/internal/text/topic"
)

// Samples are real texts and biographies to vary.
type Samples struct {
	statements map[corpus.Kind][]template
	evidence   []template
	lives      []life
	// words may stand in for each other. A common one is there many times.
	words            []string
	givens, surnames []string
}

// A template is a text cut at the words that may be changed, which are its odd parts.
type template struct {
	parts []string
	// work is where a quotation is from, and topics how many evidence sentences a sentence counts as.
	work   string
	topics int
}

type life struct {
	description string
	categories  []string
}

// subject stands for the person in an evidence sentence.
const subject = "\x00"

// The files are those that were not picked by topic, so that the share of texts
// on a topic is a natural one.
var patterns = []string{
	"sources/congresstweets/*.json.gz", "sources/quotes-500k/sample-*.csv.gz", "sources/quotebank/*congress*",
	"wiki/wikipedia/*house*", "wiki/wikipedia/*philosophers-2024*",
}

var errEnough = errors.New("enough samples")

// Read mines up to most records of each kind of sample under data.
func Read(ctx context.Context, data string, most int) (*Samples, error) {
	s, topics := &Samples{statements: map[corpus.Kind][]template{}}, topic.Builtin()
	for _, pattern := range patterns {
		files, _ := filepath.Glob(filepath.Join(data, pattern)) // the patterns are well formed
		if len(files) == 0 {
			return nil, fmt.Errorf("there is no %s under %s", pattern, data)
		}
		left := most
		for _, file := range files {
			err := source.Read(ctx, file, formats.All(), source.Options{}, func(_, _ string, item corpus.Item) error {
				s.add(item, topics)
				if left--; item.Page != nil {
					left -= 50 // a page is as much work
				}
				if left <= 0 {
					return errEnough
				}
				return nil
			})
			if left <= 0 {
				break
			} else if err != nil {
				return nil, err
			}
		}
	}
	if len(s.statements) < 3 || len(s.evidence) == 0 || len(s.givens) == 0 {
		return nil, fmt.Errorf("the samples under %s lack a kind of text", data)
	}
	return s, nil
}

var (
	plainName = regexp.MustCompile(`^([A-Z][a-z]+) ([A-Z][a-z]{3,})$`)
	plainWord = regexp.MustCompile(` [a-z]{5,} `)
)

func (s *Samples) add(item corpus.Item, topics *topic.Catalogue) {
	if item.Utterance != nil {
		if u, dropped := utterance.Clean(*item.Utterance); dropped == "" {
			s.addName(u.Speaker.Name)
			t := s.template(u.Text, topics)
			t.work = u.Work
			s.statements[u.Kind] = append(s.statements[u.Kind], t)
		}
	}
	if item.Page == nil {
		return
	}
	page, _ := mine.Page(*item.Page, topics)
	if page.Person == nil || !s.addName(page.Title) {
		return
	}
	l := life{description: page.Person.Description}
	for _, seed := range page.Seeds {
		if strings.HasPrefix(seed.Origin, "Category:") {
			l.categories = append(l.categories, seed.Origin)
		}
	}
	s.lives = append(s.lives, l)
	_, surname, _ := strings.Cut(page.Title, " ")
	counts := map[string]int{}
	var sentences []string
	for _, e := range page.Evidence {
		if e.Person == page.Title && strings.Contains(e.Text, surname) && !strings.ContainsAny(e.Text, "[]{}<>|") {
			if counts[e.Text]++; counts[e.Text] == 1 {
				sentences = append(sentences, e.Text)
			}
		}
	}
	for _, sentence := range sentences {
		t := s.template(strings.NewReplacer(page.Title, subject, surname, subject).Replace(sentence), topics)
		t.topics = counts[sentence]
		s.evidence = append(s.evidence, t)
	}
}

func (s *Samples) addName(name string) bool {
	m := plainName.FindStringSubmatch(name)
	if m != nil {
		s.givens, s.surnames = append(s.givens, m[1]), append(s.surnames, m[2])
	}
	return m != nil
}

// template leaves a topic's terms and the short words as they are.
func (s *Samples) template(text string, topics *topic.Catalogue) (t template) {
	terms, from := topics.Match(text), 0
	for _, at := range plainWord.FindAllStringIndex(text, -1) {
		start, end := at[0]+1, at[1]-1
		if !slices.ContainsFunc(terms, func(m topic.Match) bool { return m.Start < end && start < m.End }) {
			t.parts, s.words, from = append(t.parts, text[from:start], text[start:end]), append(s.words, text[start:end]), end
		}
	}
	t.parts = append(t.parts, text[from:])
	return t
}

func pick[T any](r *rand.Rand, all []T) T { return all[r.IntN(len(all))] }

// vary changes up to three words. One text in a hundred stays as it is, so that
// there are copies to merge and words to dispute.
func (s *Samples) vary(r *rand.Rand, t template) string {
	parts := slices.Clone(t.parts)
	switch slots := len(parts) / 2; {
	case r.IntN(100) == 0:
	case slots == 0:
		return parts[0] + " So says the " + pick(r, s.words) + " of the " + pick(r, s.words) + "."
	default:
		for range 3 {
			word := pick(r, s.words)
			if r.IntN(20) == 0 { // a corpus gains new words as it grows
				word = splice(r, s.words)
			}
			parts[2*r.IntN(slots)+1] = word
		}
	}
	return strings.Join(parts, "")
}

// splice makes a word of the start of one and the end of another.
func splice(r *rand.Rand, words []string) string {
	a, b := pick(r, words), pick(r, words)
	return a[:2+r.IntN(len(a)-2)] + b[1+r.IntN(len(b)-2):]
}
