package web

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// piece is a stretch of text. Highlighting by pieces leaves all escaping to the templates.
type piece struct {
	Text string
	// Term names the topic, and Argues is part of the argument span.
	Term, Argues bool
}

func highlight(words string, t *topic.Topic) []piece {
	var pieces []piece
	at := 0
	for _, m := range t.Find(words) {
		if m.Start >= at {
			pieces = append(pieces, piece{Text: words[at:m.Start]}, piece{Text: words[m.Start:m.End], Term: true})
			at = m.End
		}
	}
	return append(pieces, piece{Text: words[at:]})
}

func highlightSpan(words string, t *topic.Topic) []piece {
	pieces := highlight(words, t)
	for i := range pieces {
		pieces[i].Argues = true
	}
	return pieces
}

// excerpt is a text that, if it has a Lead, shows only that until it is opened.
type excerpt struct {
	Lead, Whole []piece
	// Length counts the whole's words.
	Length int
	// Fill is the address of a page that has a better lead under the same ID.
	ID, Fill string
}

// newExcerpt marks where the lead leaves words out, so that nobody takes it for the whole text.
func newExcerpt(words string, t *topic.Topic, lead text.Span, argues bool) excerpt {
	before, within, after := words[:lead.Start], words[lead.Start:lead.End], words[lead.End:]
	x := excerpt{Whole: highlight(words, t), Length: len(strings.Fields(words))}
	if strings.TrimSpace(before+after) == "" {
		return x
	}
	if argues {
		x.Whole = slices.Concat(highlight(before, t), highlightSpan(within, t), highlight(after, t))
	}
	x.Lead = highlight(within, t)
	if strings.TrimSpace(before) != "" {
		x.Lead = slices.Insert(x.Lead, 0, piece{Text: "[…] "})
	}
	if strings.TrimSpace(after) != "" {
		x.Lead = append(x.Lead, piece{Text: " […]"})
	}
	return x
}

// longEvidence is the number of characters from which a piece of evidence is folded.
const longEvidence = 400

// aroundTopic shows first, of a long text, the sentence that first names the topic.
func aroundTopic(words string, t *topic.Topic) excerpt {
	if utf8.RuneCountInString(words) >= longEvidence {
		matches := t.Find(words)
		for _, s := range text.Sentences(words) {
			if len(matches) == 0 || matches[0].End <= s.End {
				return newExcerpt(words, t, s, false)
			}
		}
	}
	return excerpt{Whole: highlight(words, t)}
}
