package embed

import (
	"strings"

	"ethos/internal/text/topic"
)

// Describe is the text that stands for a catalogue topic's meaning.
func Describe(t *topic.Topic) string {
	return strings.Join(append([]string{t.Name, t.Claim}, t.Aliases...), " ")
}
