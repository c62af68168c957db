package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"ethos/internal/lab/bench"
)

type wikiSuite struct {
	Dump          string  `type:"path" group:"peers" help:"The dump that ethos and its peers read. The default is the sample enwiki-articles-2016.xml.bz2."`
	Wikiextractor string  `default:"wikiextractor" group:"peers" help:"The WikiExtractor program."`
	Lbzip2        string  `name:"lbzip2" default:"lbzip2" group:"peers" help:"The lbzip2 program."`
	XML           float64 `name:"xml" default:"10000" placeholder:"MB" group:"wikipedia, wikidata" help:"The size of the larger Wikipedia dump (default: ${default}). The smaller is a tenth of it."`
	Entities      float64 `default:"3000" placeholder:"MB" group:"wikipedia, wikidata" help:"The same for Wikidata (default: ${default})."`
	Seed          uint64  `default:"1" group:"wikipedia, wikidata" help:"The seed of the generated dumps."`
}

// wikiBuild is one build of one file into a new store.
type wikiBuild struct {
	bench.Usage
	// disk is the size of the store.
	disk int64
	read struct {
		Records, Bad int
		Kept         map[string]int
	}
}

func buildWiki(ctx context.Context, b *bench.Bench, input string) (built wikiBuild, err error) {
	dir, err := os.MkdirTemp(b.Dir, "store-")
	if err != nil {
		return built, err
	}
	db := filepath.Join(dir, "ethos.db")
	var out bytes.Buffer
	cmd := b.Command(ctx, "build", "--model", "linear", "--json", "--db", db, input)
	cmd.Stdout = &out
	if built.Usage, err = bench.Measure(cmd); err != nil {
		return built, err
	}
	report := struct{ Files [1]any }{[1]any{&built.read}}
	if err := json.Unmarshal(out.Bytes(), &report); err != nil {
		return built, fmt.Errorf("the report of the build: %w", err)
	}
	if built.read.Records == 0 || built.read.Bad > 0 {
		return built, fmt.Errorf("the build read %d records of %s and skipped %d bad ones, so its time means nothing", built.read.Records, input, built.read.Bad)
	}
	info, err := os.Stat(db)
	if err != nil {
		return built, err
	}
	built.disk = info.Size()
	return built, nil
}
