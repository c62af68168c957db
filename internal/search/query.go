package search

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/graph"
	"ethos/internal/people"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// Query asks for arguments.
type Query struct {
	// Text is a topic, an alias, a question, a name with a topic, or any phrase.
	Text string
	// Claim replaces the claim that the sides refer to.
	Claim string
	// Person narrows to one speaker, by any of their names.
	Person string
	// Since and Until are 2020, 2020-03 or 2020-03-25, both included.
	Since, Until string
	Kinds        []corpus.Kind
	Citable      bool
	// Limit is the most arguments on each side; 0 is no limit.
	Limit int
	// Method is graph.Combined where empty.
	Method graph.Method
}

// maxQuery is far above any real question, and bounds the work that one costs.
const maxQuery = 1000

// Check reports what is wrong with the query as it was typed.
func (q Query) Check() error {
	if strings.TrimSpace(q.Text) == "" {
		return fmt.Errorf("the query is empty; give a topic, such as %q", "death penalty")
	}
	if len(q.Text)+len(q.Claim)+len(q.Person) > maxQuery {
		return fmt.Errorf("the query is longer than %d bytes; give a topic or a short question", maxQuery)
	}
	for _, date := range []string{q.Since, q.Until} {
		const layout = "2006-01-02"
		_, err := time.Parse(layout[:min(len(date), len(layout))], date)
		if err != nil || !slices.Contains([]int{0, 4, 7, 10}, len(date)) {
			return fmt.Errorf("%q is not a date; write 2020, 2020-03 or 2020-03-25", date)
		}
	}
	for _, kind := range q.Kinds {
		if !slices.Contains([]corpus.Kind{corpus.Quotation, corpus.Post, corpus.News, corpus.Speech}, kind) {
			return fmt.Errorf("%q is not a kind of statement; use quotation, post, news or speech", kind)
		}
	}
	if q.Method != "" && !slices.Contains(graph.Methods, q.Method) {
		return fmt.Errorf("%q is not a method; use combined, text or graph", q.Method)
	}
	if q.Limit < 0 {
		return fmt.Errorf("the limit is %d; give a positive number, or 0 for all", q.Limit)
	}
	return nil
}

// interpret works out the topic and the people that a query asks about. It
// leaves the topic nil for a query that is only a person's name.
func (v *view) interpret(ctx context.Context, q Query) (*Result, error) {
	r := &Result{}
	t, rest := v.topics.Interpret(q.Text)
	if v.topics.Lookup(q.Text) == nil {
		named, err := v.named(ctx, q.Text, false)
		if err != nil {
			return nil, err
		}
		if q.Person == "" && q.Claim == "" && len(named) > 0 && (t == nil || rest != "") && (named[0].Expert || strings.Contains(named[0].Name, " ")) {
			r.People = named
			return r, nil
		}
	}
	if t != nil && rest != "" && q.Person == "" {
		var err error
		if r.People, err = v.speakersIn(ctx, q.Text, rest, t); err != nil {
			return nil, err
		}
	}
	switch {
	case t == nil:
		r.Topic = topic.Phrase(q.Text, q.Claim)
	case q.Claim != "" && v.topics.Lookup(q.Claim) != t:
		reworded := *t
		reworded.Claim = q.Claim
		r.Topic = &reworded
	default:
		r.Topic, r.InCatalogue = t, true
	}
	if t != nil && len(r.People) == 0 {
		r.Ignored = rest
	}
	return r, nil
}

// speakersIn finds the people that the rest of a query names. Many surnames are
// also words ("good", "banned"), so one in lower case counts only outside a
// question, and only for somebody who has spoken on the topic.
func (v *view) speakersIn(ctx context.Context, query, rest string, t *topic.Topic) ([]corpus.Person, error) {
	named, err := v.named(ctx, rest, true)
	if err != nil || len(named) == 0 {
		return nil, err
	}
	spoke := map[string]bool{}
	for c, err := range v.Candidates(ctx, store.Filter{Topic: t.Name, People: names(named)}, false) {
		if err != nil {
			return nil, err
		}
		spoke[c.Person] = true
	}
	asName := strings.Contains(rest, " ") || strings.ContainsFunc(rest, unicode.IsUpper)
	switch {
	case len(spoke) > 0 && (asName || !strings.HasSuffix(query, "?")):
		return slices.DeleteFunc(named, func(p corpus.Person) bool { return !spoke[p.Name] }), nil
	case asName:
		return named, nil
	}
	return nil, nil
}

// named lists the people whom a name could mean: the one stored under exactly
// that name, else all who share it, else, if asked, all who have it as a surname.
func (v *view) named(ctx context.Context, name string, surnames bool) ([]corpus.Person, error) {
	name = strings.TrimSpace(name)
	found, err := store.Collect(v.People(ctx, store.Filter{People: []string{name}}))
	if err != nil || len(found) > 0 && (found[0].Expert || strings.Contains(name, " ")) {
		return found, err
	}
	found, err = v.Named(ctx, people.Key(name), true)
	if err != nil || !surnames {
		return found, err
	}
	if len(found) > 0 && found[0].Expert {
		return slices.DeleteFunc(found, func(p corpus.Person) bool { return !p.Expert }), nil
	}
	family, err := v.Named(ctx, people.Key(name), false)
	return append(found, family...), err
}

func names(all []corpus.Person) []string {
	list := make([]string, len(all))
	for i, p := range all {
		list[i] = p.Name
	}
	return list
}
