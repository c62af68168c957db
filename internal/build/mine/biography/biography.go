// Package biography tells whether a wiki page is about one human, and reads their names, years and occupations.
//
// A page with markup is judged by its title, categories and infobox. A page of plain text is a biography if its first
// sentence gives a birth, a life's years, or an occupation that "He" or "She" follows.
package biography

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/wikitext"
)

// Article is a parsed wiki page.
type Article struct {
	*wikitext.Document
	Title string
}

// Nature is what a page is about, as far as the page itself tells.
type Nature int

// The natures of a page.
const (
	Unknown Nature = iota
	Human
	NotHuman
)

var (
	// personInfoboxes hold the last word of an infobox's name.
	personInfoboxes = text.WordSet(`person person/wikidata biography officeholder politician congressman congresswoman senator president governor mayor judge mp
		philosopher scientist writer author academic scholar economist theologian royalty monarch emperor pharaoh noble nobility peer saint clergy leader pope bishop
		player sportsperson athlete cricketer cyclist boxer swimmer golfer wrestler coach driver astronaut architect engineer comedian actor model criminal
		creator composer chef spy journalist rebbe`)
	// sharedInfoboxes stand on the pages of humans and of other things.
	sharedInfoboxes = text.WordSet(`artist chinese name medal templates`)
	lifeCategory    = regexp.MustCompile(`^(?:\d{1,4}s?|\d{1,2}(?:st|nd|rd|th)[- ](?:century|millennium))(?: BCE?| AD| CE)? (?:births|deaths)$`)
	centuryPeople   = regexp.MustCompile(`^\d{1,2}(?:st|nd|rd|th)-century .*(?:people|philosophers|writers|poets|theologians|politicians|mathematicians|historians|scholars|monks|rabbis|women)\b`)
)

// Nature judges by the title, the categories and the infobox. A sign against a biography outweighs one for it.
func (a Article) Nature() Nature {
	name, bracket, _ := strings.Cut(a.Title, " (")
	if _, ok := a.Template("disambiguation", "disambig", "dab", "hndis", "human name disambiguation", "surname",
		"given name", "set index article"); ok ||
		text.HasAnyPrefix(a.Title, "List of ", "Lists of ", "Deaths in ", "Death of ", "Murder of ", "Killing of ",
			"Shooting of ", "Assassination of ", "Disappearance of ", "Early life ") ||
		text.HasAnySuffix(bracket, "disambiguation)", "band)", "character)", "horse)", "duo)") ||
		text.HasAnySuffix(name, " brothers", " Brothers", " sisters", " family", " twins") || a.PositionsOf() != "" ||
		slices.ContainsFunc(a.Categories, isNonHumanCategory) {
		return NotHuman
	}
	if head, _, _ := strings.Cut(name, ","); strings.Contains(head, " and ") && !strings.Contains(head, " of ") {
		return NotHuman
	}
	box, kind := a.infobox()
	if text.HasAnySuffix(kind, "character", "horse", "animal", "deity") ||
		box.Get("current members", "past members").Raw() != "" {
		return NotHuman
	}
	last := kind[strings.LastIndexByte(kind, ' ')+1:]
	switch {
	case slices.ContainsFunc(a.Categories, IsLifeCategory), personInfoboxes[last], box.Get("birth date",
		"birth place").Raw() != "":
		return Human
	case kind != "" && !sharedInfoboxes[last]:
		return NotHuman
	case names.CouldBePerson(name) && slices.ContainsFunc(a.Categories, centuryPeople.MatchString):
		return Human
	}
	return Unknown
}

// IsLifeCategory recognises the likes of "1818 births" and "Living people".
func IsLifeCategory(c string) bool {
	return c == "Living people" || c == "Possibly living people" ||
		text.HasAnyPrefix(c, "Year of birth ", "Year of death ", "Date of birth ") ||
		text.HasAnySuffix(c, " births", " deaths") && lifeCategory.MatchString(c)
}

func isNonHumanCategory(c string) bool {
	return text.HasAnyPrefix(c, "Fictional ", "Musical groups ", "Characters created by ", "Sibling ", "Racehorses ",
		"Organizations established ", "Organisations established ") ||
		strings.HasPrefix(c, "Individual ") && !strings.Contains(c, "people") && text.HasAnySuffix(c, "animals", "dogs",
			"cats", "horses", "elephants", "chimpanzees", "apes", "bears", "birds") ||
		text.HasAnySuffix(c, " duos", " trios", " quartets", " animal births", " animal deaths", " racehorse births",
			" titles", " surnames", " schools and movements", "isambiguation pages") ||
		c == "Married couples" || c == "Collective pseudonyms" || strings.Contains(c, "haracters introduced in ")
}

// PositionsOf is the person whom a page like "Political positions of Ada Okafor" is about.
func (a Article) PositionsOf() string {
	for _, prefix := range []string{"Political positions of ", "Political views of ", "Religious views of "} {
		if name, ok := strings.CutPrefix(a.Title, prefix); ok && names.CouldBePerson(name) {
			return name
		}
	}
	return ""
}

// infobox is the page's first infobox, with the rest of its name: "philosopher".
func (a Article) infobox() (wikitext.Params, string) {
	for _, t := range a.Templates {
		if kind, ok := strings.CutPrefix(t.Name, "infobox "); ok {
			return t.Params(), kind
		}
		if text.HasAnySuffix(t.Name, "taxobox", "speciesbox") ||
			text.HasAnyPrefix(t.Name, "starbox", "chembox", "drugbox", "geobox") {
			return nil, t.Name
		}
	}
	return nil, ""
}

const longestDescription = 1000

// Person is the subject of a biography, from its infobox, categories and lead.
func (a Article) Person() *corpus.Person {
	box, _ := a.infobox()
	lead := a.Lead()
	role := LeadRole(lead.Plain)
	p := &corpus.Person{
		Name: a.Title, Title: a.Title, Expert: true,
		Born:        a.LifeYear(" births", box.Get("birth date")),
		Died:        a.LifeYear(" deaths", box.Get("death date")),
		Image:       imageName(box.Get("image", "image name", "img").Raw()),
		Description: ShortRole(role),
	}
	if t, ok := a.Template("short description"); ok {
		if d := t.Params().Get("1").Text().Plain; d != "" && !strings.EqualFold(d, "none") {
			p.Description = text.Clipped(text.Flatten(d), longestDescription)
		}
	}
	p.Occupations = OccupationsIn(p.Description + "\n" + role + "\n" + box.Get("occupation",
		"occupations").Text().Plain + "\n" + box.Get("profession").Text().Plain)
	written := []string{boldName(lead), box.Get("name").Text().Plain, box.Get("birth name", "birthname").Text().Plain}
	for _, name := range written {
		name, _, _ = strings.Cut(name, "\n")
		for _, alias := range spellings(name) {
			if alias != a.Title && strings.Contains(alias, " ") && names.CouldBePerson(alias) &&
				!slices.Contains(p.Aliases, alias) {
				p.Aliases = append(p.Aliases, alias)
			}
		}
	}
	return p
}

// Lead is the opening paragraph: the first with a bold name, else the first.
func (a Article) Lead() wikitext.Text {
	var first wikitext.Text
	for _, b := range a.Blocks {
		if len(b.Section) > 0 {
			break
		}
		if b.Kind == wikitext.Paragraph && len(b.Bold) > 0 {
			return b.Text
		}
		if b.Kind == wikitext.Paragraph && first.Plain == "" {
			first = b.Text
		}
	}
	return first
}

// boldName is the lead's first bold name, which a nickname may interrupt.
func boldName(lead wikitext.Text) string {
	if len(lead.Bold) == 0 {
		return ""
	}
	name := lead.Bold[0]
	for _, next := range lead.Bold[1:] {
		if next.Start < name.End || strings.Trim(lead.Plain[name.End:next.Start], ` "“”`) != "" {
			break
		}
		name.End = next.End
	}
	return lead.Plain[name.Start:name.End]
}

var (
	nickname = regexp.MustCompile(` ["“(]([^"”)]*)["”)]`)
	// honours are "Sir" and "CBE", but not "III".
	honours = regexp.MustCompile(`^(?:Sir|Dame|Dr\.?|Rev\.?) |(?:,? [A-HJ-UWYZ][A-Z]{1,4})+$`)
)

// spellings turns `Margaret "Peg" Doyle` into "Margaret Doyle" and "Peg Doyle".
func spellings(name string) []string {
	name = honours.ReplaceAllString(strings.Trim(name, " ,"), "")
	m := nickname.FindStringSubmatchIndex(name)
	if m == nil {
		return []string{name}
	}
	plain := name[:m[0]] + name[m[1]:]
	if m[1] == len(name) || name[m[0]+1] == '(' {
		return []string{plain}
	}
	return []string{plain, name[m[2]:m[3]] + name[m[1]:]}
}

var yearPattern = regexp.MustCompile(`\b(\d{1,4}) ?(BC|B\.C\.)|\b(\d{3,4})\b`)

// LifeYear takes a year from "1818 births" or else from the infobox. A decade or a century gives none.
func (a Article) LifeYear(suffix string, field wikitext.Value) int {
	for _, c := range a.Categories {
		if when, ok := strings.CutSuffix(c, suffix); ok {
			digits, era, _ := strings.Cut(when, " ")
			if year, err := strconv.Atoi(digits); err == nil && strings.HasPrefix(era, "BC") {
				return -year
			} else if err == nil {
				return year
			}
		}
	}
	s := field.Text().Plain
	m := yearPattern.FindStringSubmatch(s)
	if m == nil || strings.Contains(s, "AH") {
		return 0
	}
	year, _ := strconv.Atoi(m[1] + m[3])
	if strings.Contains(s, "BC") || m[2] != "" {
		return -year
	}
	return year
}

var imageFile = regexp.MustCompile(`(?i)^(?:\[\[)?\s*(?:(?:file|image):)?([^|\[\]{}<>\n]+\.(?:jpe?g|png|gif|svg|tiff?|webp))`)

func imageName(markup string) string {
	if m := imageFile.FindStringSubmatch(markup); m != nil {
		return wikitext.Title(m[1])
	}
	return ""
}

// LinksPerson reports whether a link could stand for a person. Its words must
// be a name too: [[Karl Marx|Marxist]] is no mention of Marx.
func LinksPerson(t wikitext.Text, l wikitext.Link) bool {
	if l.Section || !names.CouldBePerson(l.Target) || text.OverlapsAny(t.Italic, l.Start, l.End) {
		return false
	}
	label := names.WithoutPossessive(t.Plain[l.Start:l.End])
	if label == l.Target {
		return true
	}
	words, target := names.Words(label), names.Words(l.Target)
	return len(words) > 0 && names.IsNameWord(words[len(words)-1]) && slices.ContainsFunc(words, func(w string) bool {
		return !names.IsConnector(w) && slices.Contains(target, w)
	}) && !names.IsThingWord(words[len(words)-1])
}
