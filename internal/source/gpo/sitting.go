package gpo

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
	"ethos/internal/text/names"
)

// sitting is one day of a hearing, with the people who may speak in it.
type sitting struct {
	blocks []block
	people []*person
	// present has the words of the lists of members who came, and is empty if there is none.
	present []string
	// presiding is whom the opening paragraph names, and chair whom the label "The Chairman" means.
	presiding, chair *person
	// named has the people of each statement's heading, by its line.
	named    map[int][]*person
	resolved map[label]*person
}

var (
	presides = regexp.MustCompile(`(?:Hon\.|Honorable|Senator|` +
		`Representative) ([^\[(]{3,60}?),? ?(?:[\[(,].{0,120})?presiding`)
	attendance  = regexp.MustCompile(`(?i)^(?:[\w ]{0,30} )?present(?: from [^:]{0,60})?:`)
	staffListed = regexp.MustCompile(`(?i)^[^:]*staff`)
)

// newSitting finds out who is who. contents are the witnesses of the whole volume. They fill gaps in the headings,
// and speak without a heading only if the volume has just this sitting.
func newSitting(blocks []block, members, contents []*person, only bool) *sitting {
	s := &sitting{blocks: blocks, named: map[int][]*person{}, resolved: map[label]*person{}}
	surnames, firstLabel := map[string]bool{}, ""
	for _, b := range blocks {
		if key := nameKey(b.label.name); len(key) > 0 {
			surnames[key[len(key)-1]] = true
		}
		if b.label.name != "" || b.label.title == chair {
			firstLabel = cmp.Or(firstLabel, b.label.title)
		}
	}
	speaks := func(p *person) bool {
		key := nameKey(p.name)
		return len(key) > 0 && surnames[key[len(key)-1]]
	}
	for _, member := range members {
		copied := *member
		s.add(&copied)
	}
	for _, b := range blocks {
		switch {
		case len(s.people) > mostPeople:
			return s
		case b.kind == statementHeading:
			for _, p := range parsePeople(b.text[len(headingStart.FindString(b.text)):], speaks) {
				s.named[b.number] = append(s.named[b.number], s.add(p))
			}
		case b.kind != prose || b.label.title != "" || !strings.Contains(strings.ToLower(b.text), "pres"):
		case attendance.MatchString(text.Head(b.text, 100)) && !staffListed.MatchString(b.text):
			s.present = append(s.present, nameKey(b.text)...)
		case s.presiding == nil && strings.Contains(b.text, " met"):
			if m := presides.FindStringSubmatch(b.text); m != nil {
				s.presiding = s.add(parsePerson(m[1]))
			}
		}
	}
	for _, listed := range contents {
		if copied := *listed; only && speaks(listed) || slices.ContainsFunc(s.people, listed.is) {
			s.add(&copied)
		}
	}
	// In a subcommittee, "The Chairman" may be the chairman of the full committee.
	if firstLabel == chair && s.presiding != nil && !speaks(s.presiding) {
		s.chair = s.presiding
	}
	return s
}

// add returns the one record of a person. Somebody who has only a surname is looked up, and may be nil.
func (s *sitting) add(p *person) *person {
	if p == nil {
		return nil
	}
	if !strings.Contains(p.name, " ") {
		return s.find(label{title: cmp.Or(p.office, anyMember), name: p.name})
	}
	i := slices.IndexFunc(s.people, func(known *person) bool {
		// A witness may have a member's name.
		return known.is(p) && (known.office == "" || p.office != "" || p.titled || p.credential == "")
	})
	if i < 0 {
		s.people = append(s.people, p)
		return p
	}
	s.people[i].learn(p)
	s.people[i].listed = s.people[i].listed && p.listed
	return s.people[i]
}

// speakerOf returns the one person whom a label can mean, or nil.
func (s *sitting) speakerOf(l label) *person {
	if l.title == chair {
		return s.chair
	}
	p, known := s.resolved[l]
	if !known {
		p = s.find(l)
		s.resolved[l] = p
	}
	return p
}

func (s *sitting) find(l label) *person {
	key := nameKey(l.name)
	var found []*person
	for _, p := range s.people {
		if p.answersTo(key) && s.fits(l, p) {
			found = append(found, p)
		}
	}
	if len(found) > 1 && strings.HasPrefix(fold(l.title), "chair") && slices.Contains(found, s.presiding) {
		return s.presiding
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// fits reports whether p can be called by a label's title and state.
func (s *sitting) fits(l label, p *person) bool {
	if l.state != "" {
		return p.office != "" && strings.EqualFold(l.state, p.state)
	}
	key := nameKey(p.name)
	came := !p.listed || len(s.present) == 0 || slices.Contains(s.present, key[len(key)-1])
	switch fold(l.title) {
	case fold(anyMember):
		return p.office != ""
	case "senator":
		return p.office == senator || p.office == anyMember || p.office == "" && p.titled
	case "representative", "congressman", "congresswoman":
		return p.office != senator && (p.office != "" || p.titled)
	case "chairman", "chairwoman", "chair", "chairperson", "vice", "ranking":
		return came
	case "mr", "mrs", "ms", "miss", "dr":
		return p.office != senator && came && names.FitsTitle(l.title, strings.Fields(p.name)[0])
	}
	return p.office == ""
}
