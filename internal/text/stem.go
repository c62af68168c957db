package text

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// recentStems holds pairs of a word and its stem, each in the place that its hash gives.
var (
	recentStems [1 << 15]atomic.Pointer[[2]string]
	stemSeed    = maphash.MakeSeed()
)

// Stem is the Snowball stem of a word in lower case. Stores index these stems and linear models have weights for
// them, so they must not change.
func Stem(word string) string {
	place := &recentStems[maphash.String(stemSeed, word)%uint64(len(recentStems))]
	if known := place.Load(); known != nil && known[0] == word {
		return known[1]
	}
	word = strings.Clone(word) // or the pair would keep the word's whole text in memory
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	place.Store(&[2]string{word, env.Current()})
	return env.Current()
}
