package cli

import (
	"fmt"
	"strings"

	"ethos/internal/app"
)

type inputsVerb struct {
	StoreFlag
	JSONFlag
}

func (*inputsVerb) Help() string { return "Example:\n  ethos inputs --db research.db" }

func (v *inputsVerb) Run(c *Console) error {
	return v.WithStore(c, func(a *app.App) error {
		inputs, err := a.Inputs(c.Ctx)
		if err != nil {
			return err
		}
		if v.JSON {
			return PrintJSON(c, inputs...)
		}
		rows := []string{"PATH\tFORMAT\tRECORDS\tDOCUMENTS\tBAD\tREAD\tFAULT"}
		for _, in := range inputs {
			fault := oneLine(in.Error)
			rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%d\t%d\t%s\t%s",
				in.Path, strings.Join(in.Formats, ", "), in.Records, in.Kept["documents"], in.Bad,
				in.ReadAt.Format("2006-01-02"), fault))
		}
		c.Table(rows)
		return nil
	})
}
