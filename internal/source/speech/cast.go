package speech

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/people"
	"ethos/internal/text"
)

// capitalised matches a run of words that may end in a name.
var capitalised = regexp.MustCompile(`(?:\p{Lu}\.|(?:Mr|Mrs|Ms|Dr|Sen|Rep|Gov|Hon|MR|DR|HON)\.|\p{Lu}[\pL'’-]+)(?: (?:\p{Lu}\.|(?:Mr|Mrs|Ms|Dr|Sen|Rep|Gov|Hon|MR|DR|HON)\.|\p{Lu}[\pL'’-]+))+`)

// cast gives each label its speaker's name, or none. A surname gets its first
// name from the labels and the front matter only: whom the speakers mention may
// be a relative.
func (t *Transcript) cast() map[string]string {
	turns := map[string]int{}
	var written []string
	for _, turn := range t.Turns {
		if turns[turn.Label]++; turns[turn.Label] == 1 && turn.Label != "" {
			written = append(written, turn.Label)
		}
	}
	var labelled []label
	if t.speaker != "" {
		labelled = append(labelled, parseLabel(t.speaker))
	}
	for _, s := range written {
		if l := parseLabel(s); l.isFullName(t.words) {
			labelled = append(labelled, l)
		}
	}
	known := slices.Concat(labelled, t.introduced())

	names := map[string]string{}
	for _, s := range written {
		l := parseLabel(s)
		if !l.mayBeName() {
			continue
		}
		bearers := l.bearers(known)
		switch full := l.isFullName(t.words); {
		case len(bearers) == 1 && l.seat == "" && (full || !sharesSurname(l, written)):
			names[s] = bearers[0].name()
		case full && l.seat == "" && (!isCourtesy(l) || people.IsGivenName(l.words[0])):
			names[s] = l.name()
		case len(l.offices) > 0:
			names[s] = people.MixedCase(strings.Join(l.offices, " ")) + " " + l.name() + l.seat
		case len(bearers) > 1: // one of two, and nothing says which
		case len(l.words) == 1 && people.IsGivenName(l.words[0]) && !l.shouted:
			names[s] = byFirstName(l, labelled)
		case len(l.words) == 1 && isInitials(l.words[0]):
			names[s] = byInitials(l, known)
		case l.shouted || turns[s] > 1 && len(l.words) == 1 && !t.words.has(l.words[0]):
			names[s] = l.name()
		}
	}
	return names
}

// introduced finds the full names in the front matter.
func (t *Transcript) introduced() (found []label) {
	for _, line := range t.front {
		for _, run := range capitalised.FindAllString(line, -1) {
			words := strings.Fields(run)
			// "Senator Ada Okafor", "Interview With Ada Okafor"
			start, titled := 0, false
			for i := 0; i <= len(words); i++ {
				if i < len(words) && !isOffice(words[i]) && !plainWords[fold(words[i])] && !roles[strings.ToLower(words[i])] {
					continue
				}
				l := parseLabel(strings.Join(words[start:i], " "))
				if l.isFullName(t.words) && len(l.words) <= 3 && (titled || len(l.words) == len(words) || people.IsGivenName(l.words[0])) {
					found = append(found, l)
				}
				start, titled = i+1, i < len(words) && isOffice(words[i])
			}
		}
	}
	return found
}

// bearers lists the different people whose names end as l does.
func (l label) bearers(known []label) (found []label) {
	ending := " " + text.Normalise(strings.Join(l.words, " "))
	for _, k := range known {
		if !strings.HasSuffix(text.Normalise(strings.Join(k.bare(), " ")), ending) ||
			len(l.offices) > 0 && !people.FitsTitle(l.offices[0], k.words[0]) {
			continue
		}
		if !slices.ContainsFunc(found, func(f label) bool { return people.Key(f.name()) == people.Key(k.name()) }) {
			found = append(found, k)
		}
	}
	return found
}

var courtesies = map[string]string{"mr": "mr", "mrs": "ms", "ms": "ms", "miss": "ms"}

func isCourtesy(l label) bool { return len(l.offices) > 0 && courtesies[fold(l.offices[0])] != "" }

// sharesSurname reports whether Mr. Lind speaks beside a Ms. Lind, or a Mr. Lind of Ohio.
func sharesSurname(l label, written []string) bool {
	return slices.ContainsFunc(written, func(s string) bool {
		o := parseLabel(s)
		return strings.EqualFold(o.name(), l.name()) &&
			(o.seat != l.seat || isCourtesy(o) && isCourtesy(l) && courtesies[fold(o.offices[0])] != courtesies[fold(l.offices[0])])
	})
}

func isInitials(word string) bool { return len(word) == 2 && word == strings.ToUpper(word) }

func byFirstName(l label, known []label) string {
	return only(known, func(k label) bool { return strings.EqualFold(k.words[0], l.words[0]) })
}

// byInitials reads the "AO:" of magazines' interviews.
func byInitials(l label, known []label) string {
	return only(known, func(k label) bool {
		words := k.bare()
		return words[0][:1]+words[len(words)-1][:1] == l.words[0]
	})
}

// only is the name of the one person who fits, if there is just one.
func only(known []label, fits func(label) bool) (name string) {
	for _, k := range known {
		if fits(k) {
			if name != "" && name != k.name() {
				return ""
			}
			name = k.name()
		}
	}
	return name
}
