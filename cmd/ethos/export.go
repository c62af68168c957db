package main

import (
	"errors"
	"strings"

	"ethos/internal/app/export"
	"ethos/internal/corpus"
	"ethos/internal/search"
)

type exportVerb struct {
	What string `arg:"" name:"kind" help:"What to export: one of the kinds above."`
	storeFlag
	jsonFlag
	methodFlag
	Format string `placeholder:"FORMAT" help:"One of the kind's formats (default: its first)."`
	Topic  string `placeholder:"NAME" help:"Only records on this topic. For arguments, any query that search takes."`

	Person        string        `placeholder:"NAME" help:"Only this person's."`
	Since         string        `placeholder:"DATE" help:"Only words from this year, month or day on."`
	Until         string        `placeholder:"DATE" help:"Only words up to this year, month or day."`
	Kind          []corpus.Kind `placeholder:"KIND" help:"Only quotation, post, news or speech."`
	Citable       bool          `help:"Only words with a date, and a link or a cited source."`
	MinConfidence float64       `placeholder:"P" help:"Only arguments with at least this confidence, from 0 to 1."`
	Occupation    string        `placeholder:"WORD" help:"With --topic: only speakers who have this occupation."`
	Claim         string        `placeholder:"TEXT" help:"With --topic: the claim that pro agrees with."`
	Sort          search.Sort   `placeholder:"ORDER" help:"With --topic: best, confidence, speciality, reputation or date."`
	Limit         int           `placeholder:"N" help:"With --topic: the most arguments on each side (default: all; 10 in markdown)."`
}

func (*exportVerb) Help() string {
	help := "Kinds and their formats:\n"
	for _, kind := range export.Kinds() {
		help += "  " + kind + ": " + strings.Join(export.Formats(kind), ", ") + "\n"
	}
	return help + "\nmarkdown is a brief with citations. withheld lists the statements that Wikiquote calls misattributed, with the reason.\n" +
		"blocklist lists all its misattributed and disputed entries.\n\nExamples:\n" +
		"  ethos export arguments --topic \"gun control\" --format csv > guns.csv\n" +
		"  ethos export arguments --topic \"death penalty\" --citable --format markdown > brief.md\n" +
		"  ethos export graph > stances.graphml"
}

func (v *exportVerb) Run(c *console) error {
	if v.JSON {
		if v.Format != "" && v.Format != "jsonl" {
			return usageError{errors.New("--json and --format ask for different formats; give one")}
		}
		v.Format = "jsonl"
	}
	request := export.Request{Kind: v.What, Format: v.Format, Query: search.Query{
		Text: v.Topic, Claim: v.Claim, Person: v.Person, Since: v.Since, Until: v.Until, Kinds: v.Kind, Citable: v.Citable,
		Occupation: v.Occupation, MinConfidence: v.MinConfidence, Sort: v.Sort, Limit: v.Limit, Method: v.Method,
	}}
	if err := request.Check(); err != nil {
		return usageError{err}
	}
	return v.query(c, func(e *search.Engine) error {
		file, err := export.Prepare(c.ctx, e, request)
		if err != nil {
			return err
		}
		for _, note := range file.Notes {
			c.warn("%s", note)
		}
		if file.Result != nil {
			found := *file.Result
			found.InDocuments = false // that advice names a flag of search
			advise(c, request.Query, &found)
		}
		return file.Write(c.out)
	})
}
