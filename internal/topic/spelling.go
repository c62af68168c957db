package topic

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
)

// english.txt.gz is a sorted list of English words and names, one a line. Its
// source and licence are in english.LICENSE.
//
//go:embed english.txt.gz
var englishFile []byte

var english = sync.OnceValue(func() []string {
	r, err := gzip.NewReader(bytes.NewReader(englishFile))
	if err != nil {
		panic("english.txt.gz: " + err.Error())
	}
	data, err := io.ReadAll(r)
	if err != nil {
		panic("english.txt.gz: " + err.Error())
	}
	return strings.Fields(string(data))
})

// Shorter words are too near each other to correct, and longer queries are not typed.
const (
	shortestCorrected = 5
	longestCorrected  = 200
)

// vocabularyOf lists, sorted, the words of a matcher's terms.
func vocabularyOf(m *matcher) []string {
	seen := map[string]bool{}
	var walk func(*node)
	walk = func(n *node) {
		for w, child := range n.next {
			seen[w] = true
			walk(child)
		}
	}
	walk(m.root)
	return slices.Sorted(maps.Keys(seen))
}

// respellings returns the query with one misspelt word put right, in each way
// that it could be, and last with all of them put right.
func (c *Catalogue) respellings(query string) []string {
	if len(query) > longestCorrected {
		return nil
	}
	var respelt []string
	all := query
	for _, s := range slices.Backward(spans(query)) {
		for i, w := range c.corrections(strings.ToLower(query[s.start:s.end])) {
			respelt = append(respelt, query[:s.start]+w+query[s.end:])
			if i == 0 {
				all = all[:s.start] + w + all[s.end:]
			}
		}
	}
	return append(respelt, all)
}

// corrections returns the catalogue's words that a word is a slip for. A real
// word is no slip ("closing" is not "cloning"), and nor is one that is nearer
// to some other real word.
func (c *Catalogue) corrections(word string) []string {
	if len(word) < shortestCorrected {
		return nil
	}
	_, known := slices.BinarySearch(c.vocabulary(), word)
	if _, inEnglish := slices.BinarySearch(english(), word); known || inEnglish {
		return nil
	}
	if found := within(c.vocabulary(), word, 1); len(found) > 0 {
		return found
	}
	// Two slips are allowed in a long word, but not at its end, where they would
	// make another word of the same root.
	if len(word) < 8 || len(within(english(), word, 1)) > 0 {
		return nil
	}
	return slices.DeleteFunc(within(c.vocabulary(), word, 2), func(w string) bool { return w[len(w)-1] != word[len(word)-1] })
}

// within returns the words, other than short ones, that start like word and are
// at most edits away from it.
func within(list []string, word string, edits int) []string {
	var found []string
	for _, w := range list {
		if w[0] == word[0] && len(w) > shortestCorrected && max(len(w)-len(word), len(word)-len(w)) <= edits && distance(w, word) <= edits {
			found = append(found, w)
		}
	}
	return found
}

// distance counts the bytes to add, drop, change or swap to turn a into b.
func distance(a, b string) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, previous, row = previous, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := previous[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
