package main

import (
	"log/slog"

	"ethos/internal/build/cluster"
	"ethos/internal/ui/cli"
)

type workerVerb struct {
	clusterFlags
	Slots int `default:"2" placeholder:"N" help:"How many shards to take at once (default: ${default}). Each uses all cores where its format can."`
}

func (*workerVerb) Help() string {
	return "Example:\n  ethos-cluster worker --address head:7233 --exchange /mnt/shared/exchange"
}

func (v *workerVerb) Run(c *cli.Console) error {
	if err := v.check(); err != nil {
		return err
	}
	if v.Slots < 1 {
		return cli.Misuse("--slots must be at least 1")
	}
	return cluster.Work(c.Ctx, v.config(), v.Slots, slog.New(slog.NewTextHandler(c.Log, nil)))
}
