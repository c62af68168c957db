package main

import (
	"errors"
	"fmt"

	"ethos/internal/app"
	"ethos/internal/lab/dataset"
	"ethos/internal/lab/measure"
	"ethos/internal/model/sameside"
	"ethos/internal/ui/cli"
)

func measureSameSide(shared *cli.Console, v *cli.SameSide, settings *app.Settings) error {
	c := &console{ctx: shared.Ctx, out: shared.Out, log: shared.Log}
	if v.File == "" {
		return usageError{errors.New("--measure needs a data set: a folder or a table of labelled texts")}
	}
	set, err := dataset.Read(c.ctx, v.File, dataset.Options{Topics: settings.Topics, Topic: v.Topic, Encoding: string(v.Encoding)})
	if err != nil {
		return err
	}
	judge, err := sameside.Open(c.ctx, settings.Model)
	if err != nil {
		return err
	}
	report, err := measure.Pairs(c.ctx, judge, set)
	if err != nil {
		return err
	}
	if v.JSON {
		return printJSON(c, report)
	}
	c.print("Macro F1 on %d tuning pairs and %d pairs of %s", report.Tuning, report.Pairs, report.Split)
	rows := []string{"WAY\tTUNING\tA FIFTH KNOWN\tREPORTED\tA FIFTH KNOWN\tCALIBRATION ERROR"}
	for _, r := range report.Rows {
		rows = append(rows, fmt.Sprintf("%s\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f", r.Way, r.Tuning, r.TuningKnown, r.MacroF1, r.Known, r.CalibrationError))
	}
	c.table(rows)
	c.print("Weights fitted to the tuning pairs: %+.2v\nWeights fitted to those of %s: %+.2v", report.Tuned, report.Split, report.Refitted)
	return nil
}
