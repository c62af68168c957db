package search

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
	"ethos/internal/text/tfidf"
)

const (
	// chance is the similarity of unrelated texts on one topic. It costs nothing, or
	// the oddest texts, which are the likeliest to be mislabelled, would rise.
	chance = 0.05
	// steepness halves a text's score at a similarity of 0.22, which two wordings of
	// one talking point reach.
	steepness = 4
)

// point is what a text says: the TF-IDF vector of its stems.
type point struct{ tfidf.Vector }

// points weighs each stem by its inverse frequency among the hits, so that the
// topic's own words, which all of them have, make no two alike.
func points[H any](hits []H, text func(H) string) []point {
	own := make([][]string, len(hits))
	for i, h := range hits {
		own[i] = stems(text(h))
	}
	all := make([]point, len(hits))
	for i, v := range tfidf.Vectors(own, tfidf.Plain) {
		all[i] = point{v}
	}
	return all
}

// stems lists the stems of a text's content words, each once.
func stems(rest string) []string {
	all := make([]string, 0, len(rest)/8)
	for rest != "" {
		var word string
		word, rest = nextPiece(rest)
		if word = strings.ToLower(word); word != "" && !text.IsStopWord(word) {
			all = append(all, text.Stem(word))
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

// newBeside is the factor by which a text's score falls once a similar one has been chosen.
func (p point) newBeside(other point) float64 {
	cosine := p.Cosine(other.Vector)
	return math.Exp(-steepness * max(0, cosine-chance))
}
