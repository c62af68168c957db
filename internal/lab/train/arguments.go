package train

import (
	"context"
	"path/filepath"

	"ethos/internal/lab/dataset"
	"ethos/internal/model"
)

// argumentsPerEpoch is how many published arguments each epoch takes. They bring
// claims of many forms, but all of them take a side, so they stay a minority.
const argumentsPerEpoch = 5000

// shippable are the published sets with sides whose terms, all CC BY-SA, allow a
// model to be shipped, each with its part.
var shippable = [][2]string{{"ibm-argq-rank-30k", "unanimous"}, {"ibm-claim-stance", ""}, {"perspectrum", ""}}

// published reads a set in the folder of published sets, without the excluded subjects.
func (s *trainingSet) published(ctx context.Context, dir, name, part string) (kept []dataset.Item, err error) {
	set, err := dataset.Read(ctx, filepath.Join(dir, name), dataset.Options{Topics: s.topics, Part: part})
	for _, it := range set.Items {
		if !s.excludes(it.Topic) && !s.excluded.In(it.Text) {
			kept = append(kept, it)
		}
	}
	return kept, err
}

// readArguments reads the train splits of the shippable sets, if a folder is named.
func (s *trainingSet) readArguments(ctx context.Context, dir string) (all []model.Sample, err error) {
	if dir == "" {
		return nil, nil
	}
	for _, set := range shippable {
		items, err := s.published(ctx, dir, set[0], set[1])
		if err != nil {
			return nil, err
		}
		for _, it := range items {
			if it.Split == dataset.Train {
				all = append(all, model.Sample{Input: it.Input, Task: model.Statement, Label: it.Label})
			}
		}
	}
	return all, nil
}
