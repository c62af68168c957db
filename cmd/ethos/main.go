// Command ethos is a search engine for arguments from experts.
package main

import (
	"context"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"ethos/internal/lab"
	"ethos/internal/ui/cli"
)

//go:generate go test -run TestDocsHaveTheReference -generate

type verbs struct {
	cli.Verbs
	Train trainVerb `cmd:"" help:"Train a model on labelled texts."`
	Eval  evalVerb  `cmd:"" help:"Score a model against labelled texts, or a store against votes."`

	Version    cli.Version    `cmd:"" help:"Show the version, the platform and the formats of stored data."`
	Completion cli.Completion `cmd:"" help:"Set up the Tab key in bash, zsh or fish."`
}

func init() { lab.Register() }

func main() { os.Exit(run(cli.Interruptible(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func program() cli.Program {
	return cli.Program{Name: "ethos", Verbs: &verbs{}, MeasureSameSide: measureSameSide,
		Description: "ethos shows who argues for and against a contested topic, in their own words. " +
			"Start with `ethos demo`."}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return program().Run(ctx, args, stdout, stderr, func(verb *kong.Context, c *cli.Console) error {
		c.In = stdin
		return verb.Run()
	})
}
