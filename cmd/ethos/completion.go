package main

import (
	"ethos/internal/app/export"
	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/ui/cli"
)

// flagValues are the words that the shell may complete where a verb, and not kong, checks them.
func flagValues() map[string][]string {
	values := cli.BuildValues()
	values["export"] = export.Kinds()
	for _, kind := range export.Kinds() {
		values["export --format"] = append(values["export --format"], export.Formats(kind)...)
	}
	values["--kind"] = spelt(corpus.Kinds)
	values["--sort"] = spelt(search.Sorts)
	return values
}

func spelt[T ~string](values []T) (all []string) {
	for _, v := range values {
		all = append(all, string(v))
	}
	return all
}
