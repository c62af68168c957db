package main

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"

	"ethos/internal/corpus"
	"ethos/internal/lab/experiment"
	"ethos/internal/lab/learners"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
	"ethos/internal/text/topic"
	"ethos/internal/ui/cli"
)

// familyFlags describe a learner.
type familyFlags struct {
	Family  string   `group:"Any family on any set" placeholder:"NAME" help:"The family of model: bag, recurrent or tunable."`
	Option  []string `group:"Any family on any set" sep:"none" placeholder:"KEY=VALUE" help:"An option of the family. Can be repeated."`
	Mask    bool     `group:"Any family on any set" help:"Hide the topic's terms and the person in every text."`
	Balance string   `group:"Any family on any set" default:"" enum:",oversample,undersample" help:"Even the classes out: oversample, or undersample for an ensemble."`
}

// setFlags say how a labelled set is read.
type setFlags struct {
	cli.EncodingFlag
	Read     []string `group:"Any family on any set" sep:"none" placeholder:"KEY=VALUE" help:"How to read the set, such as part=evidence or text_column=body. Can be repeated."`
	Division string   `group:"Any family on any set" placeholder:"NAME" help:"Which of the set's official splits to go by, such as cross-domain."`
	Pairs    int      `group:"Any family on any set" placeholder:"N" help:"Draw N pairs of each topic's arguments, for the same-side task."`
}

func (f familyFlags) given() bool { return f.Family+f.Balance != "" || f.Option != nil || f.Mask }

// resumes reports whether the learner keeps a checkpoint.
func (f familyFlags) resumes() bool {
	return f.Family == transformer.Family && f.Balance != registry.Undersample
}

func (f familyFlags) row() (experiment.Row, error) {
	row := experiment.Row{Family: f.Family, Mask: f.Mask, Balance: f.Balance}
	if f.Family == "" {
		return row, cli.Misuse("name the family with --family: %s", strings.Join(learners.Names(), ", "))
	}
	return row, decodeSettings("--option", f.Option, &row.Options)
}

func (f setFlags) given() bool { return f.Read != nil || f.Division != "" || f.Pairs != 0 }

func (f setFlags) set(path string, topics *topic.Catalogue) (experiment.Direct, error) {
	d := experiment.Direct{Source: experiment.Source{Path: path}, Division: f.Division, Pairs: f.Pairs}
	d.Encoding = string(f.Encoding)
	if d.Topics = topics; f.Pairs != 0 && f.Pairs < 4 {
		return d, cli.Misuse("--pairs is at least 4")
	}
	return d, decodeSettings("--read", f.Read, &d.Options)
}

// decodeSettings reads KEY=VALUE words as an experiment's file would have them.
// A value is plain text, a number or true or false, or else a map in braces.
func decodeSettings(flag string, settings []string, into any) error {
	if settings == nil {
		return nil
	}
	values := map[string]*yaml.Node{}
	for _, setting := range settings {
		key, value, ok := strings.Cut(setting, "=")
		if !ok {
			return cli.Misuse("%s takes KEY=VALUE, not %q", flag, setting)
		}
		values[key] = &yaml.Node{Kind: yaml.ScalarNode, Value: value}
		if document := new(yaml.Node); strings.HasPrefix(value, "{") && yaml.Unmarshal([]byte(value), document) == nil {
			values[key] = document.Content[0]
		}
	}
	content, err := yaml.Marshal(values)
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(content))
		decoder.KnownFields(true)
		err = decoder.Decode(into)
	}
	if err != nil {
		return cli.Misuse("%s: %w", flag, err)
	}
	return nil
}

// family trains a learner of any family.
func (v *trainVerb) family(c *cli.Console, command *kong.Context, topics *topic.Catalogue) error {
	for _, step := range command.Path {
		if f := step.Flag; f != nil && f.Group != nil && f.Group.Key == "Encoder" && f.Name != "db" {
			return cli.Misuse("--%s does not go with --family; a family's settings are given as --option KEY=VALUE", f.Name)
		}
	}
	row, err := v.row()
	if err != nil {
		return err
	}
	set, err := v.set(v.Data, topics)
	if err != nil {
		return err
	}
	task, learn, check, err := set.Training(c.Ctx)
	if err != nil {
		return err
	}
	spec := row.Spec(task)
	spec.Checkpoint = filepath.Join(v.Out, registry.CheckpointFile)
	learner, err := learners.New(spec)
	if err != nil {
		return corpus.ErrInvalid.Wrap(err)
	}
	if err := learner.Fit(c.Ctx, learn, check); err != nil {
		return err
	}
	if err := registry.SaveLearner(v.Out, spec, learner); err != nil || !v.resumes() {
		return err // any checkpoint is another run's
	}
	return registry.RemoveCheckpoint(v.Out)
}
