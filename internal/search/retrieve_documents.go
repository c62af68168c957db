package search

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

const (
	// retrievedPassages is the most passages that a query yields, and
	// openedDocuments the most documents that it reads for them.
	retrievedPassages, openedDocuments = 800, 2000
	// longestPhrase is the most content words of a query that count.
	longestPhrase = 12
)

// verdicts judge a subject and are no part of it: "zoos good or bad".
var verdicts = text.WordSet(`allowed bad banned good wrong`)

// subject is what a query looks for in documents.
type subject struct {
	topic *topic.Topic
	// rounds are what to ask an index for, in turn. A passage matches a round if
	// it has all the words of any one set.
	rounds [][][]corpus.Keyword
	// weights are the shares that the stems of a phrase outside the catalogue
	// have in its meaning. They are nil for a catalogue topic.
	weights map[string]float64
	// asked are the stems of a query that is narrower than its catalogue topic.
	asked   []string
	stemmer *passage.Stemmer
}

// subjectOf looks for a catalogue topic by its terms, and for any other phrase
// by all of its content words, then by pairs of them.
func (v *view) subjectOf(ctx context.Context, t *topic.Topic) (*subject, error) {
	s := &subject{topic: t, stemmer: passage.NewStemmer()}
	if v.topics.Lookup(t.Name) != nil {
		var terms [][]corpus.Keyword
		for _, spelt := range t.Spellings() {
			terms = append(terms, keywords(s.stemmer, spelt))
		}
		s.rounds = [][][]corpus.Keyword{terms}
		return s, nil
	}
	// A phrase's terms lack its frame, so "ban" counts in "smoking ban" and not in "ban smoking".
	named := text.WordSet(strings.Join(words(strings.Join(t.Terms, " ")), " "))
	var phrase []corpus.Keyword
	for _, word := range words(t.Name) {
		for _, k := range keywords(s.stemmer, word) {
			if named[word] && !verdicts[word] && !slices.Contains(corpus.Stems(phrase), k.Stem) && len(phrase) < longestPhrase {
				phrase = append(phrase, k)
			}
		}
	}
	var err error
	if s.weights, err = v.weigh(ctx, phrase); err != nil {
		return nil, err
	}
	s.rounds = [][][]corpus.Keyword{{phrase}}
	if len(phrase) > 2 {
		s.rounds = append(s.rounds, s.tellingPairs(phrase))
	}
	return s, nil
}

// keywords lists the words of a phrase that an index holds. It parts them where the stemmer does.
func keywords(stemmer *passage.Stemmer, phrase string) (found []corpus.Keyword) {
	parts := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn) }
	for written := range strings.FieldsFuncSeq(phrase, parts) {
		for _, stem := range stemmer.Stems(written) {
			found = append(found, corpus.Keyword{Written: strings.ToLower(written), Stem: stem})
		}
	}
	return found
}

// weigh gives the rarer words of a phrase more of its weight, which sums to 1.
// "Saving time" is no sign of daylight saving time, and a model would still find
// a side in it.
func (v *view) weigh(ctx context.Context, phrase []corpus.Keyword) (map[string]float64, error) {
	counts, commonest := make([]float64, len(phrase)), 0.0
	for i, k := range phrase {
		n, err := v.index.Commonness(ctx, k)
		if err != nil {
			return nil, err
		}
		counts[i] = float64(n + 1)
		commonest = max(commonest, counts[i])
	}
	weights, sum := map[string]float64{}, 0.0
	for i, stem := range corpus.Stems(phrase) {
		weights[stem] = math.Log1p(commonest / counts[i])
		sum += weights[stem]
	}
	for stem := range weights {
		weights[stem] /= sum
	}
	return weights, nil
}

// enoughOfPhrase is the least share of a phrase's weight that mentions it. Other
// words in between count against the share.
const enoughOfPhrase = 0.65

// tellingPairs leaves out the pairs of words that are too common to be the two
// rarest of a mention.
func (s *subject) tellingPairs(phrase []corpus.Keyword) (pairs [][]corpus.Keyword) {
	phrase = slices.Clone(phrase)
	slices.SortStableFunc(phrase, func(a, b corpus.Keyword) int { return cmp.Compare(s.weights[b.Stem], s.weights[a.Stem]) })
	for i, rarest := range phrase {
		most := s.weights[rarest.Stem]
		for j := len(phrase) - 1; j > i; j-- {
			if most += s.weights[phrase[j].Stem]; most >= enoughOfPhrase {
				pairs = append(pairs, []corpus.Keyword{rarest, phrase[j]})
			}
		}
	}
	return pairs
}

// mention is how surely a text names the subject: 0 where it does not, and 1
// where it has a term or the very phrase.
func (s *subject) mention(sentence string) float64 {
	if s.weights == nil {
		return min(1, float64(len(s.topic.Find(sentence))))
	}
	// The words have to be close together, the closer the better.
	stems, best := s.stemmer.Stems(sentence), 0.0
	for start := range stems {
		var met []string
		share := 0.0
		for i, stem := range stems[start:min(len(stems), start+2*len(s.weights)+1)] {
			if s.weights[stem] == 0 && i == 0 {
				break
			}
			if s.weights[stem] == 0 || slices.Contains(met, stem) {
				continue
			}
			met, share = append(met, stem), share+s.weights[stem]
			if sure := share * math.Sqrt(float64(len(met))/float64(i+1)); len(met) >= min(2, len(s.weights)) && sure >= enoughOfPhrase {
				best = max(best, sure)
			}
		}
	}
	return best
}

// isIn reports whether a passage mentions the subject, a phrase within one sentence.
func (s *subject) isIn(paragraphs string) bool {
	return s.mention(paragraphs) > 0 &&
		(s.weights == nil || slices.ContainsFunc(passage.Sentences(paragraphs), func(sentence string) bool { return s.mention(sentence) > 0 }))
}

// passages retrieves up to limit passages that mention a subject. The index
// knows only which words a passage has, so each is checked.
func (v *view) passages(ctx context.Context, about *subject, f store.Filter, limit int) ([]corpus.Passage, error) {
	var found []corpus.Passage
	seen := map[corpus.Passage]bool{}
	for _, sets := range about.rounds {
		documents, err := v.index.Documents(ctx, sets, f, openedDocuments)
		if err != nil {
			return nil, err
		}
		// Most documents have a passage or two, so a long one may have several times its part.
		const least, times = 8, 5
		most := max(least, times*limit/max(1, len(documents)))
		for _, d := range documents {
			before := len(found)
			for p, err := range d {
				if err != nil {
					return nil, err
				}
				if !seen[p] && about.isIn(p.Text) {
					seen[p], found = true, append(found, p)
				}
				if len(found) == limit {
					return found, nil
				}
				if len(found)-before == most {
					break
				}
			}
		}
	}
	return found, nil
}
