package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"ethos/internal/app/classify"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/spans"
	"ethos/internal/text/topic"
)

type classifyVerb struct {
	File string `arg:"" optional:"" help:"JSON or a table of text, topic and optionally id and person; or, with --topic, a document. Default: standard input."`
	settingsFlags
	jsonFlag
	encodingFlag
	Task   model.Task `default:"statement" enum:"statement,evidence,sentence,spans" help:"statement: which side the words take. evidence: which side they show a person to take. sentence: for which side they give a reason. spans: where that reason stands."`
	Topic  string     `placeholder:"TEXT" help:"A topic, or any phrase or claim, for records that name none and for a document."`
	Person string     `placeholder:"NAME" help:"Whom evidence is about, for records that name nobody and for a document."`
	Model  string     `placeholder:"NAME" help:"The classifier (default: the store's where there is one)."`
}

func (*classifyVerb) Help() string {
	return `Examples:
  ethos classify --task statement --json texts.jsonl
  echo "We must raise the minimum wage." | ethos classify --topic "minimum wage"
  ethos classify --task spans --topic "wind farms" article.txt`
}

func (v *classifyVerb) Run(c *console) error {
	settings, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	return c.read(v.File, v.Encoding, func(in io.Reader) error { return v.label(c, in, cmp.Or(v.Model, settings.Model), topics) })
}

func (v *classifyVerb) label(c *console, in io.Reader, name string, topics *topic.Catalogue) (err error) {
	job := classify.Job{Topics: topics, Task: v.Task, Topic: v.Topic, Person: v.Person}
	if v.Task == model.Sentence || v.Task == model.Spans {
		job.Finder, err = spans.Open(c.ctx, name)
	} else {
		job.Model, err = registry.Open(c.ctx, name)
	}
	if err != nil {
		return err
	}
	if job.Finder != nil && job.Finder.Fallback {
		c.warn("%s", spans.FallbackNote)
	}
	bad, claim := 0, ""
	err = job.Run(c.ctx, in, func(r classify.Result) error {
		if r.Error != "" {
			bad++
			c.warn("%s:%d: %s", inputName(v.File), r.Line, r.Error)
		}
		if v.JSON {
			return printJSON(c, r)
		}
		if r.Error == "" {
			if r.Claim != claim {
				claim = r.Claim
				c.print("Claim: %s", claim)
			}
			c.print("%-4s  %.2f  %s", r.Label, r.Scores.Of(r.Label), oneLine(r.Text))
			for _, s := range r.Spans {
				c.print("      %-4s  [%s]", s.Label, oneLine(s.Text))
			}
		}
		return nil
	})
	if bad > 0 {
		err = errors.Join(err, fmt.Errorf("%s could not be labelled", count(bad, "line")))
	}
	return err
}
