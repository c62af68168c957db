package cli

import (
	"errors"
	"fmt"
	"slices"

	"ethos/internal/build"
	"ethos/internal/model/registry"
	"ethos/internal/source"
	"ethos/internal/store"
)

// Build has the flags of a build.
type Build struct {
	Inputs []string `arg:"" optional:"" name:"input" help:"Files, folders and archives. The format comes from the content."`
	StoreFlag
	JSONFlag
	Model string `placeholder:"NAME" help:"The classifier: minilm (the default; downloads 330 MB once), linear (offline), or a folder that train wrote."`
	TopicsFlags
	Seeds         string   `placeholder:"FILE" help:"Known stances (person, topic, stance), or IBM's category-stance table."`
	MinSupport    *int     `placeholder:"N" help:"Keep a correlation whose support is above N (default: 10)."`
	PerTerm       *int     `placeholder:"N" help:"Keep an account's newest N posts for each term of a topic. The thesis has 10; 0, the default, keeps all."`
	Occupations   []string `placeholder:"LIST" help:"Count only these occupations as experts. 'thesis' is the thesis's ten, 'all' is the default."`
	Preset        string   `placeholder:"NAME" help:"thesis works out stances as the thesis does, as a baseline; it trains an encoder on the store. default goes back."`
	Base          string   `placeholder:"NAME" help:"The checkpoint that --preset thesis trains: a folder or a Hugging Face name (default: minilm's)."`
	Encoding      string   `placeholder:"NAME" help:"The character set of inputs that are not UTF-8, such as windows-1252."`
	TextColumn    string   `placeholder:"NAME" help:"The column of a table that holds the words."`
	SpeakerColumn string   `placeholder:"NAME" help:"The column of a table that holds the speaker."`
	Sheet         string   `placeholder:"NAME" help:"The sheet of a workbook to read."`
	DateOrder     string   `placeholder:"dmy|mdy" help:"How to read a date such as 01/02/2024."`
}

// BuildValues are what the shell may complete after the flags of a build.
func BuildValues() map[string][]string {
	return map[string][]string{
		"--model": {registry.Default, registry.Linear}, "--preset": {build.DefaultPreset, build.ThesisPreset},
		"--occupations": {"all", "thesis"}, "--date-order": {"dmy", "mdy"},
	}
}

func (v *Build) options() build.Options {
	return build.Options{
		Inputs: v.Inputs, Model: v.Model, Topics: v.Topics, Seeds: v.Seeds, MinSupport: v.MinSupport, PerTerm: v.PerTerm, Occupations: v.Occupations,
		Preset: v.Preset, Base: v.Base, TopicsEncoding: string(v.TopicsEncoding),
		Source: source.Options{Encoding: v.Encoding, TextColumn: v.TextColumn, SpeakerColumn: v.SpeakerColumn, Sheet: v.Sheet, DateOrder: v.DateOrder},
	}
}

// Check reports a mistake in the flags, as a UsageError.
func (v *Build) Check() error {
	if err := v.options().Source.Check(); err != nil {
		return UsageError{err}
	}
	if v.MinSupport != nil && *v.MinSupport < 0 {
		return UsageError{errors.New("--min-support cannot be negative")}
	}
	if v.PerTerm != nil && *v.PerTerm < 0 {
		return UsageError{errors.New("--per-term cannot be negative; 0 keeps all posts")}
	}
	if !slices.Contains([]string{"", build.DefaultPreset, build.ThesisPreset}, v.Preset) {
		return UsageError{fmt.Errorf("--preset is %s or %s, not %q", build.DefaultPreset, build.ThesisPreset, v.Preset)}
	}
	if len(v.Inputs)+len(v.Occupations) == 0 && v.Model+v.Topics+v.Seeds+v.Preset+v.Base == "" && v.MinSupport == nil && v.PerTerm == nil {
		return UsageError{errors.New("build needs a file or a folder to read")}
	}
	return nil
}

// Execute builds the store and prints the report. workers is nil for a build on this machine alone.
func (v *Build) Execute(c *Console, workers build.Workers) error {
	if err := v.Check(); err != nil {
		return err
	}
	opts := v.options()
	opts.Log, opts.Workers = c.Log, workers
	s, err := store.Create(c.Ctx, v.DB)
	if err != nil {
		return err
	}
	report, err := build.Run(c.Ctx, s, opts)
	var fewLabels error
	if errors.Is(err, build.ErrFewLabels) { // the build is whole, so its report comes first
		fewLabels, err = err, nil
	}
	if err = errors.Join(err, s.Close()); err != nil {
		return err
	}
	warnOfProblems(c, report)
	if v.Preset == build.ThesisPreset && fewLabels == nil {
		c.Warn("The thesis preset is a baseline: it gives a side to everybody who is named with a topic, often wrongly. `ethos build --preset default` goes back.")
	}
	if v.JSON {
		err = PrintJSON(c, summary{report.Stats, report.Files, report.Unresolved, report.Stale})
	} else {
		printReport(c, report)
	}
	if n := len(report.Failures); n > 0 {
		err = fmt.Errorf("%s could not be read whole; all the rest was kept:\n%w", Count(n, "input"), errors.Join(report.Failures...))
	}
	return errors.Join(err, fewLabels)
}

// Interrupted says what an interrupt has left behind.
func (*Build) Interrupted() string { return Resumes }
