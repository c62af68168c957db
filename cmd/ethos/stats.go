package main

import (
	"ethos/internal/search"
	"ethos/internal/ui/cli"
)

type statsVerb struct {
	storeFlag
	jsonFlag
}

func (*statsVerb) Help() string { return "Example:\n  ethos stats --json" }

func (v *statsVerb) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		stats, err := e.Store().Stats(c.ctx)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, stats)
		}
		cli.PrintStats(c.shared(), stats)
		return nil
	})
}
