package mine

import (
	"testing"

	"ethos/internal/corpus"
)

func TestWikiquoteIsKnownByHostOrNames(t *testing.T) {
	const local = "http://127.0.0.1:8080/index.php/"
	for _, c := range []struct {
		site string
		wiki corpus.Wiki
		want bool
	}{
		{"http://en.wikiquote.org/wiki/", corpus.Wiki{}, true},
		{local, corpus.Wiki{Name: "Wikiquote", Database: "my_wiki", Lang: "en"}, true},
		{local, corpus.Wiki{Name: "Mirror", Database: "enwikiquote"}, true},
		{"", corpus.Wiki{Name: "Wikiquote"}, true},
		{"https://de.wikiquote.org/wiki/", corpus.Wiki{Name: "Wikiquote"}, false},
		{local, corpus.Wiki{Name: "Wikiquote", Database: "itwikiquote"}, false},
		{local, corpus.Wiki{Name: "Wikiquote", Lang: "fr"}, false},
	} {
		if page, ok := Page(corpus.Page{Site: c.site, Wiki: c.wiki, Title: "Ada Okafor"}, nil); ok != c.want || page.Wikiquote != c.want {
			t.Errorf("%s %v: mined %v, as Wikiquote %v", c.site, c.wiki, ok, page.Wikiquote)
		}
	}
}

func TestAnArticleGivesADocumentAndItsStatements(t *testing.T) {
	got := Shard([]corpus.Item{{Document: &corpus.Document{Text: `&quot;Rents must fall,&quot; Ada Okafor said.`}}}, nil)
	if len(got.Utterances) != 1 || len(got.Documents) != 1 || got.Documents[0].Passages[0] != `"Rents must fall," Ada Okafor said.` {
		t.Errorf("the article is kept as %+v", got)
	}
}
