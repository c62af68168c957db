package text

import (
	"sync"

	"github.com/jdkato/prose/v3/tag"
)

var englishTagger = sync.OnceValues(func() (*tag.Tagger, error) { return tag.New() })

// Tags gives each word of a sentence its Penn Treebank part of speech.
func Tags(words []string) []string {
	tagger, err := englishTagger()
	if err != nil {
		panic("text: the tagger's embedded model does not load: " + err.Error())
	}
	tags := make([]string, len(words))
	for i, token := range tagger.Tag(words) {
		tags[i] = token.Tag
	}
	return tags
}
