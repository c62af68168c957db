package train

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// heldOutFolds is into how many parts the people of the train split are cut. The
// first part is never trained on: it stops training, calibrates and sets the policy.
const heldOutFolds = 8

// HeldOut reports whether a person's texts are in that part.
func HeldOut(person string) bool { return Fold(person, heldOutFolds) == 0 }

// syllabus is what an encoder learns from and is checked on.
type syllabus struct {
	learn, check []lesson
	// apart are the lessons on the topics that are left out, and on the practice
	// topics that are kept apart.
	apart []lesson
	// labelled has the key of every text in the folder, in any split.
	labelled map[string]bool
	// barred are the subjects that no lesson may be on.
	barred   *dataset.Subjects
	isBarred map[*topic.Topic]bool
	leftOut  []string
	topics   *topic.Catalogue
}

func (s *syllabus) bars(t *topic.Topic) bool {
	on, known := s.isBarred[t]
	if !known {
		on = s.barred.Covers(t)
		s.isBarred[t] = on
	}
	return on
}

// claimsOf lists the claims of some lessons.
func claimsOf(all []lesson) []string {
	claims := make([]string, len(all))
	for i, l := range all {
		claims[i] = l.input.Topic.Claim
	}
	return slices.Compact(slices.Sorted(slices.Values(claims)))
}

func (s *syllabus) add(all []lesson) {
	for _, l := range all {
		switch {
		case slices.Contains(s.leftOut, l.Topic) || keptApart(l.input.Topic):
			s.apart = append(s.apart, l)
		case s.bars(l.input.Topic):
		case HeldOut(l.Person):
			s.check = append(s.check, l)
		default:
			s.learn = append(s.learn, l)
		}
	}
}

// newSyllabus takes the train split of a folder, less leaveOut whole topics and
// some named subjects.
func newSyllabus(ctx context.Context, dir string, topics *topic.Catalogue, leaveOut int, subjects ...string) (*syllabus, error) {
	s := &syllabus{topics: topics, labelled: map[string]bool{}, isBarred: map[*topic.Topic]bool{}}
	var all []lesson
	names := map[string]bool{}
	for _, task := range tasks {
		examples, err := Load(dir, task)
		if err != nil {
			return nil, err
		}
		for _, l := range lessons(task, examples, topics) {
			if s.labelled[textKey(l.Text)] = true; l.Split == "train" {
				all, names[l.Topic] = append(all, l), true
			}
		}
	}
	if leaveOut >= len(names) {
		return nil, fmt.Errorf("cannot leave out %d of %d topics", leaveOut, len(names))
	}
	// By digest, so that nobody picks them.
	shuffled := slices.SortedFunc(maps.Keys(names), func(a, b string) int { return cmp.Compare(corpus.Digest(a), corpus.Digest(b)) })
	s.leftOut = slices.Sorted(slices.Values(shuffled[:leaveOut]))
	if _, err := os.Stat(filepath.Join(dir, "topics.tsv")); err == nil {
		untaught, err := dataset.Untaught(ctx, dir)
		if err != nil {
			return nil, err
		}
		subjects = slices.Concat(subjects, untaught)
	}
	s.barred = dataset.Subject(slices.Concat(subjects, s.leftOut)...)
	s.add(all)
	if len(s.learn) == 0 || len(s.check) == 0 {
		return nil, fmt.Errorf("%s has texts by too few people: one in %d is held out to check the model by", dir, heldOutFolds)
	}
	return s, nil
}

// syllabus is the folder's labelled texts with those of the store, if there is one.
func (o EncoderOptions) syllabus(ctx context.Context, subjects ...string) (*syllabus, error) {
	s, err := newSyllabus(ctx, o.Data, o.Topics, o.LeaveOut, subjects...)
	if err != nil || o.Store == nil {
		return s, err
	}
	more, err := extra(ctx, o.Store, o.Topics)
	// Two labellers may have met one text, and the folder's may be there for measuring.
	more = slices.DeleteFunc(more, func(l lesson) bool { return s.labelled[textKey(l.Text)] })
	s.add(more)
	_, _ = fmt.Fprintf(o.Log, "the store has %d of the extra labelled texts\n", len(more))
	return s, err
}

var tasks = []model.Task{model.Statement, model.Evidence}

func trainSplit(dir string, task model.Task) ([]Example, error) {
	all, err := Load(dir, task)
	if err != nil {
		return nil, err
	}
	training := slices.DeleteFunc(all, func(e Example) bool { return e.Split != "train" })
	if len(training) == 0 {
		return nil, fmt.Errorf(`%s has no %s rows with "split": "train"`, dir, task)
	}
	return training, nil
}
