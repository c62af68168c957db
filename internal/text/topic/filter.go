package topic

import (
	"math/bits"
	"unicode/utf8"
)

// A filter holds, by their hashes, the terms of one word and the first two words
// of the longer ones. It may seem to hold more. Most words of a text then cost a
// bit or two from the processor's cache, and no look-up in the trie.
type filter []uint64

func newFilter(root *node) filter {
	var keys []uint32
	for first, n := range root.next {
		if len(n.entries) > 0 {
			keys = append(keys, hash(first))
		}
		for second := range n.next {
			keys = append(keys, hashPair(hash(first), hash(second)))
		}
	}
	f := make(filter, 1<<bits.Len(uint(len(keys)/2)))
	for _, key := range keys {
		i, bit := f.place(key)
		f[i] |= bit
	}
	return f
}

func hash(word string) (h uint32) {
	for i := range len(word) {
		h = hashStep(h, word[i])
	}
	return h
}

func hashStep(h uint32, c byte) uint32     { return h*33 + uint32(c) }
func hashPair(first, second uint32) uint32 { return first*0x85ebca6b + second }

func (f filter) place(key uint32) (int, uint64) {
	mixed := uint64(key) * 0x9e3779b97f4a7c15
	return int(mixed>>32) & (len(f) - 1), 1 << (mixed >> 58)
}

func (f filter) has(key uint32) bool {
	i, bit := f.place(key)
	return f[i]&bit != 0
}

// lowerASCII is 0 for a byte that is not a letter or a digit of ASCII.
var lowerASCII = func() (t [256]byte) {
	for r := range rune(utf8.RuneSelf) {
		if isWordRune(r) {
			t[r] = appendLower(nil, string(r))[0]
		}
	}
	return t
}()

// nextStart is nextWord, but passes over words that cannot start a term. It
// judges only plain ASCII, so it stops at or before a hashtag, a link or another script.
func (f filter) nextStart(text string, from int) span {
	// The word at from has the hash previous, once one has been passed.
	var previous uint32
	for i, passed := from, false; i < len(text); i++ {
		start, h := i, uint32(0)
		for ; i < len(text) && lowerASCII[text[i]] != 0; i++ {
			h = hashStep(h, lowerASCII[text[i]])
		}
		if i == len(text) || text[i] >= utf8.RuneSelf || text[i] == '#' || text[i] == ':' {
			break
		}
		if i == start {
			continue
		}
		if passed && f.has(hashPair(previous, h)) {
			break
		}
		if f.has(h) {
			return span{start, i}
		}
		from, previous, passed = start, h, true
	}
	return nextWord(text, from)
}
