package authored

import (
	"regexp"
	"strings"

	"ethos/internal/source/prose"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

var (
	institution = regexp.MustCompile(`(?i)\b(?:univ|institu|istitut|college|school|hospital|h[oô]pital|cent(?:er|re|ro)\b|` +
		`laborator|academy|department|dept\b|faculty|foundation|society|council|agency|ministry|clinic|museum|` +
		`library|organi[sz]ation|association|administration|bank\b|corporation|inc\b|ltd\b|gmbh\b|polytechni|` +
		`politecnic|division|observatory|survey\b|service\b)|\b(?-i:MIT|CNRS|INSERM|CSIC|CSIRO|NASA|ETH|UCLA)\b`)
	unit    = regexp.MustCompile(`(?i)\b(?:department|dept|division|faculty)\b`)
	contact = regexp.MustCompile(`(?i)(?:\b(?:e-?mail(?: address)?|electronic address|tel|fax)\b ?[:.]|\S+@\S+|#TAB#).*`)
	// mark is the number or sign that ties an affiliation to its author.
	mark = regexp.MustCompile(`^(?:[\d*†‡§¶#,\s]+|[a-z] |From the )+`)
	// another starts a second affiliation, or a remark.
	another = regexp.MustCompile(`;|, and (?:the |at |in )|, (?:USA|United States(?: of America)?|UK|United Kingdom)\b`)
)

var squareBrackets = strings.NewReplacer("[", "", "]", "")

// Affiliation shortens an author's postal address to the first department and institution in it, in its own words.
func Affiliation(address string) string {
	s := prose.OneLine(prose.Unescape(strings.ReplaceAll(address, "#N#", " ")))
	s = mark.ReplaceAllString(contact.ReplaceAllString(s, ""), "")
	if strings.HasPrefix(s, "(") && strings.HasSuffix(s, ")") {
		s = s[1 : len(s)-1]
	}
	s = squareBrackets.Replace(s)
	s = text.Head(another.Split(s, 2)[0], 1000)
	parts := strings.Split(s, ",")
	// whole is true once more than a department is named. What follows that at a distance is the street or the town.
	end, whole := 1, false
	for i, part := range parts {
		switch {
		case institution.MatchString(part) && (!whole || i <= end+1):
			end, whole = i+1, !unit.MatchString(part)
		// After a post comes the employer, whatever it is called.
		case i == 1 && !whole && post.MatchString(parts[0]),
			i == end && strings.Count(strings.Join(parts[:end], ""), "(") > strings.Count(strings.Join(parts[:end], ""), ")"):
			end = i + 1
		}
	}
	s = strings.Trim(strings.Join(parts[:end], ","), " .,")
	const longest = 250
	if len(s) > longest || len(s) < 3 {
		return ""
	}
	return s
}

var employer = regexp.MustCompile(`(?i)\b(?:univ|institu|college|school|hospital)`)

// AffiliationAt is Affiliation where a program has matched the address to the institution of that name. The name
// completes an affiliation that ends at a department, or before the campus. Such a program often takes the wrong
// campus, so that counts only if the address has it too.
func AffiliationAt(address, name string) string {
	affiliation := Affiliation(address)
	body, campus, hasCampus := strings.Cut(name, ", ")
	last := affiliation[strings.LastIndex(affiliation, ",")+1:]
	switch {
	case hasCampus && strings.HasSuffix(affiliation, body) && strings.Contains(address, name):
		return affiliation + ", " + campus
	case unit.MatchString(last) && !employer.MatchString(affiliation) && !strings.Contains(affiliation, body):
		return affiliation + ", " + body
	}
	return affiliation
}

var biography = regexp.MustCompile(`^(?: \([^()]*\))?,? is (?:an? |the |(?:at|in|with) (?:the )?)?`)

// Biography returns the post in a note that opens "Ada Okafor is a professor of law at Yale.", if it is about name.
func Biography(name, note string) string {
	spans := text.Sentences(note)
	surname := names.Surname(name)
	if len(spans) == 0 || surname == "" {
		return ""
	}
	sentence := note[spans[0].Start:spans[0].End]
	before, rest, found := strings.Cut(sentence, surname)
	lead := biography.FindString(rest)
	// Before the surname may stand only titles and the author's own first name.
	first, _, _ := strings.Cut(honorifics.ReplaceAllString(strings.TrimLeft(before, "•*— "), ""), " ")
	isAuthor := first == "" || strings.HasPrefix(name, first+" ") && len(before) < len(name)+12
	if !found || lead == "" || !isAuthor || !IsPost(rest) {
		return ""
	}
	const longest = 400
	if rest = strings.TrimSuffix(rest[len(lead):], "."); len(rest) > longest || rest == "" {
		return ""
	}
	return strings.ToUpper(text.Head(rest, 1)) + rest[len(text.Head(rest, 1)):]
}
