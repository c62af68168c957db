package search

import (
	"context"

	"ethos/internal/model"
	"ethos/internal/model/extract"
	"ethos/internal/model/registry"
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
func (e *Engine) Finder(ctx context.Context) (*extract.Finder, error) {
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
		m, err := registry.Open(ctx, v.modelName, v.log)
		if err != nil {
			return nil, err
		}
		v.opened = m
	}
	return v.opened, nil
}

func (v *view) finder(ctx context.Context) (*extract.Finder, error) {
	if err := busy.Claim(ctx); err != nil {
		return nil, err
	}
	v.opening.Lock()
	defer v.opening.Unlock()
	if v.openedFinder == nil {
		f, err := registry.OpenFinder(ctx, v.modelName, v.log)
		if err != nil {
			return nil, err
		}
		v.openedFinder = f
	}
	return v.openedFinder, nil
}
