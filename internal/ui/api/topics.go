package api

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"ethos/internal/app"
	"ethos/internal/text/topic"
)

func (a *API) addTopics() {
	const group = "Topics and the store"
	handle(a, route(group, "suggest", "GET /api/v1/suggest",
		"The topics and people that a prefix may be the start of"), a.suggest)
	handle(a, route(group, "topics", "GET /api/v1/topics", "The catalogue, the topic with most arguments first"),
		a.topics)
	handle(a, route(group, "graph", "GET /api/v1/graph", "The correlations between topics"), a.graph)
	handle(a, route(group, "radial", "GET /api/v1/graph/people",
		"The radial view: people with a stance on a topic, sampled by source"), a.radial)
	handle(a, route(group, "stats", "GET /api/v1/stats", "What the store holds"), a.stats)
}

type suggestRequest struct {
	Prefix string `query:"q" maxLength:"300" example:"de" doc:"Without it, those that have most to show."`
	Limit  int    `query:"limit" default:"8" minimum:"1" maximum:"200" doc:"The most topics, and the most people."`
}

func (a *API) suggest(ctx context.Context, in *suggestRequest) (app.Suggestions, error) {
	s, err := a.app.Suggest(ctx, in.Prefix, in.Limit)
	return app.Suggestions{Topics: list(s.Topics), People: list(s.People)}, err
}

// Entry is a topic of the catalogue, with how many arguments it has.
type Entry struct {
	app.TopicCount
	Claim       string   `json:"claim" doc:"What pro agrees with."`
	Aliases     []string `json:"aliases,omitempty"`
	Consistent  []string `json:"consistent,omitempty" doc:"Topics whose claim this one's supporters nearly always accept."`
	Contrastive []string `json:"contrastive,omitempty" doc:"Those whose claim they nearly always reject."`
	Sensitive   bool     `json:"sensitive"`
	Key         bool     `json:"key" doc:"False for an expanded topic."`
}

func (a *API) topics(ctx context.Context, in *Paging) (*Page[Entry], error) {
	topics, err := a.app.Topics(ctx)
	if err != nil {
		return nil, err
	}
	counts, err := a.app.TopicCounts(ctx)
	if err != nil {
		return nil, err
	}
	entries := each(topics.Topics(), func(t *topic.Topic) Entry {
		count := app.TopicCount{Topic: t.Name}
		if at := slices.IndexFunc(counts, func(c app.TopicCount) bool { return c.Topic == t.Name }); at >= 0 {
			count = counts[at]
		}
		return Entry{count, t.Claim, t.Aliases, t.Consistent, t.Contrastive, t.Sensitive, t.Key}
	})
	slices.SortFunc(entries, func(x, y Entry) int {
		return cmp.Or(y.Pro+y.Con-x.Pro-x.Con, cmp.Compare(x.Topic, y.Topic))
	})
	return new(cut(*in, entries)), nil
}

type graphRequest struct {
	Topic       string  `query:"topic" maxLength:"300" doc:"Only this topic's correlations."`
	MinSupport  int     `query:"min_support" minimum:"0" doc:"The default leaves at most 300 correlations; 1 keeps all."`
	MinStrength float64 `query:"min_strength" minimum:"0" maximum:"1" doc:"The least size of a score, whatever its sign."`
}

func (a *API) graph(ctx context.Context, in *graphRequest) (app.Graph, error) {
	return a.app.Graph(ctx, app.GraphRequest{Topic: in.Topic, MinSupport: in.MinSupport, MinStrength: in.MinStrength})
}

type radialRequest struct {
	Topic string `query:"topic" required:"true" maxLength:"300" example:"death penalty" doc:"A topic of the catalogue."`
	Seed  int    `query:"seed" default:"1" doc:"Another seed gives another sample."`
}

func (a *API) radial(ctx context.Context, in *radialRequest) (app.RadialSample, error) {
	return a.app.Radial(ctx, in.Topic, in.Seed)
}

// StoreStats count a store's records.
type StoreStats struct {
	app.Stats
	Fiction bool `json:"fiction" doc:"True for the demo, whose people and words are invented."`
}

func (a *API) stats(ctx context.Context, _ *struct{}) (StoreStats, error) {
	stats, err := a.app.Stats(ctx)
	if stats.Model != "" {
		stats.Model = filepath.Base(stats.Model) // a folder's place is the operator's business
	}
	return StoreStats{stats, a.opts.Fiction}, err
}
