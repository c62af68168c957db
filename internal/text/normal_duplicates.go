package text

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	// shingleWords is the length of the runs that are indexed, and so the least
	// length of a shortened copy.
	shingleWords = 5
	// maxHolders bounds the comparisons for a text made of stock phrases.
	maxHolders = 64
)

var (
	// Hashtags after the last sentence are labels. Inside one they are words.
	closingTags = regexp.MustCompile(`([.!?…\n]["”’)]?)(?:[^\pL\pN#]*#\w+)+[^\pL\pN]*$`)
	sentenceGap = regexp.MustCompile(`[.!?]+["”’)]?\s+|\n+`)

	articles = WordSet("a an the")
	// reversals can turn or limit the rest of their sentence.
	reversals = WordSet(`not no never nor neither none nobody nothing nowhere without hardly scarcely
		but unless except if only although though however false untrue wrong lie myth deny denies doubt
		against oppose opposes opposed reject rejects refuse stop end ban repeal anti non`)
	spelledOut = map[string][]string{
		"dont": {"do", "not"}, "doesnt": {"does", "not"}, "didnt": {"did", "not"}, "isnt": {"is", "not"},
		"arent": {"are", "not"}, "wasnt": {"was", "not"}, "werent": {"were", "not"}, "cant": {"can", "not"},
		"cannot": {"can", "not"}, "wont": {"will", "not"}, "shouldnt": {"should", "not"}, "aint": {"is", "not"},
		"wouldnt": {"would", "not"}, "couldnt": {"could", "not"}, "mustnt": {"must", "not"},
		"hasnt": {"has", "not"}, "havent": {"have", "not"}, "hadnt": {"had", "not"}, "im": {"i", "am"},
	}
)

// wording is a text reduced to the words that two copies must share.
type wording struct {
	index    int
	key      string
	words    []string
	sentence []int // the number of each word's sentence
	cutShort bool  // ends in an ellipsis, perhaps in the middle of a word
}

// NearDuplicates groups one person's texts, and gives for each the index of the
// first text of its group. Texts are grouped when they differ only by case,
// punctuation, links, closing hashtags, articles or contractions, or when one
// is a shortened copy of the other. No word may change, so a negation or
// another number keeps two texts apart. The groups do not depend on order.
func NearDuplicates(texts []string) []int {
	all := make([]wording, len(texts))
	for i, s := range texts {
		all[i] = wordingOf(i, s)
	}
	slices.SortFunc(all, func(a, b wording) int {
		return cmp.Or(len(b.words)-len(a.words), strings.Compare(a.key, b.key), strings.Compare(texts[a.index], texts[b.index]))
	})

	// Longest first, each text joins one longer text or starts a group. Groups
	// never merge, so a shared opening cannot tie two different texts together.
	root := make([]int, len(texts))
	holders := map[[shingleWords]string][]*wording{}
	for i := range all {
		w := &all[i]
		if i > 0 && w.key == all[i-1].key {
			root[w.index] = root[all[i-1].index]
			continue
		}
		if whole := w.original(holders); whole != nil {
			root[w.index] = whole.index
			continue
		}
		root[w.index] = w.index
		for j := 0; j+shingleWords <= len(w.words); j++ {
			run := [shingleWords]string(w.words[j:])
			if len(holders[run]) < maxHolders {
				holders[run] = append(holders[run], w)
			}
		}
	}

	first := map[int]int{}
	for i, r := range root {
		if _, seen := first[r]; !seen {
			first[r] = i
		}
		root[i] = first[r]
	}
	return root
}

func wordingOf(index int, original string) wording {
	s := strings.TrimSpace(WithoutLinks(original, "\n"))
	if strings.Contains(s, "#") {
		if body := closingTags.ReplaceAllString(s, "$1"); len(strings.Fields(body)) >= shingleWords {
			s = body
		}
	}
	w := wording{index: index, cutShort: strings.HasSuffix(s, "…") || strings.HasSuffix(s, "...")}
	for n, sentence := range sentenceGap.Split(s, -1) {
		for word := range strings.FieldsSeq(Normalise(sentence)) {
			if long, ok := spelledOut[word]; ok {
				w.words, w.sentence = append(w.words, long...), append(w.sentence, n, n)
			} else if !articles[word] {
				w.words, w.sentence = append(w.words, word), append(w.sentence, n)
			}
		}
	}
	w.key = cmp.Or(strings.Join(w.words, " "), original)
	return w
}

// original finds the text that w is a shortened copy of, through w's rarest run.
func (w *wording) original(holders map[[shingleWords]string][]*wording) *wording {
	sure := len(w.words)
	if w.cutShort {
		sure--
	}
	var candidates []*wording
	for j := 0; j+shingleWords <= sure; j++ {
		if h := holders[[shingleWords]string(w.words[j:])]; j == 0 || len(h) < len(candidates) {
			candidates = h
		}
	}
	for _, whole := range candidates {
		if w.shortens(whole) {
			return whole
		}
	}
	return nil
}

// shortens reports whether w is an unbroken part of whole that means what it
// means there. A small part is a slogan that many texts repeat, not a copy.
func (w *wording) shortens(whole *wording) bool {
	n := len(w.words)
	if !w.cutShort && 2*n < len(whole.words) {
		return false
	}
	for at := 0; at+n <= len(whole.words); at++ {
		end := whole.words[at+n-1]
		sameEnd := end == w.words[n-1] || w.cutShort && strings.HasPrefix(end, w.words[n-1])
		if sameEnd && slices.Equal(whole.words[at:at+n-1], w.words[:n-1]) {
			return !whole.reversedOutside(at, at+n, w.cutShort)
		}
	}
	return false
}

// reversedOutside reports whether the sentences that words[from:to] cuts into
// hold a word, outside that part, that could turn it. An ellipsis owns up to
// the cut at the end.
func (w *wording) reversedOutside(from, to int, ellipsis bool) bool {
	for i, word := range w.words {
		before := i < from && w.sentence[i] == w.sentence[from]
		after := i >= to && w.sentence[i] == w.sentence[to-1] && !ellipsis
		if (before || after) && (reversals[word] || digitsAt(word, 0) > 0) {
			return true
		}
	}
	return false
}
