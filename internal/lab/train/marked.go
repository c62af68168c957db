package train

import (
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

var (
	// spansTable has the model-labelled spans of IBM's evidence sentences, by hash.
	//
	//go:embed spans.tsv
	spansTable string
	// writtenText has sentences that a model wrote for this project. Under each
	// heading, [+ +] marks an argument for the claim and [- -] one against it.
	//
	//go:embed written.txt
	writtenText string

	footnote = regexp.MustCompile(`\s*\[REF\]?`)
	spanMark = regexp.MustCompile(`\[([+-])(.+?)[+-]\]`)
)

// withSpans labels a sentence by the side that has more of its words.
func withSpans(in model.Input, spans []corpus.Span) model.Sample {
	lead := 0.5 * float64(min(1, len(spans))) // a tie is still an argument
	for _, s := range spans {
		lead += s.Label.Sign() * float64(s.End-s.Start)
	}
	return model.Sample{Input: in, Label: corpus.SideOf(lead), Spans: spans}
}

// marked are the sentences with spans. IBM's need the folder of published sets.
func (s *trainingSet) marked(ctx context.Context, dir string) (all []model.Sample, err error) {
	if dir != "" {
		all, err = s.markedEvidence(ctx, dir)
	}
	isExcluded := func(x model.Sample) bool { return s.excludes(x.Topic) || s.excluded.In(x.Text) }
	return slices.DeleteFunc(append(all, written(writtenText)...), isExcluded), err
}

// markedEvidence joins spansTable to its sentences.
func (s *trainingSet) markedEvidence(ctx context.Context, dir string) (all []model.Sample, err error) {
	spans := map[string][]corpus.Span{}
	for cells := range rowsOf(spansTable) {
		spans[cells[0]] = nil
		for cell := range strings.FieldsSeq(cells[1]) {
			var span corpus.Span
			if _, err := fmt.Sscanf(cell, "%d:%d:%s", &span.Start, &span.End, &span.Label); err != nil {
				return nil, fmt.Errorf("spans.tsv: %q: %w", cell, err)
			}
			spans[cells[0]] = append(spans[cells[0]], span)
		}
	}
	items, err := s.published(ctx, dir, "ibm-evidence-sentences", "unlabelled")
	for _, it := range items {
		it.Text = strings.Join(strings.Fields(footnote.ReplaceAllString(it.Text, "")), " ")
		if found, ok := spans[hashOf(it.Topic.Name+"\n"+it.Text)]; ok {
			all = append(all, withSpans(it.Input, found))
		}
	}
	return all, err
}

func writtenHeading(line string) (name, claim, opposite string, ok bool) {
	cells := strings.Split(strings.TrimSpace(line), " | ")
	if name, ok = strings.CutPrefix(cells[0], "# "); !ok || len(cells) != 3 {
		return "", "", "", false
	}
	return name, cells[1], cells[2], true
}

func written(text string) (all []model.Sample) {
	var t *topic.Topic
	for line := range strings.Lines(text) {
		if name, claim, _, ok := writtenHeading(line); ok {
			t = topic.Phrase(name, claim)
			continue
		}
		if line = strings.TrimSpace(line); line == "" || t == nil {
			continue
		}
		var spans []corpus.Span
		for i, m := range spanMark.FindAllStringSubmatchIndex(line, -1) {
			start := m[0] - 4*i // each earlier span had four marks
			spans = append(spans, corpus.Span{Start: start, End: start + m[5] - m[4], Label: corpus.Pro})
			if line[m[2]] == '-' {
				spans[i].Label = corpus.Con
			}
		}
		all = append(all, withSpans(model.Input{Topic: t, Text: spanMark.ReplaceAllString(line, "$2")}, spans))
	}
	return all
}
