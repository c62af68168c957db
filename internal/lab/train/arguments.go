package train

import (
	"context"
	"path/filepath"

	"ethos/internal/lab/dataset"
	"ethos/internal/model"
)

// argumentsPerEpoch is how many published arguments each epoch takes. They teach
// claims of many forms, but none of them is an aside, so they stay a minority.
const argumentsPerEpoch = 5000

// shippable are the published sets with sides whose terms, all CC BY-SA, allow a
// model to be shipped, each with its part.
var shippable = [][2]string{{"ibm-argq-rank-30k", "unanimous"}, {"ibm-claim-stance", ""}, {"perspectrum", ""}}

// published reads a set in the folder of published sets, less the barred subjects.
func (s *syllabus) published(ctx context.Context, dir, name, part string) (kept []dataset.Item, err error) {
	set, err := dataset.Read(ctx, filepath.Join(dir, name), dataset.Options{Topics: s.topics, Part: part})
	for _, it := range set.Items {
		if !s.bars(it.Topic) && !s.barred.In(it.Text) {
			kept = append(kept, it)
		}
	}
	return kept, err
}

// readArguments reads the train splits of the shippable sets, if a folder is named.
func (s *syllabus) readArguments(ctx context.Context, dir string) (all []lesson, err error) {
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
				all = append(all, lesson{Example: Example{Topic: it.Topic.Name, Text: it.Text, Label: it.Label}, task: model.Statement, input: it.Input})
			}
		}
	}
	return all, nil
}
