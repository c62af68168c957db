package mine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/text/wikitext"
)

// quotation makes an utterance of a quotation template that names its author.
// Whoever the prose around it mentions is only a guess, so that is never used.
func (a article) quotation(b wikitext.Block, c *cast) (corpus.Utterance, bool) {
	if b.Credit == nil || b.Credit.Character.Plain != "" || len(b.Gaps) > 0 {
		return corpus.Utterance{}, false
	}
	credit, others := b.Credit.Author, []string{b.Credit.Title.Plain, b.Credit.Source.Plain}
	if credit.Plain == "" { // quote boxes put the author at the start of source=
		credit, others = b.Credit.Source, others[:1]
	}
	speaker, rest, ok := c.credited(credit)
	if !ok || speaker.Title == "" && b.Credit.Author.Plain == "" {
		return corpus.Utterance{}, false
	}
	parts := slices.DeleteFunc(append([]string{rest}, others...), func(s string) bool { return s == "" })
	source := oneLine(strings.Join(parts, ", "))
	u := corpus.Utterance{Speaker: speaker, Words: corpus.Words{Text: unquoted(oneLine(b.Plain)), Kind: corpus.Quotation, URL: a.url, Source: "Wikipedia"}}
	date, spelt := creditDate(source)
	if len(lowerWords(strings.Replace(source, spelt, "", 1))) > 0 {
		u.Source, u.Cited = source, true
	}
	if fictionMarks.MatchString(source) {
		u.Cautions = []corpus.Caution{corpus.FromWork}
	}
	// A year after the speaker's death is that of an edition.
	if year, _ := strconv.Atoi(date[:min(4, len(date))]); speaker.Title != c.subject.title || c.died == 0 || year <= c.died {
		u.Date = date
	}
	return u, true
}

// fictionMarks in a citation mean that the words could be a character's.
var fictionMarks = regexp.MustCompile(`\b(?:Act [IV1-5]+|[Ss]cene|[Cc]anto|novel|play|film|Dialogues?)\b`)

var creditEnd = regexp.MustCompile(`[,;:(\n"“]| (?:[–—-]|in|to|on|at|from|as|quoted|writing|speaking) |\.? *$`)

// credited splits "— Ada Okafor, Memoirs" into the speaker and the rest.
func (c *cast) credited(t wikitext.Text) (s corpus.Speaker, rest string, ok bool) {
	start := len(t.Plain) - len(strings.TrimLeft(t.Plain, "—–―-~ "))
	end := start + creditEnd.FindStringIndex(t.Plain[start:])[0]
	if len(t.Links) > 0 && t.Links[0].Start < end {
		// Only a description may come before the link: "the historian [[Tomas Lind]]".
		link := t.Links[0]
		if !linksPerson(t, link) || link.End < end || slices.ContainsFunc(lowerWords(t.Plain[:link.Start]), func(w string) bool {
			return prepositions[w] || w == "and" || w == "s"
		}) {
			return s, "", false
		}
		s, end = corpus.Speaker{Name: t.Plain[link.Start:link.End], Title: link.Target}, link.End
	} else {
		s.Name = strings.TrimSpace(t.Plain[start:end])
		words := nameWords(s.Name)
		if len(words) == 0 || overlapsAny(t.Italic, start, end) {
			return s, "", false
		}
		// An unknown surname alone is a pointer into the page's bibliography.
		if s.Title = c.named(words); s.Title == "" && (len(words) < 2 || !couldNamePerson(s.Name)) {
			return s, "", false
		}
	}
	rest = strings.TrimLeft(t.Plain[end:], ",;:.–—- \n")
	return s, strings.TrimRight(rest, ", "), !hasAnyPrefix(rest, "and ", "& ", "'s", "’s")
}

var datePattern = regexp.MustCompile(`\b(?:(?:\d{1,2} )?(?:January|February|March|April|May|June|July|August|September|October|November|December)(?: \d{1,2})?,? )?(?:1[4-9]|20)\d\d\b`)

// creditDate finds the one date in a credit, and how it was spelt.
func creditDate(s string) (date, spelt string) {
	found := datePattern.FindAllStringIndex(s, 2)
	if len(found) != 1 || hasAnySuffix(s[:found[0][0]], "p. ", "p.", "§", "–") {
		return "", ""
	}
	spelt = s[found[0][0]:found[0][1]]
	for _, f := range [][2]string{{"2 January 2006", time.DateOnly}, {"January 2 2006", time.DateOnly}, {"January 2006", "2006-01"}} {
		if t, err := time.Parse(f[0], strings.ReplaceAll(spelt, ",", "")); err == nil {
			return t.Format(f[1]), spelt
		}
	}
	return spelt[len(spelt)-4:], spelt
}

func oneLine(s string) string { return strings.ReplaceAll(s, "\n", " ") }

// unquoted takes off quotation marks that enclose all of s.
func unquoted(s string) string {
	if q := quotedSpans(s); len(q) == 1 && q[0].Start == 0 && q[0].End == len(s) {
		return strings.Trim(s, `"“”`)
	}
	return s
}
