package main

import (
	"slices"

	"ethos/internal/lab/eval"
	"ethos/internal/search"
)

// baselineRow begins the name of each row that comes from the second store.
const baselineRow = "baseline: "

type baselineFlag struct {
	Baseline string `placeholder:"FILE" help:"A second store, such as one built with --preset thesis, to add to the tables of votes and methods."`
}

func (f baselineFlag) addVotes(c *console, table *[]eval.Agreement, votes []eval.Vote) error {
	if f.Baseline == "" {
		return nil
	}
	return storeFlag{f.Baseline}.query(c, func(e *search.Engine) error {
		rows, err := eval.Votes(c.ctx, e, votes)
		for _, row := range slices.DeleteFunc(rows, func(a eval.Agreement) bool { return a.Source == "party alone" }) {
			row.Source = baselineRow + row.Source
			*table = append(*table, row)
		}
		return err
	})
}

func (f baselineFlag) addMethod(c *console, report *eval.Report, test eval.Test) error {
	if f.Baseline == "" {
		return nil
	}
	return storeFlag{f.Baseline}.query(c, func(e *search.Engine) error {
		row, err := test.Graph(c.ctx, e)
		row.Method = baselineRow + row.Method
		report.Methods = append(report.Methods, row)
		return err
	})
}
