package app

import (
	"context"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search/diagram"
	"ethos/internal/text/topic"
)

// Topics is the store's catalogue.
func (a *App) Topics(ctx context.Context) (*topic.Catalogue, error) { return a.engine.Topics(ctx) }

// TopicCounts lists the topics that have arguments, those with most first.
func (a *App) TopicCounts(ctx context.Context) ([]TopicCount, error) {
	return a.engine.TopicCounts(ctx)
}

// topicNamed finds a topic by its name, an alias or its claim. A term or a misspelling only earns a suggestion:
// a stance on "gun rights" would be read as the opposite of the stance on its topic, gun control.
func (a *App) topicNamed(ctx context.Context, name string) (*topic.Topic, error) {
	topics, err := a.Topics(ctx)
	if err != nil {
		return nil, err
	}
	if t := topics.Lookup(name); t != nil {
		return t, nil
	}
	near := topics.Near(name, 3)
	if meant, _ := topics.Interpret(name); meant != nil {
		near = []*topic.Topic{meant}
	}
	var names []string
	for _, t := range near {
		names = append(names, t.Name)
	}
	advice := ""
	if len(names) > 0 {
		advice = "; try " + strings.Join(names, " or ")
	}
	err = corpus.ErrNotFound.Errorf("%.80q is not a topic of the catalogue%s", name, advice)
	return nil, corpus.WithField(err, "topic")
}

// optionalTopic is the topic that a request only reads about, and nil for no name. Beyond topicNamed, it takes a
// term that names no side, such as "guns".
func (a *App) optionalTopic(ctx context.Context, name string) (*topic.Topic, error) {
	if name == "" {
		return nil, nil
	}
	topics, err := a.Topics(ctx)
	if err != nil {
		return nil, err
	}
	is := func(term string) bool { return strings.EqualFold(term, strings.TrimSpace(name)) }
	if t, _ := topics.Interpret(name); t != nil {
		neutral := slices.ContainsFunc(t.Terms, is) && !slices.ContainsFunc(t.ConCauses, is)
		if neutral || slices.ContainsFunc(t.SearchOnly, is) {
			return t, nil
		}
	}
	return a.topicNamed(ctx, name)
}

// canonicalTopic replaces a topic's alias by its name in the catalogue. An empty name stays empty.
func (a *App) canonicalTopic(ctx context.Context, name *string) error {
	t, err := a.optionalTopic(ctx, *name)
	if t != nil {
		*name = t.Name
	}
	return err
}

// Graph lists the correlations that pass a filter.
func (a *App) Graph(ctx context.Context, r GraphRequest) (Graph, error) {
	switch {
	case r.MinSupport < 0:
		return Graph{}, corpus.ErrInvalid.Errorf("the least support is a number of people, such as 50")
	case !(r.MinStrength >= 0 && r.MinStrength <= 1):
		return Graph{}, corpus.ErrInvalid.Errorf("the least strength is a number from 0 to 1, such as 0.5")
	}
	if err := a.canonicalTopic(ctx, &r.Topic); err != nil {
		return Graph{}, err
	}
	return diagram.Correlations(ctx, a.engine, r)
}

// Radial samples the people with a stance on a topic. Another seed gives another sample.
func (a *App) Radial(ctx context.Context, topicName string, seed int) (RadialSample, error) {
	t, err := a.topicNamed(ctx, topicName)
	if err != nil {
		return RadialSample{}, err
	}
	return diagram.People(ctx, a.engine, t, seed)
}
