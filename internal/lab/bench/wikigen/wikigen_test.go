package wikigen

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/wikidata"
	"ethos/internal/source/wikipedia"
	"ethos/internal/text/topic"
)

func samples(t *testing.T) *Samples {
	dump := "<mediawiki>"
	for _, page := range [][2]string{
		{"Ada Okafor", "'''Ada Okafor''' is a writer.<ref>A & B</ref>\n== Views ==\nOkafor opposed the ban on abortion.\n[[Category:1950 births]]\n[[Category:American atheists]]"},
		{`Law & "order"`, "It is a slogan.\n== Use ==\n[[Ada Okafor]] supported the call for gun control.\n[[Category:Slogans]]"},
	} {
		dump += fmt.Sprintf("<page><title>%s</title><ns>0</ns><revision><text>%s</text></revision></page>", escape.Replace(page[0]), escape.Replace(page[1]))
	}
	path := filepath.Join(t.TempDir(), "sample.xml")
	if err := os.WriteFile(path, []byte(dump+"</mediawiki>"), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := ReadSamples(t.Context(), []string{path})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func read(t *testing.T, format source.Format, dump []byte) (items []corpus.Item) {
	err := format.Read(t.Context(), source.File{Reader: bytes.NewReader(dump)}, func(item corpus.Item) error {
		items = append(items, item)
		return item.Bad
	})
	if err != nil {
		t.Fatal(err)
	}
	return items
}

func TestCopiesOfPagesDifferAndStillYield(t *testing.T) {
	var dump bytes.Buffer
	counts, err := samples(t).WriteWikipedia(t.Context(), &dump, 1_500_000, 1)
	items := read(t, wikipedia.Format, dump.Bytes())
	if err != nil || counts.Bytes != int64(dump.Len()) || counts.Bytes < 1_500_000 || counts.Bytes > 1_502_000 || len(items) != counts.Records() {
		t.Fatalf("%+v, %v, in %d bytes with %d pages", counts, err, dump.Len(), len(items))
	}
	pages := map[string]corpus.MinedPage{}
	for _, page := range mine.Shard(items, topic.Builtin()).Pages {
		pages[page.Title] = page
	}
	people, seeds, evidence, sentences := 0, 0, 0, map[string]bool{}
	for title, page := range pages {
		if page.Person != nil {
			people++
		}
		if _, ok := pages[page.Redirect]; page.Redirect != "" && !ok {
			t.Errorf("%s redirects to %s, which is no page", title, page.Redirect)
		}
		for _, e := range page.Evidence {
			if pages[e.Person].Person == nil {
				t.Errorf("%q is about %s, who has no page", e.Text, e.Person)
			}
			sentences[e.Text] = true
		}
		seeds, evidence = seeds+len(page.Seeds), evidence+len(page.Evidence)
	}
	if len(pages) != counts.Records()-counts.Others || people != counts.People || seeds < people || evidence < people+counts.Articles || len(sentences) < evidence*99/100 {
		t.Errorf("%+v gave %d titles, %d people, %d seeds, and %d different sentences of %d", counts, len(pages), people, seeds, len(sentences), evidence)
	}
}

func TestSeedDecidesTheDump(t *testing.T) {
	s := samples(t)
	dump := func(size int64, seed uint64) string {
		var b strings.Builder
		if _, err := s.WriteWikipedia(t.Context(), &b, size, seed); err != nil {
			t.Fatal(err)
		}
		return strings.TrimSuffix(b.String(), "</mediawiki>\n")
	}
	if large := dump(50_000, 1); !strings.HasPrefix(large, dump(5000, 1)) || strings.HasPrefix(large, dump(5000, 2)) {
		t.Error("a smaller dump should start the larger one of the same seed, and of no other")
	}
}

func TestCopiesOfEntitiesShareNoIdentifier(t *testing.T) {
	entities, err := ReadEntities([]byte(`[
{"type": "item", "id": "Q7", "labels": {"en": {"language": "en", "value": "Ada N. Okafor"}}, "sitelinks": {"enwiki": {"title": "Ada Okafor"}}, "claims": {` +
		`"P31": [{"mainsnak": {"datavalue": {"value": {"id": "Q5"}}}}], "P2002": [{"mainsnak": {"datavalue": {"value": "ada"}}}]}},
{"type": "item", "id": "Q8", "labels": {}}
]`))
	if err != nil {
		t.Fatal(err)
	}
	var dump bytes.Buffer
	counts, err := entities.WriteWikidata(t.Context(), &dump, 100_000, 1)
	items, seen := read(t, wikidata.Format, dump.Bytes()), map[string]bool{}
	for _, item := range items {
		p := item.Person
		seen[p.Title], seen[p.Wikidata], seen[p.Aliases[0]], seen[p.Accounts[0].Handle] = true, true, true, true
	}
	if err != nil || counts.Bytes != int64(dump.Len()) || len(items) != (counts.Records()+1)/2 || len(seen) != 4*len(items) {
		t.Errorf("%+v, %v: %d people with %d identifiers", counts, err, len(items), len(seen))
	}
}
