// Package learners makes a learner of any family from its spec.
package learners

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ethos/internal/lab/bag"
	"ethos/internal/lab/balance"
	"ethos/internal/lab/finetune"
	"ethos/internal/lab/mask"
	"ethos/internal/lab/recurrent"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
)

var families = map[string]func(registry.Spec) (model.Learner, error){
	"bag":              withOptions(bag.New),
	"recurrent":        withOptions(recurrent.New),
	transformer.Family: withOptions(finetune.New),
}

// Names lists the families, in order.
func Names() []string { return slices.Sorted(maps.Keys(families)) }

// New makes an untrained learner.
func New(spec registry.Spec) (model.Learner, error) {
	switch {
	case !slices.Contains(model.Tasks, spec.Task):
		return nil, fmt.Errorf("there is no task %q: the tasks are %v", spec.Task, model.Tasks)
	case spec.Task == model.Spans && (spec.Mask || spec.Balance != ""):
		return nil, errors.New("spans cannot be masked or balanced, as their labels belong to single words")
	}
	learner, err := newFamily(spec)
	if err != nil {
		return nil, err
	}
	if resumable, ok := learner.(*finetune.Learner); ok {
		resumable.Checkpoint = spec.Checkpoint
	}
	switch spec.Balance {
	case "":
	case registry.Oversample:
		learner = balance.Oversampled{Learner: learner}
	case registry.Undersample:
		learner = &balance.Ensemble{New: func() (model.Learner, error) { return newFamily(spec) }}
	default:
		return nil, fmt.Errorf("balance is %s or %s, not %q", registry.Oversample, registry.Undersample, spec.Balance)
	}
	if spec.Mask {
		learner = mask.Masked{Learner: learner}
	}
	return learner, nil
}

func newFamily(spec registry.Spec) (model.Learner, error) {
	build, ok := families[spec.Family]
	if !ok {
		return nil, fmt.Errorf("there is no family %q: the families are %s", spec.Family, strings.Join(Names(), ", "))
	}
	return build(spec)
}

func withOptions[O any, L model.Learner](build func(model.Task, O) (L, error),
) func(registry.Spec) (model.Learner, error) {
	return func(spec registry.Spec) (model.Learner, error) {
		options, err := registry.DecodeOptions[O](spec)
		if err != nil {
			return nil, err
		}
		return build(spec.Task, options)
	}
}
