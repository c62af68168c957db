package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ethos/internal/corpus"
)

// Exit statuses.
const (
	Succeeded = 0
	Failed    = 1
	Misused   = 2
)

// Misuse is a mistake in the command line that only a verb can see.
func Misuse(format string, args ...any) error { return corpus.ErrInvalid.Errorf(format, args...) }

// hint says how to mend err on the command line: with which of the verb's flags, or by which other verb.
func (c *Console) hint(err error) string {
	fields := corpus.FieldsOf(err)
	if slices.Contains(fields, "topic") && (errors.Is(err, corpus.ErrNotFound) || c.verb.Command() == "fetch") {
		return "; `ethos topics` lists the topics"
	}
	return c.seeFlags(fields)
}

// seeFlags points to those of a request's fields that are flags of the verb.
func (c *Console) seeFlags(fields []string) string {
	var flags []string
	for _, field := range fields {
		known := slices.ContainsFunc(c.verb.Flags(), func(f *kong.Flag) bool { return f.Name == field })
		if known && !slices.Contains(flags, "--"+field) {
			flags = append(flags, "--"+field)
		}
	}
	if len(flags) == 0 {
		return ""
	}
	return "; see " + strings.Join(flags, " and ")
}
