package export

import (
	"context"
	"iter"

	"ethos/internal/store"
)

// listingOf gives a function the shape of a store's method.
func listingOf[T any](list func(context.Context, *store.Store, store.Filter) iter.Seq2[T, error]) func(*store.Store, context.Context, store.Filter) iter.Seq2[T, error] {
	return func(s *store.Store, ctx context.Context, f store.Filter) iter.Seq2[T, error] { return list(ctx, s, f) }
}
