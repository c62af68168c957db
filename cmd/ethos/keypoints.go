package main

import (
	"fmt"
	"slices"

	"ethos/internal/search"
	"ethos/internal/text/topic"
)

func (v *searchVerb) keyPoints(c *console, e *search.Engine, q search.Query, r *search.Result) error {
	if r.Topic == nil {
		return nil
	}
	points, err := e.KeyPoints(c.ctx, q, r)
	if err != nil {
		return err
	}
	return v.printKeyPoints(c, r.Topic, "", points)
}

func (v *searchVerb) documentKeyPoints(c *console, e *search.Engine, q search.Query, r *search.DocumentResult) error {
	points, err := e.DocumentKeyPoints(c.ctx, q)
	if err != nil {
		return err
	}
	return v.printKeyPoints(c, r.Topic, ", from documents", points)
}

func (v *searchVerb) printKeyPoints(c *console, t *topic.Topic, from string, points *search.KeyPoints) error {
	pro, con := points.Pro, points.Con
	if pro.Total+con.Total > 0 && pro.Assigned+con.Assigned == 0 {
		c.warn("No reason is given often enough among %s to make a key point. Leave out --key-points to read them.", count(pro.Total+con.Total, "argument"))
	}
	first := func(side search.KeyPointSide) []search.KeyPoint {
		if v.Limit == 0 {
			return side.Points
		}
		return side.Points[:min(len(side.Points), v.Limit)]
	}
	if v.JSON {
		return printJSON(c, slices.Concat(first(pro), first(con))...)
	}
	c.print("Topic: %s\nClaim: %s\nThe counts reflect this store's sources, and are no poll.", t.Name, t.Claim)
	printReasons(c, "PRO (agrees with the claim)"+from, pro, first(pro))
	printReasons(c, "CON (disagrees with the claim)"+from, con, first(con))
	return nil
}

func printReasons(c *console, heading string, side search.KeyPointSide, shown []search.KeyPoint) {
	if side.Total == 0 {
		c.print("\n%s: no arguments", heading)
		return
	}
	c.print("\n%s: %s", heading, count(len(side.Points), "key point"))
	c.print("Considered %d of %s; %d fit no point.", side.Considered, count(side.Total, "argument"), side.Considered-side.Assigned)
	for i, p := range shown {
		counts := count(p.Arguments, "argument")
		switch {
		case p.Documents > 0:
			counts += " in " + count(p.Documents, "document")
		case p.People == 1:
			counts += " by 1 person"
		default:
			counts += fmt.Sprintf(" by %d people", p.People)
		}
		if p.Voices < p.People+p.Documents {
			counts += fmt.Sprintf(", %d with a wording of their own", p.Voices)
		}
		origin := p.Person
		if p.Expert != nil && !*p.Expert {
			origin += " (name only)"
		} else if p.Title != "" {
			origin = `in "` + p.Title + `"`
		}
		c.print("\n%3d. %s\n     %s\n     %s", i+1, oneLine(p.Text), counts, joinFacts(origin, p.Date, p.Source, p.URL, "id "+p.Argument))
	}
}
