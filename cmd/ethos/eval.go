package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ethos/internal/eval"
	"ethos/internal/model/registry"
	"ethos/internal/search"
	"ethos/internal/tensor"
)

type evalVerb struct {
	Data []string `arg:"" help:"A folder of labelled texts, as train takes; a table of votes, or its folder; or a split of PolNeAR or GAP, or their folder."`
	settingsFlags
	jsonFlag
	Model     string           `placeholder:"NAME" help:"The classifier to score (default: the store's where there is one)."`
	Split     string           `default:"dev" help:"The split of a folder to score (default: ${default})."`
	Precision tensor.Precision `default:"int8" enum:"int8,bf16,fp32" help:"What an encoder runs at: ${enum}."`
}

func (*evalVerb) Help() string {
	return `With a store, labelled statements are also scored by each --method.

PolNeAR scores the finding of quotations and speakers, and GAP that of pronouns. Neither needs a store or a model.

Examples:
  ethos eval labelled/ votes/congress.tsv
  ethos eval polnear/dev.tar.gz gap/gap-validation.tsv`
}

func (v *evalVerb) Run(c *console) error {
	for _, path := range v.Data {
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		labelled, _ := filepath.Glob(filepath.Join(path, "statements.jsonl*"))
		tables, _ := filepath.Glob(filepath.Join(path, "*.tsv"))
		news := eval.NewsSplit(path, v.Split)
		switch {
		case !info.IsDir():
			if err = v.news(c, path); errors.Is(err, eval.ErrNotNews) {
				err = v.votes(c, path)
			}
		case len(labelled) == 0 && news != "":
			err = v.news(c, news)
		case len(labelled) == 0 && len(tables) == 1:
			err = v.votes(c, tables[0])
		default:
			err = v.labelled(c, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *evalVerb) news(c *console, path string) error {
	scores, err := eval.News(c.ctx, path)
	if err != nil {
		return err
	}
	if v.JSON {
		return printJSON(c, scores...)
	}
	c.print("The quotation finder on %s", path)
	rows := []string{"MEASURE\tSHARE\tCOUNT"}
	for _, s := range scores {
		rows = append(rows, fmt.Sprintf("%s\t%.3f\t%d of %d", s.Measure, s.Share, s.Count, s.Of))
	}
	c.table(append(rows, ""))
	return nil
}

func (v *evalVerb) votes(c *console, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	votes, err := eval.ReadVotes(f)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return v.query(c, func(e *search.Engine) error {
		table, err := eval.Votes(c.ctx, e, votes)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, table...)
		}
		c.print("Stances against %d votes", len(votes))
		rows := []string{"SOURCE\tANSWERED\tCOVERAGE\tACCURACY\tRIGHT ACROSS PARTY LINES"}
		for _, a := range table {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f\t%d of %d", a.Source, a.Answered, a.Coverage, a.Accuracy, a.CrossingRight, a.CrossingAnswered))
		}
		c.table(append(rows, ""))
		return nil
	})
}

func (v *evalVerb) labelled(c *console, dir string) error {
	settings, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	name, err := registry.Canonical(cmp.Or(v.Model, settings.Model))
	if err != nil {
		return err
	}
	classifier, err := registry.OpenAt(c.ctx, name, v.Precision, c.log)
	if err != nil {
		return err
	}
	test := eval.Test{Dir: dir, Split: v.Split, Model: classifier, Topics: topics}
	var report eval.Report
	if settings.Model == "" { // there is no store
		report, err = test.Run(c.ctx, nil)
	} else {
		err = v.query(c, func(e *search.Engine) (err error) {
			report, err = test.Run(c.ctx, e)
			return err
		})
	}
	if err != nil {
		return err
	}
	if v.JSON {
		return cmp.Or(printJSON(c, report.Texts...), printJSON(c, report.Methods...))
	}
	c.print("Model %s on the %s split, by text alone", name, v.Split)
	rows := []string{"TASK\tTOPICS\tROWS\tMACRO F1\tSHOWN RIGHT\tOPPOSITE\tFOUND\tFOUND AT 80%\tFOUND AT 90%\tCALIBRATION ERROR"}
	for _, q := range report.Texts {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f",
			q.Task, q.Topics, q.Rows, q.MacroF1, q.Right, q.Opposite, q.Found, q.FoundAt80, q.FoundAt90, q.CalibrationError))
	}
	c.table(append(rows, ""))
	if len(report.Methods) > 0 {
		c.print("Statements by method, with the stances in %s (model %s)", v.DB, settings.Model)
		rows = []string{"METHOD\tSHOWN\tRIGHT\tOPPOSITE\tFOUND\tMEAN CONFIDENCE"}
		for _, s := range report.Methods {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f", s.Method, s.Shown, s.Right, s.Opposite, s.Found, s.Confidence))
		}
		c.table(append(rows, ""))
	}
	return nil
}
