package quotes

import (
	"unicode/utf8"

	"ethos/internal/text"
)

// Record is a quotation as `ethos quotes` prints it. Its offsets count code points.
type Record struct {
	Text string `json:"text"`
	Range
	// Parts is set where there are several, and Range then takes in what lies between them.
	Parts        []Range `json:"parts,omitempty"`
	Whole        bool    `json:"whole"`
	Speaker      string  `json:"speaker,omitempty"`
	SpeakerStart *int    `json:"speaker_start,omitempty"`
	SpeakerEnd   *int    `json:"speaker_end,omitempty"`
}

// Range is the code points from Start up to End.
type Range struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Records finds the quotations of an article that starts offset code points into its file.
func Records(s string, offset int) []Record {
	c := cursor{s: s, points: offset}
	var records []Record
	for _, q := range Find(s) {
		r := Record{Text: q.Text(s), Range: c.measure(q.Span()), Whole: q.Whole, Speaker: q.Speaker}
		if len(q.Parts) > 1 {
			for _, p := range q.Parts {
				r.Parts = append(r.Parts, c.measure(p.Span))
			}
		}
		if q.Speaker != "" {
			mention := c.measure(q.Mention)
			r.SpeakerStart, r.SpeakerEnd = &mention.Start, &mention.End
		}
		records = append(records, r)
	}
	return records
}

// cursor turns bytes into code points, counting from the last place asked about.
type cursor struct {
	s             string
	bytes, points int
}

func (c *cursor) measure(s text.Span) Range { return Range{c.move(s.Start), c.move(s.End)} }

func (c *cursor) move(to int) int {
	if to >= c.bytes {
		c.points += utf8.RuneCountInString(c.s[c.bytes:to])
	} else {
		c.points -= utf8.RuneCountInString(c.s[to:c.bytes])
	}
	c.bytes = to
	return c.points
}
