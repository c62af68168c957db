package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"unicode/utf8"

	"ethos/internal/app/analyse"
	"ethos/internal/app/classify"
	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/judge"
	"ethos/internal/model/registry"
	"ethos/internal/model/spans"
	"ethos/internal/source"
	"ethos/internal/text/quotes"
)

// CheckEncoding reports whether a name is that of a character set.
func CheckEncoding(name string) error { return source.CheckEncoding(name) }

// Decode reads a user's file as UTF-8, however it was compressed or encoded. encoding may be empty.
func Decode(in io.Reader, encoding string) (io.Reader, error) { return source.Open(in, encoding) }

// Analyse finds a text's arguments and quotations, with the store's model and catalogue. Nothing is stored.
func (a *App) Analyse(ctx context.Context, r analyse.Request) (analyse.Analysis, error) {
	return analyse.Text(ctx, a.engine, r)
}

// ClassifyRequest asks for a label on each of some texts.
type ClassifyRequest struct {
	// Input is JSON or a table of records or, with Topic, a document.
	Input io.Reader
	// Task is the statement task where empty.
	Task Task
	// Topic and Person stand in where a record has none.
	Topic, Person string
	// Judge, if it names one, labels every text in place of the local model.
	Judge JudgeRequest
}

// Record is one text to classify.
type Record struct {
	ID     json.RawMessage `json:"id,omitempty" doc:"Any value. It comes back with the label."`
	Text   string          `json:"text"`
	Topic  string          `json:"topic" minLength:"1" maxLength:"300" doc:"A catalogue name, or any phrase or claim."`
	Claim  string          `json:"claim,omitempty" maxLength:"300" doc:"Replaces the topic's."`
	Person string          `json:"person,omitempty" maxLength:"300" doc:"Whom evidence is about."`
}

// RecordsAsInput writes records as the JSON Lines that a ClassifyRequest takes.
func RecordsAsInput(records []Record) io.Reader {
	var lines bytes.Buffer
	for _, r := range records {
		_ = json.NewEncoder(&lines).Encode(r) // only an ID that is no JSON fails, and every ID was decoded from JSON
	}
	return &lines
}

// needsFinder is false for the tasks that a classifier serves.
func needsFinder(task Task) (bool, error) {
	switch task {
	case model.Statement, model.Evidence:
		return false, nil
	case model.Sentence, model.Spans:
		return true, nil
	}
	return false, invalid("task", "the task is statement, evidence, sentence or spans, not %.40q", task)
}

// Classify labels the texts of a stream, and emits the results in order.
func (s *Settings) Classify(ctx context.Context, r ClassifyRequest, emit func(classify.Result) error) error {
	job := classify.Job{Topics: s.Topics, Task: cmp.Or(r.Task, model.Statement), Topic: r.Topic, Person: r.Person}
	finds, err := needsFinder(job.Task)
	if err != nil {
		return err
	}
	if config := r.Judge.Config(); config != nil {
		return s.withJudge(ctx, *config, func(j *judge.Judge) error {
			job.Judge = j
			return job.Run(ctx, r.Input, emit)
		})
	}
	if finds {
		job.Finder, err = spans.Open(ctx, s.Model)
	} else {
		job.Model, err = registry.OpenForAnyClaim(s.Model)
	}
	if err != nil {
		return err
	}
	if finds && job.Finder.Fallback {
		slog.Warn(spans.FallbackNote)
	}
	return job.Run(ctx, r.Input, emit)
}

// Classify labels some records with the store's model and catalogue. It returns a result for each, in order.
func (a *App) Classify(ctx context.Context, task Task, records []Record) (results []classify.Result, err error) {
	job := classify.Job{Task: cmp.Or(task, model.Statement)}
	finds, err := needsFinder(job.Task)
	if err != nil {
		return nil, err
	}
	if job.Topics, err = a.Topics(ctx); err != nil {
		return nil, err
	}
	if finds {
		job.Finder, err = a.engine.Finder(ctx)
	} else {
		job.Model, err = a.engine.Classifier(ctx)
	}
	if err != nil {
		return nil, err
	}
	err = job.Run(ctx, RecordsAsInput(records), func(r classify.Result) error {
		results = append(results, r)
		return nil
	})
	return results, err
}

// Quotations finds the quotations and their speakers in an article, or in each of a Gigaword file's. An article that
// is too long is skipped, and reported after the others have been emitted.
func Quotations(in io.Reader, emit func(quotes.Record) error) (skipped error) {
	data, err := io.ReadAll(io.LimitReader(in, source.MaxInMemory+1))
	if len(data) > source.MaxInMemory {
		return corpus.ErrTooLarge.Errorf("it has over %d MiB; split it, or build a store from it",
			source.MaxInMemory>>20)
	}
	content := string(data)
	if err = cmp.Or(err, source.CheckText(content)); err != nil {
		return err
	}
	// A lone CR ends a line too. Each keeps its length, so that offsets hold.
	lineEnds := strings.NewReplacer("\r\n", "\r\n", "\r", "\n")
	offset := 0
	// Who is named in one of Gigaword's documents says nothing about the next.
	for article := range strings.SplitAfterSeq(content, "</DOC>") {
		var records []quotes.Record
		if len(article) > corpus.MaxText {
			skipped = fmt.Errorf("from character %d: %w", offset, source.ErrLongText)
		} else {
			records = quotes.Records(lineEnds.Replace(article), offset)
		}
		offset += utf8.RuneCountInString(article)
		for _, r := range records {
			if err := emit(r); err != nil {
				return err
			}
		}
	}
	return skipped
}
