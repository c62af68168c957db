package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"ethos/internal/app/pairfile"
	"ethos/internal/model/sameside"
	"ethos/internal/sys/progress"
)

type samesideVerb struct {
	File string `arg:"" optional:"" help:"JSON Lines or a table of topic, a, b, and optionally id and same. Default: standard input."`
	settingsFlags
	jsonFlag
	encodingFlag
	Topic       string `placeholder:"TEXT" help:"A topic, or any phrase or claim, for records that name none."`
	Model       string `placeholder:"NAME" help:"A classifier, or the folder of a pair model (default: the store's where there is one)."`
	Paths       *int   `placeholder:"K" help:"Let paths of up to K pairs decide a pair; 0 judges each alone (default: 4)."`
	IgnoreKnown bool   `help:"Judge also the pairs that carry an answer in same."`
	Measure     bool   `help:"Take FILE as a labelled data set: score the model and the paths on it, and fit the weights."`
}

func (*samesideVerb) Help() string {
	return `A record with "same" is known: it keeps that answer, and helps to decide its topic's other pairs.

Example:
  echo '{"topic": "minimum wage", "a": "Raise the minimum wage.", "b": "A higher minimum wage kills jobs."}' | ethos sameside`
}

// judged is a pair's line of output. A bad record keeps its place, with Error set.
type judged struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Same  *bool           `json:"same,omitempty"`
	Score *float64        `json:"score,omitempty"`
	Error string          `json:"error,omitempty"`
}

func (v *samesideVerb) Run(c *console) error {
	paths := sameside.DefaultPaths
	if v.Paths != nil {
		if paths.Length = *v.Paths; paths.Length < 0 {
			return usageError{errors.New("--paths cannot be negative; 0 judges each pair alone")}
		}
	}
	settings, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	if v.Measure {
		return v.measure(c, cmp.Or(v.Model, settings.Model), topics)
	}
	name := inputName(v.File)
	var records []pairfile.Record
	lost := c.read(v.File, v.Encoding, func(in io.Reader) (err error) {
		if records, err = pairfile.Read(c.ctx, in, pairfile.Options{Topics: topics, Topic: v.Topic, IgnoreKnown: v.IgnoreKnown}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	var pairs []sameside.Pair
	known := 0
	for _, r := range records {
		if r.Bad != nil {
			c.warn("%s:%d: %v", name, r.Line, r.Bad)
		} else if pairs = append(pairs, r.Pair); r.Known != "" {
			known++
		}
	}
	if known > 0 && known == len(pairs) {
		c.warn("Every pair carries its answer, so none was judged. --ignore-known judges them.")
	}
	if len(records) == 0 && lost != nil {
		return lost
	}
	judge, err := sameside.Open(c.ctx, cmp.Or(v.Model, settings.Model))
	if err != nil {
		return err
	}
	bar := progress.Start(c.log, "judging", int64(len(pairs)))
	judge.Progress = bar.Add
	scores, err := judge.Decide(c.ctx, pairs, paths)
	if bar.End(); err != nil {
		return err
	}
	if bad := len(records) - len(pairs); bad > 0 {
		lost = errors.Join(lost, fmt.Errorf("%s could not be judged", count(bad, "line")))
	}
	return errors.Join(v.print(c, records, scores), lost)
}

// print takes a score for each record that is not bad.
func (v *samesideVerb) print(c *console, records []pairfile.Record, scores []float64) error {
	claim := ""
	for _, r := range records {
		line := judged{ID: r.ID}
		if r.Bad != nil {
			line.Error = r.Bad.Error()
		} else {
			line.Same, line.Score, scores = new(scores[0] > 0.5), &scores[0], scores[1:]
		}
		switch {
		case v.JSON:
			if err := printJSON(c, line); err != nil {
				return err
			}
		case r.Bad == nil:
			if r.Topic.Claim != claim {
				claim = r.Topic.Claim
				c.print("Claim: %s", oneLine(claim))
			}
			verdict := map[bool]string{true: "same", false: "different"}[*line.Same]
			c.print("%-9s  %.2f  %s\n%17s%s", verdict, *line.Score, oneLine(r.A), "", oneLine(r.B))
		}
	}
	return nil
}
