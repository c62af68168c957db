package keypoint

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/model/embed"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// functionWords are in text.Normalise's spelling.
var functionWords = text.WordSet(`a about across after again against all already also always am an and another any are arent
	as at be because been before being between both but by can cannot cant could did do does doesnt doing done dont down each even
	ever every for from further get gets had has have having he her here him his how i if im in into is isnt it its itself ive just
	let lets many may me might more most much must my need needs never no nor not now of off on once one only onto or other ought our
	out over own s same shall she should shouldnt simply since so some still such than that thats the their them themselves then
	there theres these they this those through to too under until up upon us very was way we well were weve what when where whether
	which while who whom why will with within without wont would yet you your`)

// hump is where one word of a hashtag ends and the next begins.
var hump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// plain is a text as it is compared: without links, and with hashtags as words.
func plain(s string) string {
	fields := strings.Fields(text.WithoutLinks(s, " "))
	for i, f := range fields {
		if tag, ok := strings.CutPrefix(f, "#"); ok {
			fields[i] = hump.ReplaceAllString(tag, "$1 $2")
		}
	}
	return strings.Join(fields, " ")
}

// stems lists the stems of a text's content words, sorted and each once.
func stems(s string) []string {
	var all []string
	for word := range strings.FieldsSeq(text.Normalise(plain(s))) {
		if !functionWords[word] {
			all = append(all, text.Stem(word))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// ownStems are those of a text's stems that do more than say which topic it is on.
func ownStems(t *topic.Topic, s string) []string {
	return without(stems(withoutTerms(t, s, " ")), stems(t.Claim+" "+t.Name))
}

// withoutTerms replaces a topic's terms.
func withoutTerms(t *topic.Topic, s, replacement string) string {
	for _, m := range slices.Backward(t.Find(s)) {
		s = s[:m.Start] + replacement + s[m.End:]
	}
	return s
}

// without removes from some stems those of a sorted list.
func without(some, sorted []string) []string {
	return slices.DeleteFunc(some, func(stem string) bool {
		_, found := slices.BinarySearch(sorted, stem)
		return found
	})
}

// common counts those of some stems that are in a sorted list.
func common(some, sorted []string) int { return len(some) - len(without(slices.Clone(some), sorted)) }

// bag is a unit TF-IDF vector, sorted by stem. A sentence seldom repeats a word,
// so each counts once.
type bag []weighted

type weighted struct {
	stem   int
	weight float32
}

// bags weighs stems by their rarity among the texts.
func bags(t *topic.Topic, texts []string) []bag {
	ids := map[string]int{}
	var holders []int
	all := make([]bag, len(texts))
	for i, s := range texts {
		for _, stem := range ownStems(t, s) {
			id, known := ids[stem]
			if !known {
				id, holders = len(holders), append(holders, 0)
				ids[stem] = id
			}
			holders[id]++
			all[i] = append(all[i], weighted{stem: id})
		}
	}
	for _, b := range all {
		weights := make(embed.Vector, len(b))
		for i, w := range b {
			weights[i] = float32(1 + math.Log(float64(1+len(texts))/float64(1+holders[w.stem])))
		}
		for i, weight := range weights.Unit() {
			b[i].weight = weight
		}
		slices.SortFunc(b, func(x, y weighted) int { return cmp.Compare(x.stem, y.stem) })
	}
	return all
}

func (b bag) dot(other bag) (sum float32) {
	for len(b) > 0 && len(other) > 0 {
		switch x, y := b[0], other[0]; {
		case x.stem < y.stem:
			b = b[1:]
		case x.stem > y.stem:
			other = other[1:]
		default:
			sum += x.weight * y.weight
			b, other = b[1:], other[1:]
		}
	}
	return sum
}

// copyShare is the share of its stems that a sentence has in common with one
// that it was copied from.
const copyShare = 0.75

// sameWording reports whether one of two sentences, given by their stems, is the
// other with a few words added or changed.
func sameWording(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	// A few words are in many a longer sentence by chance.
	return float64(common(a, b)) >= copyShare*float64(max(len(a), min(len(b), 6)))
}
