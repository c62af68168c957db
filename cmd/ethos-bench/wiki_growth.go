package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"ethos/internal/lab/bench"
	"ethos/internal/lab/bench/wikigen"
	"ethos/internal/source/bzip2"
	"ethos/internal/sys/progress"
)

// The unpacked sizes of the whole dumps, whose sources experiments/measurements.md gives.
const (
	wholeWikipedia = 110e9
	wholeWikidata  = 1700e9
)

type dumpWriter func(ctx context.Context, w io.Writer, size int64, seed uint64) (wikigen.Counts, error)

// generatedBuild is a build of a generated dump.
type generatedBuild struct {
	wikiBuild
	input wikigen.Counts
}

func (s *wikiSuite) wikipedia(ctx context.Context, b *bench.Bench) error {
	paths, _ := filepath.Glob(filepath.Join(b.Data, "wiki", "wikipedia", "*.xml.bz2"))
	small, large, err := s.grow(ctx, b, "XML", s.XML, func() (dumpWriter, error) {
		samples, err := wikigen.ReadSamples(ctx, paths)
		return samples.WriteWikipedia, err
	})
	if err != nil {
		return err
	}
	ratio, text := wikiRatio(large.Usage, small.Usage)
	b.Result("Time for ten times the XML", text, "at most 11x", ratio <= 11)
	for _, run := range []generatedBuild{small, large} {
		if run.Peak > 0 {
			b.Result("Peak memory for "+bench.Size(run.input.Bytes), bench.Size(run.Peak), "under 1.5 GB", run.Peak < 1.5e9)
		}
		in, kept := run.input, run.read.Kept
		b.Notef("%s has %d biographies, %d other articles, %d redirects and %d other pages. ethos kept %d people, %d seeds, %d candidate sentences and %d statements, in a store of %s.",
			bench.Size(in.Bytes), in.People, in.Articles, in.Redirects, in.Others, kept["people"], kept["seeds"], kept["candidate sentences"], kept["statements"], bench.Size(run.disk))
	}
	return project(ctx, b, "the whole English Wikipedia", wholeWikipedia, s.dump(b), small, large)
}

func (s *wikiSuite) wikidata(ctx context.Context, b *bench.Bench) error {
	sample := filepath.Join(b.Data, "wiki", "wikidata", "2019-short-stream.json.bz2")
	small, large, err := s.grow(ctx, b, "JSON", s.Entities, func() (dumpWriter, error) {
		var dump bytes.Buffer
		if _, err := unpackCopies(ctx, &dump, sample, 1); err != nil {
			return nil, err
		}
		entities, err := wikigen.ReadEntities(dump.Bytes())
		return entities.WriteWikidata, err
	})
	if err != nil {
		return err
	}
	b.Notef("%s has %d entities. ethos kept %d people, in a store of %s.",
		bench.Size(large.input.Bytes), large.input.Records(), large.read.Kept["people"], bench.Size(large.disk))
	return project(ctx, b, "all of Wikidata", wholeWikidata, sample, small, large)
}

// grow builds a dump of some megabytes, after one of a tenth of that. The samples
// are loaded for each and let go, or they would count towards the build's memory.
func (s *wikiSuite) grow(ctx context.Context, b *bench.Bench, format string, megabytes float64, load func() (dumpWriter, error)) (small, large generatedBuild, err error) {
	if megabytes <= 0 {
		return small, large, errors.New("the size of a dump must be above 0")
	}
	one := func(size int64) (run generatedBuild, err error) {
		work := bench.Size(size) + " of " + format
		progress.Logf("generating %s", work)
		path := filepath.Join(b.Dir, fmt.Sprintf("%d.%s", size, format))
		if run.input, err = s.generate(ctx, path, size, load); err != nil {
			return run, err
		}
		progress.Logf("building %s", work)
		if run.wikiBuild, err = buildWiki(ctx, b, path); err != nil {
			return run, err
		}
		// Only of pages is every record counted.
		if format == "XML" && run.read.Records != run.input.Records() {
			return run, fmt.Errorf("the build read %d of %d pages", run.read.Records, run.input.Records())
		}
		b.Ran("`ethos build --model linear`, "+work, run.Usage)
		return run, nil
	}
	if small, err = one(int64(megabytes * 1e5)); err == nil {
		large, err = one(int64(megabytes * 1e6))
	}
	return small, large, err
}

func (s *wikiSuite) generate(ctx context.Context, path string, size int64, load func() (dumpWriter, error)) (wikigen.Counts, error) {
	write, err := load()
	if err != nil {
		return wikigen.Counts{}, fmt.Errorf("%w; name the samples' folder with --data", err)
	}
	f, err := os.Create(path)
	if err != nil {
		return wikigen.Counts{}, err
	}
	counts, err := write(ctx, f, size, s.Seed)
	// Synced, so that the disk is not still writing it while the build is timed.
	return counts, errors.Join(err, f.Sync(), f.Close())
}

// project scales two builds up to a dump of whole bytes. The generated dumps
// are not packed, so the time to unpack is taken from a real sample and added.
func project(ctx context.Context, b *bench.Bench, what string, whole float64, packed string, small, large generatedBuild) error {
	start := time.Now()
	unpacked, err := unpackCopies(ctx, io.Discard, packed, b.Runs)
	if err != nil {
		return err
	}
	unpackRate := float64(unpacked) / time.Since(start).Seconds()
	size := float64(large.input.Bytes)
	buildRate := size / large.Clock.Seconds()
	growth := max(0, float64(large.Peak-small.Peak)) / max(1, size-float64(small.input.Bytes))
	b.Notef("Projection for %s, %.0f GB unpacked: %s, at %s a second to build and %s to unpack, and a store of %s. "+
		"Peak memory is %s if it has levelled off, and %s if it goes on growing as between these two builds.",
		what, whole/1e9, bench.Duration(time.Duration(whole/buildRate+whole/unpackRate)*time.Second),
		bench.Size(int64(buildRate)), bench.Size(int64(unpackRate)), bench.Size(int64(float64(large.disk)*whole/size)),
		bench.Size(large.Peak), bench.Size(large.Peak+int64(growth*(whole-size))))
	return nil
}

// unpackCopies reads a bzip2 file several times over as one, so that a small one keeps all cores busy.
func unpackCopies(ctx context.Context, w io.Writer, path string, copies int) (int64, error) {
	f, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = f.Close() }()
	var streams []io.Reader
	for range copies {
		streams = append(streams, io.NewSectionReader(f, 0, 1<<62))
	}
	z := bzip2.NewReader(ctx, io.MultiReader(streams...))
	defer func() { _ = z.Close() }()
	return io.Copy(w, z)
}
