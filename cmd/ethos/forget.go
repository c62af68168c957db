package main

import (
	"ethos/internal/build"
	"ethos/internal/search"
	"ethos/internal/ui/cli"
)

type forgetVerb struct {
	Inputs []string `arg:"" name:"input" help:"Files that were read, or the folders that hold them. They need not exist any more."`
	storeFlag
	jsonFlag
}

func (*forgetVerb) Help() string { return "Example:\n  ethos forget quotes.csv" }

func (v *forgetVerb) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		report, err := build.Forget(c.ctx, e.Store(), v.Inputs, c.log)
		if err != nil {
			return err
		}
		cli.WarnOfStale(c.shared(), report)
		if v.JSON {
			return printJSON(c, report.Stats)
		}
		c.print("Forgot %s. The store now holds:", count(len(report.Files), "file"))
		cli.PrintStats(c.shared(), report.Stats)
		return nil
	})
}
