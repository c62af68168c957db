package app

import (
	"cmp"
	"context"
	"errors"
	"os"

	"ethos/internal/model/judge"
	"ethos/internal/search"
	"ethos/internal/store"
)

// JudgeRequest names a language model behind an OpenAI-compatible API. The zero value names none, and no text is ever
// sent without one.
type JudgeRequest struct {
	// URL is the API's base address, with or without /v1, and Model the name that it knows the model by.
	URL, Model string
	// Key is ETHOS_JUDGE_KEY where empty.
	Key string
	// Candidates is how many texts a search sends, and 0 is the default.
	Candidates int
	// CallsPerHour caps the calls of all searches together, and 0 does not.
	CallsPerHour int
}

// Config is nil where the request names no judge.
func (r JudgeRequest) Config() *judge.Config {
	if r.URL == "" && r.Model == "" {
		return nil
	}
	key := cmp.Or(r.Key, os.Getenv(judge.KeyVariable))
	return &judge.Config{URL: r.URL, Model: r.Model, Key: key, CallsPerHour: r.CallsPerHour}
}

// Check reports what is wrong with the request, and sends nothing.
func (r JudgeRequest) Check() error {
	if r.Candidates < 0 {
		return invalid("judge-candidates", "the number of candidates cannot be negative")
	}
	if config := r.Config(); config != nil {
		return config.Check()
	}
	return nil
}

// UseJudge has every search send its best candidates to the language model that r names, if any.
func (a *App) UseJudge(r JudgeRequest) error {
	config := r.Config()
	if err := r.Check(); err != nil || config == nil {
		return err
	}
	j, err := judge.New(*config, a.store)
	if err != nil {
		return err
	}
	a.engine.UseJudge(j, cmp.Or(r.Candidates, search.DefaultJudgeCandidates))
	return nil
}

// withJudge runs do on a judge that keeps its answers in the store, if there is one.
func (s *Settings) withJudge(ctx context.Context, config judge.Config, do func(*judge.Judge) error) (err error) {
	var answers judge.Cache
	if _, absent := os.Stat(s.store); absent == nil {
		opened, openErr := store.Open(ctx, s.store)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, opened.Close()) }()
		answers = opened
	}
	j, err := judge.New(config, answers)
	if err != nil {
		return err
	}
	return do(j)
}
