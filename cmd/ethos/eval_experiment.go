package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/lab/experiment"
	"ethos/internal/text/topic"
	"ethos/internal/ui/cli"
)

// experimentFlags say which cells of experiments to run, and where.
type experimentFlags struct {
	Root    string   `name:"data" group:"Experiments" default:"." placeholder:"FOLDER" help:"Where an experiment's paths start. Its store is --db, which may be a dump."`
	Results string   `group:"Experiments" placeholder:"FILE" help:"Append each finished run to this file, and skip those that it has."`
	Only    []string `group:"Experiments" sep:"none" placeholder:"TEXT" help:"Run only the rows of this family, or with this in their name. Can be repeated."`
	Shard   string   `group:"Experiments" placeholder:"I/N" help:"Run only the Ith of every N runs, from 1 to N."`
	Report  bool     `group:"Experiments" help:"Train nothing, and print the tables of --results as Markdown."`
}

func (f experimentFlags) given() bool { return f.Results+f.Shard != "" || f.Only != nil || f.Report }

// ownTopics leaves the store out, so that a dump can stand in for it.
func (v *evalVerb) ownTopics(c *cli.Console) (*topic.Catalogue, error) {
	settings, err := cli.SettingsFlags{TopicsFlags: v.TopicsFlags}.Settings(c, "")
	if err != nil {
		return nil, err
	}
	return settings.Topics, nil
}

// experiments runs the files and prints their tables.
func (v *evalVerb) experiments(c *cli.Console, files []string) error {
	var all []*experiment.Experiment
	for _, file := range files {
		e, err := experiment.Load(file, string(v.Encoding))
		if err != nil {
			return err
		}
		all = append(all, e)
	}
	return v.runExperiments(c, all)
}

// family runs the experiment of one row that the flags describe.
func (v *evalVerb) family(c *cli.Console, path string) error {
	row, err := v.row()
	if err != nil {
		return err
	}
	set, err := v.set(path, nil)
	if err != nil {
		return err
	}
	if set.Path, err = filepath.Abs(path); err != nil {
		return err
	}
	e := &experiment.Experiment{
		Name: filepath.Base(set.Path), Data: set.Source, Protocol: v.Protocol, Division: v.Division,
		Pairs: experiment.Pairing{Learn: v.Pairs, Test: v.Pairs}, Rows: []experiment.Row{row},
	}
	if err := e.Prepare(); err != nil {
		return corpus.ErrInvalid.Wrap(err)
	}
	return v.runExperiments(c, []*experiment.Experiment{e})
}

func (v *evalVerb) runExperiments(c *cli.Console, all []*experiment.Experiment) (err error) {
	runner := experiment.Runner{Root: v.Root, Store: v.DB, Only: v.Only, Encoding: string(v.Encoding)}
	if v.Shard != "" {
		if _, err := fmt.Sscanf(v.Shard+"\n", "%d/%d\n", &runner.Shard, &runner.Shards); err != nil || runner.Shard < 1 || runner.Shard > runner.Shards {
			return cli.Misuse("--shard is I/N with I from 1 to N, such as 1/4, not %q", v.Shard)
		}
		runner.Shard--
	}
	if _, err := os.Stat(v.Results); v.Report && err != nil {
		return cli.Misuse("--report needs --results with a file that an earlier eval wrote")
	}
	if runner.Topics, err = v.ownTopics(c); err != nil {
		return err
	}
	if runner.Results, err = experiment.OpenResults(v.Results); err != nil {
		return err
	}
	if !v.Report {
		err = runner.Run(c.Ctx, all)
	}
	for _, e := range all {
		switch table := e.Table(runner.Results); {
		case err != nil && table.Runs == nil:
		case v.JSON:
			err = cmp.Or(cli.PrintJSON(c, table.Lines...), err)
		case v.Report:
			c.Print("%s", table.Markdown())
		default:
			c.Print("%s", table.Title)
			var rows []string
			for _, cells := range table.Grid() {
				rows = append(rows, strings.Join(cells, "\t"))
			}
			c.Table(append(rows, table.Cost(), ""))
		}
	}
	return err
}

// scoreSet scores a finished model on any labelled set.
func (v *evalVerb) scoreSet(c *cli.Console, path string) error {
	settings, name, err := v.model(c)
	if err != nil {
		return err
	}
	set, err := v.set(path, settings.Topics)
	if err != nil {
		return err
	}
	scoring, err := set.Score(c.Ctx, name, v.Split)
	if err != nil {
		return err
	}
	if v.JSON {
		return cli.PrintJSON(c, scoring)
	}
	c.Print("Model %s on %s (task %s, split %s, %s)", name, scoring.Set, scoring.Task, scoring.Split, cli.Count(scoring.Samples, "sample"))
	for _, score := range scoring.Scores {
		rows := []string{"CLASS\tCOUNT\tPRECISION\tRECALL"}
		for _, class := range score.Classes {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f", class.Name, class.Count, class.Precision, class.Recall))
		}
		c.Table(append(rows, fmt.Sprintf("Macro F1 of %d classes: %.3f", len(score.Classes), score.MacroF1), ""))
	}
	return nil
}

// dump writes a set, such as a store's distant labels, as JSON Lines.
func (v *evalVerb) dump(c *cli.Console, path string) error {
	topics, err := v.ownTopics(c)
	if err != nil {
		return err
	}
	source, err := v.set(path, topics)
	if err != nil {
		return err
	}
	set, err := dataset.Read(c.Ctx, path, source.Options)
	if err != nil {
		return err
	}
	return dataset.Write(c.Out, set)
}
