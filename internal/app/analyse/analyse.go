// Package analyse reads a text that a user brings: where it argues for or
// against a claim, and whom it quotes. Nothing is stored.
package analyse

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/spans"
	"ethos/internal/search"
	"ethos/internal/text"
	"ethos/internal/text/quotes"
	"ethos/internal/text/topic"
)

// The limits keep one request to seconds of model work. The model reads the claim
// again with each sentence, so the number of sentences counts as well as their length.
const (
	MaxCharacters = 20_000
	MaxSentences  = 400
	MaxTopic      = 300
)

// Request is a text and what to read it against.
type Request struct {
	Text string `json:"text"`
	// Topic is a catalogue's topic, or any phrase or claim.
	Topic string `json:"topic"`
	// Claim, if given, replaces the topic's.
	Claim string `json:"claim,omitempty"`
}

// Analysis is what a text holds. Offsets count the code points of the request's text.
type Analysis struct {
	Topic       string `json:"topic"`
	Claim       string `json:"claim"`
	InCatalogue bool   `json:"in_catalogue"`
	Sentences   int    `json:"sentences"`
	// Threshold is the least confidence of one of Spans.
	Threshold float64 `json:"threshold"`
	// Spans are the arguments, in the order of the text.
	Spans []Span `json:"spans"`
	// Unsure are the spans that fall short of Threshold.
	Unsure     []Span          `json:"unsure"`
	Quotations []quotes.Record `json:"quotations"`
}

// Span is a run of words that gives a reason for a side.
type Span struct {
	Start int          `json:"start"`
	End   int          `json:"end"`
	Label corpus.Label `json:"label"`
	// Confidence is the probability that the span's sentence argues for its side.
	Confidence float64 `json:"confidence"`
	Text       string  `json:"text"`
}

// Check reports what is wrong with the request, without any model work.
func (r Request) Check() error {
	// A browser sends each line break as two characters, where its user sees one.
	length := utf8.RuneCountInString(r.Text) - strings.Count(r.Text, "\r\n")
	switch {
	case !utf8.ValidString(r.Text) || !utf8.ValidString(r.Topic) || !utf8.ValidString(r.Claim):
		return corpus.ErrInvalid.Errorf("The text is not UTF-8. Save it as UTF-8 and send it again.")
	case strings.TrimSpace(r.Text) == "":
		return corpus.ErrInvalid.Errorf("There is no text. Paste the text to analyse.")
	case strings.TrimSpace(r.Topic+r.Claim) == "":
		return corpus.ErrInvalid.Errorf("Name a topic or a claim: an argument is for or against something.")
	case max(utf8.RuneCountInString(r.Topic), utf8.RuneCountInString(r.Claim)) > MaxTopic:
		return corpus.ErrInvalid.Errorf("A topic or a claim may have %d characters. Shorten it to one sentence.",
			MaxTopic)
	case length > MaxCharacters:
		return tooLong(length, MaxCharacters, "characters")
	}
	if n := len(sentences(r.Text)); n > MaxSentences {
		return tooLong(n, MaxSentences, "sentences")
	}
	return nil
}

func tooLong(has, limit int, unit string) error {
	return corpus.ErrTooLarge.Errorf("The text has %d %s, and the limit is %d. Analyse it in parts.", has, unit, limit)
}

// Text analyses a text with the store's model and catalogue.
func Text(ctx context.Context, e *search.Engine, r Request) (Analysis, error) {
	if err := r.Check(); err != nil {
		return Analysis{}, err
	}
	topics, err := e.Topics(ctx)
	if err != nil {
		return Analysis{}, err
	}
	finder, err := e.Finder(ctx)
	if err != nil {
		return Analysis{}, err
	}
	return read(ctx, finder, topics, r)
}

func read(ctx context.Context, finder *spans.Extractor, topics *topic.Catalogue, r Request) (Analysis, error) {
	t := r.topic(topics)
	parts := sentences(r.Text)
	inputs := make([]model.Input, len(parts))
	for i, part := range parts {
		inputs[i] = model.Input{Topic: t, Text: unwrap.Replace(r.Text[part.Start:part.End])}
	}
	findings, err := finder.Find(ctx, inputs)
	if err != nil {
		return Analysis{}, err
	}
	a := Analysis{
		Topic: t.Name, Claim: t.Claim, InCatalogue: topics.Lookup(t.Name) == t,
		Sentences: len(parts), Threshold: finder.ShowOn(t),
		Spans: []Span{}, Unsure: []Span{}, Quotations: append([]quotes.Record{}, quotes.Records(r.Text, 0)...),
	}
	for i, f := range findings {
		for _, s := range f.Spans {
			start, end := parts[i].Start+s.Start, parts[i].Start+s.End
			span := Span{utf8.RuneCountInString(r.Text[:start]), utf8.RuneCountInString(r.Text[:end]), s.Label,
				f.Scores.Of(s.Label), r.Text[start:end]}
			if span.Confidence >= a.Threshold {
				a.Spans = append(a.Spans, span)
			} else {
				a.Unsure = append(a.Unsure, span)
			}
		}
	}
	return a, nil
}

func (r Request) topic(topics *topic.Catalogue) *topic.Topic {
	claim := strings.TrimSpace(r.Claim)
	return topics.Resolve(cmp.Or(strings.TrimSpace(r.Topic), claim), claim)
}

// unwrap keeps every byte's place, so that offsets into its result hold for the original.
var unwrap = strings.NewReplacer("\r", " ", "\n", " ", "\t", " ")

// sentences keeps a headline apart from the next line, and a hard-wrapped sentence whole.
func sentences(s string) []text.Span {
	var all []text.Span
	for _, p := range quotes.Paragraphs(s) {
		for _, part := range text.Sentences(unwrap.Replace(s[p.Start:p.End])) {
			all = append(all, text.Span{Start: p.Start + part.Start, End: p.Start + part.End})
		}
	}
	return all
}
