package dataset

import (
	"slices"
	"strings"

	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// relatedPhrases are the phrases of the benchmarks' subjects that the catalogue leaves out as
// too loose for a search. A topic whose name has one of the first list is on that
// subject. The second list only marks a mention.
var relatedPhrases = map[string][2]string{
	"abortion":               {"abortion, pro life, pro choice", "abort, aborted, aborting, fetus, fetuses, foetus, foetuses, unborn, roe v"},
	"human cloning":          {"cloning, clone, cloned", "nuclear transfer"},
	"capital punishment":     {"death penalty, capital punishment, death sentence, lethal injection", "execution, executed, executioner, sentenced to death, put to death, electric chair"},
	"gun control":            {"gun, handgun, firearm, bear arms, assault weapon, second amendment", "rifle, pistol, shotgun, gunman, concealed weapon, mass shooting, school shooting, nra"},
	"marijuana legalization": {"marijuana, cannabis, marihuana", "weed, hemp, thc, hashish, cannabinoid, smoke pot, smoking pot"},
	"minimum wage":           {"minimum wage, living wage", "wage floor"},
	"nuclear energy":         {"nuclear energy, nuclear power, atomic energy, nuclear technology, nuclear waste, nuclear reactor, nuclear plant", "reactor, chernobyl, fukushima, nuclear fuel, nuclear accident, nuclear fission"},
	"school uniforms":        {"school uniform, dress code", "uniform"},
	"school choice":          {"school choice, voucher, charter school", ""},
	"animal rights":          {"animal rights, animal testing, animals be used, animal experimentation", "factory farming, tested on animals"},
	"vegetarianism":          {"vegetarianism, vegetarian, vegan, eat meat, eating meat", ""},
}

// framing is the words that a motion or a question puts round its subject.
var framing = text.WordSet(`a an the this that these those of to in on at for from with by as and or than into about over under their our its all any some
	we you it they there people house is are was were be been being do does did has have had should shouldnt would must ought can could will may not no never
	more less better worse good bad harm harmful bring brings cause causes right wrong only always sometimes justified acceptable necessary mandatory compulsory
	believe believes support supports oppose favour favor ban banned abolish abolished abandon abandoned adopt adopted allow allowed permit legal illegal legalize
	legalized legalise legalised legalization legalisation prohibit prohibited forbid forbidden criminalize criminal offence end ended stop cancel close fight limit
	limited restrict introduce reintroduce subsidize subsidise increase raise lower reduce expand further exploit build make made keep use used require required
	enforce implement institute promote encourage embrace protect protected disband pass fund abolition development`)

// longestPhrase is the most words in a phrase of Subjects.
const longestPhrase = 3

// Subjects is what some topics are about, whichever side their claims take. It
// errs toward finding a mention: that costs a training text, where a miss spoils a test.
type Subjects struct {
	// known are built-in topics by name, and own a user's.
	known   map[string]bool
	own     []*topic.Topic
	phrases map[string]bool
}

// Subject is what the named topics are about. A name may be a claim or a question.
func Subject(names ...string) *Subjects {
	s := &Subjects{known: map[string]bool{}, phrases: map[string]bool{}}
	for _, name := range names {
		s.add(name)
	}
	return s
}

func (s *Subjects) addTopic(t *topic.Topic) {
	s.add(t.Name)
	if t.Key || t.Aliases != nil {
		s.own = append(s.own, t)
	}
}

func (s *Subjects) add(name string) {
	for subject, lists := range relatedPhrases {
		if hasPhrase(name, phraseSet(lists[0])) {
			for phrase := range phraseSet(lists[0] + "," + lists[1]) {
				s.phrases[phrase] = true
			}
			s.known[subject] = true
		}
	}
	if t := topic.Builtin().Lookup(name); t != nil {
		s.known[t.Name] = true
		return
	}
	for _, m := range topic.Builtin().Match(name) {
		s.known[m.Topic.Name] = true
	}
	core := coreOf(name)
	// Two words in a row of a long name stand for it: "video games".
	for i := range max(len(core)-1, min(len(core), 1)) {
		s.phrases[strings.Join(core[i:min(i+2, len(core))], " ")] = true
	}
}

// coreOf is the longest stretch of a name without framing, or else all of it.
func coreOf(name string) (core []string) {
	var run []string
	for _, word := range plainWords(name) {
		if run = append(run, singular(word)); framing[word] {
			run = nil
		}
		if len(run) > len(core) {
			core = run
		}
	}
	if core == nil {
		return singulars(name)
	}
	return core
}

// Covers reports whether a topic is on one of the subjects.
func (s *Subjects) Covers(t *topic.Topic) bool {
	known := topic.Builtin().Lookup(t.Name)
	return known != nil && s.known[known.Name] || s.In(t.Name) || s.In(t.Claim)
}

// In reports whether a text mentions one of the subjects.
func (s *Subjects) In(text string) bool {
	return hasPhrase(text, s.phrases) ||
		len(s.known) > 0 && slices.ContainsFunc(topic.Builtin().Match(text), func(m topic.Match) bool { return s.known[m.Topic.Name] }) ||
		slices.ContainsFunc(s.own, func(t *topic.Topic) bool { return t.Find(text) != nil })
}

func phraseSet(list string) map[string]bool {
	phrases := map[string]bool{}
	for phrase := range strings.SplitSeq(list, ",") {
		phrases[strings.Join(singulars(phrase), " ")] = true
	}
	return phrases
}

func hasPhrase(s string, phrases map[string]bool) bool {
	words := singulars(s)
	for i := range words {
		for end := i + 1; end <= min(i+longestPhrase, len(words)); end++ {
			if phrases[strings.Join(words[i:end], " ")] {
				return true
			}
		}
	}
	return false
}

func plainWords(s string) []string { return strings.Fields(text.Normalise(s)) }

func singulars(s string) []string {
	words := plainWords(s)
	for i, word := range words {
		words[i] = singular(word)
	}
	return words
}

// singular need only be the same for a word and its plural.
func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		return stem + "y"
	}
	return strings.TrimSuffix(word, "s")
}
