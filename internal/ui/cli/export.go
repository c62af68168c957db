package cli

import (
	"strings"

	"ethos/internal/app"
	"ethos/internal/app/export"
)

type exportVerb struct {
	What string `arg:"" name:"kind" help:"What to export: one of the kinds above."`
	StoreFlag
	JSONFlag
	Format string `placeholder:"FORMAT" help:"One of the kind's formats (default: its first)."`
	Topic  string `placeholder:"NAME" help:"Only records on this topic. For arguments, any query that search takes."`
	Claim  string `placeholder:"TEXT" help:"With --topic: the claim that pro agrees with."`
	Limit  int    `placeholder:"N" help:"With --topic: the most arguments on each side (default: all; 10 in markdown)."`
	app.SourceFilters
	app.SpeakerFilters
	app.SortChoice
}

func (*exportVerb) Help() string {
	help := "Kinds and their formats:\n"
	for _, kind := range export.Kinds() {
		help += "  " + kind + ": " + strings.Join(export.Formats(kind), ", ") + "\n"
	}
	return help + "\nmarkdown is a brief with citations. " +
		"withheld lists the statements that Wikiquote calls misattributed, with the reason.\n" +
		"blocklist lists all its misattributed and disputed entries.\n\nExamples:\n" +
		"  ethos export arguments --topic \"gun control\" --format csv > guns.csv\n" +
		"  ethos export arguments --topic \"death penalty\" --citable --format markdown > brief.md\n" +
		"  ethos export graph > stances.graphml"
}

func (v *exportVerb) Run(c *Console) error {
	if v.JSON {
		if v.Format != "" && v.Format != "jsonl" {
			return Misuse("--json and --format ask for different formats; give one")
		}
		v.Format = "jsonl"
	}
	request := app.ExportRequest{Kind: v.What, Format: v.Format, Search: app.SearchRequest{
		Text: v.Topic, Claim: v.Claim, Limit: v.Limit,
		SourceFilters: v.SourceFilters, SpeakerFilters: v.SpeakerFilters, SortChoice: v.SortChoice,
	}}
	if err := request.Check(); err != nil {
		return err
	}
	return v.WithStore(c, func(a *app.App) error {
		file, err := a.Export(c.Ctx, request)
		if err != nil {
			return err
		}
		for _, note := range file.Notes {
			c.Warn("%s", note)
		}
		if file.Found != nil {
			advise(c, file.Found)
		}
		return file.Write(c.Out)
	})
}
