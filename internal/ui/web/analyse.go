package web

import (
	"errors"
	"net/http"
	"slices"

	"ethos/internal/app/analyse"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
	"ethos/internal/ui/guard"
)

// analyseExample is invented, people and town included. Its reasons are plain enough for the demo's linear model.
var analyseExample = analyse.Request{Topic: "minimum wage", Text: `Harbour town splits over pay

The council of Eastmere met on Tuesday to discuss the minimum wage. About two hundred people came.

“Half of my neighbours work two jobs,” said Nora Quill, a nurse. “I support raising the minimum wage because it would lift working families out of poverty and boost the economy.”

Tobias Venn, who runs a bakery, disagreed. “I employ nine people,” he said. “A minimum wage hike would destroy jobs, drive up costs and force small businesses to close, which hurts the very people it is meant to help.”

The council will vote in March.`}

type analyseBody struct {
	analyse.Request
	Catalogue []*topic.Topic
	Limit     int
	Refusal   string
	Result    *analyse.Analysis
}

func (s *site) analyse(r *http.Request) (page, error) {
	topics, err := s.app.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	body := &analyseBody{Catalogue: topics.Topics(), Limit: analyse.MaxCharacters}
	p := page{template: "analyse", Title: "Analyse a text", Body: body}
	// The text comes only in a body: an address ends up in histories and logs.
	body.Request = analyse.Request{Text: r.PostFormValue("text"), Topic: r.FormValue("topic"), Claim: r.FormValue("claim")}
	if r.Method != http.MethodPost {
		return p, nil
	}
	if r.PostFormValue("example") != "" {
		body.Request = analyseExample
	}
	result, err := s.app.Analyse(r.Context(), body.Request)
	if status, clients := guard.StatusOf(err); clients {
		p.status, body.Refusal = status, err.Error()
		if errors.Is(err, corpus.ErrTooLarge) {
			body.Refusal += " “ethos classify --task spans” takes a file of any length."
		}
		return p, nil
	}
	body.Result = &result
	return p, err
}

// Runs is the whole text, cut at its arguments. What lies between them has no label.
func (b *analyseBody) Runs() []analyse.Span {
	letters, at := []rune(b.Text), 0
	var runs []analyse.Span
	for _, s := range b.Result.Spans {
		runs, at = append(runs, analyse.Span{Text: string(letters[at:s.Start])}, s), s.End
	}
	return append(runs, analyse.Span{Text: string(letters[at:])})
}

// On counts the arguments on one side.
func (b *analyseBody) On(side corpus.Label) int {
	return len(slices.DeleteFunc(slices.Clone(b.Result.Spans), func(s analyse.Span) bool { return s.Label != side }))
}
