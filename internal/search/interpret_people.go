package search

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
)

// longestName is the most words that are tried as a name beside a topic.
const longestName = 4

// asksView marks a question about what somebody holds.
var asksView = regexp.MustCompile(`(?i)\b(think|thinks|say|says|said|believe|believes|stand|stands|views?|opinions?|stance|position)\b`)

// onlyName lists the people whom the whole of a query names. A single word may
// be a subject as well as a surname, and a redirect may come from a book or a
// deed, so it must end in the person's surname.
func (v *view) onlyName(ctx context.Context, query string) ([]corpus.Person, error) {
	named, err := v.named(ctx, query, false)
	if err != nil || len(named) > 0 && (named[0].Expert || strings.Contains(named[0].Name, " ")) {
		return named, err
	}
	ws := strings.Fields(names.Key(query))
	if len(ws) < 2 {
		return nil, nil
	}
	named, err = v.named(ctx, query, true)
	return slices.DeleteFunc(named, func(p corpus.Person) bool {
		return !p.Expert || !strings.HasSuffix(names.Key(names.Unbracketed(p.Name)), " "+ws[len(ws)-1])
	}), err
}

// nameBesideTopic reads "sanders guns". The catalogue alone cannot tell it from
// "water guns", so the name must be of somebody who has spoken on the topic.
func (v *view) nameBesideTopic(ctx context.Context, query string) (*topic.Topic, []corpus.Person, error) {
	ws := strings.Fields(query)
	for n := min(longestName, len(ws)-1); n > 0; n-- {
		for _, parts := range [][2][]string{{ws[:n], ws[n:]}, {ws[len(ws)-n:], ws[:len(ws)-n]}} {
			t, rest := v.topics.Interpret(strings.Join(parts[1], " "))
			if t == nil || rest != "" || !v.topics.OnlyNames(strings.Join(parts[1], " "), t, "") {
				continue
			}
			named, err := v.named(ctx, strings.Join(parts[0], " "), true)
			if err == nil {
				named, err = v.whoSpoke(ctx, named, t)
			}
			if err != nil || len(named) > 0 {
				return t, named, err
			}
		}
	}
	return nil, nil, nil
}

// whoSpoke is those of some people who have a statement on a topic.
func (v *view) whoSpoke(ctx context.Context, named []corpus.Person, t *topic.Topic) ([]corpus.Person, error) {
	if len(named) == 0 {
		return nil, nil
	}
	spoke := map[string]bool{}
	for c, err := range v.Candidates(ctx, store.Filter{Topic: t.Name, People: namesOf(named)}, false) {
		if err != nil {
			return nil, err
		}
		spoke[c.Person] = true
	}
	return slices.DeleteFunc(slices.Clone(named), func(p corpus.Person) bool { return !spoke[p.Name] }), nil
}

// speakersIn finds the people that the rest of a query names. Many surnames are
// also words ("good", "banned"), so one in lower case counts only for
// somebody who has spoken on the topic, and in a question only if it asks for a view.
func (v *view) speakersIn(ctx context.Context, query, rest string, t *topic.Topic) ([]corpus.Person, error) {
	named, err := v.named(ctx, rest, true)
	if err != nil {
		return nil, err
	}
	spoke, err := v.whoSpoke(ctx, named, t)
	if err != nil {
		return nil, err
	}
	asName := strings.Contains(rest, " ") || strings.ContainsFunc(rest, unicode.IsUpper)
	switch {
	case len(spoke) > 0 && (asName || !strings.HasSuffix(query, "?") || asksView.MatchString(query)):
		return spoke, nil
	case asName:
		return named, nil
	}
	return nil, nil
}

// named lists the people whom a name could mean: the one stored under exactly
// that name, else all who share it, else, if asked, all who have it as a surname
// or a redirect.
func (v *view) named(ctx context.Context, name string, surnames bool) ([]corpus.Person, error) {
	name = strings.TrimSpace(name)
	found, err := store.Collect(v.People(ctx, store.Filter{People: []string{name}}))
	if err != nil || len(found) > 0 && (found[0].Expert || strings.Contains(name, " ")) {
		return found, err
	}
	found, err = v.Named(ctx, names.Key(name), true)
	if err != nil || !surnames {
		return found, err
	}
	if len(found) > 0 && found[0].Expert {
		return slices.DeleteFunc(found, func(p corpus.Person) bool { return !p.Expert }), nil
	}
	family, err := v.Named(ctx, names.Key(name), false)
	return append(found, family...), err
}

func namesOf(all []corpus.Person) []string {
	list := make([]string, len(all))
	for i, p := range all {
		list[i] = p.Name
	}
	return list
}
