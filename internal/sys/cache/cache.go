// Package cache keeps values in memory, on otter. Callers who miss the same key share one load, and a
// failed load is never kept.
package cache

import (
	"context"
	"errors"

	"github.com/maypok86/otter/v2"
)

// Cache is a bounded map that is safe for concurrent use.
type Cache[K comparable, V any] struct{ *otter.Cache[K, V] }

// New returns a cache of at most size values.
func New[K comparable, V any](size int) Cache[K, V] {
	return Cache[K, V]{otter.Must(&otter.Options[K, V]{MaximumSize: size})}
}

// Weighted returns a cache whose values weigh at most budget together.
func Weighted[K comparable, V any](budget int, weigh func(V) int) Cache[K, V] {
	return Cache[K, V]{otter.Must(&otter.Options[K, V]{
		MaximumWeight: uint64(budget),
		// A value that is heavier than the whole budget would be loaded for every caller.
		Weigher: func(_ K, v V) uint32 { return uint32(min(weigh(v), budget)) },
	})}
}

// Load returns the value of a key, and calls load if there is none. If the caller whose load was
// shared is cancelled, the others load again.
func (c Cache[K, V]) Load(ctx context.Context, key K, load func(context.Context) (V, error)) (V, error) {
	for {
		own := false
		value, err := c.Get(ctx, key, otter.LoaderFunc[K, V](func(ctx context.Context, _ K) (V, error) {
			own = true
			return load(ctx)
		}))
		cancelled := errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
		if own || !cancelled || ctx.Err() != nil {
			return value, err
		}
	}
}

// LoadAll returns the values of some keys, and calls load once for those that are missing.
func (c Cache[K, V]) LoadAll(
	ctx context.Context, keys []K, load func(context.Context, []K) (map[K]V, error),
) (map[K]V, error) {
	return c.BulkGet(ctx, keys, otter.BulkLoaderFunc[K, V](load))
}

// Lazy returns a function that loads one value on first use, and tries again after a failure.
func Lazy[V any](load func(context.Context) (V, error)) func(context.Context) (V, error) {
	c := New[struct{}, V](1)
	return func(ctx context.Context) (V, error) { return c.Load(ctx, struct{}{}, load) }
}
