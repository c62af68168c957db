package web

import (
	"cmp"
	"net/http"

	"ethos/internal/app/cite"
	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

type argumentBody struct {
	*search.Why
	Who   speaker
	Quote quote
	// Spanned is true where the argument span is underlined in the quotation.
	Spanned bool
	// Around is the paragraph that the words were found in.
	Around   []piece
	Citation string
	// Held is the speaker's stance as it weighed in, if it did.
	Held *stance
	// TopicURL leads to all arguments on the claim, and MoreURL to the speaker's.
	TopicURL, MoreURL string
	Correct           correcting
}

// score is a row of the table of scores.
type score struct {
	Side           corpus.Label
	Words, Weighed float64
}

// Rows are the scores of each label.
func (b argumentBody) Rows() []score {
	var rows []score
	for _, l := range corpus.Labels {
		rows = append(rows, score{l, b.Scores.Of(l), b.Weighed.Of(l)})
	}
	return rows
}

// Moved reports whether the speaker's stance was weighed with the words.
func (b argumentBody) Moved() bool {
	return b.Method == graph.Combined && b.Weighed != b.Scores && b.Mention.Corrected == ""
}

func (s *site) argument(r *http.Request) (page, error) {
	v := r.URL.Query()
	f := form{Query: search.Query{
		Text: typed(v, "q"), Claim: typed(v, "claim"), Method: cmp.Or(graph.Method(typed(v, "method")), graph.Combined), Limit: pageSize,
	}}
	asked := f.Query
	asked.Text = cmp.Or(f.Text, "any topic") // a catalogue's argument needs none
	if err := asked.Check(); err != nil {
		return problem(http.StatusBadRequest, "Check the address", "It cannot be read: "+err.Error()+"."), nil
	}
	why, err := s.engine.Why(r.Context(), r.PathValue("id"), f.Query)
	if err != nil {
		return page{}, err
	}
	if why == nil {
		return problem(http.StatusNotFound, "No such argument",
			"The link may be cut short, its source may have been removed, or a correction or a later build may have withdrawn it. Search for the topic above."), nil
	}
	if f.usual, err = s.engine.Method(r.Context(), ""); err != nil {
		return page{}, err
	}
	if f.Text = why.On.Name; why.InCatalogue {
		f.Claim = ""
	}
	body := argumentBody{
		Why: why, Who: s.speaker(why.Speaker), Quote: newQuote(why.Hit, why.On, why.Method, why.InCatalogue),
		Around: inContext(why.Text, why.Context), Citation: cite.Text(why.Statement, s.opts.Fiction),
		TopicURL: f.url(), MoreURL: f.with(func(f *form) { f.Person = why.Person }),
	}
	if x := why.SpeakerStance; x != nil {
		held := newStance(*x, why.On)
		body.Held = &held
	}
	if body.Correct, err = s.correcting(r, why.Person); err != nil {
		return page{}, err
	}
	leads, err := s.engine.Leads(r.Context(), why.On, []search.Hit{why.Hit})
	if lead := leads[why.ID]; lead.Span {
		x := ledBy(why.Text, why.On, lead.Bytes, true)
		body.Quote.Words.Whole, body.Spanned = x.Whole, x.Lead != nil
	}
	return page{template: "argument", Title: why.Person + " on " + why.Topic, Body: body, Assets: []string{"corrections.css"}}, err
}
