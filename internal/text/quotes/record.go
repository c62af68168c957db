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
	c := newRuler(s, offset)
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

// ruler turns bytes into code points. It keeps a count for every stretch, since
// a speaker's name may lie any distance before the quotation.
type ruler struct {
	s      string
	before []int
}

const stretch = 256

func newRuler(s string, offset int) ruler {
	r := ruler{s, []int{offset}}
	for end := stretch; end <= len(s); end += stretch {
		offset += codePoints(s[end-stretch : end])
		r.before = append(r.before, offset)
	}
	return r
}

func (r ruler) measure(s text.Span) Range { return Range{r.at(s.Start), r.at(s.End)} }

func (r ruler) at(i int) int { return r.before[i/stretch] + codePoints(r.s[i-i%stretch:i]) }

// codePoints counts those that start in s, which may be cut anywhere.
func codePoints(s string) (n int) {
	for i := range len(s) {
		if utf8.RuneStart(s[i]) {
			n++
		}
	}
	return n
}
