package main

import "ethos/internal/ui/cli"

// What an interrupt leaves behind, for the verbs that work long or write. The others say only that they were interrupted.

// Only an encoder writes checkpoints.
func (v *trainVerb) Interrupted() string {
	if v.Base+v.From == "" && !v.resumes() {
		return cli.StartsOver
	}
	return cli.Resumes
}

func (v *evalVerb) Interrupted() string {
	if v.Results == "" {
		return cli.StartsOver
	}
	return "the same command skips the runs that are in " + v.Results
}
