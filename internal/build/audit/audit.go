// Package audit refuses a reading that is plainly wrong, before any of it is stored.
//
// It judges each file, and each member of an archive, by its first items. The signs are a matter of most of a file:
// one odd name among many sound ones is left to the rules that clean a statement.
package audit

import (
	"context"
	"errors"
	"fmt"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// ErrMisread is the fault of a file that was refused.
var ErrMisread = errors.New("refused as misread")

// A file is judged once it has given this much, or has ended.
const (
	sampleItems = 2000
	sampleBytes = 4 << 20
)

// Read is source.Read without the items of files that are plainly misread, which its error names with their cause.
// Nothing is refused where opts names the format.
func Read(ctx context.Context, path string, formats []source.Format, opts source.Options,
	emit func(member, format string, it corpus.Item) error) error {
	if opts.Format != "" {
		return source.Read(ctx, path, formats, opts, emit)
	}
	g := &gate{emit: emit}
	err := source.Read(ctx, path, formats, opts, g.put)
	if g.stopped == nil && ctx.Err() == nil {
		g.judge()
	}
	switch {
	case g.stopped != nil:
		return g.stopped
	case g.refusals == nil:
		return err
	}
	return errors.Join(append(g.refusals, err)...)
}

// gate holds a file's first items back until it has judged them.
type gate struct {
	emit           func(member, format string, it corpus.Item) error
	member, format string
	held           []corpus.Item
	bytes          int
	// judged and refused are about the current member.
	judged, refused bool
	refusals        []error
	// stopped is the error of emit.
	stopped error
}

func (g *gate) put(member, format string, it corpus.Item) error {
	if member != g.member || format != g.format {
		g.judge()
		g.member, g.format, g.judged, g.refused = member, format, false, false
	}
	switch {
	case g.refused:
	case g.judged:
		g.pass(it)
	default:
		g.held, g.bytes = append(g.held, it), g.bytes+it.Size()
		if len(g.held) == sampleItems || g.bytes >= sampleBytes {
			g.judge()
		}
	}
	return g.stopped
}

func (g *gate) pass(it corpus.Item) {
	if g.stopped == nil {
		g.stopped = g.emit(g.member, g.format, it)
	}
}

func (g *gate) judge() {
	held := g.held
	g.held, g.bytes, g.judged = nil, 0, true
	cause := causeOf(held)
	if cause == "" {
		for _, it := range held {
			g.pass(it)
		}
		return
	}
	err := fmt.Errorf("%w: %s; if the reading is right, build the file with --input-format %s", ErrMisread, cause, g.format)
	if g.member != "" {
		err = fmt.Errorf("%s: %w", g.member, err)
	}
	g.refused, g.refusals = true, append(g.refusals, err)
}
