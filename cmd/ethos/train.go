package main

import (
	"ethos/internal/train"
)

type trainVerb struct {
	Data string `arg:"" help:"A folder with statements.jsonl and evidence.jsonl, gzipped or not. Only the train split is used."`
	Out  string `required:"" placeholder:"FOLDER" help:"Where to write the model. --model takes this folder."`
	settingsFlags
}

func (*trainVerb) Help() string { return "Example:\n  ethos train labelled/ --out my-model" }

func (v *trainVerb) Run(c *console) error {
	_, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	m, err := train.Linear(c.ctx, v.Data, topics, c.log)
	if err != nil {
		return err
	}
	if err := m.Save(v.Out); err != nil {
		return err
	}
	c.print("Wrote the model to %s. Use it with --model %s.", v.Out, v.Out)
	return nil
}
