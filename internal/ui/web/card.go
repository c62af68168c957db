package web

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/app"
	"ethos/internal/app/cite"
	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/text/topic"
	"ethos/internal/text/weblink"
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
		sp.PhotoCredit = cmp.Or(weblink.Checked(p.Credit.URL), sp.PhotoCredit)
	}
	return sp
}

// speakerOf is the speaker of some words. A description that only repeats their credential is left out.
func (s *site) speakerOf(p corpus.Person, said corpus.Statement) speaker {
	sp := s.speaker(p)
	if sp.About == said.Credential {
		sp.About = ""
	}
	return sp
}

// Byline is the photo's author and licence, as far as they are known.
func (s speaker) Byline() string {
	return strings.Join(slices.DeleteFunc([]string{s.Credit.Author, s.Credit.Licence},
		func(part string) bool { return part == "" }), ", ")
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
	app.Hit
	Words excerpt
	// ConfidenceText and Why are the confidence and the basis in plain words.
	ConfidenceText, Why string
	// Inferred is true where a stance that was worked out decided the side.
	Inferred  bool
	Permalink string
}

func newQuote(h app.Hit, t *topic.Topic, method graph.Method) quote {
	q := quote{
		Hit: h, Words: excerpt{Whole: highlight(h.Text, t)}, ConfidenceText: percent(h.Confidence) +
			" confident", Why: basisText(h.Basis, method),
		Inferred:  h.Basis != graph.BasisText && app.Inferred(corpus.Source(h.Basis)),
		Permalink: "/argument/" + url.PathEscape(h.ID),
	}
	if method == graph.Graph { // its figure is the size of a score, and no probability
		q.ConfidenceText = percent(h.Confidence) + " stance strength"
	}
	if h.Judge != "" {
		q.Why = "judged by " + h.Judge
	}
	if h.Basis == corpus.BasisDeclared {
		q.ConfidenceText, q.Why, q.Inferred = "Declared", "the speaker’s own answer", false
	}
	if h.Mention.Corrected != "" {
		q.ConfidenceText, q.Why = "Corrected", "set by a user"
	}
	// The id alone finds only what the combined method shows on the catalogue's claim.
	v := url.Values{}
	if method != graph.Combined {
		v.Set("method", string(method))
	}
	if t.Asked || h.AsWorded() {
		v.Set("q", t.Name)
		v.Set("claim", t.Claim)
	}
	if len(v) > 0 {
		q.Permalink += "?" + v.Encode()
	}
	return q
}

// Answering is what the words were in answer to, if anything.
func (q quote) Answering() string { return cite.Answering(q.Statement) }

// openQuotes is how many arguments a card shows before it is unfolded, so that
// one busy speaker does not fill a column.
const openQuotes = 2

// card is one person's arguments on one side, best first.
type card struct {
	// Anchor stays the same when the column grows.
	Anchor       string
	Speaker      speaker
	Open, Folded []quote
	// Standing says why an order by speciality or reputation put the card here.
	Standing app.Standing
}

func (c *card) add(q quote) {
	if len(c.Open) < openQuotes {
		c.Open = append(c.Open, q)
	} else {
		c.Folded = append(c.Folded, q)
	}
}
