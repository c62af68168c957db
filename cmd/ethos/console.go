package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"ethos/internal/search"
	"ethos/internal/source"
	"ethos/internal/source/topicfile"
	"ethos/internal/store"
	"ethos/internal/text/topic"
	"ethos/internal/ui/cli"
)

// console is what a verb runs in. Results go to out, whose first error is
// reported when it is flushed; progress and warnings go to log.
type console struct {
	ctx context.Context
	in  io.Reader
	out *bufio.Writer
	log io.Writer
}

// shared is the console as the code that ethos-cluster also runs takes it.
func (c *console) shared() *cli.Console { return &cli.Console{Ctx: c.ctx, Out: c.out, Log: c.log} }

func (c *console) print(format string, args ...any) { c.shared().Print(format, args...) }

func (c *console) warn(format string, args ...any) { c.shared().Warn(format, args...) }

// table prints rows of tab-separated cells in aligned columns.
func (c *console) table(rows []string) {
	w := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	_, _ = io.WriteString(w, cli.Harmless(strings.Join(rows, "\n"))+"\n")
	_ = w.Flush()
}

func count(n int, noun string) string { return cli.Count(n, noun) }

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

func printJSON[T any](c *console, records ...T) error { return cli.PrintJSON(c.shared(), records...) }

// read hands use a verb's FILE as UTF-8. That is standard input where path is "-" or left out.
func (c *console) read(path string, encoding cli.Encoding, use func(io.Reader) error) error {
	in := c.in
	if path != "" && path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = f.Close() }()
		in = f
	}
	text, err := source.Open(in, string(encoding))
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(path), err)
	}
	return use(text)
}

func inputName(path string) string { return cmp.Or(path, "standard input") }

type encodingFlag struct {
	Encoding cli.Encoding `placeholder:"NAME" help:"The character set of a file that is not UTF-8, such as windows-1252."`
}

type jsonFlag = cli.JSONFlag

type storeFlag cli.StoreFlag

// query runs do on the store, which must exist.
func (f storeFlag) query(c *console, do func(*search.Engine) error) error {
	s, err := store.Open(c.ctx, f.DB)
	if err != nil {
		return err
	}
	last, err := s.Derivation(c.ctx)
	if err != nil {
		return errors.Join(err, s.Close())
	}
	if !last.Finished() {
		c.warn("The last change to %s is under way or was cut short, so results may be incomplete. Running it again finishes it.", f.DB)
	}
	return errors.Join(do(search.New(s, c.log)), s.Close())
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
