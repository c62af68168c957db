package mine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/wikitext"
)

// pageNature is what a page is about, as far as the page itself tells.
type pageNature int

const (
	unknownPage pageNature = iota
	humanPage
	otherPage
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

func (a article) nature() pageNature {
	name, bracket, _ := strings.Cut(a.title, " (")
	if _, ok := a.Template("disambiguation", "disambig", "dab", "hndis", "human name disambiguation", "surname", "given name", "set index article"); ok ||
		hasAnyPrefix(a.title, "List of ", "Lists of ", "Deaths in ", "Death of ", "Murder of ", "Killing of ", "Shooting of ", "Assassination of ", "Disappearance of ", "Early life ") ||
		hasAnySuffix(bracket, "disambiguation)", "band)", "character)", "horse)", "duo)") ||
		hasAnySuffix(name, " brothers", " Brothers", " sisters", " family", " twins") || a.positionsOf() != "" ||
		slices.ContainsFunc(a.Categories, isNonHumanCategory) {
		return otherPage
	}
	if head, _, _ := strings.Cut(name, ","); strings.Contains(head, " and ") && !strings.Contains(head, " of ") {
		return otherPage
	}
	box, kind := a.infobox()
	if hasAnySuffix(kind, "character", "horse", "animal", "deity") || box.Get("current members", "past members").Raw() != "" {
		return otherPage
	}
	last := kind[strings.LastIndexByte(kind, ' ')+1:]
	switch {
	case slices.ContainsFunc(a.Categories, isLifeCategory), personInfoboxes[last], box.Get("birth date", "birth place").Raw() != "":
		return humanPage
	case kind != "" && !sharedInfoboxes[last]:
		return otherPage
	case couldNamePerson(name) && slices.ContainsFunc(a.Categories, centuryPeople.MatchString):
		return humanPage
	}
	return unknownPage
}

func isLifeCategory(c string) bool {
	return c == "Living people" || c == "Possibly living people" || hasAnyPrefix(c, "Year of birth ", "Year of death ", "Date of birth ") ||
		hasAnySuffix(c, " births", " deaths") && lifeCategory.MatchString(c)
}

func isNonHumanCategory(c string) bool {
	return hasAnyPrefix(c, "Fictional ", "Musical groups ", "Characters created by ", "Sibling ", "Racehorses ", "Organizations established ", "Organisations established ") ||
		strings.HasPrefix(c, "Individual ") && !strings.Contains(c, "people") && hasAnySuffix(c, "animals", "dogs", "cats", "horses", "elephants", "chimpanzees", "apes", "bears", "birds") ||
		hasAnySuffix(c, " duos", " trios", " quartets", " animal births", " animal deaths", " racehorse births", " titles", " surnames", " schools and movements", "isambiguation pages") ||
		c == "Married couples" || c == "Collective pseudonyms" || strings.Contains(c, "haracters introduced in ")
}

// positionsOf is the person whom a page like "Political positions of Ada Okafor" is about.
func (a article) positionsOf() string {
	for _, prefix := range []string{"Political positions of ", "Political views of ", "Religious views of "} {
		if name, ok := strings.CutPrefix(a.title, prefix); ok && couldNamePerson(name) {
			return name
		}
	}
	return ""
}

// infobox is the page's first infobox, with the rest of its name: "philosopher".
func (a article) infobox() (wikitext.Params, string) {
	for _, t := range a.Templates {
		if kind, ok := strings.CutPrefix(t.Name, "infobox "); ok {
			return t.Params(), kind
		}
		if hasAnySuffix(t.Name, "taxobox", "speciesbox") || hasAnyPrefix(t.Name, "starbox", "chembox", "drugbox", "geobox") {
			return nil, t.Name
		}
	}
	return nil, ""
}

func (a article) person() *corpus.Person {
	box, _ := a.infobox()
	lead := a.lead()
	role := leadRole(lead.Plain)
	p := &corpus.Person{
		Name: a.title, Title: a.title, Expert: true,
		Born:        a.lifeYear(" births", box.Get("birth date")),
		Died:        a.lifeYear(" deaths", box.Get("death date")),
		Image:       imageName(box.Get("image", "image name", "img").Raw()),
		Description: shortRole(role),
	}
	if t, ok := a.Template("short description"); ok {
		if d := t.Params().Get("1").Text().Plain; d != "" && !strings.EqualFold(d, "none") {
			p.Description = clipped(oneLine(d), longestEvidence)
		}
	}
	p.Occupations = occupationsIn(p.Description + "\n" + role + "\n" + box.Get("occupation", "occupations").Text().Plain + "\n" + box.Get("profession").Text().Plain)
	names := []string{boldName(lead), box.Get("name").Text().Plain, box.Get("birth name", "birthname").Text().Plain}
	for _, name := range names {
		name, _, _ = strings.Cut(name, "\n")
		for _, alias := range spellings(name) {
			if alias != a.title && strings.Contains(alias, " ") && couldNamePerson(alias) && !slices.Contains(p.Aliases, alias) {
				p.Aliases = append(p.Aliases, alias)
			}
		}
	}
	return p
}

// lead is the opening paragraph: the first with a bold name, else the first.
func (a article) lead() wikitext.Text {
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

// lifeYear takes a year from "1818 births" or else from the infobox. A decade or a century gives none.
func (a article) lifeYear(suffix string, field wikitext.Value) int {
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
