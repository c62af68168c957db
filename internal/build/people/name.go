package people

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

var (
	honorifics = text.WordSet(`mr mrs ms miss mx dr doctor prof professor sir dame hon honorable honourable rev reverend
		fr sen senator rep representative congressman congresswoman gov governor president vice former prime minister
		secretary sec speaker mayor judge justice gen general lt col capt amb ambassador rabbi pastor`)
	// styles make a name of a first name.
	styles  = text.WordSet(`saint st pope king queen prince princess lord lady`)
	degrees = text.WordSet(`phd md mba esq dds dphil edd psyd msw lcsw rn cpa mp obe mbe cbe frs jd mph`)
	// Letters that Unicode does not take apart into a base and an accent.
	plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ß", "ss", "æ", "ae", "ı", "i")
)

// Key folds a name for look-ups: no case, accents, punctuation, honorifics or
// degrees, and initials run together. "Jr." and a title's bracket stay, since
// they tell people apart.
func Key(name string) string {
	if name = text.Normalise(name); utf8.RuneCountInString(name) < len(name) {
		name = plainLetters.Replace(name)
	}
	words := strings.Fields(name)
	out := words[:0] // never ahead of the word that is being read
	initials := false
	for _, w := range words[honorificCount(words):] {
		initial := utf8.RuneCountInString(w) == 1
		if initial && (initials || len(out) > 0 && out[len(out)-1] == "ph") {
			out[len(out)-1] += w
		} else {
			out = append(out, w)
		}
		initials = initial
	}
	for len(out) > 2 && degrees[out[len(out)-1]] {
		out = out[:len(out)-1]
	}
	return strings.Join(out, " ")
}

// honorificCount counts the opening words that are no part of the name. Two
// words always remain: "Dr. Seuss" is a name, and "Sen. Lind" is not any Lind.
func honorificCount(words []string) int {
	n := 0
	for len(words)-n > 2 && honorifics[words[n]] {
		// Mrs. John Smith is not John Smith.
		if words[n] == "mrs" && mensNames[words[n+1]] {
			break
		}
		n++
	}
	return n
}

// IsDegree reports whether s is letters that follow a name, such as "Ph.D.".
func IsDegree(s string) bool {
	return degrees[strings.ReplaceAll(text.Normalise(s), " ", "")]
}

// IsGivenName reports whether word is a widespread first name.
func IsGivenName(word string) bool {
	word = text.Normalise(word)
	return mensNames[word] || womensNames[word]
}

// isCommon reports whether many people bear the name with this key.
func isCommon(key string) bool {
	first, last, _ := strings.Cut(key, " ")
	return (mensNames[first] || womensNames[first]) && commonSurnames[last]
}

// splitBracket takes "Tomas Lind (footballer)" apart.
func splitBracket(title string) (name string, bracketed bool) {
	if i := strings.LastIndex(title, " ("); i > 0 && strings.HasSuffix(title, ")") {
		return title[:i], true
	}
	return title, false
}

// nameKey is the key of a name or title without its bracket.
func nameKey(title string) string {
	name, _ := splitBracket(title)
	return Key(name)
}

// canonicalTitle spells a title or link target as Wikipedia does.
func canonicalTitle(title string) string {
	title, _, _ = strings.Cut(title, "#")
	if !evenlySpaced(title) {
		title = strings.Join(strings.Fields(strings.ReplaceAll(title, "_", " ")), " ")
	}
	if r, size := utf8.DecodeRuneInString(title); unicode.IsLower(r) {
		return string(unicode.ToUpper(r)) + title[size:]
	}
	return title
}

// evenlySpaced reports whether single spaces between words are all the gaps in a
// title, as in most, which then need no copy.
func evenlySpaced(title string) bool {
	last := ' '
	for _, r := range title {
		if r == '_' || r == ' ' && last == ' ' || r != ' ' && unicode.IsSpace(r) {
			return false
		}
		last = r
	}
	return last != ' '
}

// isVariant reports whether two keys can spell one name. A redirect to a person
// may also come from a relative, a book or a deed.
func isVariant(a, b string) bool {
	x, y := strings.Fields(a), strings.Fields(b)
	if len(x) < 2 || len(y) < 2 {
		return false
	}
	sameStart := x[0] == y[0] || x[0][0] == y[0][0] && (!IsGivenName(x[0]) || !IsGivenName(y[0]) || strings.HasPrefix(x[0], y[0]) || strings.HasPrefix(y[0], x[0]))
	return sameStart && x[len(x)-1] == y[len(y)-1]
}

// Unbracketed is a title without the bracket that tells namesakes apart.
func Unbracketed(title string) string {
	name, _, _ := strings.Cut(title, " (")
	return name
}
