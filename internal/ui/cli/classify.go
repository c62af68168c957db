package cli

import (
	"errors"
	"fmt"
	"io"

	"ethos/internal/app"
	"ethos/internal/app/classify"
)

type classifyVerb struct {
	File string `arg:"" optional:"" help:"JSON or a table of text, topic and optionally id and person; or, with --topic, a document. Default: standard input."`
	SettingsFlags
	JSONFlag
	EncodingFlag
	Task   app.Task `default:"statement" enum:"statement,evidence,sentence,spans" help:"statement: which side the words take. evidence: which side they show a person to take. sentence: for which side they give a reason. spans: where that reason stands."`
	Topic  string   `placeholder:"TEXT" help:"A topic, or any phrase or claim, for records that name none and for a document."`
	Person string   `placeholder:"NAME" help:"Whom evidence is about, for records that name nobody and for a document."`
	Model  string   `placeholder:"NAME" help:"The classifier (default: the store's where there is one)."`
	JudgeFlags
}

func (*classifyVerb) Help() string {
	return `Examples:
  ethos classify --task statement --json texts.jsonl
  echo "We must raise the minimum wage." | ethos classify --topic "minimum wage"
  ethos classify --task spans --topic "wind farms" article.txt`
}

func (v *classifyVerb) Run(c *Console) error {
	settings, err := v.Settings(c, v.Model)
	if err != nil {
		return err
	}
	return c.read(v.File, v.Encoding, func(in io.Reader) error { return v.label(c, settings, in) })
}

func (v *classifyVerb) label(c *Console, settings *app.Settings, in io.Reader) error {
	request := app.ClassifyRequest{Input: in, Task: v.Task, Topic: v.Topic, Person: v.Person, Judge: v.judge()}
	bad, claim := 0, ""
	err := settings.Classify(c.Ctx, request, func(r classify.Result) error {
		if r.Error != "" {
			bad++
			c.Warn("%s:%d: %s%s", inputName(v.File), r.Line, r.Error, c.hint(r.Cause))
		}
		if v.JSON {
			return PrintJSON(c, r)
		}
		if r.Error == "" {
			if r.Claim != claim {
				claim = r.Claim
				c.Print("Claim: %s", claim)
			}
			c.Print("%-4s  %.2f  %s", r.Label, r.Scores.Of(r.Label), oneLine(r.Text))
			printJudgedBy(c, r.JudgedBy)
			if r.Dropped != "" {
				c.Print("     the answer of %s was dropped: %s", r.Judge, r.Dropped)
			}
			for _, s := range r.Spans {
				c.Print("      %-4s  [%s]", s.Label, oneLine(s.Text))
			}
		}
		return nil
	})
	if bad > 0 {
		err = errors.Join(err, fmt.Errorf("%s could not be labelled", Count(bad, "line")))
	}
	return err
}
