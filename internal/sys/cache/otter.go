package cache

import (
	"context"

	"github.com/maypok86/otter/v2"
)

// untyped hides otter's types. The compiler would otherwise instantiate them again, for each kind of key and value,
// in every package that can reach a Cache, which adds seconds to the build of each.
type untyped interface {
	GetIfPresent(key any) (any, bool)
	Set(key, value any) (any, bool)
	setUnless(key, value any, keep func(kept any) bool)
	load(ctx context.Context, key any, load func(context.Context, any) (any, error)) (any, error)
}

type otterCache struct{ *otter.Cache[any, any] }

//go:noinline
func newUntyped(budget int, weigh func(any) int) untyped {
	return otterCache{otter.Must(&otter.Options[any, any]{
		MaximumWeight: uint64(max(budget, 1)),
		// A value that is heavier than the whole budget would be loaded for every caller.
		Weigher: func(_, value any) uint32 { return uint32(min(weigh(value), budget)) },
	})}
}

func (c otterCache) setUnless(key, value any, keep func(any) bool) {
	c.Compute(key, func(kept any, found bool) (any, otter.ComputeOp) {
		if found && keep(kept) {
			return kept, otter.CancelOp
		}
		return value, otter.WriteOp
	})
}

func (c otterCache) load(ctx context.Context, key any, load func(context.Context, any) (any, error)) (any, error) {
	return c.Get(ctx, key, otter.LoaderFunc[any, any](load))
}
