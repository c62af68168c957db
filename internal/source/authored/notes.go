package authored

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

// note matches what a publisher adds around an author's words.
var note = regexp.MustCompile(`(?i)^\W*(?:the (?:views|opinions)\b.{0,40}\bexpressed|editor['’]?s['’]? note|` +
	`this (?:article|post|piece|essay|column) (?:was|is|first|originally)\b.{0,30}\b(?:publish|appear|post)|` +
	`the post .* appeared first on|follow (?:him|her|them|us|the|\w+ \w+) .{0,30}\b(?:twitter|facebook)|` +
	`(?:sign up|subscribe) (?:for|to)\b|(?:read more|related|correction|advertisement)\b ?(?::|$)|copyright\b|©|` +
	`\w+(?: \w+)? is committed to publishing|we['’]d like to hear what you think|` +
	`(?:photo|image|picture)(?: credits?:| by | courtesy |: )|(?:figure|fig\.|table) \d+[.:]|(?:please )?cite (?:this )?as)`)

// reference matches an entry of a bibliography: "Okafor, A. 2019.", "Okafor AB, Lind T." or any text with a bare DOI.
var reference = regexp.MustCompile(`^(?:\[?\d+[.\]] )?(?:\p{Lu}[\pL'’-]+ )?\p{Lu}[\pL'’-]+` +
	`(?:, (?:\p{Lu}\pL+ )?\p{Lu}\.| \p{Lu}{1,3}[,.] ).*\b(?:1[89]|20)\d\d\b|(?:doi\.org/|(?i:doi): ?)10\.\d+/\S+$`)

// IsBibliography reports whether a heading opens a list of other people's works.
func IsBibliography(heading string) bool { return bibliography.MatchString(heading) }

var bibliography = regexp.MustCompile(`(?i)^(?:references?|bibliography|works cited|further reading|(?:foot|end)notes):?$`)

// Aside ends a paragraph that is set apart from the author's words, but may say who the author is.
const Aside = "\uFFF9"

// WithoutNotes takes the publisher's notes out of a work. One that says who an author is gives their credential.
func (w Work) WithoutNotes() Work {
	const nearEdge = 4
	w.Authors = slices.Clone(w.Authors)
	var kept []string
	for i, p := range w.Paragraphs {
		p, isNote := strings.CutSuffix(p, " "+Aside)
		isNote = isNote || note.MatchString(text.Head(p, 300)) || reference.MatchString(p)
		for j, a := range w.Authors {
			if i > 0 && i < len(w.Paragraphs)-nearEdge {
				break
			}
			if post := Biography(a.Name, p); post != "" {
				w.Authors[j].Credential, isNote = cmp.Or(a.Credential, post), true
			}
		}
		if isNote {
			p = Gap
		}
		kept = append(kept, p)
	}
	w.Paragraphs = kept
	return w
}
