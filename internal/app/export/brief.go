package export

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"ethos/internal/app/cite"
	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

// briefLength is how many arguments and key points a side has where no limit is given.
const briefLength = 10

// brief is a topic in Markdown: each side's key points and first arguments, and their references.
type brief struct {
	argumentSet
	query search.Query
	// result has all the arguments, whatever the query's limit.
	result *search.Result
	points *search.KeyPoints

	out   *bufio.Writer
	cited []search.Hit
}

// block writes a paragraph or a heading. out keeps the first error for its Flush.
func (b *brief) block(format string, args ...any) { _, _ = fmt.Fprintf(b.out, format+"\n\n", args...) }

func (b brief) write(w *bufio.Writer) error {
	b.out = w
	b.block("# Arguments on %s", markdownLine(b.topic.Name))
	b.block("**Claim:** %s", markdownLine(b.topic.Claim))
	if filters := b.filters(); len(filters) > 0 {
		b.block("**Only arguments** %s.", markdownLine(strings.Join(filters, "; ")))
	}
	if b.fiction {
		b.block("**Fiction:** all people and words here are invented.")
	}
	b.block("*%s*", notice)
	if b.query.Method == graph.Graph {
		b.block("*Each side is the speaker’s stance, whatever the words say.*")
	}
	b.panels("Declared positions", b.result.Panels)
	b.side("For", b.result.Pro, b.points.Pro)
	b.side("Against", b.result.Con, b.points.Con)
	b.panels("Declared positions on other claims", b.result.NearPanels)
	if len(b.cited) > 0 {
		b.block("## References")
	}
	for i, h := range b.cited {
		c := b.cite(h)
		reference := markdownLine(c.Credit)
		if c.Link != "" {
			reference += c.BeforeLink() + "<" + c.Link + ">"
		} else if !strings.HasSuffix(reference, ".") {
			reference += "."
		}
		_, _ = fmt.Fprintf(w, "%d. %s%s\n", i+1, reference, warnings(c))
	}
	return nil
}

// filters names the filters, without which the counts would mislead.
func (b *brief) filters() []string {
	q := b.query
	var people, kinds, roles, all []string
	for _, p := range b.result.People {
		people = append(people, p.Name)
	}
	for _, k := range q.Kinds {
		kinds = append(kinds, string(k))
	}
	for _, role := range q.Roles {
		roles = append(roles, string(role))
	}
	for _, filter := range [][2]string{
		{"by ", cmp.Or(list(people, "or"), q.Person)}, {"by people with the occupation ", q.Occupation},
		{"since ", cite.Date(q.Since)}, {"until ", cite.Date(q.Until)}, {"of the kind ", list(kinds, "or")},
		{"in the role of ", list(roles, "or")},
	} {
		if filter[1] != "" {
			all = append(all, filter[0]+filter[1])
		}
	}
	if q.Citable {
		all = append(all, "with a source and a date")
	}
	if q.MinConfidence > 0 {
		all = append(all, fmt.Sprintf("with a confidence of at least %v", q.MinConfidence))
	}
	return all
}

// panels gives each split under the wording that was put to the panel.
func (b *brief) panels(heading string, panels []search.Panel) {
	var items []string
	for _, p := range panels {
		item := fmt.Sprintf("- “%s” %s (%s).", markdownLine(p.Claim), p.Split(),
			markdownLine(strings.Trim(p.Source+", "+cite.Date(p.Date), ", ")))
		if p.Reversed {
			item += " This is the reverse of the claim."
		}
		if link := cite.Link(p.URL); link != "" {
			item += " <" + link + ">"
		}
		items = append(items, item)
	}
	if len(items) > 0 {
		b.block("## %s", heading)
		b.block("%s", strings.Join(items, "\n"))
	}
}

func (b *brief) side(name string, hits []search.Hit, points search.KeyPointSide) {
	b.block("## %s the claim", name)
	if len(hits) == 0 {
		b.block("No argument is sure enough to show.")
		return
	}
	speakers := map[string]bool{}
	for _, h := range hits {
		speakers[h.Person] = true
	}
	b.block("%s.", tally(len(hits), len(speakers)))
	b.keyPoints(hits, points)

	shown := hits[:min(len(hits), cmp.Or(b.query.Limit, briefLength))]
	if sort := b.query.Sort; sort == "" || sort == search.Best {
		b.block("### Best arguments")
	} else {
		b.block("### Arguments by %s", sort)
	}
	if len(shown) < len(hits) {
		b.block("The first %d of %d.", len(shown), len(hits))
	}
	for _, h := range shown {
		b.block("%s\n>\n> — %s. %s%s", markdownQuote(h.Text), b.credit(h), b.basis(h), warnings(b.cite(h)))
	}
}

func (b *brief) keyPoints(hits []search.Hit, side search.KeyPointSide) {
	var items []string
	for _, p := range side.Points[:min(len(side.Points), briefLength)] {
		// A build may have taken the argument away since the search.
		if at := slices.IndexFunc(hits, func(h search.Hit) bool { return h.ID == p.Argument }); at >= 0 {
			items = append(items, fmt.Sprintf("- “%s” — %s. %s.%s",
				markdownLine(p.Text), b.credit(hits[at]), tally(p.Arguments, p.People), warnings(b.cite(hits[at]))))
		}
	}
	if len(items) == 0 {
		return
	}
	b.block("### Key points")
	b.block("A program grouped %d of the %d arguments that it read. Each point is a sentence from one of them.",
		side.Assigned, side.Considered)
	b.block("%s", strings.Join(items, "\n"))
}

// credit names the speaker and the date, with the number of the reference.
func (b *brief) credit(h search.Hit) string {
	at := slices.IndexFunc(b.cited, func(c search.Hit) bool { return c.ID == h.ID })
	if at < 0 {
		at, b.cited = len(b.cited), append(b.cited, h)
	}
	return fmt.Sprintf("%s [%d]", markdownLine(strings.TrimSuffix(cite.Speaker(h.Statement)+", "+cite.Date(h.Date), ", ")), at+1)
}

// basis says what put an argument on its side.
func (b *brief) basis(h search.Hit) string {
	source := corpus.Source(h.Basis)
	stance := "the speaker’s stance"
	if search.Inferred(source) {
		stance = "the speaker’s inferred stance"
	} else if source == corpus.FromCorrection {
		stance = "the speaker’s corrected stance"
	}
	// It stops at 99, since no model is certain.
	sure := fmt.Sprintf("%.0f%% confident.", min(99, math.Round(100*h.Confidence)))
	switch {
	case h.Mention.Corrected != "":
		return "Side from a user’s correction."
	case h.Basis == corpus.BasisDeclared:
		return "Side declared by the speaker."
	case h.Judge != "":
		return fmt.Sprintf("Side judged by %s, from “%s”.", markdownLine(h.Judge), markdownLine(h.DecidingWords))
	case b.query.Method == graph.Graph:
		return "Side from " + stance + "."
	case h.Basis == graph.BasisText:
		return "Side from the words, " + sure
	}
	return "Side from the words and " + stance + ", " + sure
}

// warnings stand beside the words as well as in the references, since a reader may copy either.
func warnings(c cite.Citation) string {
	if len(c.Warnings) == 0 {
		return ""
	}
	return " **Caution.** " + markdownLine(strings.Join(c.Warnings, " "))
}

func tally(arguments, people int) string {
	switch {
	case arguments == 1:
		return "1 argument by 1 person"
	case people == 1:
		return fmt.Sprintf("%d arguments by 1 person", arguments)
	}
	return fmt.Sprintf("%d arguments by %d people", arguments, people)
}
