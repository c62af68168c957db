package mine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
	"ethos/internal/text/wikitext"
)

var (
	nameParticles = text.WordSet(`of the de du da di do dos del della der den des la le van von zu ten ter y e i al el ibn bin ben bar af`)
	nameSuffixes  = text.WordSet(`Jr Sr II III IV`)
	// styleWords come before a name without being part of it. "Mrs" is left out: Mrs Lind is not Lind.
	styleWords = text.WordSet(`mr ms dr sir dame lord prof professor rev reverend father fr rabbi saint st pope bishop archbishop cardinal president senator sen
		representative rep congressman congresswoman governor gov mayor speaker secretary minister chancellor chairman leader judge justice general gen colonel
		captain king queen emperor prince democrat republican`)
	// thingWords occur in the titles of places, bodies and events, and hardly in people's.
	thingWords = text.WordSet(`Act Acts Amendment Party University College School Institute Academy Society Association Committee Commission Council Congress Senate
		Assembly Parliament Caucus League Union Federation Foundation Organization Organisation Movement Company Corporation Group Club Center Centre Department
		Ministry Agency Bureau Administration Service Army Navy Force Forces War Wars Revolution Battle Treaty Convention Conference Empire Republic Kingdom States
		United National International American America Americans British European Europe Catholic Democratic Republican Federal Supreme County City Province Island
		Islands River Sea Ocean Mountains Valley Times Journal Review News Magazine Prize Award Medal Museum Library Hospital Cathedral Testament Constitution
		Declaration Project Program Campaign Coalition Alliance Fund Network Front Order Circle Age Ages Era Enlightenment Dynasty World Northern
		Southern Eastern Western Middle Central Ancient Soviet Nazi Germany Africa Asia Carolina Dakota List History God Bible Party's Government State Parenthood
		Office Board Bank Plan Policy Crisis Theory Rights Labour Socialist Communist Liberal Conservative Orthodox Protestant Representatives Anonymous Unknown`)
	thingBrackets = text.WordSet(`film book novel play album song band series magazine newspaper journal state city country company party organization character
		philosophy religion mythology deity god dialogue essay poem opera ship law politics ethics logic river states kingdom uk disambiguation`)
)

func isCapitalised(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(r)
}

// nameWords splits a name or a title, without its bracket and punctuation.
func nameWords(name string) []string {
	name, _, _ = strings.Cut(name, " (")
	return strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '.' || r == ',' || r == '"' })
}

// couldNamePerson judges a title by its shape alone. Whether it is a human's
// is settled later, against the people whom the sources know.
func couldNamePerson(title string) bool {
	const longestTitle = 255 // MediaWiki's own limit
	if len(title) > longestTitle {
		return false
	}
	name, bracket, _ := strings.Cut(title, " (")
	name, _, _ = strings.Cut(name, ", ")
	n, last := 0, ""
	for w := range strings.SplitSeq(name, " ") {
		n, last = n+1, w
		if thingWords[w] || !nameParticles[w] && !isNameWord(w) {
			return false
		}
	}
	if n > 7 || !isNameWord(last) || hasAnyPrefix(name, "The ", "New ", "North ", "South ", "East ", "West ", "Mount ", "Lake ", "Operation ") || hasAnySuffix(name, "ism", "ology", "ity", "ists") && n == 1 ||
		n == 1 && name == strings.ToUpper(name) {
		return false
	}
	return bracket == "" || !thingBrackets[strings.ToLower(strings.TrimSuffix(bracket[strings.LastIndexByte(bracket, ' ')+1:], ")"))]
}

// isNameWord accepts "Lind", and also "d'Alembert" and "al-Farabi".
func isNameWord(w string) bool {
	i := strings.IndexFunc(w, unicode.IsUpper)
	return (i == 0 || i > 0 && i <= 4 && !unicode.IsLower(rune(w[i-1]))) && !strings.ContainsAny(w, "0123456789:&!?/") && !strings.HasSuffix(w, "'s")
}

// linksPerson reports whether a link could stand for a person. Its words must
// be a name too: [[Karl Marx|Marxist]] is no mention of Marx.
func linksPerson(t wikitext.Text, l wikitext.Link) bool {
	if l.Section || !couldNamePerson(l.Target) || overlapsAny(t.Italic, l.Start, l.End) {
		return false
	}
	label := withoutPossessive(t.Plain[l.Start:l.End])
	if label == l.Target {
		return true
	}
	words, target := nameWords(label), nameWords(l.Target)
	return len(words) > 0 && isNameWord(words[len(words)-1]) && slices.ContainsFunc(words, func(w string) bool {
		return !nameParticles[w] && slices.Contains(target, w)
	}) && !thingWords[words[len(words)-1]]
}

func withoutPossessive(s string) string {
	return strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(s, "'s"), "’s"), "'’")
}

// overlapping finds the first of the spans, which are in order, that meets [start, end).
func overlapping(spans []wikitext.Span, start, end int) (wikitext.Span, bool) {
	i, _ := slices.BinarySearchFunc(spans, start+1, func(s wikitext.Span, at int) int { return s.End - at })
	if i == len(spans) || spans[i].Start >= end {
		return wikitext.Span{}, false
	}
	return spans[i], true
}

func overlapsAny(spans []wikitext.Span, start, end int) bool {
	_, found := overlapping(spans, start, end)
	return found
}

// surnameOf is the word that prose calls somebody by: "King" for "Martin
// Luther King Jr.", "Augustine" for "Augustine of Hippo".
func surnameOf(title string) string {
	for _, cut := range []string{" (", ", ", " of ", " the "} {
		title, _, _ = strings.Cut(title, cut)
	}
	for _, w := range slices.Backward(nameWords(title)) {
		if !nameSuffixes[w] && len(w) > 1 {
			return w
		}
	}
	return ""
}
