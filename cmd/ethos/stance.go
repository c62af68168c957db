package main

import (
	"fmt"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/topic"
)

type stanceVerb struct {
	Person string `arg:"" help:"A name, a Wikipedia title or a Wikidata id."`
	Topic  string `arg:"" optional:"" help:"One topic. Where no stance on it is stored, one is inferred from correlated topics."`
	storeFlag
	jsonFlag
}

func (*stanceVerb) Help() string { return "Example:\n  ethos stance \"Bertrand Russell\" atheism" }

// reasonsShown is how much evidence is printed for a stance; --json has all.
const reasonsShown = 5

func (v *stanceVerb) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		person, found, err := onePerson(c, e, v.Person)
		if !found {
			return err
		}
		var on *topic.Topic
		if v.Topic != "" {
			topics, err := e.Topics(c.ctx)
			if err != nil {
				return err
			}
			if on = oneTopic(topics, v.Topic); on == nil {
				c.warn("%q is not a topic of the catalogue; `ethos topics` lists them.", v.Topic)
				return nil
			}
		}
		stances, err := e.Stances(c.ctx, person, on)
		if err != nil {
			return err
		}
		if len(stances) == 0 {
			c.warn("No such stance of %s is known.", person.Name)
		}
		if v.JSON {
			return printJSON(c, stances...)
		}
		for _, s := range stances {
			printStance(c, s)
		}
		return nil
	})
}

// onePerson finds the person whom a name means, or says why it cannot.
func onePerson(c *console, e *search.Engine, name string) (corpus.Person, bool, error) {
	found, err := e.People(c.ctx, name)
	switch {
	case err != nil:
		return corpus.Person{}, false, err
	case len(found) == 1:
		return found[0], true, nil
	case len(found) == 0:
		c.warn("The store knows nobody called %q.", name)
	default:
		var names []string
		for _, p := range found[:min(len(found), 12)] {
			names = append(names, p.Name)
		}
		c.warn("%q could be any of %d people. Give a full name: %s", name, len(found), strings.Join(names, "; "))
	}
	return corpus.Person{}, false, nil
}

// oneTopic is the topic that the whole of a phrase names, or nil.
func oneTopic(topics *topic.Catalogue, phrase string) *topic.Topic {
	if t, rest := topics.Interpret(phrase); rest == "" {
		return t
	}
	return nil
}

func printStance(c *console, s search.Explained) {
	verdict := fmt.Sprintf("%s %+.2f, from %s", s.Stance.Stance, s.Score, s.Source)
	if s.Stance.Stance == corpus.None {
		verdict = fmt.Sprintf("no stance, since the %ss contradict each other", s.Source)
	} else if s.Source == corpus.FromIndirect {
		verdict += " (inferred from other topics)"
	}
	c.print("%s on %s: %s\n  Claim: %s", s.Person, s.Topic, verdict, s.Claim)
	for _, r := range s.Evidence[:min(len(s.Evidence), reasonsShown)] {
		facts := []string{r.Text, r.Date, r.URL}
		for _, caution := range r.Cautions {
			facts = append(facts, "caution: "+string(caution))
		}
		c.print("  - [%s, %s] %s", r.Source, r.Label, joinFacts(facts...))
	}
	if more := len(s.Evidence) - reasonsShown; more > 0 {
		c.print("  ... and %d more with --json", more)
	}
	c.print("")
}
