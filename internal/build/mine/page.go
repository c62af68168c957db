package mine

import (
	"cmp"
	"net/url"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

const englishWikipedia = "https://en.wikipedia.org/wiki/"

// Page mines one revision of a page. It reports false for a page that is no
// article of an English Wikipedia or Wikiquote. An article with nothing in it is still
// kept, since it supersedes its older revisions.
func Page(p corpus.Page, topics *topic.Catalogue) (corpus.MinedPage, bool) {
	wikiquote, english := wikiquoteEdition(p)
	if wikiquote && english && p.Namespace == 0 && !p.Plain {
		return wikiquotePage(p), true
	}
	if p.Namespace != 0 || wikiquote || !isEncyclopedia(p.Site) {
		return corpus.MinedPage{}, false
	}
	if p.Plain {
		return plainPage(p, topics), true
	}
	// Even without a timestamp, a page with its markup outranks a plain copy.
	mined := corpus.MinedPage{Title: wikitext.Title(p.Title), Revised: cmp.Or(p.Revised, "0")}
	if p.Redirect != "" {
		mined.Redirect = wikitext.Title(p.Redirect)
		return mined, true
	}
	a := article{Document: wikitext.Parse(p.Wikitext), title: mined.Title, url: pageURL(p.Site, mined.Title), topics: topics}
	nature := a.nature()
	if nature == humanPage {
		mined.Person = a.person()
	}
	if nature != otherPage {
		mined.Seeds = a.categorySeeds()
	}
	mined.Seeds = append(mined.Seeds, a.listSeeds()...)

	// One pass in reading order, because a surname means whoever was linked before it.
	c := newCast(a, a.subject(nature, mined.Person))
	seen := map[evidenceKey]bool{}
	for i, b := range a.Blocks {
		if u, ok := a.quotation(b, c); ok {
			mined.Utterances = append(mined.Utterances, u)
		}
		for _, e := range a.evidence(b, c) {
			if key := (evidenceKey{e.Person, e.Topic, e.Text}); !seen[key] {
				seen[key] = true
				mined.Evidence = append(mined.Evidence, e)
			}
		}
		c.meetLinks(&a.Blocks[i].Text)
	}
	return mined, true
}

// subject is whom the page's pronouns and bare surname stand for, or nil.
func (a article) subject(nature pageNature, p *corpus.Person) *corpus.Person {
	if name := a.positionsOf(); name != "" {
		return &corpus.Person{Title: name}
	}
	// Wikidata may yet say that a page without a biography's marks is a human's.
	if nature == unknownPage && couldNamePerson(a.title) && copula.MatchString(a.lead().Plain) {
		return &corpus.Person{Title: a.title}
	}
	return p
}

type evidenceKey struct{ person, topic, text string }

// article is a parsed page with what mining it needs.
type article struct {
	*wikitext.Document
	title, url string
	topics     *topic.Catalogue
}

// isEncyclopedia is false for Wikimedia's sites other than the English
// Wikipedia. Any other wiki is taken to be written as Wikipedia is.
func isEncyclopedia(site string) bool {
	u, err := url.Parse(site)
	if err != nil {
		return true
	}
	host := "." + strings.ToLower(u.Hostname())
	if strings.HasSuffix(host, ".wikipedia.org") {
		return strings.HasPrefix(host, ".en.")
	}
	for _, project := range []string{
		"wikiquote", "wikivoyage", "wiktionary", "wikisource", "wikibooks", "wikinews", "wikiversity", "wikidata", "wikimedia", "mediawiki",
	} {
		if strings.HasSuffix(host, "."+project+".org") {
			return false
		}
	}
	return true
}

// titleUnescaper leaves the punctuation that MediaWiki leaves in its own addresses.
var titleUnescaper = strings.NewReplacer("+", "_", "%28", "(", "%29", ")", "%2C", ",", "%2F", "/", "%3A", ":")

func pageURL(site, title string) string {
	if site == "" || site == "http://en.wikipedia.org/wiki/" {
		site = englishWikipedia
	}
	return site + titleUnescaper.Replace(url.QueryEscape(title))
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, p := range prefixes {
		if strings.HasPrefix(s, p) {
			return true
		}
	}
	return false
}

func hasAnySuffix(s string, suffixes ...string) bool {
	for _, p := range suffixes {
		if strings.HasSuffix(s, p) {
			return true
		}
	}
	return false
}
