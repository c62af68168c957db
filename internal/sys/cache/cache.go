// Package cache keeps values in memory, on otter. Callers who miss the same key share one load, and a
// failed load is never kept.
package cache

import (
	"context"
	"errors"
)

// Cache is a bounded map that is safe for concurrent use.
type Cache[K comparable, V any] struct{ entries untyped }

// New returns a cache of at most size values.
func New[K comparable, V any](size int) Cache[K, V] {
	return Weighted[K](size, func(V) int { return 1 })
}

// Weighted returns a cache whose values weigh at most budget together.
func Weighted[K comparable, V any](budget int, weigh func(V) int) Cache[K, V] {
	return Cache[K, V]{newUntyped(budget, func(value any) int { return weigh(as[V](value)) })}
}

func as[V any](value any) V {
	typed, _ := value.(V) // nil is the zero value
	return typed
}

// GetIfPresent returns the value of a key, if it is kept.
func (c Cache[K, V]) GetIfPresent(key K) (V, bool) {
	value, found := c.entries.GetIfPresent(key)
	return as[V](value), found
}

// Set keeps a value.
func (c Cache[K, V]) Set(key K, value V) { c.entries.Set(key, value) }

// SetUnless keeps a value, unless the key has one that keep prefers.
func (c Cache[K, V]) SetUnless(key K, value V, keep func(kept V) bool) {
	c.entries.setUnless(key, value, func(kept any) bool { return keep(as[V](kept)) })
}

// Load returns the value of a key, and calls load if there is none. If the caller whose load was
// shared is cancelled, the others load again.
func (c Cache[K, V]) Load(ctx context.Context, key K, load func(context.Context) (V, error)) (V, error) {
	for {
		own := false
		value, err := c.entries.load(ctx, key, func(ctx context.Context, _ any) (any, error) {
			own = true
			return load(ctx)
		})
		cancelled := errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
		if own || !cancelled || ctx.Err() != nil {
			return as[V](value), err
		}
	}
}

// LoadAll returns the values of some keys, and calls load once for those that are missing. A key that load leaves
// out has the zero value.
func (c Cache[K, V]) LoadAll(keys []K, load func(missing []K) (map[K]V, error)) (map[K]V, error) {
	values := make(map[K]V, len(keys))
	var missing []K
	for _, key := range keys {
		var found bool
		if values[key], found = c.GetIfPresent(key); !found {
			missing = append(missing, key)
		}
	}
	if len(missing) == 0 {
		return values, nil
	}
	loaded, err := load(missing)
	if err != nil {
		return nil, err
	}
	for _, key := range missing {
		values[key] = loaded[key]
		c.Set(key, loaded[key])
	}
	return values, nil
}

// Lazy returns a function that loads one value on first use, and tries again after a failure.
func Lazy[V any](load func(context.Context) (V, error)) func(context.Context) (V, error) {
	c := New[struct{}, V](1)
	return func(ctx context.Context) (V, error) { return c.Load(ctx, struct{}{}, load) }
}
