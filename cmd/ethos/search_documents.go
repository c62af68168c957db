package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ethos/internal/search"
)

// given reports whether a flag is on the command line, and not just at its default.
func given(command *kong.Context, flag string) bool {
	return slices.ContainsFunc(command.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == flag })
}

func (v *searchVerb) fromDocuments(c *console, command *kong.Context, q search.Query) error {
	if !given(command, "method") {
		q.Method = ""
	}
	if err := q.CheckForDocuments(); err != nil {
		return usageError{err}
	}
	return v.engine(c, command, v.storeFlag, func(e *search.Engine) error {
		r, err := e.SearchDocuments(c.ctx, q)
		if err != nil {
			return err
		}
		v.adviseOnDocuments(c, q, r)
		if v.KeyPoints {
			return v.documentKeyPoints(c, e, q, r)
		}
		if v.JSON {
			return printJSON(c, slices.Concat(r.Pro, r.Con)...)
		}
		c.print("Topic: %s\nClaim: %s\nFrom documents: sentences of articles and pages, credited to nobody.", r.Topic.Name, r.Topic.Claim)
		printDocumentColumn(c, "PRO (agrees with the claim), from documents", r.Pro, r.TotalPro)
		printDocumentColumn(c, "CON (disagrees with the claim), from documents", r.Con, r.TotalCon)
		return nil
	})
}

// adviseOnDocuments says how the query was understood, and what to try where it found nothing.
func (v *searchVerb) adviseOnDocuments(c *console, q search.Query, r *search.DocumentResult) {
	if r.Corrected != "" {
		c.warn("Corrected %q to %q. Give --claim to search for the words as typed.", q.Text, r.Corrected)
	}
	if r.Rest != "" {
		c.warn("Searched for %s. Sentences that also have %q rank higher.", r.Topic.Name, r.Rest)
	}
	orMore := ", or add documents with `ethos build INPUT...`"
	if v.Index != "" {
		orMore = ""
	}
	switch {
	case r.NoDocuments && v.Index != "":
		c.warn("The index %s has no documents.", v.Index)
	case r.NoDocuments:
		c.warn("The store has no documents. Add news, web pages, crawls or plain text with `ethos build INPUT...`.")
	case r.Passages == 0 && (q.Since+q.Until != "" || q.Citable):
		c.warn("No document that passes the filters mentions %q. Try without --since, --until and --citable: many documents have no date or link.", r.Topic.Name)
	case r.Passages == 0:
		c.warn("No document mentions %q. Try fewer or other words%s.", r.Topic.Name, orMore)
	case r.TotalPro+r.TotalCon == 0 && r.ModelNote != "":
		c.warn("Found %s on %q, but no argument that is sure enough to show.", count(r.Passages, "passage"), r.Topic.Name)
	case r.TotalPro+r.TotalCon == 0:
		c.warn("Found %s on %q, but no argument that is sure enough to show. Reword the claim with --claim%s.",
			count(r.Passages, "passage"), r.Topic.Name, orMore)
	}
	if r.ModelNote != "" {
		change := "`ethos build --model minilm` moves the store to it."
		if v.withoutStore(v.storeFlag) {
			change = "Leave out --model."
		}
		c.warn("%s %s", r.ModelNote, change)
	}
	if len(r.Near) > 0 {
		c.warn("Near topics: %s", strings.Join(r.Near, ", "))
	}
}

func printDocumentColumn(c *console, heading string, hits []search.DocumentHit, total int) {
	c.print("\n%s: %d of %d", heading, len(hits), total)
	for i, h := range hits {
		c.print("\n%3d. %s", i+1, oneLine(h.Text))
		letters := []rune(h.Text)
		for _, s := range h.Spans {
			// The whole sentence, with or without its stop, need not be said twice.
			if s.Start > 0 || s.End < len(letters)-1 || s.Label != h.Stance {
				c.print("     %s: %s", s.Label, oneLine(string(letters[s.Start:s.End])))
			}
		}
		// A title may be a name, which must not read as the speaker's.
		title := ""
		if h.Title != "" {
			title = `in "` + h.Title + `"`
		}
		c.print("     %s", joinFacts(fmt.Sprintf("confidence %.2f", h.Confidence), title, h.Date, h.Source, h.URL))
	}
}
