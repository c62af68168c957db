package speech

import (
	"cmp"
	"regexp"
	"strings"

	"ethos/internal/source/date"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/weblink"
)

// heading is what the top of a transcript says of it.
type heading struct {
	speaker, source, url string
	// dated has the date as written, which may take --date-order to read.
	dated Line
}

const (
	longestHeading = 120
	// headingLines is how far down a speaker line is looked for, in lines with text.
	headingLines = 8
)

var (
	field     = regexp.MustCompile(`(?i)^\W*(speaker|date|title|source|event|url|link|location|place|venue|kind|language)\s*:[\s*"]*(.*?)"?$`)
	remarksBy = regexp.MustCompile(`(?i)^(?:opening |closing |keynote |prepared )?(?:remarks|address|speech|statement|testimony) (?:by|of) (.+?)(?: (?:at|on|to|in|before|during) .*|,.*)?$`)
	// dateWithin finds the date of "Aired March 3, 2020 - 21:00 ET".
	dateWithin = regexp.MustCompile(`(?i)\b(?:\d{1,2}(?:st|nd|rd|th)? [a-z]{3,9},? \d{4}|[a-z]{3,9}\.? \d{1,2}(?:st|nd|rd|th)?, \d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b`)
)

// describe takes the date, source and link from the lines above the words.
func (h *heading) describe(top []Line) {
	title, first := "", true
	for _, l := range top {
		s := headingText(l.Text)
		if s == "" || len(s) > longestHeading && !strings.Contains(s, "://") {
			continue
		}
		name := ""
		if m := field.FindStringSubmatch(s); m != nil {
			name, s = strings.ToLower(m[1]), m[2]
		}
		switch {
		case isAddress(s):
			h.url = cmp.Or(h.url, s)
		case name == "date":
			h.dated = cmp.Or(dateIn(l.Number, s), h.dated)
		case name == "source" || name == "title" || name == "event":
			h.source = cmp.Or(h.source, s)
		case name != "" || text.EndsSentence(s):
		default:
			h.dated = cmp.Or(h.dated, dateIn(l.Number, s))
			if first && !isDate(s) && text.StartsUpper(s) && strings.Contains(s, " ") && !strings.HasSuffix(s, ":") && parseLabel(s).name() != h.speaker {
				title = s
			}
		}
		first = false
	}
	h.source = cmp.Or(h.source, title)
}

func headingText(line string) string { return strings.Trim(line, " \t#*_[]=-") }

func isDate(s string) bool {
	if !strings.ContainsAny(s, "0123456789") {
		return false
	}
	written, _ := date.Parse(s) // Most lines are no date.
	return written != date.Written{}
}

// dateIn is the zero Line where s neither is a date nor holds one.
func dateIn(line int, s string) Line {
	if !isDate(s) {
		s = dateWithin.FindString(s)
	}
	if !isDate(s) {
		return Line{}
	}
	return Line{line, s}
}

// speakerLine finds a name above a date, after "Speaker:", or in "Remarks by".
// end is the index of the first line after the heading.
func speakerLine(lines []Line, words vocabulary) (name string, end int) {
	previous, seen := "", 0
	person := func(s string) string {
		if l := parseLabel(s); l.isFullName(words) {
			return l.name()
		}
		return ""
	}
	for i, l := range lines {
		s := headingText(l.Text)
		if s == "" {
			continue
		}
		m := field.FindStringSubmatch(s)
		dated := len(s) < 40 && isDate(s)
		seen++
		if seen > headingLines || m == nil && !dated && !isAddress(s) && (name != "" || len(s) > longestHeading) {
			break
		}
		switch by := remarksBy.FindStringSubmatch(s); {
		case m != nil && strings.EqualFold(m[1], "speaker"):
			name = person(m[2])
		case dated && name == "":
			name = person(previous)
		case by != nil:
			name = person(by[1])
		}
		if name != "" {
			end = i + 1
		}
		previous = s
	}
	return name, end
}

// underHeadline reports whether something other than a field stands above the name.
func underHeadline(top []Line, speaker string) bool {
	for _, l := range top {
		if s := headingText(l.Text); s != "" {
			return !field.MatchString(s) && !strings.Contains(names.MixedCase(s), speaker)
		}
	}
	return false
}

func isAddress(s string) bool { return !strings.Contains(s, " ") && weblink.Host(s) != "" }
