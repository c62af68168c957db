package cli

import (
	"errors"
	"fmt"

	"ethos/internal/app"
	"ethos/internal/app/review"
)

type reviewVerb struct {
	Draw   reviewDraw   `cmd:"" help:"Draw a random sample, to be labelled on the page /review."`
	List   reviewList   `cmd:"" default:"withargs" help:"List the samples, newest first."`
	Report reviewReport `cmd:"" help:"Print a sample's accuracy, and the agreement between its reviewers."`
}

func (*reviewVerb) Help() string {
	return `Draw a sample, have it labelled on the page /review, then print its report.
Without a command, it lists the samples.

Examples:
  ethos review draw arguments
  ethos serve
  ethos review report 1`
}

type reviewDraw struct {
	Kind review.Kind `arg:"" enum:"evidence,stances,arguments" help:"One of ${enum}."`
	StoreFlag
	JSONFlag
	Size   int    `default:"100" placeholder:"N" help:"How many items (default: ${default})."`
	Seed   int64  `default:"1" placeholder:"N" help:"The same seed draws the same items (default: ${default})."`
	Topic  string `placeholder:"NAME" help:"Only items on this topic."`
	Source string `placeholder:"NAME" help:"Only one source, such as post, prediction or indirect."`
}

func (*reviewDraw) Help() string {
	return "Example:\n  ethos review draw arguments --size 50 --topic \"gun control\""
}

func (v *reviewDraw) Run(c *Console) error {
	if v.Size < 1 || v.Size > review.MaxSize {
		return Misuse("--size is from 1 to %d", review.MaxSize)
	}
	return v.WithStore(c, func(a *app.App) error {
		sample, err := a.DrawSample(c.Ctx, review.Request{
			Kind: v.Kind, Size: v.Size, Seed: v.Seed, Topic: v.Topic, Source: v.Source,
		})
		if err != nil {
			return err
		}
		if v.JSON {
			return PrintJSON(c, sample)
		}
		c.Print("Sample %d: %s. To label it, run `ethos serve` and open /review/%[1]d.", sample.ID, sample)
		return nil
	})
}

type reviewList struct {
	StoreFlag
	JSONFlag
}

func (*reviewList) Help() string { return "Example:\n  ethos review list --json" }

func (v *reviewList) Run(c *Console) error {
	return v.WithStore(c, func(a *app.App) error {
		samples, err := a.Samples(c.Ctx)
		if err != nil {
			return err
		}
		if len(samples) == 0 {
			c.Warn("There are no samples. Draw one with `ethos review draw arguments`.")
		}
		if v.JSON {
			return PrintJSON(c, samples...)
		}
		for _, sample := range samples {
			printSample(c, sample)
		}
		return nil
	})
}

func printSample(c *Console, s review.Sample) {
	c.Print("Sample %d: %s; seed %d, model %s, %s", s.ID, s, s.Seed, s.Model, s.Made.Format("2006-01-02"))
	for _, r := range s.Reviewers {
		c.Print("  %s: %d of %d labelled", r.Name, r.Labelled, s.Size)
	}
}

type reviewReport struct {
	Sample int64 `arg:"" help:"The sample's number."`
	StoreFlag
	JSONFlag
	Items bool `help:"Print each item with ethos's label and the reviewers', as JSON Lines. Keep it from those who have yet to review."`
}

const nobodyFinished = "Nobody has finished this sample, and labels count only then."

func (*reviewReport) Help() string { return "Example:\n  ethos review report 1" }

func (v *reviewReport) Run(c *Console) error {
	return v.WithStore(c, func(a *app.App) error {
		if v.Items {
			results, err := a.ReviewResults(c.Ctx, v.Sample)
			if err == nil && len(results) == 0 {
				c.Warn(nobodyFinished)
			}
			return errors.Join(err, PrintJSON(c, results...))
		}
		report, err := a.ReviewReport(c.Ctx, v.Sample)
		if err != nil {
			return err
		}
		if len(report.Groups) == 0 {
			c.Warn(nobodyFinished)
		}
		if v.JSON {
			return PrintJSON(c, report)
		}
		printSample(c, report.Sample)
		if len(report.Groups) > 0 {
			c.Table(reportRows(report.Groups))
		}
		return nil
	})
}

func reportRows(groups []review.Group) []string {
	figure := func(x *float64) string {
		if x == nil {
			return "-"
		}
		return fmt.Sprintf("%.3f", *x)
	}
	rows := []string{"\nsource\titems\tno verdict\taccuracy\t95% interval\tsided only\tmacro F1\tagreement\tkappa"}
	for _, g := range groups {
		accuracy, sided, agreement := "-\t-", "-", "-\t-"
		if a := g.Accuracy; a != nil {
			accuracy = fmt.Sprintf("%.3f (%d/%d)\t%.3f-%.3f", a.Value, a.Right, a.Of, a.Low, a.High)
		}
		if g.Sided != nil {
			sided = figure(&g.Sided.Value)
		}
		if a := g.Agreement; a != nil {
			agreement = fmt.Sprintf("%.3f\t%s (%s)", a.Observed, figure(a.Kappa), a.Measure)
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%s\t%s\t%s\t%s",
			g.Source, g.Items, g.Undecided, accuracy, sided, figure(g.MacroF1), agreement))
	}
	return rows
}
