package utterance

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

var (

	// gluedOpeners start a line of verse, and end no brand or surname.
	gluedOpeners = text.WordSet(`A An And As At Because But By For From He Her His How I If In Into Is It Its Like
		My Never No Nor Not Of Or Our She So That The Their Then There These They This Those Though Through Till To
		Until We What When Where Which While Who Why With Without Yet You Your`)
)

// unglue puts a space where a collection removed a line break: "watching,Love",
// "no oneAnd". It leaves "YouTube", "McCain", "Ph.D" and "Amazon.Com" alone.
func unglue(s string) string {
	var b strings.Builder
	done, inAddress := 0, strings.HasPrefix(s, "www.")
	for i := range len(s) {
		switch c := s[i]; {
		case c == ' ' || c == '\n':
			inAddress = strings.HasPrefix(s[i+1:], "www.")
		case c == '/' || c == '@' || c == '#':
			inAddress = true
		case c >= 'A' && c <= 'Z' && i >= 2 && s[i-1] != ' ' && !inAddress && gluedAt(s, i):
			b.WriteString(s[done:i])
			b.WriteByte(' ')
			done = i
		}
	}
	if done == 0 {
		return s
	}
	return b.String() + s[done:]
}

// lookBack is the most bytes that a rule reads before a place, for the word or two there.
const lookBack = 64

// gluedAt reports whether the capital at s[i] surely starts a new word.
func gluedAt(s string, i int) bool {
	end := i + 1
	for end < len(s) && s[end] >= 'a' && s[end] <= 'z' {
		end++
	}
	next := s[i:end]
	if r, _ := utf8.DecodeRuneInString(s[end:]); unicode.IsUpper(r) && len(next) == 1 || unicode.IsDigit(r) {
		return false
	}
	stem := strings.TrimRight(s[:i], ".,;:!?")
	previous := text.Tail(stem, lookBack)
	if previous = previous[len(strings.TrimRightFunc(previous, unicode.IsLetter)):]; len(previous) < 2 {
		return false
	}
	if len(stem) < i {
		return gluedOpeners[next] || len(next) > 1 && next != "Com" && next != "Org" && next != "Net"
	}
	return previous == strings.ToLower(previous) && gluedOpeners[next] && (len(next) > 1 || len(previous) > 2)
}

// splitEndings are what a tokeniser parts from the word before, and what each should be.
var splitEndings = func() map[string]string {
	endings := map[string]string{"n't": "n't", "n`t": "n't", "n’t": "n’t"}
	for ending := range strings.FieldsSeq("s re ve ll d m t") {
		endings["'"+ending], endings["`"+ending], endings["’"+ending] = "'"+ending, "'"+ending, "’"+ending
	}
	return endings
}()

var splitSlang = text.WordSet("gonna wanna gotta Gonna Wanna Gotta")

// rejoin mends the contractions that Quotebank's tokeniser left apart: "We
// `ve", "do n't", "gon na".
func rejoin(s string) string {
	var b strings.Builder
	done := 0
	for i := 1; i+2 < len(s); i++ {
		if s[i] != ' ' || strings.IndexByte("'`nt\xe2", s[i+1]) < 0 {
			continue
		}
		word := s[i+1:]
		if end := strings.IndexAny(word, " \n.,;:!?"); end >= 0 {
			word = word[:end]
		}
		ending, split := splitEndings[word]
		if (word == "na" || word == "ta") && splitSlang[s[strings.LastIndexAny(s[:i], " \n")+1:i]+word] {
			ending, split = word, true
		}
		if before, _ := utf8.DecodeLastRuneInString(s[:i]); split &&
			(unicode.IsLetter(before) || unicode.IsDigit(before)) {
			b.WriteString(s[done:i] + ending)
			done = i + 1 + len(word)
		}
	}
	if done == 0 {
		return s
	}
	return b.String() + s[done:]
}
