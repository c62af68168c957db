package opensearch

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/store/opensearch/testserver"
	"ethos/internal/text/passage"
)

func TestSpellingsOfADate(t *testing.T) {
	for _, written := range []string{
		"2020-03-25", "2020-03-25T23:30:00-05:00", "2020/03/25 10:00:00", "Wed, 25 Mar 2020 12:00:00 GMT", "March 25, 2020", "25.03.2020", "20200325", "20200325120000",
		"1585137600", "1585137600.25", "1585137600000", "1.5851376e12", "1585137600000000", "1585137600000000000",
	} {
		if got := dateOf(written); got != "2020-03-25" {
			t.Errorf("%s is read as %q", written, got)
		}
	}
	for written, want := range map[string]string{"2020": "2020", "2020-03": "2020-03", "01/02/2020": "", "0": "", "-1": "", "43915": "", "NaN": "", "1e99": "", "soon": ""} {
		if got := dateOf(written); got != want {
			t.Errorf("%s is read as %q, want %q", written, got, want)
		}
	}
}

func TestPathsLeadThroughArraysAndDottedKeys(t *testing.T) {
	source := sourceOf(hit{Source: []byte(`{"a": [{"b": ["x", null, " ", ["y"]]}, {"b": {"c": 1}}, 7], "a.b": "z", "": "never"}`)})
	for path, want := range map[string]string{"a.b": "x y z", "a.b.c": "1", "a": "7", "b": "", "a.": "7", "": ""} {
		if got := strings.Join(valuesAt(source, path), " "); got != want {
			t.Errorf("%q leads to %q, want %q", path, got, want)
		}
	}
}

func keywordsOf(phrase string) (words []corpus.Keyword) {
	for word := range strings.FieldsSeq(phrase) {
		words = append(words, corpus.Keyword{Written: word, Stem: passage.NewStemmer().Stems(word)[0]})
	}
	return words
}

func TestInflectionsReachTheOtherNumberFirst(t *testing.T) {
	for word, want := range map[string]string{
		"uniform": "uniforms", "uniforms": "uniform", "ferry": "ferries", "ferries": "ferry", "tax": "taxes", "taxes": "tax", "wages": "wage", "cafés": "café",
	} {
		if got := inflections(keywordsOf(word)[0], passage.NewStemmer()); got[0] != word || !slices.Contains(got[:min(4, len(got))], want) {
			t.Errorf("%s has the forms %q, want %s among the first", word, got, want)
		}
	}
}

// visit searches an index of a real server.
type visit struct {
	*testing.T
	testserver.Server
}

func (v visit) open(index string, fields Fields) (*Crawl, error) {
	return OpenCrawl(v.Context(), clientOf(v.T, Config{URL: v.URL}), nil, index, fields)
}

func (v visit) passages(c *Crawl, f store.Filter, limit int) (all []corpus.Passage, err error) {
	documents, err := c.Documents(v.Context(), [][]corpus.Keyword{keywordsOf("harbour toll")}, f, limit)
	for _, d := range documents {
		passages, err := store.Collect(d)
		if err != nil {
			return nil, err
		}
		all = append(all, passages...)
	}
	return all, err
}

// finds checks the passages on harbour tolls, in any order, as title|url|date|text.
func (v visit) finds(c *Crawl, f store.Filter, want ...string) {
	v.Helper()
	var got []string
	for _, p := range must(v.passages(c, f, 100)) {
		got = append(got, strings.Join([]string{p.Title, p.URL, p.Date, p.Text}, "|"))
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		v.Errorf("%s with %+v gives\n%q, want\n%q", c.index, f, got, want)
	}
}

func TestShapesOfACrawlInOpenSearch(t *testing.T) {
	v := visit{t, testserver.Use(t)}
	for i, c := range []struct {
		mappings string
		fields   Fields
		records  []string
		want     []string
	}{
		{`{"properties": {"publishedAt": {"type": "keyword"}}}`, Fields{}, []string{
			`{"content": "<p>Harbour tolls &amp; fees.</p><script>x()</script><p>Two.</p>", "title": ["", "One\ttitle"], "url": ["ftp://example.org", "https://example.org/1"], "publishedAt": "25 March 2020"}`,
			`{"content": ["Harbours.", "Tolled."], "title": null, "url": "javascript:alert(1)", "publishedAt": "never", "@timestamp": "2024-01-01"}`,
			`{"title": "Harbour tolls"}`,
		}, []string{"One title|https://example.org/1|2020-03-25|Harbour tolls & fees.\nTwo.", "|||Harbours.\nTolled."}},
		{`{"properties": {"page": {"type": "nested", "properties": {"parts": {"type": "nested"}, "day": {"type": "date"}}}, "meta": {"type": "object", "enabled": false}}}`,
			Fields{Text: "page.parts.text", Date: "page.day", URL: "meta.link"},
			[]string{`{"page": {"day": "2020-03-25", "parts": [{"text": "Fog."}, {"text": "Harbour tolls."}]}, "meta": {"link": "https://example.org/2"}}`},
			[]string{"|https://example.org/2|2020-03-25|Fog.\nHarbour tolls."}},
		{`{"properties": {"body": {"type": "keyword", "fields": {"en": {"type": "text", "analyzer": "english"}}}, "date": {"type": "date", "format": "dd/MM/yyyy"}}}`,
			Fields{Title: "name.keyword"}, []string{`{"body": "The harbour's tolls.", "date": "01/02/2020", "name": "Three"}`},
			[]string{"Three||2020-02-01|The harbour's tolls."}},
		{`{"properties": {"text": {"type": "text", "index_options": "docs"}, "date": {"type": "date"}}}`, Fields{},
			[]string{`{"text": "Harbour tolls.", "date": 1585137600}`, `{"text": "Harbour tolls again.", "date": 0}`},
			[]string{"||2020-03-25|Harbour tolls.", "|||Harbour tolls again."}},
	} {
		crawl := must(v.open(v.Crawl(fmt.Sprint(i), c.mappings, c.records...), c.fields))
		v.finds(crawl, store.Filter{}, c.want...)
		v.finds(crawl, store.Filter{Since: "2020-02", Until: "2020"}, c.want[0])
	}
}

func TestDatesOfACrawlInOpenSearchFilterAsInTheStore(t *testing.T) {
	v := visit{t, testserver.Use(t)}
	var records []string
	for _, date := range []string{`"2020"`, `"2020-03"`, `"2020-03-25T23:30:00-05:00"`, `"2020-03-26T00:30:00+09:00"`, `"2021-01-01"`, `null`} {
		records = append(records, `{"text": "Harbour tolls.", "date": `+date+`}`)
	}
	records = append(records, `{"text": "Harbour tolls.", "date": 1262347200000, "url": "https://example.org"}`)
	for _, kind := range []string{"date", "keyword"} {
		c := must(v.open(v.Crawl(kind, `{"properties": {"date": {"type": "`+kind+`"}}}`, records...), Fields{}))
		for _, test := range []struct {
			store.Filter
			want string
		}{
			{store.Filter{Since: "2020-03-25", Until: "2020-03-25"}, "2020 2020-03 2020-03-25"},
			{store.Filter{Since: "2020-03-26"}, "2020 2020-03 2020-03-26 2021-01-01"},
			{store.Filter{Since: "0001", Until: "2020-02"}, "2010-01-01 2020"},
			{store.Filter{Since: "2021", Until: "9999"}, "2021-01-01"},
			{store.Filter{Citable: true}, "2010-01-01"},
		} {
			var dates []string
			for _, p := range must(v.passages(c, test.Filter, 4)) { // fewer than match, so that it has to page
				dates = append(dates, p.Date)
			}
			if slices.Sort(dates); strings.Join(dates, " ") != test.want {
				t.Errorf("%+v on a %s gives %v, want %s", test.Filter, kind, dates, test.want)
			}
		}
	}
}

func TestAPatternInOpenSearchSpansIndicesAndRanksThePhraseFirst(t *testing.T) {
	v := visit{t, testserver.Use(t)}
	records := make([]string, 2*fetched)
	for i := range records {
		records[i] = fmt.Sprintf(`{"text": "The harbour is number %d of those which are listed on the old toll road."}`, i)
	}
	v.Crawl("a", `{}`, records...)
	v.Crawl("b", `{}`, `{"text": "The harbour toll is due from every boat that ties up at the quay for more than an hour."}`,
		`{"text": "Fog."}`, `{"text": "Rain."}`)
	all := must(v.passages(must(v.open(v.Prefix+"-*", Fields{})), store.Filter{}, 1000))
	if len(all) != len(records)+1 || !strings.HasPrefix(all[0].Text, "The harbour toll") {
		t.Errorf("%d passages, the first of them %q", len(all), all[0].Text)
	}
}

func TestWrongNamesInOpenSearchAreToldApart(t *testing.T) {
	v := visit{t, testserver.Use(t)}
	index := v.Crawl("crawl", `{"properties": {"all": {"type": "text"}, "lang": {"type": "keyword"}, "page": {"properties": {"words": {"type": "text", "copy_to": "all"}}}}}`,
		`{"page": {"words": "Harbour tolls."}, "lang": "en"}`)
	const found = "Its fields: all (text), lang (keyword), page.words (text)"
	for fields, want := range map[Fields]string{
		{}:                           "name the field",
		{Text: "words"}:              index + ` has no field "words"`,
		{Text: "page"}:               "not indexed as text",
		{Text: "lang"}:               "not indexed as text",
		{Text: "page.*"}:             "no field",
		{Text: "all", URL: "link"}:   "url-field",
		{Text: "all", Title: "page"}: "title-field",
		{Text: "all", Date: "day"}:   "date-field",
	} {
		_, err := v.open(index, fields)
		failsWith(t, err, want, found)
	}
	_, err := v.passages(must(v.open(index, Fields{Text: "all"})), store.Filter{}, 10)
	failsWith(t, err, "does not keep it in _source")

	for _, missing := range []string{index + "s", index + "s*", index + "/_doc/0?"} {
		_, err = v.open(missing, Fields{})
		failsWith(t, err, "has no index", "; it has ")
	}
	c := must(v.open(index, Fields{Text: "page.words"}))
	v.Do(http.MethodPost, "/"+index+"/_close", "")
	_, err = v.passages(c, store.Filter{}, 10)
	failsWith(t, err, "index_closed_exception")
	v.Do(http.MethodDelete, "/"+index, "")
}
