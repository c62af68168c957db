// Command ethos-cluster spreads a build over many machines. It is apart from
// ethos so that ethos links neither Temporal nor an S3 client.
package main

import (
	"context"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"ethos/internal/build/cluster"
	"ethos/internal/lab"
	"ethos/internal/ui/cli"
)

//go:generate go test -run TestDocsHaveTheReference -generate

type verbs struct {
	Worker workerVerb `cmd:"" help:"Mine and classify for builds, until stopped. Run one on each machine."`
	Build  buildVerb  `cmd:"" help:"Read files, folders and archives into the store, with the workers' help."`

	Version    cli.Version    `cmd:"" help:"Show the version, the platform and the formats of stored data."`
	Completion cli.Completion `cmd:"" help:"Set up the Tab key in bash, zsh or fish."`
}

// clusterFlags say where the machines meet.
type clusterFlags struct {
	Exchange  string `required:"" env:"ETHOS_EXCHANGE" placeholder:"FOLDER|URL" help:"Where inputs and results pass: a folder that all machines share, or s3://BUCKET/FOLDER."`
	Address   string `placeholder:"HOST:PORT" help:"The Temporal server (default: TEMPORAL_ADDRESS, or localhost:7233)."`
	Namespace string `placeholder:"NAME" help:"Its namespace (default: TEMPORAL_NAMESPACE, or default)."`
	TaskQueue string `default:"ethos" placeholder:"NAME" help:"The task queue (default: ${default})."`
}

func (f clusterFlags) config() cluster.Config {
	return cluster.Config{Address: f.Address, Namespace: f.Namespace, TaskQueue: f.TaskQueue, Exchange: f.Exchange}
}

func (f clusterFlags) check() error {
	if f.Exchange == "" || f.TaskQueue == "" {
		return cli.Misuse("--exchange and --task-queue cannot be empty")
	}
	return nil
}

func init() { lab.Register() }

func main() { os.Exit(run(cli.Interruptible(), os.Args[1:], os.Stdout, os.Stderr)) }

func program() cli.Program {
	return cli.Program{Name: "ethos-cluster", Verbs: &verbs{},
		Description: "ethos-cluster builds the store that `ethos build` does, on many machines. " +
			"It needs a Temporal server and an exchange."}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return program().Run(ctx, args, stdout, stderr, func(verb *kong.Context, c *cli.Console) error {
		return verb.Run(c)
	})
}
