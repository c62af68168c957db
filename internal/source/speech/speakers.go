package speech

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
	"ethos/internal/text/names"
)

// capitalised matches a run of words that may end in a name.
var capitalised = regexp.MustCompile(`(?:\p{Lu}\.|(?:Mr|Mrs|Ms|Dr|Sen|Rep|Gov|Hon|MR|DR|HON)\.|\p{Lu}[\pL'’-]+)(?: (?:\p{Lu}\.|(?:Mr|Mrs|Ms|Dr|Sen|Rep|Gov|Hon|MR|DR|HON)\.|\p{Lu}[\pL'’-]+))+`)

// speakerNames gives each label its speaker's name, or none. A surname gets its first
// name from the labels and the front matter only: whom the speakers mention may
// be a relative.
func (t *Transcript) speakerNames() map[string]string {
	turns := map[string]int{}
	var written []string
	for _, turn := range t.Turns {
		turns[turn.Label]++
		if turns[turn.Label] == 1 && turn.Label != "" {
			written = append(written, turn.Label)
		}
	}
	var labelled []label
	if t.speaker != "" {
		labelled = append(labelled, parseLabel(t.speaker))
	}
	byName := map[string][]label{}
	for _, s := range written {
		l := parseLabel(s)
		if l.isFullName(t.words) {
			labelled = append(labelled, l)
		}
		name := strings.ToLower(l.name())
		byName[name] = append(byName[name], l)
	}
	known := slices.Concat(labelled, t.introduced())
	byEnding, byFirstName, byInitials := index(known, label.endings), index(labelled, label.firstName), index(known, label.initials)

	speakers := map[string]string{}
	for _, s := range written {
		l := parseLabel(s)
		if !l.mayBeName() {
			continue
		}
		bearers := l.bearers(byEnding)
		switch full := l.isFullName(t.words); {
		case len(bearers) == 1 && l.seat == "" && (full || !sharesSurname(l, byName[strings.ToLower(l.name())])):
			speakers[s] = bearers[0].name()
		case full && l.seat == "" && (!isCourtesy(l) || names.IsGivenName(l.words[0])):
			speakers[s] = l.name()
		case len(l.offices) > 0:
			speakers[s] = names.MixedCase(strings.Join(l.offices, " ")) + " " + l.name() + l.seat
		case len(bearers) > 1: // one of two, and nothing says which
		case len(l.words) == 1 && names.IsGivenName(l.words[0]) && !l.shouted:
			speakers[s] = only(byFirstName[strings.ToLower(l.words[0])])
		case len(l.words) == 1 && isInitials(l.words[0]):
			speakers[s] = only(byInitials[l.words[0]])
		case l.shouted || turns[s] > 1 && len(l.words) == 1 && !t.words.has(l.words[0]):
			speakers[s] = l.name()
		}
	}
	return speakers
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
				if l.isFullName(t.words) && len(l.words) <= 3 && (titled || len(l.words) == len(words) || names.IsGivenName(l.words[0])) {
					found = append(found, l)
				}
				start, titled = i+1, i < len(words) && isOffice(words[i])
			}
		}
	}
	return found
}

// index files labels under their keys, since a long record has thousands of speakers.
func index(labels []label, keys func(label) []string) map[string][]label {
	filed := map[string][]label{}
	for _, l := range labels {
		if len(l.bare()) == 0 {
			continue
		}
		for _, key := range keys(l) {
			filed[key] = append(filed[key], l)
		}
	}
	return filed
}

// endings are the shorter names by which l may be called: "van dam" and "dam".
func (l label) endings() (all []string) {
	for _, rest, more := strings.Cut(text.Normalise(strings.Join(l.bare(), " ")), " "); more; _, rest, more = strings.Cut(rest, " ") {
		all = append(all, rest)
	}
	return all
}

func (l label) firstName() []string { return []string{strings.ToLower(l.words[0])} }

// initials are the "AO:" of magazines' interviews.
func (l label) initials() []string {
	words := l.bare()
	return []string{words[0][:1] + words[len(words)-1][:1]}
}

// bearers lists up to two different people whose names end as l does.
func (l label) bearers(byEnding map[string][]label) (found []label) {
	for _, k := range byEnding[text.Normalise(strings.Join(l.words, " "))] {
		switch {
		case len(l.offices) > 0 && !names.FitsTitle(l.offices[0], k.words[0]):
		case found == nil:
			found = []label{k}
		case names.Key(found[0].name()) != names.Key(k.name()):
			return append(found, k)
		}
	}
	return found
}

var courtesies = map[string]string{"mr": "mr", "mrs": "ms", "ms": "ms", "miss": "ms"}

func isCourtesy(l label) bool { return len(l.offices) > 0 && courtesies[fold(l.offices[0])] != "" }

// sharesSurname reports whether Mr. Lind speaks beside a Ms. Lind, or a Mr. Lind of Ohio.
func sharesSurname(l label, namesakes []label) bool {
	return slices.ContainsFunc(namesakes, func(o label) bool {
		return o.seat != l.seat || isCourtesy(o) && isCourtesy(l) && courtesies[fold(o.offices[0])] != courtesies[fold(l.offices[0])]
	})
}

func isInitials(word string) bool { return len(word) == 2 && word == strings.ToUpper(word) }

// only is the name that all the labels have, if they have just one.
func only(labels []label) (name string) {
	for _, k := range labels {
		if name != "" && name != k.name() {
			return ""
		}
		name = k.name()
	}
	return name
}
