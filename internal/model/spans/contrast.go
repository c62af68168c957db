package spans

import (
	"context"
	"regexp"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

var (
	// turn is where a sentence turns against what it has said.
	turn = regexp.MustCompile(`(?i)[,;]?\s+(?:but|yet|however|whereas|while|although|even though|though|` +
		`on the other hand)\b,?\s+`)
	// concession is an opening clause that the rest of the sentence turns against.
	concession = regexp.MustCompile(`(?i)^\W*(?:although|even though|though|while|whereas|despite)\b.*?(,\s+)`)
)

// cutAtTurns cuts a sentence's spans where it turns, if each part can hold a reason.
func cutAtTurns(text string, spans []corpus.Span) []corpus.Span {
	turns := turn.FindAllStringIndex(text, -1)
	if m := concession.FindStringSubmatchIndex(text); m != nil {
		turns = append(turns, m[2:4])
	}
	if turns == nil {
		return nil
	}
	words := model.Words(text)
	part := func(from, to int, label corpus.Label) (corpus.Span, bool) {
		outside := func(w corpus.Span) bool { return w.Start < from || w.End > to }
		span, count := trimmed(text, slices.DeleteFunc(slices.Clone(words), outside), label)
		return span, count >= fewestWords
	}
	clauses := slices.Clone(spans)
	for _, at := range turns {
		for i, s := range clauses {
			before, first := part(s.Start, min(at[0], s.End), s.Label)
			after, second := part(max(at[1], s.Start), s.End, s.Label)
			if first && second {
				clauses = slices.Replace(clauses, i, i+1, before, after)
				break
			}
		}
	}
	return clauses
}

// weighClauses asks again about each clause of an argument that turns. Read
// whole, "it cuts traffic, but it costs too much" gives both the last one's side.
func (e *Extractor) weighClauses(ctx context.Context, inputs []model.Input, findings []corpus.Finding) error {
	var asked []model.Input
	clauses := make([][]corpus.Span, len(inputs))
	for i, in := range inputs {
		if all := cutAtTurns(in.Text, findings[i].Spans); len(all) > 1 {
			clauses[i] = all
			for _, c := range all {
				asked = append(asked, model.Input{Topic: in.Topic, Text: in.Text[c.Start:c.End]})
			}
		}
	}
	if asked == nil {
		return nil
	}
	answers, err := e.model.Predict(ctx, model.Spans, asked)
	if err != nil {
		return err
	}
	for i, all := range clauses {
		sides := map[corpus.Label]bool{}
		for j := range all {
			if side := answers[j].Label(); side != corpus.None {
				all[j].Label = side
			}
			sides[all[j].Label] = true
		}
		if answers = answers[len(all):]; len(sides) == 2 {
			findings[i].Spans = all
		}
	}
	return nil
}
