package retrieve

import (
	"context"
	"math"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model/embed"
	"ethos/internal/text/claim"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// longestSubject is the most words of a claim that the index is asked for. The rarest are kept.
const longestSubject = 12

// subject is what a claim is about. It is the same for the claim, its negation and most of its opposites.
type subject struct {
	topic *topic.Topic
	// catalogued is true for a catalogue topic under its own claim. It is found by its terms, and has no words.
	catalogued bool
	// words are in the order of the query, and their weights sum to 1.
	words []word
	// verdicts are the families of the words in which the claim judges the subject.
	verdicts []corpus.Keyword
	stemmer  *passage.Stemmer
	// meaning is the embedding of its words. It and embedder are nil for retrieval by words alone.
	meaning  *embed.Sum
	embedder *embed.Static
}

// word is a content word of the query or the claim.
type word struct {
	corpus.Keyword
	weight float64
	// inQuery and inClaim differ where a user gave a claim beside the query.
	inQuery, inClaim bool
	// termOf is the catalogue topic of the term that the word is part of, if any.
	termOf *topic.Topic
	// names is true where that term is the topic's name or an alias.
	names bool
}

// counter says how many texts hold a word.
type counter func(context.Context, corpus.Keyword) (int, error)

func (r *Retriever) subjectOf(ctx context.Context, t *topic.Topic, count counter) (*subject, error) {
	s := &subject{topic: t, stemmer: passage.NewStemmer(), embedder: r.Embedder}
	known := r.Topics.Lookup(t.Name)
	if known != nil && known.Claim == t.Claim {
		s.catalogued = true
		s.embed(embed.Describe(known))
		return s, nil
	}
	for _, w := range s.read(t.Name, r.Topics) {
		if known != nil {
			w.termOf, w.names = known, true
		}
		s.add(w).inQuery = true
	}
	for _, w := range s.read(t.Claim, r.Topics) {
		s.add(w).inClaim = true
	}
	if len(s.words) == 0 { // "success" is a subject where there is no other
		for _, k := range keywords(s.stemmer, t.Name) {
			s.add(word{Keyword: k, inQuery: true, inClaim: true})
		}
		s.verdicts = nil
	}
	var written []string
	for _, w := range s.words {
		written = append(written, w.Written)
	}
	s.embed(strings.Join(written, " "))
	return s, s.weigh(ctx, count)
}

func (s *subject) embed(words string) {
	if s.embedder != nil {
		s.meaning = s.embedder.Embed("", words)
	}
}

// probe asks an index for the texts that are near in meaning. It reports false where there is nothing to ask.
func (s *subject) probe() (corpus.Probe, bool) {
	if s.embedder == nil || *s.meaning == (embed.Sum{}) {
		return corpus.Probe{}, false
	}
	return corpus.Probe{Embedder: s.embedder.ID(), Code: s.meaning.Code()}, true
}

// leastShare is the least coverage of a text that is worth asking an index for.
func (s *subject) leastShare() float64 {
	if s.embedder != nil {
		return leastCoverage
	}
	return enoughOfSubject
}

// question is what the reranker is asked. It has no negation, which would favour the texts of one side.
func (s *subject) question() string {
	name, stated := s.topic.Name, s.topic.Claim
	switch {
	case stated == claim.Of(name):
		return withoutNegation(name)
	case s.catalogued || slices.ContainsFunc(s.words, func(w word) bool { return !w.inClaim }):
		return name + ": " + withoutNegation(stated)
	}
	return withoutNegation(stated)
}

// read lists the words of a phrase that belong to the subject, and notes its verdicts.
func (s *subject) read(phrase string, topics *topic.Catalogue) (found []word) {
	inTerm := map[string]topic.Match{}
	for _, m := range topics.Match(phrase) {
		for _, stem := range s.stemmer.Stems(phrase[m.Start:m.End]) {
			if earlier, met := inTerm[stem]; !met || m.End-m.Start > earlier.End-earlier.Start {
				inTerm[stem] = m
			}
		}
	}
	written := writtenWords(phrase)
	isContent := func(i int) bool {
		return i < len(written) && !filler[written[i]] && len(s.stemmer.Stems(written[i])) > 0
	}
	for i := range written {
		for _, k := range keywords(s.stemmer, written[i]) {
			m, isTerm := inTerm[k.Stem]
			names := isTerm && topics.Lookup(m.Term) == m.Topic
			family := verdictFamily(s.stemmer, k)
			switch {
			case filler[k.Written] && !names:
			case family != nil && !names && (!attributive[k.Written] || !isContent(i+1)):
				if !slices.Contains(s.verdicts, family[0]) {
					s.verdicts = append(s.verdicts, family...)
				}
			default:
				found = append(found, word{Keyword: k, termOf: m.Topic, names: names})
			}
		}
	}
	return found
}

// add returns the subject's word with the same stem, which is w unless it had one.
func (s *subject) add(w word) *word {
	at := slices.IndexFunc(s.words, func(have word) bool { return have.Stem == w.Stem })
	if at < 0 {
		at, s.words = len(s.words), append(s.words, w)
	}
	return &s.words[at]
}

// weigh gives the rarer words more of the weight, as inverse document frequency does. Not every index knows its
// size, so the commonest word is taken to be in one text of twenty. A word that no text has keeps its weight:
// the rest of the query is not answered in its place.
func (s *subject) weigh(ctx context.Context, count counter) error {
	const textsPerCommonest, smoothing, queryOnly = 20, 5, 0.6
	counts, commonest := make([]float64, len(s.words)), 0.0
	for i, w := range s.words {
		n, err := count(ctx, w.Keyword)
		if err != nil {
			return err
		}
		counts[i] = float64(n + smoothing)
		commonest = max(commonest, counts[i])
	}
	sum := 0.0
	for i := range s.words {
		w := &s.words[i]
		w.weight = math.Log1p(textsPerCommonest * commonest / counts[i])
		if !w.inClaim {
			w.weight *= queryOnly
		}
		sum += w.weight
	}
	for i := range s.words {
		s.words[i].weight /= sum
	}
	return nil
}

// synonyms are the name and the aliases of a topic.
func (s *subject) synonyms(t *topic.Topic) (sets [][]corpus.Keyword) {
	for _, name := range append([]string{t.Name}, t.Aliases...) {
		sets = append(sets, keywords(s.stemmer, name))
	}
	return sets
}

// terms are all the ways in which a text can mention a topic.
func (s *subject) terms(t *topic.Topic) (sets [][]corpus.Keyword) {
	for _, spelling := range t.Spellings() {
		sets = append(sets, keywords(s.stemmer, spelling))
	}
	return sets
}

func isSynonym(t *topic.Topic, term string) bool {
	return strings.EqualFold(t.Name, term) ||
		slices.ContainsFunc(t.Aliases, func(alias string) bool { return strings.EqualFold(alias, term) })
}
