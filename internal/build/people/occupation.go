package people

import (
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/credential"
)

// thesisOccupations are the ten that "Mining Arguments from Experts" keeps.
var thesisOccupations = strings.Fields("politician writer researcher journalist scientist activist sociologist celebrity teacher philosopher")

// narrower lists the occupations that a broad word also covers, since a source
// often gives only the narrow one.
var narrower = map[string][]string{
	"writer":    strings.Fields("author novelist poet essayist playwright"),
	"scientist": strings.Fields("physicist chemist biologist astronomer geologist climatologist"),
	"teacher":   strings.Fields("professor educator"),
}

var (
	// Collections of quotations are mostly the words of people like these.
	writers = text.WordSet(`writer author novelist poet essayist playwright philosopher journalist historian critic
		theologian religious economist psychologist sociologist activist comic comedian`)
	athletes = text.WordSet(`player footballer athlete driver coach cyclist swimmer skier boxer wrestler skater gymnast
		golfer cricketer referee chessmaster snooker`)
)

// wantedOccupations spells out a user's list.
func wantedOccupations(list []string) []string {
	var wanted []string
	for _, o := range list {
		if o = text.Normalise(o); o == "thesis" {
			wanted = append(wanted, wantedOccupations(thesisOccupations)...)
		} else if o != "" {
			wanted = append(append(wanted, o), narrower[o]...)
		}
	}
	return wanted
}

// practises matches whole words, so that a "social activist" is an "activist"
// and a "screenwriter" is no "writer".
func practises(p *corpus.Person, wanted []string) bool {
	return slices.ContainsFunc(p.Occupations, func(o string) bool { return credential.NamesAny(o, wanted) })
}

// worksAs reports whether a word of one of p's occupations is in the set.
func worksAs(p *corpus.Person, set map[string]bool) bool {
	return slices.ContainsFunc(p.Occupations, func(o string) bool {
		return slices.ContainsFunc(strings.Fields(strings.ToLower(o)), func(w string) bool { return set[w] })
	})
}
