package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

type methodFlag struct {
	Method graph.Method `default:"" enum:",combined,text,graph" placeholder:"M" help:"How a statement gets its side: combined, text or graph (default: combined; graph under the thesis preset)."`
}

type searchVerb struct {
	Query []string `arg:"" help:"A topic, a question, a name with a topic, or any phrase."`
	storeFlag
	jsonFlag
	methodFlag
	From    string        `default:"experts" enum:"experts,documents" help:"Where to look: experts (people's own words) or documents (any sentence of the news and pages that were read)."`
	Limit   int           `default:"10" placeholder:"N" help:"The most arguments on each side, 0 for all (default: ${default})."`
	Person  string        `placeholder:"NAME" help:"Only this person's words."`
	Since   string        `placeholder:"DATE" help:"Only words from this year, month or day on."`
	Until   string        `placeholder:"DATE" help:"Only words up to this year, month or day."`
	Kind    []corpus.Kind `placeholder:"KIND" help:"Only quotation, post, news or speech."`
	Citable bool          `help:"Only words with a date, and a link or a cited source."`
	Claim   string        `placeholder:"TEXT" help:"The claim that pro agrees with."`

	Occupation    string      `placeholder:"WORD" help:"Only speakers with this occupation, such as economist."`
	MinConfidence float64     `placeholder:"P" help:"Only arguments at least this sure, from 0 to 1."`
	Sort          search.Sort `default:"best" enum:"best,confidence,speciality,reputation,date" placeholder:"ORDER" help:"The order: best, confidence, speciality, reputation or date (default: ${default})."`
	Offset        int         `placeholder:"N" help:"Skip so many arguments on each side."`

	KeyPoints bool `help:"Sum up each side as its few distinct reasons."`

	backEndFlags
}

func (*searchVerb) Help() string {
	return "Examples:\n  ethos search death penalty\n  ethos search \"Sanders immigration\" --since 2020 --citable --json\n  ethos search school uniforms --from documents\n" +
		"  ethos search school uniforms --from documents --opensearch http://localhost:9200 --index crawl --text-field content"
}

func (v *searchVerb) Run(c *console, command *kong.Context) error {
	q := search.Query{
		Text: strings.Join(v.Query, " "), Claim: v.Claim, Person: v.Person, Since: v.Since, Until: v.Until,
		Kinds: v.Kind, Citable: v.Citable, Limit: v.Limit, Method: v.Method,
		Occupation: v.Occupation, MinConfidence: v.MinConfidence, Sort: v.Sort, Offset: v.Offset,
	}
	if v.From == search.FromDocuments {
		return v.fromDocuments(c, command, q)
	}
	if err := q.Check(); err != nil {
		return usageError{err}
	}
	if v.Index != "" {
		return usageError{errors.New("an index of your own holds documents; add --from documents")}
	}
	return v.engine(c, command, v.storeFlag, func(e *search.Engine) error {
		var err error
		if q.Method, err = e.Method(c.ctx, q.Method); err != nil {
			return err
		}
		r, err := e.Search(c.ctx, q)
		if err != nil {
			return err
		}
		advise(c, q, r)
		if v.KeyPoints {
			return v.keyPoints(c, e, q, r)
		}
		if v.JSON {
			return printJSON(c, slices.Concat(r.Pro, r.Con)...)
		}
		if r.Topic != nil {
			c.print("Topic: %s\nClaim: %s", r.Topic.Name, r.Topic.Claim)
			if q.Sort != search.Best {
				c.print("Order: %s", q.Sort.How())
			}
			printColumn(c, "PRO (agrees with the claim)", r.Pro, q.Offset, r.TotalPro, r.Standings)
			printColumn(c, "CON (disagrees with the claim)", r.Con, q.Offset, r.TotalCon, r.Standings)
			printRelated(c, r.Related)
		}
		return nil
	})
}

// advise says how the query was understood, and what to try where it found nothing.
func advise(c *console, q search.Query, r *search.Result) {
	if r.Corrected != "" {
		c.warn("Corrected %q to %q. Give --claim to search for the words as typed.", q.Text, r.Corrected)
	}
	if r.Topic != nil && len(r.People) > 0 {
		c.warn("Only the words of %s.", someNames(r.People))
	}
	if r.Topic != nil && !r.InCatalogue {
		c.warn("This claim is not in the catalogue, so statements are judged by their words alone. --claim rewords it.")
	}
	if r.Ignored != "" {
		c.warn("Searched for %s; %q names no topic or person in the store.", r.Topic.Name, r.Ignored)
	}
	if len(r.Namesakes) > 0 {
		c.warn("%q is also a name (%s). Use --person, or `ethos stance`.", q.Text, someNames(r.Namesakes))
	}
	switch {
	case r.UnknownPerson:
		c.warn("The store knows nobody called %q.", q.Person)
	case r.Topic == nil:
		c.warn("%q names a person (%s). Add a topic to the query, or see their stances with `ethos stance`.", q.Text, someNames(r.People))
	case !r.InCatalogue && q.Method == graph.Graph:
		c.warn("--method graph needs stances, which exist only on the catalogue's claims. Give --method text.")
	case r.TotalPro+r.TotalCon == 0 && q.Occupation != "" && len(r.Facets.Occupations) > 0:
		var others []string
		for _, o := range r.Facets.Occupations[:min(len(r.Facets.Occupations), 10)] {
			others = append(others, fmt.Sprintf("%s (%d)", o.Value, o.Arguments))
		}
		c.warn("No speaker on it has the occupation %q. Those with most arguments: %s", q.Occupation, strings.Join(others, ", "))
	case r.TotalPro+r.TotalCon == 0:
		c.warn("No argument is sure enough to show on %q. `ethos topics` lists the topics.", r.Topic.Claim)
	}
	if r.InDocuments {
		c.warn("Documents in the store mention it. Add --from documents to see their arguments.")
	}
	if len(r.Near) > 0 {
		c.warn("Near topics: %s", strings.Join(r.Near, ", "))
	}
	var topics []string
	for _, t := range r.Instead[:min(len(r.Instead), 10)] {
		topics = append(topics, fmt.Sprintf("%s (%d)", t.Topic, t.Pro+t.Con))
	}
	if len(topics) > 0 {
		c.warn("Topics with arguments: %s", strings.Join(topics, ", "))
	}
	if r.Fetch != "" {
		c.warn("To get more from Wikipedia and Wikiquote: %s", r.Fetch)
	}
}

func printColumn(c *console, heading string, hits []search.Hit, offset, total int, standings map[string]search.Standing) {
	c.print("\n%s: %d of %d", heading, len(hits), total)
	for i, h := range hits {
		name := h.Person
		if !h.Expert {
			name += " (name only)"
		}
		if s := standings[h.Person]; s.Speciality != "" {
			name += " (" + oneLine(s.Speciality) + ")"
		} else if s.Reputation > 0 {
			name += fmt.Sprintf(" (reputation %d)", s.Reputation)
		}
		c.print("\n%3d. %s\n     %s", offset+i+1, name, oneLine(h.Text))
		basis := "basis " + h.Basis
		if h.Origin != "" {
			basis += " (" + h.Origin + ")"
		}
		c.print("     %s", joinFacts(fmt.Sprintf("confidence %.2f", h.Confidence), basis, string(h.Kind), h.Date, h.Work, h.Source, h.URL,
			cautionFacts(h.Cautions, h.Doubt)))
	}
}

func printRelated(c *console, related []search.RelatedTopic) {
	var topics []string
	for _, t := range related {
		topics = append(topics, fmt.Sprintf("%s (%d)", t.Topic, t.Pro+t.Con))
	}
	if len(topics) > 0 {
		c.print("\nRelated topics: %s", strings.Join(topics, ", "))
	}
}

// cautionFacts names the cautions, with the reason for a dispute where a source gives one.
func cautionFacts(cautions []corpus.Caution, doubt corpus.Doubt) string {
	var facts []string
	for _, caution := range cautions {
		facts = append(facts, "caution: "+string(caution))
		if caution == corpus.Disputed {
			facts = append(facts, doubt.Reason, doubt.URL)
		}
	}
	return joinFacts(facts...)
}

func joinFacts(facts ...string) string {
	return oneLine(strings.Join(slices.DeleteFunc(facts, func(f string) bool { return f == "" }), " | "))
}
