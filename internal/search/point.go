package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

const (
	// stemLetters is how much of a word counts, so that "funded" is "funding".
	stemLetters = 4
	// chance is the likeness of unrelated texts on one topic. It costs nothing, or
	// the oddest texts, which are the likeliest to be mislabelled, would rise.
	chance = 0.05
	// steepness halves a text's worth at a likeness of 0.22, which two wordings of
	// one talking point reach.
	steepness = 4
)

// point is what a text says: a unit vector of its stems, sorted by stem.
type point []weighted

type weighted struct {
	stem   int
	weight float64
}

// points weighs each stem by its inverse frequency among the hits, so that the
// topic's own words, which all of them have, make no two alike.
func points[H any](hits []H, text func(H) string) []point {
	ids := map[string]int{}
	var texts []int // how many have each stem
	all := make([]point, len(hits))
	for i, h := range hits {
		own := stems(text(h))
		all[i] = make(point, 0, len(own))
		for _, stem := range own {
			id, known := ids[stem]
			if !known {
				id, texts = len(texts), append(texts, 0)
				ids[stem] = id
			}
			texts[id]++
			all[i] = append(all[i], weighted{stem: id})
		}
	}
	for _, p := range all {
		squares := 0.0
		for i, w := range p {
			p[i].weight = math.Log(float64(len(hits)+1) / float64(texts[w.stem]))
			squares += p[i].weight * p[i].weight
		}
		for i := range p {
			p[i].weight /= math.Sqrt(squares)
		}
		slices.SortFunc(p, func(a, b weighted) int { return cmp.Compare(a.stem, b.stem) })
	}
	return all
}

// stems lists the starts of a text's content words, each once.
func stems(text string) []string {
	all := make([]string, 0, len(text)/8)
	for text != "" {
		var word string
		word, text = nextPiece(text)
		if word = strings.ToLower(word); word != "" && !functionWords[word] {
			end := 0
			for range stemLetters {
				_, size := utf8.DecodeRuneInString(word[end:])
				end += size
			}
			all = append(all, word[:end])
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// nextPiece cuts off a word, or one of the words of a hashtag such as
// #HydeSavesLives. A regular expression would be most of the cost of ranking.
func nextPiece(text string) (piece, rest string) {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	goesOn := unicode.IsNumber
	switch {
	case unicode.IsLower(first), unicode.IsUpper(first) && unicode.IsLower(second):
		goesOn = unicode.IsLower
	case unicode.IsUpper(first):
		goesOn = unicode.IsUpper
	case unicode.IsLetter(first):
		goesOn = unicode.IsLetter
	}
	rest = strings.TrimLeftFunc(text[size:], goesOn)
	return text[:len(text)-len(rest)], rest
}

// newBeside is the share of a point that is left to make once another is made.
func (p point) newBeside(other point) float64 {
	cosine := 0.0
	for len(p) > 0 && len(other) > 0 {
		switch cmp.Compare(p[0].stem, other[0].stem) {
		case -1:
			p = p[1:]
		case 1:
			other = other[1:]
		default:
			cosine += p[0].weight * other[0].weight
			p, other = p[1:], other[1:]
		}
	}
	return math.Exp(-steepness * max(0, cosine-chance))
}

var functionWords = text.WordSet(`a about an and are as at be been but by can could did do does for from had has have how i if
	in is it its may must no not of on or ought our s shall should so t than that the their there they this to us was we were what
	when which who why will with would you allowed bad ban banned good legal right wrong`)
