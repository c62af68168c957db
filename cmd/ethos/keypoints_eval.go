package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"ethos/internal/lab/dataset"
	"ethos/internal/lab/eval"
	"ethos/internal/model/embed"
	"ethos/internal/model/registry"
	"ethos/internal/search/keypoint"
	"ethos/internal/ui/cli"
)

// holdsKeyPoints reports whether a path is the folder of IBM's KPA 2021.
func holdsKeyPoints(path string) bool {
	entries, _ := os.ReadDir(path)
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return strings.HasPrefix(strings.ToLower(e.Name()), "key_points") })
}

func (v *evalVerb) keyPoints(c *cli.Console, dir string) error {
	set, err := dataset.ReadKeyPoints(c.Ctx, dir, dataset.Options{})
	if err != nil {
		return err
	}
	words, err := eval.MatchKeyPoints(c.Ctx, set, v.Split, keypoint.Measure{})
	if err != nil {
		return err
	}
	results := []eval.Matching{words}
	if v.Model != registry.Linear {
		encoder, err := embed.OpenEncoder(c.Ctx)
		if err != nil {
			return fmt.Errorf("%w; --model linear scores TF-IDF alone", err)
		}
		both, err := eval.MatchKeyPoints(c.Ctx, set, v.Split, keypoint.Measure{Embedder: encoder})
		if err != nil {
			return err
		}
		results = append(results, both)
	}
	if v.JSON {
		return cli.PrintJSON(c, results...)
	}
	c.Print("Key-point matching on the %s split, as mean average precision", v.Split)
	rows := []string{"MEASURE\tSTRICT\tRELAXED\tSTRICT, UNSCALED\tRELAXED, UNSCALED"}
	pairs := []string{"MEASURE\tLIKENESS\tPRECISION\tRECALL\t"}
	for _, r := range results {
		rows = append(rows, fmt.Sprintf("%s\t%.3f\t%.3f\t%.3f\t%.3f", r.Measure, r.Strict, r.Relaxed, r.StrictUnscaled, r.RelaxedUnscaled))
		for _, t := range r.Thresholds {
			pairs = append(pairs, fmt.Sprintf("%s\t%.2f\t%.3f\t%.3f\t%s",
				r.Measure, t.Similarity, t.Precision, t.Recall, map[bool]string{true: "used"}[t.Used]))
		}
	}
	c.Table(append(rows, ""))
	c.Print("Whether two arguments that are so alike share a key point")
	c.Table(append(pairs, ""))
	return nil
}
