// Package wikigen makes Wikipedia and Wikidata dumps of any size from real
// samples. Each copy of a sample has other names and words, so that neither
// deduplication nor a cache makes it cheaper than new data. What the pages say
// is therefore of no use but as load.
package wikigen

const (
	consonants = "bdfghklmnprstvwz"
	vowels     = "aeio"
)

// appendWord spells the low bits of n in syllables of six bits each. Numbers that
// differ in those bits get different words, and neighbours get unlike ones.
func appendWord(b []byte, n uint64, syllables int) []byte {
	n *= 0x9e3779b97f4a7c15 // odd, so it permutes the low bits
	for range syllables {
		b = append(b, consonants[n%16], vowels[n/16%4])
		n /= 64
	}
	return b
}

// copyWord is different for each of the first 262,144 copies.
func copyWord(b []byte, n uint64) []byte { return appendWord(b, n, 3) }
