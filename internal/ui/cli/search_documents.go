package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ethos/internal/app"
)

// given reports whether a flag is on the command line, and not just at its default.
func (c *Console) given(flag string) bool {
	return slices.ContainsFunc(c.verb.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == flag })
}

func (v *searchVerb) fromDocuments(c *Console, q app.SearchRequest) error {
	if err := q.CheckForDocuments(); err != nil {
		return err
	}
	return v.withBackEnd(c, v.StoreFlag, v.judge(), func(a *app.App) error {
		r, err := a.SearchDocuments(c.Ctx, q)
		if err != nil {
			return err
		}
		v.adviseOnDocuments(c, r)
		if r.Open {
			return nil
		}
		reportJudging(c, r.Judging)
		if v.KeyPoints {
			return v.documentKeyPoints(c, a, r)
		}
		if v.JSON {
			return PrintJSON(c, slices.Concat(r.Pro, r.Con)...)
		}
		c.Print("Topic: %s\nClaim: %s", r.Topic.Name, r.Topic.Claim)
		c.Print("From documents: sentences of articles and pages, credited to nobody.")
		printDocumentColumn(c, "PRO (agrees with the claim), from documents", r.Pro, r.TotalPro)
		printDocumentColumn(c, "CON (disagrees with the claim), from documents", r.Con, r.TotalCon)
		return nil
	})
}

// adviseOnDocuments says how the query was understood, and what to try where it found nothing.
func (v *searchVerb) adviseOnDocuments(c *Console, r *app.DocumentsResponse) {
	q := r.Request
	if r.Corrected != "" {
		c.Warn("Corrected %q to %q. Give --claim to search for the words as typed.", q.Text, r.Corrected)
	}
	if adviseOnClaim(c, r.Reading, r.Choices, r.Unjudged) {
		return
	}
	orMore := ", or add documents with `ethos build INPUT...`"
	if v.Index != "" {
		orMore = ""
	}
	switch {
	case r.NoDocuments && v.Index != "":
		c.Warn("The index %s has no documents.", v.Index)
	case r.NoDocuments:
		c.Warn("The store has no documents. Add news, web pages, crawls or plain text with `ethos build INPUT...`.")
	case r.Passages == 0 && (q.Since+q.Until != "" || q.Citable):
		c.Warn("No document that passes the filters mentions %q. "+
			"Try without --since, --until and --citable: many documents have no date or link.", r.Topic.Name)
	case r.Passages == 0:
		c.Warn("No document mentions %q. Try fewer or other words%s.", r.Topic.Name, orMore)
	case r.TotalPro+r.TotalCon == 0 && r.ModelNote != "":
		c.Warn("Found %s on %q, but no argument that is sure enough to show.",
			Count(r.Passages, "passage"), r.Topic.Name)
	case r.TotalPro+r.TotalCon == 0:
		c.Warn("Found %s on %q, but no argument that is sure enough to show. Reword the claim with --claim%s.",
			Count(r.Passages, "passage"), r.Topic.Name, orMore)
	}
	if r.ModelNote != "" {
		change := toDefaultModel()
		if v.request(v.StoreFlag).WithoutStore() {
			change = "Leave out --model."
		}
		c.Warn("%s %s", r.ModelNote, change)
	}
	if len(r.Near) > 0 {
		c.Warn("Near topics: %s", strings.Join(r.Near, ", "))
	}
}

func printDocumentColumn(c *Console, heading string, hits []app.DocumentHit, total int) {
	c.Print("\n%s: %d of %d", heading, len(hits), total)
	for i, h := range hits {
		c.Print("\n%3d. %s", i+1, oneLine(h.Text))
		letters := []rune(h.Text)
		for _, s := range h.Spans {
			// The whole sentence, with or without its stop, need not be said twice.
			if s.Start > 0 || s.End < len(letters)-1 || s.Label != h.Stance {
				c.Print("     %s: %s", s.Label, oneLine(string(letters[s.Start:s.End])))
			}
		}
		// A title may be a name, which must not read as the speaker's.
		title := ""
		if h.Title != "" {
			title = `in "` + h.Title + `"`
		}
		c.Print("     %s", joinFacts(fmt.Sprintf("confidence %.2f", h.Confidence), title, h.Date, h.Source, h.URL))
		printJudgedBy(c, h.JudgedBy)
	}
}
