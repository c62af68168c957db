package main

import (
	"fmt"
	"strings"

	"ethos/internal/search"
)

type inputsVerb struct {
	storeFlag
	jsonFlag
}

func (*inputsVerb) Help() string { return "Example:\n  ethos inputs --db research.db" }

func (v *inputsVerb) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		inputs, err := e.Store().Inputs(c.ctx)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, inputs...)
		}
		rows := []string{"PATH\tFORMAT\tRECORDS\tDOCUMENTS\tBAD\tREAD\tFAULT"}
		for _, in := range inputs {
			fault := oneLine(in.Error)
			rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%d\t%d\t%s\t%s",
				in.Path, strings.Join(in.Formats, ", "), in.Records, in.Kept["documents"], in.Bad, in.ReadAt.Format("2006-01-02"), fault))
		}
		c.table(rows)
		return nil
	})
}
