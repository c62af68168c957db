package main

import (
	"cmp"
	"errors"
	"fmt"

	"ethos/internal/lab/dataset"
	"ethos/internal/lab/measure"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

func (v *samesideVerb) measure(c *console, name string, topics *topic.Catalogue) error {
	if v.File == "" {
		return usageError{errors.New("--measure needs a data set: a folder or a table of labelled texts")}
	}
	set, err := dataset.Read(c.ctx, v.File, dataset.Options{Topics: topics, Topic: v.Topic, Encoding: string(v.Encoding)})
	if err != nil {
		return err
	}
	judge, err := openJudge(c, name)
	if err != nil {
		return err
	}
	report, err := measure.Pairs(c.ctx, judge, set)
	if err != nil {
		return err
	}
	var settlings []measure.Settling
	if judge.Sides != nil && set.Task == model.Statement {
		if settlings, err = measure.Settlings(c.ctx, judge, set); err != nil {
			return err
		}
	}
	if v.JSON {
		return cmp.Or(printJSON(c, report), printJSON(c, settlings...))
	}
	c.print("Macro F1 on %d tuning pairs and %d pairs of %s", report.Tuning, report.Pairs, report.Split)
	rows := []string{"WAY\tTUNING\tA FIFTH KNOWN\tREPORTED\tA FIFTH KNOWN\tCALIBRATION ERROR"}
	for _, r := range report.Rows {
		rows = append(rows, fmt.Sprintf("%s\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f", r.Way, r.Tuning, r.TuningKnown, r.MacroF1, r.Known, r.CalibrationError))
	}
	c.table(rows)
	c.print("Weights fitted to the tuning pairs: %+.2v\nWeights fitted to those of %s: %+.2v", report.Tuned, report.Split, report.Refitted)
	if settlings != nil {
		c.print("\nSettling the unsure statements of %s", report.Split)
		rows = []string{"WAY\tSHOWN\tRIGHT\tOPPOSITE\tFOUND\tFOUND AT 90%\tUNSURE ON THEIR SIDE"}
		for _, s := range settlings {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%d of %d", s.Way, s.Shown, s.Right, s.Opposite, s.Found, s.FoundAt90, s.UnsureRight, s.Unsure))
		}
		c.table(rows)
	}
	return nil
}
