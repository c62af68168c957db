// Package classify labels a user's own records or document, without a store.
package classify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"regexp"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/judge"
	"ethos/internal/model/spans"
	"ethos/internal/source"
	"ethos/internal/source/record"
	"ethos/internal/source/table"
	"ethos/internal/text/topic"
)

const batchSize = 512

// Job is one run of a classifier. Topic and Person stand in where a record
// has none.
type Job struct {
	// Finder serves the sentence and spans tasks, and Model the others. Judge, if set, serves all.
	Judge         *judge.Judge
	Finder        *spans.Extractor
	Model         model.Predictor
	Topics        *topic.Catalogue
	Task          model.Task
	Topic, Person string
}

// Result is the label of one record or sentence. A record that cannot be
// labelled keeps its place, with Error set.
type Result struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Label  corpus.Label    `json:"label,omitempty"`
	Scores corpus.Scores   `json:"scores,omitzero"`
	// Spans is nil but in the spans task.
	Spans []Span `json:"spans,omitzero"`
	Claim string `json:"claim,omitempty"`
	corpus.JudgedBy
	// Dropped says why a judge's answer was not used. The label is then none.
	Dropped corpus.DropReason `json:"dropped,omitempty"`
	// Sentence repeats Text for a document, whose sentences the user has not numbered.
	Sentence string `json:"text,omitempty"`
	// Start and End place a document's sentence in it, in code points.
	Start *int   `json:"start,omitempty"`
	End   int    `json:"end,omitempty"`
	Error string `json:"error,omitempty"`
	Text  string `json:"-"`
	Line  int    `json:"-"`
	// Cause is the error that Error words.
	Cause error `json:"-"`
}

// Span is an argument within a record's text or a document's sentence, in code points.
type Span struct {
	Start int          `json:"start"`
	End   int          `json:"end"`
	Label corpus.Label `json:"label"`
	Text  string       `json:"text"`
}

type pending struct {
	Result
	input model.Input
}

var (
	textKeys   = []string{"text", "sentence", "argument", "statement", "quote", "quotation"}
	personKeys = []string{"person", "speaker"}
	// oneColumn starts a table that has no separator to be known by.
	oneColumn = regexp.MustCompile(`^"?(?i:text)"? *\r?\n[^\r\n]`)
)

// Run labels the records of JSON or a table or, where the input is neither and
// the job has a topic, each sentence of a document. in is decoded text or a
// workbook. It emits the results in order.
func (j Job) Run(ctx context.Context, in io.Reader, emit func(Result) error) error {
	kind := record.Kind{Marks: textKeys, Strings: []string{"text", "topic", "person", "claim"}, Header: j.header}
	head, in := source.Head(in)
	switch {
	case source.HasNULs(head) && !source.IsZip(head):
		return source.ErrBinary
	case len(bytes.TrimSpace(head)) == 0 && len(head) < source.HeadSize, record.IsJSON(head),
		kind.IsTable(head), oneColumn.Match(head):
	case j.Topic != "":
		return j.document(ctx, in, emit)
	}
	topics := map[[2]string]*topic.Topic{}
	var batch []pending
	flush := func() error {
		full := batch
		batch = nil
		clear(topics)
		return j.label(ctx, full, emit)
	}
	lost := kind.Read(ctx, in, func(r record.Record) error {
		p, err := j.parse(r, topics)
		if err != nil {
			p.Error, p.Cause = err.Error(), err
		}
		if batch = append(batch, p); len(batch) == batchSize {
			return flush()
		}
		return nil
	})
	if errors.Is(lost, source.ErrUnknown) {
		return corpus.WithField(errors.New(`the input is neither JSON nor a table: give records such as `+
			`{"text": "...", "topic": "..."}, or a topic to label a document by`), "topic")
	}
	return errors.Join(flush(), lost)
}

func (j Job) header(has func(keys ...string) bool) error {
	switch {
	case !has(textKeys...):
		lacks := table.Lacks{Column: "text column", Advice: `head it "text"; for a document, give a topic`}
		return corpus.WithField(lacks, "topic")
	case j.Topic == "" && !has("topic", "claim"):
		return record.ErrNoTopicColumn
	}
	return nil
}

func (j Job) parse(r record.Record, topics map[[2]string]*topic.Topic) (p pending, err error) {
	p.ID, p.Line = r.ID, r.Line
	text, hasText := r.Raw(textKeys...)
	name := [2]string{cmp.Or(r.Get("topic"), j.Topic, r.Get("claim")), r.Get("claim")}
	switch {
	case r.Bad != nil:
		return p, r.Bad
	case !hasText:
		return p, errors.New(`the record has no "text"`)
	case name[0] == "":
		return p, record.ErrNoTopic
	}
	if topics[name] == nil {
		topics[name] = j.Topics.Resolve(name[0], name[1])
	}
	p.Text, p.input = text, model.Input{Topic: topics[name], Person: cmp.Or(r.Get(personKeys...), j.Person), Text: text}
	return p, nil
}
