package authored

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source/prose"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

var (
	// groupWords are in the bylines of desks, agencies and institutions.
	groupWords = text.WordSet(`admin administrator associated author authors blog blogger bureau columnist
		communications contributor contributors correspondent daily desk editor editorial editorials editors guest
		health herald inc journal lab labs letters magazine media network news newsroom online opinion post press
		readers reporter research reuters science staff team tribune view voices webmaster weekly wire writer writers`)
	honorifics = regexp.MustCompile(`^(?i:(?:the )?(?:dr|prof|professor|mr|mrs|ms|sir|dame|hon|honorable|sen|senator|` +
		`rep|gov|rev)\.? )+`)
	by        = regexp.MustCompile(`^(?i:(?:written |posted )?by):? `)
	separator = regexp.MustCompile(`(?i),? (?:and|&) |[,;] `)
)

// Person returns a full name without its titles, or "" for a desk, a handle or a pen name such as "Dr. Quill".
func Person(written string) string {
	name := names.MixedCase(honorifics.ReplaceAllString(prose.OneLine(written), ""))
	words := strings.Fields(name)
	isGroup := func(word string) bool { return groupWords[strings.ToLower(strings.Trim(word, "."))] }
	if len(words) < 2 || len(words) > 5 || strings.ContainsAny(name, ",()@|") || slices.ContainsFunc(words, isGroup) ||
		slices.Contains(words, "of") || slices.Contains(words, "the") || !names.CouldBePerson(name) {
		return ""
	}
	return name
}

// post matches a word that makes a phrase somebody's post.
var post = regexp.MustCompile(`(?i)\b(?:professor|lecturer|fellow|director|president|chair(?:man|woman)?|dean|` +
	`economist|scientist|researcher|physician|analyst|columnist|editor|writer|founder|officer|secretary|counsel|` +
	`commissioner|governor|administrator|scholar|adviser|advisor|executive|ceo|senator|representative|attorney|` +
	`manager|head|member|historian|engineer|partner)\b`)

// IsPost reports whether a phrase names a post or an institution.
func IsPost(phrase string) bool { return post.MatchString(phrase) || institution.MatchString(phrase) }

// Byline reads "By Ada Okafor and Tom Lind" or "Ada Okafor, Professor of Law". It is empty unless a person comes first.
func Byline(line string) (authors []corpus.Speaker) {
	line = by.ReplaceAllString(prose.OneLine(line), "")
	if len(line) > 400 {
		return nil
	}
	start := 0
	for _, cut := range append(separator.FindAllStringIndex(line, -1), []int{len(line), len(line)}) {
		part, rest := line[start:cut[0]], line[start:]
		start = cut[1]
		switch name := Person(part); {
		case len(authors) > 0 && names.IsGeneration(part):
			authors[len(authors)-1].Name += " " + part
		case len(authors) > 0 && names.IsDegree(part):
		case len(authors) == 1 && IsPost(part):
			authors[0].Credential = strings.TrimSuffix(rest, ".")
			return authors
		case name == "" || IsPost(part):
			return authors
		default:
			authors = append(authors, corpus.Speaker{Name: name})
		}
	}
	return authors
}

// Credited returns the listed authors, unless a line such as "By Ada Okafor" among the first paragraphs names others.
// That shows a guest, whom the metadata lists under the account that posted the text.
func Credited(listed []corpus.Speaker, paragraphs []string) []corpus.Speaker {
	for _, p := range paragraphs[:min(len(paragraphs), 3)] {
		lead := by.FindString(p)
		if lead == "" || !text.StartsUpper(p[len(lead):]) {
			continue
		}
		switch signed := Byline(strings.TrimSuffix(p, ".")); {
		case len(listed) > 0 && strings.Contains(p, names.Surname(listed[0].Name)):
			return listed
		case signed != nil || !text.EndsSentence(p):
			return signed
		}
	}
	return listed
}

var (
	othersWords = regexp.MustCompile(`(?i)\bguest[ -](?:post|blog|column|article|author|contribution|writer)|` +
		`\b(?:post|article|piece|essay) (?:is|was) (?:written |authored |contributed )?by\b|\binterview(?:s|ed)? with\b|` +
		`\b(?:we|I) (?:interviewed|spoke (?:with|to)|sat down with)\b|\bQ ?(?:&|and) ?A\b|\btranscript\b|` +
		`\bin conversation with\b|\bletters? to the editor\b|\breaders (?:respond|react|write)\b|^(?:interview|letters)\b`)
	question = regexp.MustCompile(`^(?:Q|A|Question|Answer)[:.] `)
)

// HasOtherVoices reports whether a text is a guest's, an interview or a page of letters, so that its words are not
// all those of whoever published it.
func HasOtherVoices(title string, paragraphs []string) bool {
	const opening = 3
	if othersWords.MatchString(title) ||
		slices.ContainsFunc(paragraphs[:min(len(paragraphs), opening)], othersWords.MatchString) {
		return true
	}
	// An interview puts the same few labels before its paragraphs.
	labels := map[string]int{}
	for _, p := range paragraphs {
		label, _, found := strings.Cut(text.Head(p, 40), ": ")
		if question.MatchString(p) {
			label, found = p[:1], true
		}
		if found && text.StartsUpper(label) {
			labels[label]++
		}
	}
	repeated := 0
	for _, n := range labels {
		if n > 1 {
			repeated++
		}
	}
	return repeated > 1
}

var opinionSection = text.WordSet(`opinion opinions op-ed op-eds oped opeds commentary commentisfree column columns
	columnist columnists`)

// IsOpinion reports whether a publisher files a text under opinion, by a section's name or a folder of its address.
func IsOpinion(address string, sections ...string) bool {
	if folders := strings.Split(address, "/"); len(folders) > 4 {
		sections = slices.Concat(sections, folders[3:len(folders)-1])
	}
	opinion := false
	for _, section := range sections {
		section = strings.ToLower(strings.TrimSpace(section))
		if section == "letters" || section == "editorials" {
			return false
		}
		opinion = opinion || opinionSection[section]
	}
	return opinion
}
