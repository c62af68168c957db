// Package judge asks a language model which side a text takes, through an OpenAI-compatible chat API such as those of
// Ollama, llama.cpp and vLLM. An answer counts only if its deciding words are in the text.
package judge

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"golang.org/x/sync/errgroup"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/sys/cache"
)

const (
	// KeyVariable is the environment variable that holds the API key.
	KeyVariable = "ETHOS_JUDGE_KEY"
	// parallelCalls is how many calls run at once, over all users of one Judge.
	parallelCalls = 4
	// maxText is the longest text that is sent, in bytes. With the prompt it fits 4,096 tokens, Ollama's least
	// default context, beyond which Ollama cuts a prompt short without saying so.
	maxText       = 8000
	memoryAnswers = 100_000
)

// Config says which language model to ask.
type Config struct {
	// URL is the API's base address, with or without /v1. It may hold a user and a password.
	URL string
	// Model is the name that the server knows the model by.
	Model string
	// Key is sent as a bearer token. It may be empty.
	Key string
	// CallsPerHour caps the requests, repeated ones included. 0 is no cap.
	CallsPerHour int
}

// Cache keeps answers between runs. Keys are digests.
type Cache interface {
	// Judgements returns those of some answers that are kept.
	Judgements(ctx context.Context, keys []string) (map[string]corpus.Judgement, error)
	PutJudgement(ctx context.Context, key string, j corpus.Judgement) error
}

// Identity is what answers depend on besides the question: the model and the version of the prompt.
type Identity struct {
	Model  string `json:"model"`
	Prompt int    `json:"prompt"`
}

func (id Identity) keys(task model.Task, inputs []model.Input) []string {
	keys := make([]string, len(inputs))
	for i, in := range inputs {
		q := questionOf(task, in)
		keys[i] = corpus.Digest(id, task, q.Claim, q.Person, q.Text)
	}
	return keys
}

// Recall gives the answers that a cache holds, and the zero Judgement for the other inputs. It calls no server.
func (id Identity) Recall(
	ctx context.Context, c Cache, task model.Task, inputs []model.Input,
) ([]corpus.Judgement, error) {
	answers := make([]corpus.Judgement, len(inputs))
	if c == nil || len(inputs) == 0 {
		return answers, nil
	}
	keys := id.keys(task, inputs)
	known, err := c.Judgements(ctx, keys)
	for i, key := range keys {
		answers[i] = known[key]
	}
	return answers, err
}

// Judge is a language model on a server. It is safe for concurrent use.
type Judge struct {
	Identity
	client *client
	cache  Cache
	// memory lets callers who ask the same share one call, and stands in for a cache that cannot be written.
	memory    cache.Cache[string, corpus.Judgement]
	slots     chan struct{}
	cacheWarn sync.Once
}

var _ model.Predictor = (*Judge)(nil)

// Check reports what is wrong with the configuration.
func (c Config) Check() error {
	_, err := New(c, nil)
	return err
}

// New checks a configuration, and sends nothing. With a nil cache, answers are kept in memory only.
func New(config Config, answers Cache) (*Judge, error) {
	switch {
	case config.URL == "":
		return nil, invalid("judge", "a judge needs the address of its server")
	case strings.TrimSpace(config.Model) == "" || strings.ContainsFunc(config.Model, unicode.IsControl):
		return nil, invalid("judge-model", "a judge needs the name of a model on its server")
	case config.CallsPerHour < 0:
		return nil, invalid("judge-calls", "the cap on calls cannot be negative, and 0 lifts it")
	}
	client, err := newClient(config)
	if err != nil {
		return nil, err
	}
	return &Judge{
		Identity: Identity{Model: config.Model, Prompt: promptVersion}, client: client, cache: answers,
		memory: cache.New[string, corpus.Judgement](memoryAnswers), slots: make(chan struct{}, parallelCalls),
	}, nil
}

func invalid(field, format string, args ...any) error {
	return corpus.WithField(corpus.ErrInvalid.Errorf(format, args...), field)
}

// Known gives the answers that need no call, and the zero Judgement for the other inputs.
func (j *Judge) Known(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Judgement, error) {
	answers, err := j.Recall(ctx, j.cache, task, inputs)
	for i, key := range j.keys(task, inputs) {
		if !answers[i].Given() {
			answers[i], _ = j.memory.GetIfPresent(key)
		}
	}
	return answers, err
}

// Ask gives a judgement for each input, and calls the server for those that are not known, first to last. Each answer
// is cached as it comes. Where the cap on calls is reached, the error is ErrCapped and comes with the answers so far.
func (j *Judge) Ask(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Judgement, error) {
	if instructions[task] == "" {
		return nil, invalid("task", "a judge does not take the task %q", task)
	}
	answers, err := j.Known(ctx, task, inputs)
	if err != nil {
		return nil, err
	}
	// After a failure no new call starts. Those under way are paid for, so they run on and are cached.
	var calls errgroup.Group
	var failed, capped atomic.Bool
	calls.SetLimit(parallelCalls)
	for i, key := range j.keys(task, inputs) {
		if answers[i].Given() {
			continue
		}
		calls.Go(func() (err error) {
			if failed.Load() {
				return nil
			}
			answers[i], err = j.memory.Load(ctx, key, func(ctx context.Context) (corpus.Judgement, error) {
				return j.askOne(ctx, key, task, questionOf(task, inputs[i]))
			})
			if errors.Is(err, ErrCapped) {
				capped.Store(true)
				return nil
			}
			failed.CompareAndSwap(false, err != nil)
			return err
		})
	}
	if err := calls.Wait(); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if capped.Load() {
		return answers, ErrCapped
	}
	return answers, nil
}

func (j *Judge) askOne(ctx context.Context, key string, task model.Task, q question) (corpus.Judgement, error) {
	answer := corpus.Judgement{Label: corpus.None}
	switch {
	case strings.TrimSpace(q.Text) == "":
	case len(q.Text) > maxText:
		answer.Dropped = corpus.TextTooLong
	default:
		select {
		case j.slots <- struct{}{}:
			defer func() { <-j.slots }()
		case <-ctx.Done():
			return corpus.Judgement{}, ctx.Err()
		}
		reply, err := j.client.complete(ctx, prompt(task), q.encode())
		switch {
		case errors.Is(err, errContextFull): // not cached, since the server may be given more room
			return corpus.Judgement{Model: j.Model, Label: corpus.None, Dropped: corpus.TextTooLong}, nil
		case errors.Is(err, errDeclined):
			answer.Dropped = corpus.Declined
		case err != nil:
			return corpus.Judgement{}, err
		default:
			answer = readAnswer(reply, q.Text)
		}
	}
	answer.Model = j.Model
	j.keep(ctx, key, answer)
	return answer, nil
}

// keep writes an answer even after an interrupt.
func (j *Judge) keep(ctx context.Context, key string, answer corpus.Judgement) {
	if j.cache == nil {
		return
	}
	if err := j.cache.PutJudgement(context.WithoutCancel(ctx), key, answer); err != nil {
		j.cacheWarn.Do(func() {
			slog.Warn("The judge's answers cannot be kept in the store, so a later run asks again: " + err.Error())
		})
	}
}

// Predict is Ask for those who need only scores. A dropped answer scores as none.
func (j *Judge) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	answers, err := j.Ask(ctx, task, inputs)
	if err != nil {
		return nil, err
	}
	predictions := make([]corpus.Prediction, len(answers))
	for i, a := range answers {
		predictions[i] = a.Prediction()
	}
	return predictions, nil
}
