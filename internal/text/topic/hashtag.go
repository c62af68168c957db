package topic

import (
	"strings"
	"unicode"
)

// What slogans put round a term. They let "#guncontrolnow" be read without capitals.
var (
	sloganOpenings = []string{"", "end", "stop", "save", "protect", "defend", "repeal", "abolish", "ban", "no", "support", "savethe", "protectour"}
	sloganEndings  = []string{"", "now", "works", "forall"}
)

// hashtag returns the hits in the hashtag whose word is at w. Each covers the
// whole tag. A term keeps its side only where it is the whole tag, since the
// other words may turn it round ("#StopProLifeLies").
func (m *matcher) hashtag(text string, w span) []hit {
	tag, whole := text[w.start:w.end], span{w.start - 1, w.end}
	lower := strings.ToLower(tag)
	var hits []hit
	for _, opening := range sloganOpenings {
		rest, opens := strings.CutPrefix(lower, opening)
		for _, ending := range sloganEndings {
			core, ends := strings.CutSuffix(rest, ending)
			if !opens || !ends {
				continue
			}
			for _, e := range m.tags[core] {
				if core != lower && e.capitals != nil && len(core) < 3 {
					continue // "#banai" is no more about AI than "#bonsai"
				}
				if opening != "" {
					e.side = ""
				}
				hits = append(hits, hit{&e, whole})
			}
		}
	}
	for _, h := range settle(m.scan(splitCamelCase(tag))) {
		e := *h.entry
		e.side = ""
		hits = append(hits, hit{&e, whole})
	}
	return hits
}

// splitCamelCase turns "SaveDACANow2020" into "Save DACA Now 2020".
func splitCamelCase(tag string) string {
	var b strings.Builder
	rs := []rune(tag)
	for i, r := range rs {
		if i > 0 {
			startsWord := !unicode.IsUpper(rs[i-1]) || i+1 < len(rs) && unicode.IsLower(rs[i+1])
			if unicode.IsUpper(r) && startsWord || unicode.IsDigit(r) != unicode.IsDigit(rs[i-1]) {
				b.WriteByte(' ')
			}
		}
		b.WriteRune(r)
	}
	return b.String()
}
