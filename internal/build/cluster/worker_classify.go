package cluster

import (
	"context"
	"fmt"
	"io"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

func (c *workerProcess) classify(ctx context.Context, key, dir string, result io.Writer) error {
	var order classifyOrder
	if err := c.fetch(ctx, taskKey(key), &order, dir); err != nil {
		return err
	}
	topics, err := c.topics.get(ctx, order.Topics)
	if err != nil {
		return err
	}
	classifier, err := c.models.get(ctx, order.Model)
	if err != nil {
		return err
	}
	inputs := make([]model.Input, len(order.Texts))
	for i, text := range order.Texts {
		inputs[i] = model.Input{Topic: topics.Lookup(text.Topic), Person: text.Person, Text: text.Text}
		if inputs[i].Topic == nil {
			return fmt.Errorf("%w: it has no topic %q", errMismatch, text.Topic)
		}
	}
	predictions, err := classifier.Predict(ctx, order.Task, inputs)
	if err != nil {
		return err
	}
	return writeFrame(result, predictions)
}

const sameRelease = "run the same release of ethos-cluster on all machines"

func (c *workerProcess) openTopics(ctx context.Context, ref topicsRef) (*topic.Catalogue, error) {
	var added additions
	if err := c.inScratch(func(dir string) error { return c.fetch(ctx, ref.Key, &added, dir) }); err != nil {
		return nil, err
	}
	topics, err := store.Settings{Topics: added.Topics, Categories: added.Categories}.Catalogue()
	if err == nil && topics.Digest() != ref.Digest {
		return nil, fmt.Errorf("%w: its catalogue of topics is another; %s", errMismatch, sameRelease)
	}
	return topics, err
}

// openModel relies on a model having read its folder by the time it is open.
func (c *workerProcess) openModel(ctx context.Context, ref modelRef) (classifier model.Classifier, err error) {
	err = c.inScratch(func(dir string) error {
		name := ref.Name
		if ref.Key != "" {
			if err := c.fetch(ctx, ref.Key, &modelRef{}, dir); err != nil {
				return err
			}
			base, id, err := baseID(dir)
			if err != nil {
				return err
			}
			if name = dir; id != ref.Base {
				return fmt.Errorf("%w: the model adapts the checkpoint in %s, so copy that folder to the same path on each worker", errMismatch, base)
			}
		}
		classifier, err = registry.Open(ctx, name)
		return err
	})
	if err == nil && classifier.ID() != ref.ID {
		return nil, fmt.Errorf("%w: its model is another; %s", errMismatch, sameRelease)
	}
	return classifier, err
}

// kept holds the last few things that were slow to open.
type kept[K comparable, V any] struct {
	mu    sync.Mutex
	cache *lru.Cache[K, V]
	open  func(context.Context, K) (V, error)
}

// keptAtOnce allows for the two models of a build with the thesis preset.
const keptAtOnce = 2

func newKept[K comparable, V any](open func(context.Context, K) (V, error)) *kept[K, V] {
	return &kept[K, V]{cache: must(lru.New[K, V](keptAtOnce)), open: open}
}

func (k *kept[K, V]) get(ctx context.Context, key K) (V, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if value, ok := k.cache.Get(key); ok {
		return value, nil
	}
	value, err := k.open(ctx, key)
	if err == nil {
		k.cache.Add(key, value)
	}
	return value, err
}
