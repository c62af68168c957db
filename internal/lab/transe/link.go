package transe

import (
	"strings"
	"unicode"

	"ethos/internal/text"
)

// Entity is a thing that a topic names.
type Entity struct {
	Name   string
	Vector []float32
}

const longestName = 6 // words

// functionWords name no entity alone, though a graph has vitamin A and the state OR.
var functionWords = text.WordSet("a an the of in on at to for by from with as and or not no be is are was were " +
	"have has do does we it its s this that should must would can will")

// Link finds the entities in a topic, in order. It takes the longest name at each
// word, in the singular if need be, and passes over words that name nothing.
func (e *Embeddings) Link(topic string) (found []Entity) {
	for words := nameWords(topic); len(words) > 0; {
		taken := 1
		for n := min(len(words), longestName); n > 0; n-- {
			if entity, ok := e.named(strings.Join(words[:n], " ")); ok {
				found, taken = append(found, entity), n
				break
			}
		}
		words = words[taken:]
	}
	return found
}

func (e *Embeddings) named(name string) (Entity, bool) {
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}} {
		stem, has := strings.CutSuffix(name, ending[0])
		if entity, ok := e.Entities[stem+ending[1]]; has && ok && !functionWords[name] {
			return Entity{stem + ending[1], e.Vectors[int(entity)*e.Size:][:e.Size]}, true
		}
	}
	return Entity{}, false
}

func nameWords(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

func nameOf(s string) string { return strings.Join(nameWords(s), " ") }
