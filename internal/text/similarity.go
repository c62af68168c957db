package text

import (
	"slices"
	"strings"
)

var (
	// fillers change from one retelling of a saying to the next.
	fillers = WordSet(`i me my you your he him his she her it its we us our they them their one this that these those there
		is are was were be been being am do does did have has had will would shall should can could may might must
		of to in on at by for from with as into upon about and or but if so than then when who whom which what
		all just very really ever also simply thats ive youre id`)
	negations = WordSet(`not no never nor neither none nobody nothing nowhere`)
)

// Saying is a text reduced for comparing with its retellings.
type Saying struct {
	words []string
	// sentence is the number of each word's sentence.
	sentence []int
	keywords map[string]bool
	// weight counts the words that are no fillers.
	weight int
}

// NewSaying reduces a text to its words, without articles and common endings.
func NewSaying(s string) Saying {
	w := wordingOf(0, s)
	saying := Saying{words: w.words, sentence: w.sentence, keywords: map[string]bool{}}
	for i, word := range saying.words {
		if !fillers[word] {
			saying.words[i] = withoutEnding(word)
			saying.keywords[saying.words[i]] = true
			saying.weight++
		}
	}
	return saying
}

func withoutEnding(word string) string {
	for _, ending := range []string{"ing", "ed", "s", "e"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= 4 && !negations[word] && !fillers[stem] {
			word = stem
		}
	}
	return word
}

// Similarity is 0 unless s retells the saying: whole, as an excerpt, inside a longer
// text, or with small changes. It is greater for a longer and closer match.
// Adding or removing a negation makes another saying.
func (s Saying) Similarity(saying Saying) int {
	if len(s.words) > 0 && slices.Equal(s.words, saying.words) {
		return 2*len(s.words) + s.weight
	}
	shared := 0
	for word := range saying.keywords {
		if s.keywords[word] {
			shared++
		}
	}
	if shared < 2 || shared < min(3, len(s.keywords)-1, len(saying.keywords)-1) {
		return 0
	}
	s, saying = s.compounded(saying), saying.compounded(s)
	a := align(s.words, saying.words)
	mine, theirs := s.words[a.from[0]:a.to[0]], saying.words[a.from[1]:a.to[1]]
	if 5*a.words < 3*max(len(mine), len(theirs)) ||
		s.negated(a.from[0], a.to[0]) != saying.negated(a.from[1], a.to[1]) {
		return 0
	}
	// A short saying has no keyword to spare: change one, and it says something else.
	holds := func(x Saying) bool {
		return a.keywords == x.weight && 3*a.words >= 2*len(x.words) || x.weight > 4 && 4*a.keywords >= 3*x.weight
	}
	// A few words are a stock phrase, unless they are much of the longer text or a sentence of it.
	tells := func(x Saying, side int) bool {
		return a.keywords >= 5 || 2*a.keywords >= x.weight && a.words >= 4 ||
			a.keywords >= 3 && a.words >= 4 && x.wholeSentences(a.from[side], a.to[side])
	}
	const longPassage = 9
	if holds(saying) && tells(s, 0) || holds(s) && tells(saying, 1) || a.keywords >= longPassage {
		return a.score
	}
	return 0
}

// compounded joins the pairs of words that other writes as one: "half way".
func (s Saying) compounded(other Saying) Saying {
	joined := Saying{words: make([]string, 0, len(s.words)), sentence: make([]int, 0, len(s.words)),
		keywords: s.keywords, weight: s.weight}
	for i := 0; i < len(s.words); i++ {
		word, sentence := s.words[i], s.sentence[i]
		if i+1 < len(s.words) {
			if compound := withoutEnding(word + s.words[i+1]); other.keywords[compound] {
				joined.weight++
				for _, part := range s.words[i : i+2] {
					if !fillers[part] {
						joined.weight--
					}
				}
				word, i = compound, i+1
			}
		}
		joined.words, joined.sentence = append(joined.words, word), append(joined.sentence, sentence)
	}
	return joined
}

func (s Saying) wholeSentences(from, to int) bool {
	return (from == 0 || s.sentence[from-1] != s.sentence[from]) &&
		(to == len(s.words) || s.sentence[to] != s.sentence[to-1])
}

// negated reports whether a stretch, with the two words before it in its
// sentence, holds an odd number of negations.
func (s Saying) negated(from, to int) bool {
	odd := false
	for i := max(0, from-2); i < to; i++ {
		odd = odd != (negations[s.words[i]] && s.sentence[i] >= s.sentence[from])
	}
	return odd
}

// alignment is the stretch in which two texts agree best.
type alignment struct {
	score int
	// words counts those that agree, and keywords the ones among them that are no fillers.
	words, keywords int
	from, to        [2]int
}

// mostAligned is how many words of the shorter text are looked for in the longer
// one, since alignment takes the product of their lengths.
const mostAligned = 1000

// align is Smith and Waterman's local alignment, over words. A keyword
// outweighs an aside of two words after it.
func align(a, b []string) alignment {
	if len(a) < len(b) {
		a = a[:min(len(a), mostAligned)]
	} else {
		b = b[:min(len(b), mostAligned)]
	}
	var best alignment
	above, row := make([]alignment, len(b)+1), make([]alignment, len(b)+1)
	for i, word := range a {
		for j := range b {
			cell := above[j]
			if word == b[j] {
				if cell.score == 0 {
					cell = alignment{from: [2]int{i, j}}
				}
				cell.score, cell.words, cell.to = cell.score+2, cell.words+1, [2]int{i + 1, j + 1}
				if !fillers[word] {
					cell.score, cell.keywords = cell.score+1, cell.keywords+1
				}
			} else {
				for _, other := range []*alignment{&above[j+1], &row[j]} {
					if other.score > cell.score {
						cell = *other
					}
				}
				cell.score = max(0, cell.score-1)
			}
			if row[j+1] = cell; cell.score > best.score {
				best = cell
			}
		}
		above, row = row, above
	}
	return best
}
