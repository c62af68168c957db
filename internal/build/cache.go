package build

import (
	"context"
	"slices"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/store"
)

// Texts are classified cacheBatch at a time, and the predictions written whenever cacheEvery has passed. That is what
// a killed build can lose.
const (
	cacheBatch = 1024
	cacheEvery = 2 * time.Second
)

// cached is a classifier that classifies no text twice, in this build or a later one.
type cached struct {
	model.Classifier
	store *store.Store
}

func (c cached) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if len(inputs) == 0 {
		return nil, nil
	}
	keys := make([]string, len(inputs))
	topics := map[any]string{}
	id := c.ID()
	for i, in := range inputs {
		if _, seen := topics[in.Topic]; !seen {
			topics[in.Topic] = corpus.Digest(in.Topic)
		}
		keys[i] = corpus.Digest(id, task, topics[in.Topic], in.Person, in.Text)
	}
	return store.LookUp(ctx, keys, c.store.Recall, func(places []int) (fresh []corpus.Prediction, err error) {
		unsaved, savedAt := map[string]corpus.Prediction{}, time.Now()
		for batch := range slices.Chunk(places, cacheBatch) {
			some, err := model.PredictAt(ctx, c.Classifier, task, inputs, batch)
			if err != nil {
				return nil, err
			}
			for i, p := range some {
				unsaved[keys[batch[i]]] = p
			}
			fresh = append(fresh, some...)
			if len(fresh) == len(places) || time.Since(savedAt) > cacheEvery {
				_ = c.store.PutPredictions(ctx, unsaved) // a build learns of a full disk from its next write
				unsaved, savedAt = map[string]corpus.Prediction{}, time.Now()
			}
		}
		return fresh, nil
	})
}
