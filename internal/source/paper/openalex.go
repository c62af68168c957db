package paper

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/date"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/prose"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/weblink"
)

// OpenAlex reads works from the snapshot or the API, in the schema of 2022 or a later one.
var OpenAlex source.Format = openAlex{}

type openAlex struct{}

func (openAlex) Name() string { return "openalex" }

const openAlexSite = "https://openalex.org/"

func isWork(v gjson.Result) bool { return strings.HasPrefix(v.Get("id").Str, openAlexSite+"W") }

func (openAlex) Recognise(head []byte) source.Score {
	return jsonrecord.Nested{Sure: isWork}.Recognise(head)
}

func (openAlex) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	return jsonrecord.Nested{Sure: isWork, Items: func(v gjson.Result) ([]corpus.Item, bool) {
		if !isWork(v) {
			return nil, false
		}
		return workItems(v.Map(), f.Origin()), true
	}}.Read(ctx, f, emit)
}

// unarguedWorks are the types whose abstract is a notice or a publisher's blurb.
var unarguedWorks = text.WordSet(`dataset paratext erratum retraction peer-review grant standard libguides
	supplementary-materials reference-entry book monograph edited-book software other`)

func workItems(work map[string]gjson.Result, origin string) []corpus.Item {
	switch kind := work["type"].Str; {
	case work["is_retracted"].Bool():
		return skipped(0, retracted)
	case work["is_paratext"].Bool() || unarguedWorks[kind]:
		return skipped(0, noArgument)
	case text.IsForeignTag(work["language"].Str):
		return skipped(0, prose.NotEnglish)
	}
	abstract, err := uninverted(work["abstract_inverted_index"])
	if err != nil {
		return []corpus.Item{{Bad: err}}
	}
	var w authored.Work
	if work["type"].Str == "editorial" {
		w.Paragraphs = []string{withoutAfterword(abstract)}
	} else {
		conclude(&w, abstract, conclusionOf(abstract))
	}
	w.Work = plain(cmp.Or(work["title"].Str, work["display_name"].Str))
	w.Source = plain(cmp.Or(work["primary_location"].Get("source.display_name").Str,
		work["host_venue"].Get("display_name").Str))
	w.URL = cmp.Or(doiLink(work["doi"].Str), weblink.Checked(work["id"].Str))
	// OpenAlex gives the first of January where it knows only the year.
	w.Date = strings.TrimSuffix(date.Of(work["publication_date"].Str), "-01-01")
	for _, authorship := range work["authorships"].Array() {
		w.Authors = append(w.Authors, authorOf(authorship))
	}
	var subjects []string
	for _, names := range []gjson.Result{work["topics"].Get("#.display_name"),
		work["concepts"].Get("#(score>0.3)#.display_name")} {
		for _, name := range names.Array() {
			subjects = append(subjects, name.Str)
		}
	}
	return itemsOf(w, subjects, 0, origin)
}

// unknownAuthor is the id under which OpenAlex files those whom it could not tell apart.
const unknownAuthor = "A9999999999"

// authorOf takes the name on the paper. The ids are those of the profile that OpenAlex matched to it, so they count
// only where that has the same surname.
func authorOf(authorship gjson.Result) corpus.Speaker {
	profile := plain(authorship.Get("author.display_name").Str)
	printed := cmp.Or(plain(authorship.Get("raw_author_name").Str), profile)
	if family, given, inverted := strings.Cut(printed, ", "); inverted && !names.IsGeneration(given) {
		printed = given + " " + family
	}
	a := corpus.Speaker{Name: authored.Person(printed), Role: corpus.Researcher}
	address := cmp.Or(authorship.Get("raw_affiliation_strings.0").Str,
		authorship.Get("raw_affiliation_string").Str, authorship.Get("institutions.0.display_name").Str)
	institution := ""
	// Of several institutions, OpenAlex does not say which the first address is at.
	if listed := authorship.Get("institutions.#.display_name").Array(); len(listed) == 1 {
		institution = plain(listed[0].Str)
	}
	a.Credential = authored.AffiliationAt(address, institution)
	if names.Key(names.Surname(profile)) != names.Key(names.Surname(a.Name)) {
		return a
	}
	a.ORCID = authorship.Get("author.orcid").Str
	if id, ok := strings.CutPrefix(authorship.Get("author.id").Str, openAlexSite); ok && id != unknownAuthor {
		a.IDs = []string{"openalex:" + id}
	}
	return a
}

// maxAbstract is the most words of an abstract.
const maxAbstract = 20_000

var errPosition = errors.New("an abstract with a word at a position that is negative or beyond 20000")

// uninverted puts the words of an inverted index back in order. A position that no word has is a gap.
func uninverted(index gjson.Result) (abstract string, err error) {
	var words []string
	index.ForEach(func(word, positions gjson.Result) bool {
		for _, position := range positions.Array() {
			at := position.Int()
			if at < 0 || at > maxAbstract {
				err = errPosition
				return false
			}
			for int64(len(words)) <= at {
				words = append(words, authored.Gap)
			}
			words[at] = word.Str
		}
		return true
	})
	return plain(strings.Join(words, " ")), err
}

var (
	tag         = regexp.MustCompile(`</?(?:jats:)?(?:i|b|p|em|strong|sub|scp|italic|bold|h\d)>`)
	superscript = regexp.MustCompile(`<sup>[^<]*</sup>`)
	otherTag    = regexp.MustCompile(`</?[a-z][\w:-]*(?: [^<>]*=[^<>]*)?/?>`)
)

// plain takes out the markup that publishers leave in titles and abstracts.
func plain(s string) string {
	if s = prose.Unescape(s); strings.Contains(s, "<") {
		s = superscript.ReplaceAllStringFunc(s, func(m string) string {
			return superscripts.Replace(m[len("<sup>") : len(m)-len("</sup>")])
		})
		s = otherTag.ReplaceAllString(tag.ReplaceAllString(s, ""), authored.Gap)
	}
	return prose.OneLine(s)
}
