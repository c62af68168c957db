package ethos_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"ethos"
)

func TestMistakesHaveTheirKind(t *testing.T) {
	ctx := t.Context()
	store, remove := buildStore(ctx, ethos.Linear)
	defer remove()
	check := func(what string, err, kind error) {
		t.Helper()
		if !errors.Is(err, kind) || strings.Contains(err.Error(), "--") {
			t.Errorf("%s gives %v, want the kind %q and no flag", what, err, kind)
		}
	}
	_, err := ethos.Open(ctx, filepath.Join(t.TempDir(), "missing.db"))
	check("a missing store", err, ethos.ErrNotFound)
	_, err = store.Search(ctx, ethos.Query{Text: "zoos", Since: "yesterday"})
	check("a malformed date", err, ethos.ErrInvalid)
	_, err = store.Search(ctx, ethos.Query{Text: "zoos", Person: "Nobody Atall"})
	check("an unknown speaker", err, ethos.ErrNotFound)
	_, err = store.Stances(ctx, "Quillfern", "deth penalty")
	check("a misspelt topic", err, ethos.ErrNotFound)
	check("an unknown format", store.Export(ctx, io.Discard, "people", "wav", ethos.Query{}), ethos.ErrInvalid)
	_, err = ethos.Classify(ctx, ethos.Linear, []ethos.Text{{Text: "On nothing."}})
	check("a text without a topic", err, ethos.ErrBadInput)
}

func TestNothingIsLoggedByDefault(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged) // where slog's built-in logger writes
	_, remove := buildStore(t.Context(), ethos.Linear)
	remove()
	if logged.Len() > 0 {
		t.Errorf("a build logs\n%s", &logged)
	}
}

// fixed gives the same answer to any batch.
type fixed []ethos.Scores

func (fixed) ID() string { return "fixed" }

func (f fixed) Score(context.Context, []ethos.Text) ([]ethos.Scores, error) { return f, nil }

func TestAModelsMalformedAnswerIsRefused(t *testing.T) {
	for _, m := range []fixed{nil, {{Pro: 2, Con: -1}}, {{Pro: math.NaN()}}, {{Pro: 0.5}}} {
		name, err := ethos.RegisterModel(m, 0.9)
		if err != nil {
			t.Fatal(err)
		}
		_, err = ethos.Classify(t.Context(), name, []ethos.Text{{Text: "Zoos are cruel.", Topic: "zoos"}})
		if err == nil || !strings.Contains(err.Error(), "the model fixed gave") {
			t.Errorf("the answer %v gives %v", m, err)
		}
	}
	if _, err := ethos.Classify(t.Context(), "go:other", []ethos.Text{{Text: "No.", Topic: "zoos"}}); err == nil {
		t.Error("a model that was never registered has answered")
	}
}
