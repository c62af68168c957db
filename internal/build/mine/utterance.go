package mine

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/text"
)

// MinSpeakerProbability is the least probability at which a speaker whom a
// program guessed is kept. docs/people.md says how it was chosen.
const MinSpeakerProbability = 0.6

// minWords is the length of the shortest text that can make a claim.
const minWords = 3

// The reasons for which Utterance drops a record.
const (
	dropRetweet    = "retweet"
	dropQuoted     = "somebody else's words"
	dropPromotion  = "promotion"
	dropForeign    = "not English"
	dropShort      = "under three words"
	dropNoVerb     = "no verb"
	dropNoSpeaker  = "no speaker"
	dropNotAPerson = "speaker is not a person"
	dropUnsure     = "unsure speaker"
)

// Utterance cleans one occurrence of somebody's words, and separates the name
// of the speaker from the work. Dropped is the reason why it is of no use, and
// empty if it is kept.
func Utterance(u corpus.Utterance) (clean corpus.Utterance, dropped string) {
	u.Cautions = slices.Clone(u.Cautions)
	for _, step := range []func(*corpus.Utterance) string{checkSize, cleanSpeakerUnlessListed, cleanAccountName, cleanWords, checkWords} {
		if dropped = step(&u); dropped != "" {
			return corpus.Utterance{}, dropped
		}
	}
	return u, ""
}

// dialogueTag shows a scene, which is a story's even where no work is named.
var dialogueTag = regexp.MustCompile(`[,?!]["”] (?:I|s?he|\p{Lu}\pL+) (?:said|asked|replied|cried|whispered)\b`)

func cleanWords(u *corpus.Utterance) (dropped string) {
	u.Text = text.MendEncoding(u.Text)
	// A plain table of tweets does not say what kind of words it holds.
	if u.Kind == corpus.Post || strings.Contains(u.Text, "RT @") || strings.Contains(u.Text, "QT @") {
		u.Text, dropped = ownPostWords(u.Text)
		return dropped
	}
	if u.Kind != corpus.News && u.Kind != corpus.Speech {
		if isAdvertisement(u.Text) {
			return dropPromotion
		}
		u.Text = unglue(u.Text)
		if strings.ContainsAny(u.Text, `"”`) && dialogueTag.MatchString(u.Text) {
			addCaution(u, corpus.FromWork)
		}
	}
	u.Text = rejoin(tidySpace(u.Text))
	return ""
}

func checkWords(u *corpus.Utterance) (dropped string) {
	switch {
	case foreignCode(u.Lang) || text.IsForeign(u.Text):
		return dropForeign
	case countWords(u.Text) < minWords:
		return dropShort
	case !text.HasVerb(u.Text):
		return dropNoVerb
	}
	return ""
}

// foreignCode reports whether a language tag names a language other than
// English. "und", "zxx" and the private codes from "qaa" name none.
func foreignCode(tag string) bool {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	private := len(code) == 3 && code[0] == 'q'
	return !private && !slices.Contains([]string{"", "en", "eng", "english", "und", "zxx"}, code)
}

// countWords leaves out mentions and bare signs.
func countWords(s string) int {
	n := 0
	for w := range strings.FieldsSeq(s) {
		if w[0] != '@' && strings.ContainsFunc(w, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			n++
		}
	}
	return n
}

func addCaution(u *corpus.Utterance, c corpus.Caution) {
	if !u.Has(c) {
		u.Cautions = append(u.Cautions, c)
	}
}
