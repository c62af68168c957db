package balance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/sys/disk"
)

const (
	ensembleFile = "ensemble.json"
	// mostMembers bounds the cost where one class is very rare.
	mostMembers = 9
	// One sample in layerShare is kept from the members to fit the layer, which
	// would trust them too much on texts that they know.
	layerShare = 8
)

// Ensemble is the undersampled ensemble. Each member learns the whole rarest
// class and an equal part of the others, and a logistic layer joins their answers.
type Ensemble struct {
	// New makes an untrained member.
	New func() (model.Learner, error)

	members []model.Learner
	layer   layer
}

// Fit trains the members and then the layer.
func (e *Ensemble) Fit(ctx context.Context, learn, check []model.Sample) error {
	classes := byClass(learn)
	if len(classes) < 2 {
		return errors.New("undersampling needs samples of at least two classes")
	}
	var kept []model.Sample
	for i, class := range classes {
		// A class of one sample has to serve both.
		n := (len(class) + layerShare - 1) / layerShare
		kept, classes[i] = append(kept, class[:n]...), class[min(n, len(class)-1):]
	}
	smallest, largest := sizes(classes)
	e.members = make([]model.Learner, min((largest+smallest-1)/smallest, mostMembers))
	for i := range e.members {
		member, err := e.New()
		if err != nil {
			return err
		}
		if err := member.Fit(ctx, draw(classes, i*smallest, smallest), oversample(check)); err != nil {
			return err
		}
		e.members[i] = member
	}
	votes, err := e.ask(ctx, "", model.InputsOf(kept))
	if err == nil {
		e.layer = fitLayer(ctx, votes, kept)
	}
	return cmp.Or(err, ctx.Err())
}

// ask gives each member's scores for each sample.
func (e *Ensemble) ask(ctx context.Context, task model.Task, inputs []model.Input) ([][]corpus.Scores, error) {
	votes := make([][]corpus.Scores, len(inputs))
	for _, member := range e.members {
		answers, err := member.Predict(ctx, task, inputs)
		if err != nil {
			return nil, err
		}
		for i, a := range answers {
			votes[i] = append(votes[i], a.Scores)
		}
	}
	return votes, nil
}

// Predict answers each sample.
func (e *Ensemble) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if len(e.members) == 0 {
		return nil, errors.New("the ensemble has not been trained")
	}
	votes, err := e.ask(ctx, task, inputs)
	answers := make([]corpus.Prediction, len(votes))
	for i, o := range votes {
		answers[i].Scores = e.layer.scores(o)
	}
	return answers, err
}

func memberFolder(i int) string { return fmt.Sprintf("member-%d", i+1) }

// Save writes the layer, and each member into a folder of its own.
func (e *Ensemble) Save(dir string) error {
	for i, member := range e.members {
		if err := member.Save(filepath.Join(dir, memberFolder(i))); err != nil {
			return err
		}
	}
	content, err := json.Marshal(e.layer)
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, ensembleFile), content)
}

// Load reads what Save wrote.
func (e *Ensemble) Load(ctx context.Context, folder fs.FS) error {
	content, err := fs.ReadFile(folder, ensembleFile)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, &e.layer); err != nil || len(e.layer.Weights) == 0 || len(e.layer.Biases) == 0 {
		return fmt.Errorf("%s is damaged; train the model again", ensembleFile)
	}
	e.members = make([]model.Learner, len(e.layer.Weights))
	for i := range e.members {
		own, err := fs.Sub(folder, memberFolder(i))
		if err != nil {
			return err
		}
		if e.members[i], err = e.New(); err != nil {
			return err
		}
		if err := e.members[i].Load(ctx, own); err != nil {
			return fmt.Errorf("%s: %w", memberFolder(i), err)
		}
	}
	return nil
}
