package cli

import (
	"ethos/internal/app"
)

type statsVerb struct {
	StoreFlag
	JSONFlag
}

func (*statsVerb) Help() string { return "Example:\n  ethos stats --json" }

func (v *statsVerb) Run(c *Console) error {
	return v.WithStore(c, func(a *app.App) error {
		stats, err := a.Stats(c.Ctx)
		if err != nil {
			return err
		}
		if v.JSON {
			return PrintJSON(c, stats)
		}
		printStats(c, stats)
		return nil
	})
}
