package search

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"ethos/internal/store"
)

func TestARevisionedCacheFollowsTheRevision(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, loads := single[int](), 0
		for _, step := range []struct {
			name string
			wait time.Duration
			at   store.Revision
			want int
		}{
			{"first", 0, store.Revision{Writes: 1}, 1},
			{"unchanged", time.Hour, store.Revision{Writes: 1}, 1},
			{"written", 0, store.Revision{Writes: 2}, 2},
			{"asked before the write", 0, store.Revision{Writes: 1}, 2},
			{"a build writes", 0, store.Revision{Writes: 3, Building: true}, 2},
			{"due for renewal", 2 * refreshAfter, store.Revision{Writes: 4, Building: true}, 2},
			{"renewed", 0, store.Revision{Writes: 5, Building: true}, 3},
			{"corrected meanwhile", 0, store.Revision{Writes: 6, Corrections: 1, Building: true}, 4},
			{"too old", 2 * expireAfter, store.Revision{Writes: 7, Corrections: 1, Building: true}, 5},
			{"the build ends", 0, store.Revision{Writes: 8, Corrections: 1}, 6},
		} {
			time.Sleep(step.wait)
			got, err := m.get(t.Context(), step.at, "", func(context.Context) (int, error) { loads++; return loads, nil })
			if got != step.want || err != nil {
				t.Errorf("%s: got load %d (%v), want %d", step.name, got, err, step.want)
			}
			synctest.Wait()
		}
	})
}

func TestAfterABuildOnlyOneReaderOfABusyValueWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, release := newRevisioned(9, func(string) int { return 1 }), make(chan struct{})
		get := func(at store.Revision, key, value string) string {
			got, _ := m.get(t.Context(), at, key, func(context.Context) (string, error) {
				if value == "slow" {
					<-release
				}
				return value, nil
			})
			return got
		}
		before, after := store.Revision{Writes: 1}, store.Revision{Writes: 2}
		get(before, "idle", "old")
		time.Sleep(2 * hotWithin)
		get(before, "first", "old")
		get(before, "busy", "old")
		go get(after, "first", "slow")
		synctest.Wait()
		if busy, idle := get(after, "busy", "new"), get(after, "idle", "new"); busy != "old" || idle != "new" {
			t.Errorf("while another reader waits, the busy value is %s and the idle one %s", busy, idle)
		}
		if got := get(store.Revision{Writes: 3, Corrections: 1}, "busy", "corrected"); got != "corrected" {
			t.Errorf("after a correction the value is %s", got)
		}
		close(release)
	})
}

func TestARevisionedCacheKeepsNoFailure(t *testing.T) {
	r, loads := single[int](), 0
	for range 2 {
		_, err := r.get(t.Context(), store.Revision{}, "", func(context.Context) (int, error) {
			loads++
			return 0, errors.New("unreadable")
		})
		if err == nil {
			t.Error("a failed load gives no error")
		}
	}
	if loads != 2 {
		t.Errorf("loaded %d times, want 2", loads)
	}
}
