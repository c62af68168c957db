package main

import (
	"fmt"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/text/topic"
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
			if on, err = oneTopic(c, e, v.Topic); on == nil {
				if err == nil {
					c.warn("%v", notATopic(v.Topic))
				}
				return err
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
		return printChanges(c, e, person, on)
	})
}

// printChanges prints the arguments on either side of each change of mind, on one topic or on all.
func printChanges(c *console, e *search.Engine, p corpus.Person, on *topic.Topic) error {
	profile, err := e.Profile(c.ctx, p)
	if err != nil {
		return err
	}
	for _, change := range profile.Changes {
		if on != nil && on.Name != change.Topic {
			continue
		}
		c.print("Change of mind on %s: %s in %d arguments, then %s in %d", change.Topic, change.From, len(change.Before), change.To, len(change.After))
		for _, h := range []search.Hit{change.Before[len(change.Before)-1], change.After[0]} {
			c.print("  - [%s] %s", h.Stance, joinFacts(h.Text, h.Date, h.URL))
		}
	}
	return nil
}

// onePerson finds the person whom a name means, or says why it cannot.
func onePerson(c *console, e *search.Engine, name string) (corpus.Person, bool, error) {
	found, err := e.People(c.ctx, name)
	switch {
	case err != nil:
		return corpus.Person{}, false, err
	case len(found) == 1:
		if !strings.Contains(strings.ToLower(found[0].Name), strings.ToLower(strings.TrimSpace(name))) {
			c.warn("Took %q to mean %s.", name, found[0].Name)
		}
		return found[0], true, nil
	case len(found) == 0:
		c.warn("The store knows nobody called %q.", name)
	default:
		c.warn("%q could be any of %d people. Give a full name: %s", name, len(found), someNames(found))
	}
	return corpus.Person{}, false, nil
}

func someNames(people []corpus.Person) string {
	const most = 12
	var names []string
	for _, p := range people[:min(len(people), most)] {
		names = append(names, p.Name)
	}
	if len(people) > most {
		names = append(names, fmt.Sprintf("and %d more", len(people)-most))
	}
	return strings.Join(names, "; ")
}

// oneTopic is the topic that the whole of a phrase names, or nil.
func oneTopic(c *console, e *search.Engine, phrase string) (*topic.Topic, error) {
	t, corrected, err := e.Topic(c.ctx, phrase)
	if corrected != "" {
		c.warn("Corrected %q to %q.", phrase, corrected)
	}
	return t, err
}

func notATopic(phrase string) error {
	return fmt.Errorf("%q is not a topic of the catalogue; `ethos topics` lists them", phrase)
}

func printStance(c *console, s search.Explained) {
	verdict := fmt.Sprintf("%s %+.2f, from %s", s.Stance.Stance, s.Score, s.Source)
	if s.Stance.Stance == corpus.None && s.Source == corpus.FromCorrection {
		verdict = "no stance, from correction"
	} else if s.Stance.Stance == corpus.None {
		verdict = "no stance, since the sources contradict each other"
	} else if s.Source == corpus.FromIndirect {
		verdict += " (inferred from other topics)"
	}
	c.print("%s on %s: %s\n  Claim: %s", s.Person, s.Topic, verdict, s.Claim)
	more := 0
	for i, r := range s.Evidence {
		// A seed is only as good as its category, so none is left out.
		if i >= reasonsShown && r.Source != corpus.FromSeed {
			more++
			continue
		}
		c.print("  - [%s, %s] %s", r.Source, r.Label, joinFacts(r.Text, r.Date, r.URL, cautionFacts(r.Cautions, corpus.Doubt{})))
	}
	if more > 0 {
		c.print("  ... and %d more with --json", more)
	}
	c.print("")
}
