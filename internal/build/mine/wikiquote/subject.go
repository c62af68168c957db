package wikiquote

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/build/mine/biography"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/wikitext"
)

// subjectKind decides whose words a Wikiquote page holds.
type subjectKind int

const (
	// aboutTheme pages name a speaker under each entry.
	aboutTheme subjectKind = iota
	aboutPerson
	// aboutBook pages hold the words of a work's one author.
	aboutBook
	// aboutFiction pages, of films, shows, games and characters, hold nobody's.
	aboutFiction
)

// subject is what a Wikiquote page is about.
type subject struct {
	kind    subjectKind
	speaker corpus.Speaker
	// person is set on a person's page. It is an Expert where the introduction
	// both links Wikipedia and is plainly a biography's.
	person *corpus.Person
	// factual is true for somebody who is known for other things than fiction.
	factual bool
	// book is the citation that all entries of a book's page share.
	book citation
}

var (
	inventedRole = regexp.MustCompile(`(?i)\b(?:fictional|fictitious|superhero\w*|supervillain|protagonist|antagonist|persona|alter ego|legendary (?:figure|hero)|character(?:$|,| (?:in|from|of|created|and|played|portrayed|appearing)\b))`)
	screenRole   = regexp.MustCompile(`(?i)\b(?:films?|movie|series|miniseries|sitcom|show|programme|program|anime|manga|cartoon|game|franchise|musical|opera|album|comics?|webcomic|documentary|comedy|drama|thriller|podcast)\b`)
	bookRole     = regexp.MustCompile(`(?i)\b(?:novel|novella|play|tragedy|book|essay|treatise|pamphlet|poem|story|stories|memoir|autobiography)\b`)
	// roleHead ends where "a 1995 film" goes on with "by the director ...".
	roleHead = regexp.MustCompile(` (?:by|of|in|on|from|for|about|with|to|starring|directed|written|created|based)\b`)

	inventedCategory = regexp.MustCompile(`^Fictional |(?:^| )[Cc]haracters$`)
	screenCategory   = regexp.MustCompile(`(?:^| )(?:[Ff]ilms|shows|series|[Ss]itcoms|[Vv]ideo games|[Aa]nime|[Mm]usicals|[Cc]omics)$`)
	screenHeading    = regexp.MustCompile(`(?i)^(?:dialogue|taglines?|(?:voice |main )?cast|seasons?(?: \w+)?|episodes?(?: \d+)?)$`)

	// lifeBracket is the bracket after a name: "(14 March 1879 – 18 April 1955)", "(born 1965)".
	lifeBracket = regexp.MustCompile(`\([^()]*?(?:(?:\bborn|\bb\.) [^()]*?\b(\d{4})\b|\b(\d{3,4})\b[^()]*?[–—-][^()]*?\b(\d{3,4})\b)[^()]*\)`)
	personWord  = regexp.MustCompile(`\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|who)\b`)

	storytellers = text.WordSet(`novelist playwright dramatist screenwriter poet poetess songwriter lyricist singer rapper humorist humourist satirist
		storyteller fabulist cartoonist filmmaker actor actress comedian fiction fantasy novels plays`)
	// mayWriteFiction are professions that may or may not make fiction.
	mayWriteFiction = text.WordSet(`writer author director`)
)

// MayBeFiction reports whether words from a work of p's could be a character's.
// Of somebody unknown that goes for a book, but not for what is dated to the month.
func MayBeFiction(p *corpus.Person, date string) bool {
	if len(p.Occupations) == 0 {
		return len(date) <= len("2006")
	}
	return slices.ContainsFunc(slices.Concat(p.Occupations, text.LowerWords(p.Description)), func(w string) bool {
		return storytellers[w] || mayWriteFiction[w] && len(date) <= len("2006")
	})
}

func subjectOf(a biography.Article, entries []entry) subject {
	lead := a.Lead()
	role := biography.LeadRole(lead.Plain)
	head := role
	if end := roleHead.FindStringIndex(role); end != nil {
		head = role[:end[0]]
	}
	jobs := biography.OccupationsIn(head)
	_, bracket, _ := strings.Cut(a.Title, " (")
	lived := slices.ContainsFunc(a.Categories, biography.IsLifeCategory)
	switch {
	case !lived && inventedRole.MatchString(head), slices.ContainsFunc(a.Categories, inventedCategory.MatchString):
		return subject{kind: aboutFiction}
	case lived && !strings.Contains(a.Title, " and "):
		return personSubject(a, lead, true)
	}
	// "An American film director" ends in a profession, and "a comedy film" does not.
	titled := len(lead.Bold) > 0 && text.OverlapsAny(lead.Italic, lead.Bold[0].Start, lead.Bold[0].End)
	span := lifeBracket.FindString(lead.Plain[:min(len(lead.Plain), 300)])
	human := names.CouldBePerson(a.Title) && !titled && (strings.Contains(span, "born") || span != "" && len(jobs) > 0)
	if !human && (titled || len(jobs) == 0 || !names.CouldBePerson(a.Title)) {
		if s, ok := bookSubject(a, lead, head); ok {
			return s
		}
		// A theme has no title of its own: "A film is a series of pictures".
		if titled || bracket != "" && screenRole.MatchString(bracket) ||
			screenRole.MatchString(head) && !namesItsSpeakers(entries, a.Title) {
			return subject{kind: aboutFiction}
		}
	}
	switch {
	case namesItsSpeakers(entries, a.Title):
		return subject{}
	case human:
		return personSubject(a, lead, true)
	case slices.ContainsFunc(a.Categories, screenCategory.MatchString), slices.ContainsFunc(a.Blocks,
		func(b wikitext.Block) bool {
			return b.Kind == wikitext.Heading && len(b.Section) == 1 && screenHeading.MatchString(b.Plain)
		}):
		return subject{kind: aboutFiction}
	case !names.CouldBePerson(a.Title) || slices.Contains(a.Categories, "Themes"):
		return subject{}
	}
	first, _, twoWords := strings.Cut(names.Unbracketed(a.Title), " ")
	described := len(jobs) > 0 || personWord.MatchString(lead.Plain)
	if twoWords && (described || role == "" || names.IsGivenName(first)) || described && span != "" {
		return personSubject(a, lead, len(jobs) > 0)
	}
	return subject{}
}

// namesItsSpeakers reports whether most entries outside "Quotes about" are
// credited to others than the page's subject.
func namesItsSpeakers(entries []entry, title string) bool {
	named, all := 0, 0
	for _, e := range entries {
		if len(e.notes) == 0 || slices.ContainsFunc(e.headings, func(h heading) bool {
			return h.kind != sourcedWords || h.about
		}) {
			continue
		}
		all++
		if l, ok := leadingPerson(e.notes[0].Text); ok && l.Target != title {
			named++
		}
	}
	return 2*named > all
}

func personSubject(a biography.Article, lead wikitext.Text, isBiography bool) subject {
	role := biography.LeadRole(lead.Plain)
	p := &corpus.Person{
		Title: a.Title, Description: biography.ShortRole(role), Occupations: biography.OccupationsIn(role),
		Born: a.LifeYear(" births", wikitext.Value{}), Died: a.LifeYear(" deaths", wikitext.Value{}),
	}
	opening := lead.Plain
	if end := biography.Copula.FindStringIndex(opening); end != nil {
		opening = opening[:end[0]]
	}
	if m := lifeBracket.FindStringSubmatch(opening); m != nil && !strings.Contains(m[0], "BC") &&
		!strings.Contains(m[0], "fl.") {
		born, _ := strconv.Atoi(cmp.Or(m[1], m[2]))
		died, _ := strconv.Atoi(m[3])
		p.Born, p.Died = cmp.Or(p.Born, born), cmp.Or(p.Died, died)
	}
	if title := wikipediaTitle(a, lead); title != "" {
		p.Title, p.Expert = title, isBiography
	}
	p.Name = p.Title
	if name := names.Unbracketed(a.Title); name != names.Unbracketed(p.Title) {
		p.Aliases = []string{name}
	}
	tells := slices.ContainsFunc(text.LowerWords(lead.Plain+" "+strings.Join(a.Categories, " ")), func(w string) bool {
		return storytellers[w] || storytellers[strings.TrimSuffix(w, "s")]
	})
	return subject{
		kind: aboutPerson, person: p, speaker: corpus.Speaker{Name: names.Unbracketed(a.Title), Title: p.Title},
		factual: !tells && slices.ContainsFunc(p.Occupations, func(job string) bool { return !mayWriteFiction[job] }),
	}
}

// wikipediaTitle is where the bold name, or else the Wikipedia box, leads.
func wikipediaTitle(a biography.Article, lead wikitext.Text) string {
	for _, l := range lead.Links {
		if l.Wikipedia && !l.Section && len(lead.Bold) > 0 && l.Start < lead.Bold[0].End && l.End > lead.Bold[0].Start {
			return l.Target
		}
	}
	if t, ok := a.Template("wikipedia"); ok {
		if title := wikitext.Title(t.Params().Get("1").Raw()); title == "" || names.CouldBePerson(title) {
			return cmp.Or(title, a.Title)
		}
	}
	return ""
}

// bookSubject recognises "is a 1931 novel by [[Ada Okafor]]".
func bookSubject(a biography.Article, lead wikitext.Text, head string) (subject, bool) {
	if !bookRole.MatchString(head) || screenRole.MatchString(head) || len(lead.Bold) == 0 ||
		!text.OverlapsAny(lead.Italic, lead.Bold[0].Start, lead.Bold[0].End) {
		return subject{}, false
	}
	sentence := lead.Plain[:text.Sentences(lead.Plain)[0].End]
	for _, l := range lead.Links {
		if l.End > len(sentence) || !bookAuthor.MatchString(text.Tail(sentence[:l.Start], 2*lookBack)) ||
			!biography.LinksPerson(lead, l) {
			continue
		}
		if text.HasAnyPrefix(sentence[l.End:], " and ", " & ", " with ", "'s") {
			break
		}
		title := names.Unbracketed(a.Title)
		return subject{kind: aboutBook, speaker: linkedSpeaker(l), book: citation{
			text: title, work: title, date: firstDate(sentence[min(lead.Bold[0].End,
				l.Start):]), fiction: fictionWords.MatchString(head),
			fact: factWords.MatchString(head),
		}}, true
	}
	return subject{}, false
}

var bookAuthor = regexp.MustCompile(`(?:novel|novella|play|tragedy|book|essay|treatise|pamphlet|poem|story|stories|memoir|autobiography|written|\d{4}\)?),? by (?:[\pL-]+ ){0,4}$`)
