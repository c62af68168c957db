package registry

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/claim"
	"ethos/internal/text/topic"
)

// ClaimModel is the model that judges users' own claims beside a model that labels the catalogue's.
type ClaimModel struct {
	Name string
	// ID and Policy are zero where the two models are one.
	ID     string
	Policy corpus.Policy

	linear bool
}

// ForClaims describes the model that judges users' own claims beside the named one. It opens no model.
func ForClaims(name string) ClaimModel {
	return ClaimModel{Name: name, linear: IsLinear(name)}
}

// IsLinear reports whether a name or a folder is a linear model alone, which never downloads or embeds.
func IsLinear(name string) bool {
	if name == Linear {
		return true
	}
	files, _ := os.ReadDir(name) // opening the model reports a fault
	has := func(file string) bool {
		return slices.ContainsFunc(files, func(f os.DirEntry) bool { return f.Name() == file })
	}
	return filepath.IsAbs(name) && has("linear.json.gz") && !has("model.json")
}

// CanJudge reports whether the model can judge a claim. A linear model knows only attitudes to a named thing.
func (c ClaimModel) CanJudge(asked string) bool {
	return !c.linear || claim.MeaningOf(asked).Subject != ""
}

// Open opens the model.
func (c ClaimModel) Open(ctx context.Context) (model.Classifier, error) {
	m, err := Open(ctx, c.Name)
	if err != nil || !c.linear {
		return m, err
	}
	return attitudes{m}, nil
}

// attitudes has a linear model judge "X should be banned" and its like as an attitude to X, so that a claim and its
// reverse get the same texts. On any other claim of a user's own it answers none.
type attitudes struct{ model.Classifier }

func (a attitudes) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	type reading struct {
		claim.Meaning
		subject *topic.Topic
	}
	readings := map[*topic.Topic]reading{}
	asked := slices.Clone(inputs)
	for i, in := range inputs {
		if _, known := readings[in.Topic]; !known && in.Topic.Asked {
			m := claim.MeaningOf(in.Topic.Claim)
			readings[in.Topic] = reading{m, topic.Phrase(m.Subject, "We should support "+m.Subject)}
		}
		if in.Topic.Asked {
			asked[i].Topic = readings[in.Topic].subject
		}
	}
	predictions, err := a.Classifier.Predict(ctx, task, asked)
	for i := range predictions {
		switch r := readings[inputs[i].Topic]; {
		case r.subject != nil && r.Subject == "":
			predictions[i] = corpus.Prediction{Scores: corpus.Scores{None: 1}}
		case r.Negative:
			predictions[i].Scores = predictions[i].Reversed()
		}
	}
	return predictions, err
}
