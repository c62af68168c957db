// Command ethos is a search engine for arguments from experts.
package main

import (
	"context"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"ethos/internal/ui/cli"
)

type verbs struct {
	Demo     demoVerb     `cmd:"" help:"Build a sample of invented people and serve it. Works offline."`
	Build    buildVerb    `cmd:"" help:"Read files, folders and archives into the store."`
	Fetch    fetchVerb    `cmd:"" help:"Build from Wikipedia, Wikiquote and Wikidata, live."`
	Serve    serveVerb    `cmd:"" help:"Serve the pages and the API."`
	Search   searchVerb   `cmd:"" help:"Show who argues for and against, best first."`
	Index    indexVerb    `cmd:"" help:"Publish the store's statements and documents to OpenSearch."`
	Stance   stanceVerb   `cmd:"" help:"Show a person's stances and the evidence for them."`
	Export   exportVerb   `cmd:"" help:"Write the store's records as tables, a brief, or argument and graph formats."`
	Classify classifyVerb `cmd:"" help:"Label texts pro, con or none. Needs no store."`
	Sameside samesideVerb `cmd:"" help:"Judge whether pairs of arguments agree. Needs no store."`
	Quotes   quotesVerb   `cmd:"" help:"Find the quotations and speakers in a news text. Needs no store."`
	Topics   topicsVerb   `cmd:"" help:"List the topics and their claims. Needs no store."`
	Stats    statsVerb    `cmd:"" help:"Count what the store holds."`
	Inputs   inputsVerb   `cmd:"" help:"List the files that were read."`
	Forget   forgetVerb   `cmd:"" help:"Remove an input's records from the store."`
	Correct  correctVerb  `cmd:"" help:"Correct a side, a speaker or a stance."`
	Review   reviewVerb   `cmd:"" help:"Audit the store with blind labels on a random sample."`
	Train    trainVerb    `cmd:"" help:"Train a model on labelled texts."`
	Eval     evalVerb     `cmd:"" help:"Score a model against labelled texts, or a store against votes."`

	Version    cli.Version    `cmd:"" help:"Show the version, the platform and the formats of stored data."`
	Completion cli.Completion `cmd:"" help:"Set up the Tab key in bash, zsh or fish."`
}

func main() { os.Exit(run(cli.Interruptible(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// Exit statuses.
const succeeded, failed, misused = cli.Succeeded, cli.Failed, cli.Misused

// usageError is a mistake in the command line that only a verb can see.
type usageError struct{ error }

func (e usageError) Unwrap() error { return cli.UsageError{Err: e.error} }

func program() cli.Program {
	return cli.Program{Name: "ethos", Verbs: &verbs{}, Values: flagValues(),
		Description: "ethos shows who argues for and against a contested topic, in their own words. Start with `ethos demo`."}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return program().Run(ctx, args, stdout, stderr, func(verb *kong.Context, c *cli.Console) error {
		return verb.Run(&console{ctx: c.Ctx, in: stdin, out: c.Out, log: c.Log})
	})
}
