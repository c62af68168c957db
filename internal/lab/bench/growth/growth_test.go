//go:build unix

package growth

import (
	"flag"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

var usual = flag.Int("size", 10_000, "the bytes of an input of the usual size")

// shape is an input of any size. In its pattern, each part between ‹ and › is
// repeated, and each § becomes a word that no other repetition has.
type shape struct{ name, pattern string }

func (s shape) text(size int) string {
	var b strings.Builder
	share := size / strings.Count(s.pattern, "‹")
	for rest := s.pattern; rest != ""; {
		var fixed, unit string
		fixed, rest, _ = strings.Cut(rest, "‹")
		unit, rest, _ = strings.Cut(rest, "›")
		b.WriteString(fixed)
		for n, end := 0, b.Len()+share; unit != "" && b.Len() < end; n++ {
			b.WriteString(strings.ReplaceAll(unit, "§", word(n)))
		}
	}
	return b.String()
}

func word(n int) string {
	const consonants, vowels = "bdfgklmnprtvz", "aeiou"
	var w []byte
	for range 3 {
		w = append(w, consonants[n%len(consonants)], vowels[n/len(consonants)%len(vowels)])
		n /= len(consonants) * len(vowels)
	}
	return string(w)
}

// cost is per byte of input. It counts the processor's time, which a busy machine leaves alone.
type cost struct{ nanoseconds, allocated float64 }

func measure(b *testing.B, input string, work func(*testing.B, string)) cost {
	spent := func() cost {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return cost{float64(usage.Utime.Nano() + usage.Stime.Nano()), float64(memory.TotalAlloc)}
	}
	const measurable = float64(10 * time.Millisecond)
	runtime.GC()
	before := spent()
	for bytes := float64(len(input)); ; bytes += float64(len(input)) {
		work(b, input)
		if after := spent(); after.nanoseconds-before.nanoseconds >= measurable {
			return cost{(after.nanoseconds - before.nanoseconds) / bytes, (after.allocated - before.allocated) / bytes}
		}
	}
}

// grow reports the cost at ten times the usual size, and how many times that of
// the usual size it is: 10 is linear, and 100 is quadratic.
func grow(b *testing.B, shapes []shape, work func(*testing.B, string)) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			work(b, s.text(*usual/20)) // loads the models and tables
			var small, large cost
			for b.Loop() {
				small, large = measure(b, s.text(*usual), work), measure(b, s.text(*usual*10), work)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(large.nanoseconds, "cpu-ns/B")
			b.ReportMetric(large.allocated, "alloc/B")
			b.ReportMetric(10*large.nanoseconds/small.nanoseconds, "x-time")
			b.ReportMetric(10*large.allocated/max(small.allocated, 1), "x-memory")
		})
	}
}
