package main

import "ethos/internal/ui/cli"

// What an interrupt leaves behind, for the verbs that work long or write. The others say only that they were interrupted.

const startsOver = "the same command starts over"

func (v *fetchVerb) Interrupted() string {
	return "what was downloaded is kept in " + v.Dir + ", and " + cli.Resumes
}

func (*forgetVerb) Interrupted() string { return cli.Resumes }

func (*indexVerb) Interrupted() string {
	return "what was published before still serves, and " + startsOver
}

// Only an encoder writes checkpoints.
func (v *trainVerb) Interrupted() string {
	if v.Base+v.From == "" && !v.resumes() {
		return startsOver
	}
	return cli.Resumes
}

func (v *evalVerb) Interrupted() string {
	if v.Results == "" {
		return startsOver
	}
	return "the same command skips the runs that are in " + v.Results
}
