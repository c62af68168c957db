//go:build unix

package web

import (
	"net/http"
	"net/url"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"ethos/internal/app"
	"ethos/internal/store"
)

// BenchmarkTopicPage asks for the page of every catalogue topic in the store that
// ETHOS_BENCH_DB names. A first request is to a server that has not shown the topic;
// `ethos serve` warms its engine as it starts.
func BenchmarkTopicPage(b *testing.B) {
	path := os.Getenv("ETHOS_BENCH_DB")
	if path == "" {
		b.Skip("ETHOS_BENCH_DB names no store")
	}
	s, err := store.Open(b.Context(), path)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = s.Close() })
	topics, err := app.New(s).Topics(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	start := func() http.Handler { return New(app.New(s), Options{NoPhotos: true}) }
	measure := func(b *testing.B, server func() http.Handler) {
		times := map[string][]time.Duration{}
		for b.Loop() {
			h := server()
			for _, t := range topics.Topics() {
				asked, used := time.Now(), processorTime(b)
				if w := get(h, "/search?q="+url.QueryEscape(t.Name)); w.Code != http.StatusOK {
					b.Fatalf("%s: status %d", t.Name, w.Code)
				}
				times["ms"], times["cpu-ms"] = append(times["ms"], time.Since(asked)), append(times["cpu-ms"], processorTime(b)-used)
			}
		}
		for unit, all := range times {
			slices.Sort(all)
			for name, percent := range map[string]int{"p50-": 50, "p95-": 95, "max-": 100} {
				b.ReportMetric(all[(len(all)*percent+99)/100-1].Seconds()*1000, name+unit)
			}
		}
	}
	b.Run("first", func(b *testing.B) { measure(b, start) })
	b.Run("first after warming", func(b *testing.B) {
		measure(b, func() http.Handler {
			e := app.New(s)
			if err := e.Warm(b.Context()); err != nil {
				b.Fatal(err)
			}
			return New(e, Options{NoPhotos: true})
		})
	})
	b.Run("repeated", func(b *testing.B) {
		h := start()
		for _, t := range topics.Topics() {
			get(h, "/search?q="+url.QueryEscape(t.Name))
		}
		measure(b, func() http.Handler { return h })
	})
}

// processorTime is the whole process's. Unlike the clock, it means something on a busy machine.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
