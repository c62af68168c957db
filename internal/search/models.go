package search

import (
	"context"

	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/spans"
	"ethos/internal/sys/busy"
)

// Classifier is the store's model.
func (e *Engine) Classifier(ctx context.Context) (model.Classifier, error) {
	v, err := e.view(ctx)
	if err != nil {
		return nil, err
	}
	return v.model(ctx)
}

// Finder is the finder of arguments that goes with the store's model.
func (e *Engine) Finder(ctx context.Context) (*spans.Extractor, error) {
	v, err := e.view(ctx)
	if err != nil {
		return nil, err
	}
	return v.finder(ctx)
}

func (v *view) model(ctx context.Context) (model.Classifier, error) {
	if err := busy.Claim(ctx); err != nil {
		return nil, err
	}
	v.opening.Lock()
	defer v.opening.Unlock()
	if v.opened == nil {
		m, err := registry.Open(ctx, v.modelName)
		if err != nil {
			return nil, err
		}
		v.opened = m
	}
	return v.opened, nil
}

func (v *view) finder(ctx context.Context) (*spans.Extractor, error) {
	if err := busy.Claim(ctx); err != nil {
		return nil, err
	}
	v.opening.Lock()
	defer v.opening.Unlock()
	if v.openedFinder == nil {
		f, err := spans.Open(ctx, v.modelName)
		if err != nil {
			return nil, err
		}
		v.openedFinder = f
	}
	return v.openedFinder, nil
}
