package cache

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
)

func TestLazyKeepsAValueAndNoFailure(t *testing.T) {
	loads := 0
	get := Lazy(func(context.Context) (int, error) {
		loads++
		if loads == 1 {
			return 0, errors.New("offline")
		}
		return loads, nil
	})
	if _, err := get(t.Context()); err == nil {
		t.Fatal("the first load does not fail")
	}
	for range 2 {
		if got, err := get(t.Context()); got != 2 || err != nil {
			t.Errorf("got %d (%v), want the second load", got, err)
		}
	}
}

func TestACancelledCallerFailsNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[string, string](1)
		first, cancel := context.WithCancel(t.Context())
		go func() {
			_, _ = c.Load(first, "key", func(ctx context.Context) (string, error) {
				<-ctx.Done()
				return "", ctx.Err()
			})
		}()
		synctest.Wait()
		go func() {
			got, err := c.Load(t.Context(), "key", func(context.Context) (string, error) { return "second", nil })
			if got != "second" || err != nil {
				t.Errorf("got %q (%v)", got, err)
			}
		}()
		synctest.Wait()
		cancel()
		synctest.Wait()
	})
}

func TestAWeightedCacheKeepsToItsBudget(t *testing.T) {
	c := Weighted[string](5, func(s string) int { return len(s) })
	inner := c.entries.(otterCache)
	c.Set("heavy", "heavier than the budget")
	inner.CleanUp()
	if _, kept := c.GetIfPresent("heavy"); !kept {
		t.Error("a heavy value is not kept even alone")
	}
	for _, key := range []string{"aa", "bb", "cc", "dd"} {
		c.Set(key, key)
	}
	inner.CleanUp()
	if inner.WeightedSize() > 5 {
		t.Errorf("the values weigh %d", inner.WeightedSize())
	}
}
