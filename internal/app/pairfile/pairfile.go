// Package pairfile reads a user's pairs of arguments, from JSON or a table.
package pairfile

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/model/sameside"
	"ethos/internal/source"
	"ethos/internal/source/record"
	"ethos/internal/source/table"
	"ethos/internal/text/topic"
)

// The names of the fields, as keys (see table.KeyOf).
var (
	aKeys    = []string{"a", "argument1", "texta", "text1", "sentence1"}
	bKeys    = []string{"b", "argument2", "textb", "text2", "sentence2"}
	sameKeys = []string{"same", "issameside", "sameside"}
)

// Record is one pair. One that cannot be judged keeps its place, with Bad set.
type Record struct {
	sameside.Pair
	ID   json.RawMessage
	Line int
	Bad  error
}

// Options say how records are understood.
type Options struct {
	Topics *topic.Catalogue
	// Topic stands in where a record has none.
	Topic string
	// IgnoreKnown passes over the answers that records carry.
	IgnoreKnown bool
}

type reader struct {
	Options
	topics map[[2]string]*topic.Topic
}

// Read returns the records of decoded text or a workbook, in order. With an
// error, it returns those before the fault.
func Read(ctx context.Context, in io.Reader, o Options) ([]Record, error) {
	r := &reader{Options: o, topics: map[[2]string]*topic.Topic{}}
	kind := record.Kind{Marks: aKeys, Strings: slices.Concat(aKeys, bKeys, []string{"topic", "claim"}),
		Header: o.header}
	head, in := source.Head(in)
	if !record.IsJSON(head) {
		in = table.Unescaped(head, in)
	}
	var records []Record
	err := kind.Read(ctx, in, func(found record.Record) error {
		next := Record{ID: found.ID, Line: found.Line, Bad: found.Bad}
		if next.Bad == nil {
			next.Pair, next.Bad = r.pair(found.Get)
		}
		records = append(records, next)
		return nil
	})
	if err != nil && len(records) == 0 {
		err = fmt.Errorf(`%w. Pairs are JSON Lines such as {"topic": "...", "a": "...", "b": "..."}, or a table with those columns`, err)
	}
	return records, err
}

func (o Options) header(has func(keys ...string) bool) error {
	switch {
	case !has(aKeys...) || !has(bKeys...):
		return table.Lacks{Column: "columns for the two texts", Advice: "head them a and b"}
	case o.Topic == "" && !has("topic", "claim"):
		return record.ErrNoTopicColumn
	}
	return nil
}

func (r *reader) pair(get func(keys ...string) string) (p sameside.Pair, err error) {
	claim := get("claim")
	name := cmp.Or(get("topic"), strings.TrimSpace(r.Topic), claim)
	switch p.A, p.B = get(aKeys...), get(bKeys...); {
	case p.A == "":
		return p, errors.New(`the record has no text "a"`)
	case p.B == "":
		return p, errors.New(`the record has no text "b"`)
	case name == "":
		return p, record.ErrNoTopic
	}
	p.Topic = r.topic(name, claim)
	if r.IgnoreKnown {
		return p, nil
	}
	switch known := get(sameKeys...); table.ValueKey(known) {
	case "":
	case "true", "yes", "1":
		p.Known = model.Same
	case "false", "no", "0":
		p.Known = model.Different
	default:
		err = fmt.Errorf(`"same" is %.40q; write true or false, or leave it out`, known)
	}
	return p, err
}

// topic gives all the names of one claim the same Topic, and so one graph.
func (r *reader) topic(name, claim string) *topic.Topic {
	written := [2]string{name, claim}
	if r.topics[written] == nil {
		t := r.Topics.Resolve(name, claim)
		meant := [2]string{"", strings.ToLower(t.Claim)}
		r.topics[meant] = cmp.Or(r.topics[meant], t)
		r.topics[written] = r.topics[meant]
	}
	return r.topics[written]
}
