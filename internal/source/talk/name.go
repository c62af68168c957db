package talk

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/source/document"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

var (
	fileType = regexp.MustCompile(`(?i)\.(?:md|txt)(?:\.\w+)?$`)
	notTitle = regexp.MustCompile(`[_ ](?:TED[_ ]Talks?|with[_ ]English[_ ]subtitles)`)
	// openers start titles, and are in nobody's name.
	openers = text.WordSet(`why what how when where who which the a an we i you our your my it is are do does should can
		could if in on for to no not let there this that these`)
)

func nameWords(fileName string) []string {
	name := notTitle.ReplaceAllString(fileType.ReplaceAllString(fileName, ""), "")
	return strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == ' ' })
}

// speakerAndTitle takes a file's name apart. The talk shows which capitalised words are its subject and not its
// speaker.
// The speaker is empty where that is in doubt.
func speakerAndTitle(fileName, talk string) (speaker, title string) {
	words := nameWords(fileName)
	uses := map[string]int{}
	for word := range strings.FieldsFuncSeq(talk, func(r rune) bool { return !unicode.IsLetter(r) && r != ':' }) {
		uses[word]++
	}
	// The name comes first where the title's own capital follows it.
	n := 0
	for n < len(words) && isNameWord(words[n]) {
		n++
	}
	if n == len(words) || !text.StartsUpper(words[n]) && !unicode.IsDigit([]rune(words[n])[0]) {
		n--
	}
	if n >= 2 && isSpeaker(words[:n], uses, talk) {
		return fullName(words[:n]), strings.Join(words[n:], " ")
	}
	n = len(words)
	for n > 1 && isNameWord(words[n-1]) {
		n--
	}
	// In a title with every word capitalised, nothing shows that a name has more than two.
	if 2*len(slices.DeleteFunc(slices.Clone(words[:n]), text.StartsUpper)) < n {
		n = max(n, len(words)-2)
	}
	for len(words)-n > 2 && uses[initials(words[n:])+":"] == 0 && (names.IsParticle(words[n]) ||
		uses[words[n]]+uses[strings.ToLower(words[n])] > 0 && !names.IsGivenName(words[n])) {
		n++
	}
	// "A letter to Ada Okafor" is not by her.
	if n > 0 && isSpeaker(words[n:], uses, talk) &&
		!slices.Contains([]string{"to", "of", "about", "with", "from", "and"}, words[n-1]) {
		return fullName(words[n:]), strings.Join(words[:n], " ")
	}
	return "", strings.Join(words, " ")
}

func isNameWord(w string) bool {
	plain, _, _ := strings.Cut(strings.ToLower(w), "'")
	return text.StartsUpper(w) && !openers[plain] && !strings.HasSuffix(w, "'s") || names.IsParticle(w)
}

// isSpeaker is false of ordinary words, and of somebody whom the talk keeps mentioning.
func isSpeaker(name []string, uses map[string]int, talk string) bool {
	const longest, mostMentions = 4, 2
	if len(name) < 2 || len(name) > longest || !text.StartsUpper(name[0]) || !text.StartsUpper(name[len(name)-1]) {
		return false
	}
	first, last := name[0], name[len(name)-1]
	isCommon := uses[strings.ToLower(first)] > 0 && !names.IsGivenName(first)
	return !isCommon && (uses[last] <= mostMentions || uses[last+":"] > 0 || strings.Contains(talk, "name is "+first))
}

func initials(words []string) (letters string) {
	for _, w := range words {
		letters += strings.ToUpper(string([]rune(w)[0]))
	}
	return letters
}

func fullName(words []string) string {
	words = slices.Clone(words)
	for i, w := range words {
		if len(w) == 1 && text.StartsUpper(w) {
			words[i] += "."
		}
	}
	return document.PlainName(strings.Join(words, " "))
}
