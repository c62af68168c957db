package main

import (
	"bufio"
	"context"
	"io"
	"os"

	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/source/topicfile"
	"ethos/internal/store"
	"ethos/internal/text/topic"
	"ethos/internal/ui/cli"
)

// console is what a verb runs in. Results go to out, whose first error is
// reported when it is flushed; progress and warnings go to log.
type console struct {
	ctx context.Context
	out *bufio.Writer
	log io.Writer
}

// shared is the console as the code that ethos-cluster also runs takes it.
func (c *console) shared() *cli.Console { return &cli.Console{Ctx: c.ctx, Out: c.out, Log: c.log} }

func (c *console) print(format string, args ...any) { c.shared().Print(format, args...) }

func (c *console) warn(format string, args ...any) { c.shared().Warn(format, args...) }

func (c *console) table(rows []string) { c.shared().Table(rows) }

func count(n int, noun string) string { return cli.Count(n, noun) }

func printJSON[T any](c *console, records ...T) error { return cli.PrintJSON(c.shared(), records...) }

// usageError is a mistake in the command line that only a verb can see.
type usageError struct{ error }

func (e usageError) Unwrap() error { return corpus.ErrInvalid.Wrap(e.error) }

type encodingFlag = cli.EncodingFlag

type jsonFlag = cli.JSONFlag

type storeFlag cli.StoreFlag

// query runs do on the store, which must exist.
func (f storeFlag) query(c *console, do func(*search.Engine) error) error {
	return cli.StoreFlag(f).WithStore(c.shared(), func(a *app.App) error { return do(a.Engine()) })
}

// settingsFlags are for verbs that need no store, and follow one where it exists.
type settingsFlags struct {
	storeFlag
	cli.TopicsFlags
}

func (f settingsFlags) settings(c *console) (settings store.Settings, topics *topic.Catalogue, err error) {
	if _, statErr := os.Stat(f.DB); statErr == nil {
		err = f.query(c, func(e *search.Engine) (err error) {
			settings, err = e.Store().Settings(c.ctx)
			return err
		})
	}
	if err == nil && f.Topics != "" {
		settings.Topics, err = topicfile.Read(f.Topics, string(f.TopicsEncoding))
	}
	if err == nil {
		topics, err = settings.Catalogue()
	}
	return settings, topics, err
}
