package main

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize"

	"ethos/internal/build/cluster"
	"ethos/internal/ui/cli"
)

type buildVerb struct {
	cli.Build
	clusterFlags
	ShardSize string        `default:"32MB" placeholder:"SIZE" help:"Cut multistream dumps, and group small files, to about this size (default: ${default})."`
	Parallel  int           `default:"32" placeholder:"N" help:"The most shards that are out at once (default: ${default}). Give at least the sum of the workers' slots."`
	Attempts  int           `default:"5" placeholder:"N" help:"How often a shard is tried (default: ${default})."`
	Heartbeat time.Duration `default:"1m" placeholder:"TIME" help:"How long a worker may be silent before its shard goes to another (default: ${default})."`
	Wait      time.Duration `default:"2m" placeholder:"TIME" help:"How long to wait for a worker, or for the server to come back (default: ${default})."`
	Kernels   string        `placeholder:"PATH" help:"Run an encoder only on workers with these kernels, such as avx2 (default: this machine's)."`
}

func (*buildVerb) Help() string {
	return `It takes the flags of "ethos build" and makes the same store. If it is stopped, the same command goes on from there.

Example:
  ethos-cluster build --exchange /mnt/shared/exchange enwiki-pages-articles-multistream.xml.bz2 crawl/`
}

func (v *buildVerb) Run(c *cli.Console) error {
	if v.Preview { // It needs no workers.
		return v.Execute(c, nil)
	}
	if err := errors.Join(v.Check(), v.check()); err != nil {
		return err
	}
	size, err := humanize.ParseBytes(v.ShardSize)
	switch {
	case err != nil || size < 1 || size > math.MaxInt64/2:
		return cli.Misuse("--shard-size is a size such as 32MB, not %q", v.ShardSize)
	case v.Parallel < 1 || v.Attempts < 1 || v.Attempts > math.MaxInt32:
		return cli.Misuse("--parallel and --attempts must be at least 1")
	case v.Heartbeat < time.Second || v.Wait < time.Second:
		return cli.Misuse("--heartbeat and --wait must be at least 1s")
	}
	for _, input := range v.Inputs {
		if holds(input, v.Exchange) {
			return cli.Misuse("the exchange is in %s, so its objects would be read as inputs; put it elsewhere", input)
		}
	}
	coordinator, err := cluster.NewCoordinator(c.Ctx, v.config(), cluster.Options{
		Store: v.DB, ShardSize: int64(size), Parallel: v.Parallel, Attempts: v.Attempts, Heartbeat: v.Heartbeat, Wait: v.Wait, Kernels: v.Kernels,
	})
	if err != nil {
		return err
	}
	return errors.Join(v.Execute(c, coordinator), coordinator.Close())
}

// holds reports whether the folder outer is the folder inner, or one around it.
func holds(outer, inner string) bool {
	around, err := os.Stat(outer)
	if err != nil {
		return false
	}
	if inner, err = filepath.Abs(inner); err != nil {
		return false
	}
	for {
		info, err := os.Stat(inner)
		if err != nil {
			return false
		}
		if same := os.SameFile(info, around); same || inner == filepath.Dir(inner) {
			return same
		}
		inner = filepath.Dir(inner)
	}
}
