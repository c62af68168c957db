package topic

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// span is a word's place in a text, in bytes.
type span struct{ start, end int }

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	// The mark that ends an emoji such as ✔️ would otherwise glue it to the next word.
	accent := unicode.In(r, unicode.Mn, unicode.Mc) && !unicode.Is(unicode.Variation_Selector, r)
	return accent || r != 'ʼ' && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// nextWord finds the first run of letters and digits at or after from. It is
// empty at the end of the text.
func nextWord(text string, from int) span {
	start := skip(text, from, false)
	return span{start, skip(text, start, true)}
}

// skip passes over the runes that are, or are not, part of a word.
func skip(text string, i int, word bool) int {
	for i < len(text) {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
		}
		if isWordRune(r) != word {
			break
		}
		i += size
	}
	return i
}

func spans(text string) []span {
	var ss []span
	for s := nextWord(text, 0); s.start < s.end; s = nextWord(text, s.end) {
		ss = append(ss, s)
	}
	return ss
}

// appendLower appends a word in lower case, so that a look-up need not allocate.
func appendLower(buf []byte, word string) []byte {
	for _, r := range word {
		switch {
		case 'A' <= r && r <= 'Z':
			buf = append(buf, byte(r)+'a'-'A')
		case r < utf8.RuneSelf:
			buf = append(buf, byte(r))
		default:
			buf = utf8.AppendRune(buf, unicode.ToLower(r))
		}
	}
	return buf
}

// words splits a text into lower-case words.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
}

// fold is the key on which two spellings of a name are the same: its letters
// and digits in lower case.
func fold(text string) string { return strings.Join(words(text), "") }

// joins reports whether the gap between two words can lie inside a phrase:
// white space within a paragraph, or one hyphen, en dash or apostrophe.
func joins(gap string) bool {
	switch gap {
	case " ", "-", "‐", "‑", "–", "−", "_", "'", "’", "‘", "ʼ", "' ", "’ ":
		return true
	}
	return strings.TrimSpace(gap) == "" && strings.Count(gap, "\n") < 2
}

// plural is the regular plural of a lower-case word, or the word itself if it
// looks like one already.
func plural(w string) string {
	switch {
	case text.HasAnySuffix(w, "ss", "x", "ch", "sh"):
		return w + "es"
	case strings.HasSuffix(w, "s"):
		return w
	case strings.HasSuffix(w, "y") && !text.HasAnySuffix(w, "ay", "ey", "oy", "uy"):
		return w[:len(w)-1] + "ies"
	}
	return w + "s"
}

// singular undoes plural.
func singular(w string) string {
	switch {
	case len(w) < 4 || text.HasAnySuffix(w, "ss", "us", "is", "ics", "news"):
		return w
	case strings.HasSuffix(w, "ies") && len(w) > 4 && !text.HasAnySuffix(w, "movies", "cookies", "species", "series"):
		return w[:len(w)-3] + "y"
	case text.HasAnySuffix(w, "sses", "xes", "ches", "shes"):
		return w[:len(w)-2]
	}
	return strings.TrimSuffix(w, "s")
}

var (
	british  = strings.NewReplacer("ization", "isation", "izing", "ising", "ize", "ise", "labor", "labour", "defense", "defence", "skeptic", "sceptic")
	closedUp = strings.NewReplacer("-", "", "'", "", "’", "")
)

// spellings lists the ways to write a phrase: as given, the British way, and
// closed up ("prolife", "womens").
func spellings(phrase string) []string {
	all := []string{phrase}
	for _, r := range []*strings.Replacer{british, closedUp} {
		for _, s := range all {
			if other := r.Replace(s); !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all
}

// set makes a set of the space-separated words.
func set(list string) map[string]bool {
	s := map[string]bool{}
	for w := range strings.FieldsSeq(list) {
		s[w] = true
	}
	return s
}
