package registry

import (
	"strings"
	"sync"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// suppliedPrefix starts the name of a model that a Go program supplies, so that it is never taken for a folder.
const suppliedPrefix = "go:"

var supplied sync.Map // of model.Classifier, by name

// Register makes a model available to this process, under the name that it returns.
func Register(m model.Classifier) string {
	name := suppliedPrefix + m.ID()
	supplied.Store(name, m)
	return name
}

func isSupplied(name string) bool { return strings.HasPrefix(name, suppliedPrefix) }

func openSupplied(name string) (model.Classifier, error) {
	m, found := supplied.Load(name)
	if !found {
		return nil, corpus.WithField(corpus.ErrUnavailable.Errorf(
			"the model %q is one that a Go program supplies, and this program has not registered it", name), "model")
	}
	return m.(model.Classifier), nil
}
