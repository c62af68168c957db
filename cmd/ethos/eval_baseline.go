package main

import (
	"slices"

	"ethos/internal/lab/eval"
	"ethos/internal/search"
	"ethos/internal/ui/cli"
)

// baselineRow begins the name of each row that comes from the second store.
const baselineRow = "baseline: "

type baselineFlag struct {
	Baseline string `placeholder:"FILE" help:"A second store, such as one built with --preset thesis, to add to the tables of votes and methods."`
}

func (f baselineFlag) addVotes(c *cli.Console, table *[]eval.Agreement, votes []eval.Vote) error {
	if f.Baseline == "" {
		return nil
	}
	return withEngine(c, f.Baseline, func(e *search.Engine) error {
		rows, err := eval.Votes(c.Ctx, e, votes)
		for _, row := range slices.DeleteFunc(rows, func(a eval.Agreement) bool { return a.Source == "party alone" }) {
			row.Source = baselineRow + row.Source
			*table = append(*table, row)
		}
		return err
	})
}

func (f baselineFlag) addMethod(c *cli.Console, report *eval.Report, test eval.Test) error {
	if f.Baseline == "" {
		return nil
	}
	return withEngine(c, f.Baseline, func(e *search.Engine) error {
		row, err := test.Graph(c.Ctx, e)
		row.Method = baselineRow + row.Method
		report.Methods = append(report.Methods, row)
		return err
	})
}
