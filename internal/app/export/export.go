// Package export writes a store's records as files, always in the same order.
package export

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"ethos/internal/search"
	"ethos/internal/store"
)

// Request says what to export.
type Request struct {
	// Kind is one of Kinds, and Format one of its Formats: the first, where empty.
	Kind, Format string
	// Query narrows the records, and its Text may be empty. For arguments it is a
	// search; other kinds take a topic of the catalogue.
	Query search.Query
	// Fiction is true for the built-in sample.
	Fiction bool
}

// ErrRequest matches an error that lies in the request, and not in the store.
var ErrRequest = errors.New("bad request")

type refusal struct{ error }

func (refusal) Is(target error) bool { return target == ErrRequest }

func refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

// Check reports what is wrong with the request as it was typed.
func (r Request) Check() error {
	k, found := kindNamed(r.Kind)
	if !found {
		return refuse("cannot export %q; ask for %s", r.Kind, list(Kinds(), "or"))
	}
	if r.Format != "" && !Offers(r.Kind, r.Format) {
		advice := fmt.Sprintf("%s cannot be written as %q; use %s", r.Kind, r.Format, list(k.formats, "or"))
		others := slices.DeleteFunc(Kinds(), func(kind string) bool { return !Offers(kind, r.Format) })
		if len(others) > 0 {
			advice += fmt.Sprintf(". %s is for %s", r.Format, list(others, "and"))
		}
		return refuse("%s", advice)
	}
	q := r.Query
	// A filter that is silently dropped would give a file that looks narrowed.
	given := map[string]bool{
		"topic": q.Text != "", "person": q.Person != "", "since": q.Since != "", "until": q.Until != "", "kind": len(q.Kinds) > 0,
		"citable": q.Citable, "min-confidence": q.MinConfidence != 0, "occupation": q.Occupation != "", "claim": q.Claim != "",
		"sort": q.Sort != "" && q.Sort != search.Best, "limit": q.Limit != 0, "offset": q.Offset != 0,
	}
	for _, option := range slices.Sorted(maps.Keys(given)) {
		switch {
		case !given[option]:
		case !slices.Contains(k.options, option):
			return refuse("%s does not apply to %s, which can be narrowed by %s", option, r.Kind, list(k.options, "and"))
		case q.Text == "" && slices.Contains(ofOneTopic, option):
			return refuse("%s applies to the arguments on one topic; give a topic too", option)
		}
	}
	if q.Text == "" && (r.Format == "markdown" || r.Kind == documentArguments) {
		return refuse("this export is of one topic; give one, such as %q", "death penalty")
	}
	q.Text = cmp.Or(q.Text, "any topic")
	if err := q.Check(); err != nil {
		return refusal{err}
	}
	return nil
}

// Prepare does all that can be refused or takes a model, so that a server can
// still answer with an error. The file reads the store under ctx when it is written.
func Prepare(ctx context.Context, e *search.Engine, r Request) (*File, error) {
	err := r.Check()
	if err != nil {
		return nil, err
	}
	k, _ := kindNamed(r.Kind)
	r.Format = cmp.Or(r.Format, k.formats[0])
	if r.Query.Method, err = e.Method(ctx, r.Query.Method); err != nil {
		return nil, err
	}
	f := &File{ContentType: formats[r.Format].contentType}
	if err := k.prepare(ctx, e, r, f); err != nil {
		return nil, err
	}
	f.Name = fileName(r, f.topic)
	return f, nil
}

// File is an export that is ready to be written.
type File struct {
	// Name has only lower-case ASCII letters, digits, hyphens and its extension's dot.
	Name, ContentType string
	// Result says how the query was understood, where it was a search for arguments.
	Result *search.Result
	// Notes say the same of other queries.
	Notes []string

	topic string
	write func(*bufio.Writer) error
}

// Write streams the file.
func (f *File) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	if err := f.write(out); err != nil {
		return err
	}
	return out.Flush()
}

// Disposition is the Content-Disposition header that makes a browser save the file.
func (f *File) Disposition() string { return `attachment; filename="` + f.Name + `"` }

// filter turns a query into a listing's filter.
func (f *File) filter(ctx context.Context, e *search.Engine, q search.Query) (store.Filter, error) {
	filter := store.Filter{Since: q.Since, Until: q.Until, Kinds: q.Kinds, Citable: q.Citable}
	if q.Text != "" {
		t, corrected, err := e.Topic(ctx, q.Text)
		if t == nil {
			return filter, cmp.Or(err, refuse("%q is not a topic of the catalogue; `ethos topics` lists them", q.Text))
		}
		if corrected != "" {
			f.Notes = append(f.Notes, fmt.Sprintf("Corrected %q to %q.", q.Text, corrected))
		}
		filter.Topic, f.topic = t.Name, t.Name
	}
	if q.Person == "" {
		return filter, nil
	}
	people, err := e.People(ctx, q.Person)
	for _, p := range people {
		filter.People = append(filter.People, p.Name)
	}
	if len(people) == 0 {
		filter.People = []string{q.Person} // an empty list would let everybody through
		f.Notes = append(f.Notes, fmt.Sprintf("The store knows nobody called %q.", q.Person))
	}
	return filter, err
}

func list(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}
