package search

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

//go:embed fields.yaml
var fieldsFile []byte

// field is a body of knowledge: the words for it and its practitioners, and the
// topics that it bears on.
type field struct{ Words, Topics string }

func parseFields[T any](file []byte) (byName map[string]T) {
	if err := yaml.Unmarshal(file, &byName); err != nil {
		panic(err) // the file is part of the program
	}
	return byName
}

// fieldWords maps each built-in topic to the words of its fields.
var fieldWords = sync.OnceValue(func() map[string][]string {
	byTopic := map[string][]string{}
	for _, f := range parseFields[field](fieldsFile) {
		for name := range strings.SplitSeq(f.Topics, ", ") {
			byTopic[name] = append(byTopic[name], strings.Split(f.Words, ", ")...)
		}
	}
	for _, ws := range byTopic {
		slices.Sort(ws)
	}
	return byTopic
})

// fieldsOf gives a user's topic, or a phrase, the fields of the built-in topics
// that it is related to or names.
func (v *view) fieldsOf(t *topic.Topic) []string {
	ws, builtin := fieldWords()[t.Name]
	if builtin {
		return ws
	}
	for _, r := range v.topics.Related(t.Name) {
		ws = append(ws, fieldWords()[r.Topic.Name]...)
	}
	for _, m := range v.topics.Match(t.Name + ". " + t.Claim) {
		ws = append(ws, fieldWords()[m.Topic.Name]...)
	}
	return ws
}

// speciality ranks an occupation that names the topic ("climate activist") above
// one of its fields, and that above a field in the description alone. Topics are
// not looked for in a description, where they would match a party or an origin.
func speciality(p corpus.Person, t *topic.Topic, fields []string) (word string, rank int) {
	for _, o := range p.Occupations {
		if !strings.Contains(o, "politician") && len(t.Find(o)) > 0 {
			return o, 3
		}
	}
	for _, o := range p.Occupations {
		if firstIn(o, fields) != "" {
			return o, 2
		}
	}
	if word = firstIn(p.Description, fields); word != "" {
		return word, 1
	}
	return "", 0
}

// firstIn is the first of some phrases that a text holds as whole words.
func firstIn(text string, phrases []string) string {
	text = " " + strings.Join(words(text), " ") + " "
	for _, phrase := range phrases {
		if strings.Contains(text, " "+phrase+" ") {
			return phrase
		}
	}
	return ""
}
