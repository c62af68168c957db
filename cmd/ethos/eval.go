package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ethos/internal/app"
	"ethos/internal/lab/eval"
	"ethos/internal/lab/experiment"
	"ethos/internal/model/registry"
	"ethos/internal/nn/tensor"
	"ethos/internal/search"
	"ethos/internal/source"
	"ethos/internal/ui/cli"
)

type evalVerb struct {
	Data []string `arg:"" help:"An experiment's YAML file, or a folder of them; a labelled set, as train takes; a table of votes, or its folder; or a split of PolNeAR or GAP, or their folder."`
	cli.SettingsFlags
	cli.JSONFlag
	baselineFlag
	Model     string           `placeholder:"NAME" help:"The classifier to score (default: the store's where there is one)."`
	Split     string           `default:"dev" help:"The split to score, or all of a set (default: ${default})."`
	Precision tensor.Precision `default:"int8" enum:"int8,bf16,fp32" help:"What an encoder runs at: ${enum}."`
	Dump      bool             `help:"Print the set as JSON Lines, which can stand in for it."`

	experimentFlags
	familyFlags
	Protocol string `group:"Any family on any set" placeholder:"NAME" help:"How --family is tested: split (the set's own, the default), 7:2:1, cross-topic or cross-expert."`
	setFlags
}

func (*evalVerb) Help() string {
	return `With a store, labelled statements are also scored by each --method.

PolNeAR scores the finding of quotations and speakers, and GAP that of pronouns. Neither needs a store or a model.

Examples:
  ethos eval labelled/ votes/congress.tsv
  ethos eval polnear/dev.tar.gz gap/gap-validation.tsv
  ethos eval experiments/ --data data/ --results results.jsonl
  ethos eval ukp-sentential/ --model linear --split test
  ethos eval my.csv --family bag --protocol cross-topic`
}

func (v *evalVerb) Run(c *cli.Console) error {
	var experiments, others []string
	for _, path := range v.Data {
		if _, err := os.Stat(path); err != nil {
			return err
		}
		// A set's folder may hold a topics file, which is YAML too.
		if files := experiment.Files(path); files != nil && !isLabelled(path) {
			experiments = append(experiments, files...)
		} else {
			others = append(others, path)
		}
	}
	trains := v.familyFlags.given() || v.Protocol != ""
	switch {
	case experiments != nil && (trains || v.setFlags.given() || v.Model != "" || v.Dump):
		return cli.Misuse("an experiment's file names its own data and models; --only picks among its rows")
	case trains && v.Model != "":
		return cli.Misuse("--model scores a finished model and --family trains a new one; give one of them")
	case experiments == nil && !trains && v.experimentFlags.given():
		return cli.Misuse("--results, --only, --shard and --report are for an experiment's YAML file")
	}
	for _, path := range others {
		score := v.score
		if v.Dump {
			score = v.dump
		} else if trains {
			score = v.family
		}
		if err := score(c, path); err != nil {
			return err
		}
	}
	if experiments == nil {
		return nil
	}
	return v.experiments(c, experiments)
}

func isLabelled(dir string) bool {
	found, _ := filepath.Glob(filepath.Join(dir, "statements.jsonl*"))
	return found != nil
}

// score tells by its content what a path holds.
func (v *evalVerb) score(c *cli.Console, path string) error {
	if v.setFlags.given() {
		return v.scoreSet(c, path)
	}
	if isLabelled(path) {
		return v.labelled(c, path)
	}
	if holdsKeyPoints(path) && (v.Model == "" || v.Model == registry.Linear) {
		return v.keyPoints(c, path)
	}
	table := path
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if err := v.news(c, path); !errors.Is(err, eval.ErrNotNews) {
			return err
		}
	} else if news := eval.NewsSplit(path, v.Split); news != "" {
		return v.news(c, news)
	} else if tables, _ := filepath.Glob(filepath.Join(path, "*.tsv")); len(tables) == 1 {
		table = tables[0]
	} else if files, _ := source.List([]string{path}); len(files) == 1 {
		table = files[0]
	}
	if eval.IsVotes(c.Ctx, table, string(v.Encoding)) {
		return v.votes(c, table)
	}
	return v.scoreSet(c, path)
}

func (v *evalVerb) news(c *cli.Console, path string) error {
	scores, err := eval.News(c.Ctx, path)
	if err != nil {
		return err
	}
	if v.JSON {
		return cli.PrintJSON(c, scores...)
	}
	c.Print("The quotation finder on %s", path)
	rows := []string{"MEASURE\tSHARE\tCOUNT"}
	for _, s := range scores {
		rows = append(rows, fmt.Sprintf("%s\t%.3f\t%d of %d", s.Measure, s.Share, s.Count, s.Of))
	}
	c.Table(append(rows, ""))
	return nil
}

func (v *evalVerb) votes(c *cli.Console, path string) error {
	votes, err := eval.ReadVotes(c.Ctx, path, string(v.Encoding))
	if err != nil {
		return err
	}
	return withEngine(c, v.DB, func(e *search.Engine) error {
		table, err := eval.Votes(c.Ctx, e, votes)
		if err = cmp.Or(err, v.addVotes(c, &table, votes)); err != nil {
			return err
		}
		if v.JSON {
			return cli.PrintJSON(c, table...)
		}
		c.Print("Stances against %d votes", len(votes))
		rows := []string{"SOURCE\tANSWERED\tCOVERAGE\tACCURACY\tRIGHT ACROSS PARTY LINES"}
		for _, a := range table {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f\t%d of %d", a.Source, a.Answered, a.Coverage, a.Accuracy, a.CrossingRight, a.CrossingAnswered))
		}
		c.Table(append(rows, ""))
		return nil
	})
}

// model gives the store's settings, and the name of the model to score.
func (v *evalVerb) model(c *cli.Console) (settings *app.Settings, name string, err error) {
	if settings, err = v.Settings(c, ""); err == nil {
		name, err = registry.Canonical(cmp.Or(v.Model, settings.Model))
	}
	return settings, name, err
}

func (v *evalVerb) labelled(c *cli.Console, dir string) error {
	settings, name, err := v.model(c)
	if err != nil {
		return err
	}
	classifier, err := registry.OpenAt(c.Ctx, name, v.Precision)
	if err != nil {
		return err
	}
	test := eval.Test{Dir: dir, Split: v.Split, Model: classifier, Topics: settings.Topics}
	var report eval.Report
	if settings.Model == "" { // there is no store
		report, err = test.Run(c.Ctx, nil)
	} else {
		err = withEngine(c, v.DB, func(e *search.Engine) (err error) {
			report, err = test.Run(c.Ctx, e)
			return err
		})
	}
	if err = cmp.Or(err, v.addMethod(c, &report, test)); err != nil {
		return err
	}
	if v.JSON {
		return cmp.Or(cli.PrintJSON(c, report.Texts...), cli.PrintJSON(c, report.Methods...))
	}
	c.Print("Model %s on the %s split, by text alone", name, v.Split)
	rows := []string{"TASK\tTOPICS\tROWS\tMACRO F1\tSHOWN RIGHT\tOPPOSITE\tFOUND\tFOUND AT 80%\tFOUND AT 90%\tCALIBRATION ERROR"}
	for _, q := range report.Texts {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f",
			q.Task, q.Topics, q.Rows, q.MacroF1, q.Right, q.Opposite, q.Found, q.FoundAt80, q.FoundAt90, q.CalibrationError))
	}
	c.Table(append(rows, ""))
	if len(report.Methods) > 0 {
		c.Print("Statements by method, with the stances in %s (model %s)", v.DB, settings.Model)
		rows = []string{"METHOD\tSHOWN\tRIGHT\tOPPOSITE\tFOUND\tMEAN CONFIDENCE"}
		for _, s := range report.Methods {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f", s.Method, s.Shown, s.Right, s.Opposite, s.Found, s.Confidence))
		}
		c.Table(append(rows, ""))
	}
	return nil
}

// withEngine runs do on the search engine of the store at path.
func withEngine(c *cli.Console, path string, do func(*search.Engine) error) error {
	return cli.StoreFlag{DB: path}.WithStore(c, func(a *app.App) error { return do(a.Engine()) })
}
