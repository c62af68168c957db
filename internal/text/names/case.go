package names

import (
	"regexp"
	"strings"
	"unicode"
)

var capitals = regexp.MustCompile(`(?:Ma?c)?\p{Lu}[\p{Lu}\pM]+`)

var numeral = regexp.MustCompile(`^X{0,2}(?:I{1,3}|IV|VI{0,3}|IX)$`)

// MixedCase respells the words of a name that are in capitals. Two capitals
// before a surname in mixed case are initials.
func MixedCase(name string) string {
	words := strings.Fields(name)
	shouted := name == strings.ToUpper(name)
	for i, w := range words {
		if i > 0 && numeral.MatchString(w) && w != "XI" ||
			len(w) == 2 && i == 0 && len(words) > 1 && !shouted && !strings.ContainsAny(w, "AEIOU") {
			continue
		}
		words[i] = capitals.ReplaceAllStringFunc(w, func(run string) string {
			letters := []rune(strings.ToLower(run))
			letters[0] = unicode.ToUpper(letters[0])
			if strings.HasPrefix(run, "Mac") {
				letters[3] = unicode.ToUpper(letters[3])
			} else if strings.HasPrefix(string(letters), "Mc") && len(letters) > 2 {
				letters[2] = unicode.ToUpper(letters[2])
			}
			return string(letters)
		})
	}
	return strings.Join(words, " ")
}
