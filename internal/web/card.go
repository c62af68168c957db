package web

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/graph"
	"ethos/internal/search"
	"ethos/internal/topic"
)

// speaker is a person as the head of a card shows them.
type speaker struct {
	corpus.Person
	Initials, About    string
	Photo, PhotoCredit string
}

func (s *site) speaker(p corpus.Person) speaker {
	sp := speaker{Person: p, Initials: initials(p.Name), About: about(p)}
	if p.Image != "" && !s.opts.NoPhotos {
		sp.Photo, sp.PhotoCredit = photoURLs(p.Image)
		sp.PhotoCredit = cmp.Or(webLink(p.Credit.URL), sp.PhotoCredit)
	}
	return sp
}

// Byline is the photo's author and licence, as far as they are known.
func (s speaker) Byline() string {
	return strings.Join(slices.DeleteFunc([]string{s.Credit.Author, s.Credit.Licence}, func(part string) bool { return part == "" }), ", ")
}

// initials are the first letters of the first and last names, before any
// bracket, comma or "Jr.".
func initials(name string) string {
	if end := strings.IndexAny(name, "(,"); end > 0 {
		name = name[:end]
	}
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		at := strings.IndexFunc(word, unicode.IsLetter)
		if at >= 0 && !slices.Contains([]string{"Jr.", "Sr.", "II", "III", "IV"}, word) {
			letters = append(letters[:min(1, len(letters))], unicode.ToUpper([]rune(word[at:])[0]))
		}
	}
	return string(letters)
}

// quote is an argument as a card shows it.
type quote struct {
	search.Hit
	Pieces []piece
	// Sureness and Why are the confidence and the basis in plain words.
	Sureness, Why string
	// Permalink is empty where the argument exists for this query only.
	Permalink string
}

func newQuote(h search.Hit, t *topic.Topic, method graph.Method, lasting bool) quote {
	q := quote{Hit: h, Pieces: highlight(h.Text, t), Sureness: percent(h.Confidence) + " confident", Why: basisText(h.Basis, method)}
	if method == graph.Graph { // its figure is the size of a score, and no probability
		q.Sureness = percent(h.Confidence) + " stance strength"
	}
	if lasting {
		q.Permalink = "/argument/" + url.PathEscape(h.ID)
	}
	return q
}

// piece is a stretch of text. Highlighting by pieces leaves all escaping to the templates.
type piece struct {
	Text string
	Term bool
}

func highlight(text string, t *topic.Topic) []piece {
	var pieces []piece
	at := 0
	for _, m := range t.Find(text) {
		if m.Start >= at {
			pieces = append(pieces, piece{Text: text[at:m.Start]}, piece{Text: text[m.Start:m.End], Term: true})
			at = m.End
		}
	}
	return append(pieces, piece{Text: text[at:]})
}

// openQuotes is how many arguments a card shows before it is unfolded, so that
// one busy speaker does not fill a column.
const openQuotes = 2

// card is one person's arguments on one side, best first.
type card struct {
	// Anchor stays the same when the column grows.
	Anchor       string
	Speaker      speaker
	Open, Folded []quote
}

func (c *card) add(q quote) {
	if len(c.Open) < openQuotes {
		c.Open = append(c.Open, q)
	} else {
		c.Folded = append(c.Folded, q)
	}
}
