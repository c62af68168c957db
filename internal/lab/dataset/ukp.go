package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

var errWithheld = errors.New("the sentence is missing: the official release leaves the sentences out, so fill them in with its authors' script")

func (r *reading) ukp(f file) error {
	seen := map[string]int{}
	return r.rows(f, bare, nil, func(row row) error {
		if row.get("sentence") == "" {
			return errWithheld
		}
		id := numbered(seen, row.get("topic")+"/"+row.get("sentencehash"))
		return r.add(item(id, r.bareTopic(row.get("topic")), row.get("sentence")), row.get("annotation"), row.get("set"))
	})
}

// numbered tells the rows of one id apart.
func numbered(seen map[string]int, id string) string {
	if seen[id]++; seen[id] > 1 {
		return id + "#" + strconv.Itoa(seen[id])
	}
	return id
}

// aurc joins the set's three files, whose rows are in different orders.
func (r *reading) aurc(f file) error {
	splits, stances := map[string]map[string]string{}, map[string]string{}
	err := r.rowsBeside(f, "aurc_domain_splits.tsv", quoted('\t'), nil, func(row row) error {
		places := map[string]string{}
		for name, key := range map[string]string{"in-domain": "indomain", "cross-domain": "crossdomain"} {
			split, err := splitOf(row.get(key))
			if err != nil {
				return err
			}
			if split != "" {
				places[name] = split
			}
		}
		if len(places) > 0 {
			splits[row.get("sentencehash")] = places
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = r.rowsBeside(f, "aurc_sentence_level_stance.tsv", quoted('\t'), nil, func(row row) error {
		stances[row.get("sentencehash")] = row.get("sentencelevelstance")
		return nil
	})
	if err != nil {
		return err
	}
	return r.rows(f, quoted('\t'), nil, func(row row) (err error) {
		if row.get("sentence") == "" {
			return errWithheld
		}
		hash := row.get("sentencehash")
		it := item(hash, r.bareTopic(row.get("topic")), row.raw("sentence"))
		if it.Spans, err = segments(it.Text, row.get("mergedsegments")); err != nil {
			return err
		}
		it.Splits = splits[hash]
		return r.add(it, stances[hash], it.Splits["in-domain"])
	})
}

var (
	segmentList = regexp.MustCompile(`^\('false', '(.*)', '(.*)'\)$`)
	segment     = regexp.MustCompile(`\((\d{1,9}),(\d{1,9})\)`)
)

// segments reads ('false', '(21,22);(49,132);', 'con;pro;'): starts and lengths.
func segments(text, cell string) ([]corpus.Span, error) {
	if strings.HasPrefix(cell, "('true'") {
		return nil, nil
	}
	var places [][]string
	var sides []string
	if m := segmentList.FindStringSubmatch(cell); m != nil {
		places, sides = segment.FindAllStringSubmatch(m[1], -1), strings.Split(strings.TrimSuffix(m[2], ";"), ";")
	}
	// Where the authors' corrections joined spans of one side, their sides are still listed.
	if len(sides) > len(places) && len(slices.Compact(slices.Clone(sides))) == 1 {
		sides = sides[:len(places)]
	}
	if places == nil || len(places) != len(sides) {
		return nil, fmt.Errorf("merged_segments is %.60q, and no list of spans and their sides", cell)
	}
	var spans []writtenSpan
	for i, place := range places {
		start, _ := strconv.Atoi(place[1]) // The pattern allows only numbers.
		length, _ := strconv.Atoi(place[2])
		spans = append(spans, writtenSpan{start, start + length, sides[i]})
	}
	return inBytes(text, spans)
}

// writtenSpan is a span as files have it: in code points.
type writtenSpan struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Label string `json:"label"`
}

// inBytes checks and sorts a text's spans.
func inBytes(text string, written []writtenSpan) (spans []corpus.Span, err error) {
	var at []int
	for i := range text {
		at = append(at, i)
	}
	at = append(at, len(text))
	slices.SortFunc(written, func(a, b writtenSpan) int { return cmp.Compare(a.Start, b.Start) })
	for i, s := range written {
		label, err := labelOf(s.Label, model.Spans)
		switch {
		case err != nil:
			return nil, fmt.Errorf("in a span, %w", err)
		case s.Start < 0 || s.End <= s.Start || s.End >= len(at):
			return nil, fmt.Errorf("the span from %d to %d is not within the text's %d characters: count code points from 0", s.Start, s.End, len(at)-1)
		case i > 0 && s.Start < written[i-1].End:
			return nil, fmt.Errorf("two spans overlap at %d: give each word one side", s.Start)
		case label != corpus.None:
			spans = append(spans, corpus.Span{Start: at[s.Start], End: at[s.End], Label: label})
		}
	}
	return spans, nil
}

// mainSide is the side of most of a text's spans, by length, else of the first.
func mainSide(spans []corpus.Span) corpus.Label {
	sum := 0.0
	for _, s := range spans {
		sum += s.Label.Sign() * float64(s.End-s.Start)
	}
	switch {
	case spans == nil:
		return corpus.None
	case sum == 0:
		return spans[0].Label
	}
	return corpus.SideOf(sum)
}
