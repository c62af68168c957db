package opensearch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/store/opensearch/testserver"
)

func emptyStore(t *testing.T) *store.Store {
	s := must(store.Create(t.Context(), filepath.Join(t.TempDir(), "ethos.db")))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// press is a store on its way to a real server.
type press struct {
	*testing.T
	testserver.Server
	store  *store.Store
	client *Client
}

func newPress(t *testing.T) press {
	server := testserver.Use(t)
	p := press{t, server, emptyStore(t), clientOf(t, Config{URL: server.URL})}
	p.add("Ada Quillfern")
	return p
}

// add gives the store a statement and a document.
func (p press) add(name string) {
	said := store.StatementData{Statement: corpus.Statement{ID: corpus.Digest(name), Words: corpus.Words{Text: "Keep the ferries."}}}
	if err := p.store.PutPeople(p.Context(), []store.PersonData{{Person: corpus.Person{Name: name}, Statements: []store.StatementData{said}}}); err != nil {
		p.Fatal(err)
	}
	p.addDocument("The ferries were saved by " + name + ".")
}

func (p press) addDocument(text string) {
	must(p.store.PutShard(p.Context(), corpus.Digest(text), mine.Shard([]corpus.Item{{Document: &corpus.Document{Text: text}}}, nil), store.Tally{}))
}

func (p press) publish() *Publication {
	return must(Publish(p.Context(), p.client, p.store, p.Prefix))
}

// through is a client whose requests first go to meddle, which reports whether it has answered.
func (p press) through(meddle func(http.ResponseWriter, *http.Request) bool) *Client {
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(p.URL)))
	return clientOf(p.T, Config{URL: mock(p.T, func(w http.ResponseWriter, r *http.Request) {
		if !meddle(w, r) {
			proxy.ServeHTTP(w, r)
		}
	})})
}

// serves checks that so many statements and documents are found, and which indices exist.
func (p press) serves(n int, from *Publication, others ...string) {
	p.Helper()
	index := NewPublished(p.client, p.store, p.Prefix)
	must(index.Behind(p.Context()))
	statements, passages := must(index.Frequency(p.Context(), "ferry")), must(index.Commonness(p.Context(), corpus.Keyword{Stem: "ferri"}))
	if statements != n || passages != n || index.Edition() != from.Indices[0].Index {
		p.Errorf("%s serves %d statements and %d passages, want %d from %s", index.Edition(), statements, passages, n, from.Indices[0].Index)
	}
	want := slices.Sorted(slices.Values(append(others, from.Indices[0].Index, from.Indices[1].Index)))
	if got := p.Indices(); !slices.Equal(got, want) {
		p.Errorf("the server has %v, want %v", got, want)
	}
}

func isBulkOfDocuments(r *http.Request) bool {
	return strings.HasSuffix(r.URL.Path, "/_bulk") && strings.Contains(r.URL.Path, "-documents-")
}

func TestOpenSearchLosesOnlyTheOlderIndicesOfThatPrefix(t *testing.T) {
	p := newPress(t)
	first := p.publish()
	label := fmt.Sprintf(`{"_meta": {"ethos": {"format": 1, "alias": %q, "index": %q}}}`, first.Indices[0].Alias, first.Indices[0].Index)
	others := []string{p.Crawl("statements-20200101-000000-aaaaaa", `{}`), p.Crawl("statements-backup", label)}
	for _, index := range must(Publish(t.Context(), p.client, p.store, p.Prefix+"-statements")).Indices {
		others = append(others, index.Index)
	}
	p.add("Bruno Marrowby")
	p.serves(1, first, others...)
	second := p.publish()
	p.serves(2, second, others...)
	if want := []string{first.Indices[1].Index, first.Indices[0].Index}; !slices.Equal(second.Removed, want) {
		t.Errorf("removed %v, want %v", second.Removed, want)
	}
}

func TestOpenSearchKeepsANameThatTheUserHasTaken(t *testing.T) {
	p := newPress(t)
	theirs := p.Crawl("documents", `{}`)
	_, err := Publish(t.Context(), p.client, p.store, p.Prefix)
	failsWith(t, err, "did not make", "prefix")
	p.Do(http.MethodPut, "/"+theirs+"/_alias/"+p.Prefix+"-two-statements", "")
	_, err = Publish(t.Context(), p.client, p.store, p.Prefix+"-two")
	failsWith(t, err, "did not make")
	if got := p.Indices(); !slices.Equal(got, []string{theirs}) {
		t.Errorf("the server has %v", got)
	}
}

func TestOpenSearchGoesOnServingWhenPublishingFails(t *testing.T) {
	p := newPress(t)
	first := p.publish()
	p.add("Bruno Marrowby")
	for item, want := range map[string]string{
		`{"index": {"status": 400, "error": {"reason": "unfit"}}}`: "unfit",
		`{"index": {"status": 201}}`:                               "holds 0 of the 2 records",
	} {
		_, err := Publish(t.Context(), p.through(func(w http.ResponseWriter, r *http.Request) bool {
			if isBulkOfDocuments(r) {
				_, _ = io.WriteString(w, `{"items": [`+item+","+item+`]}`)
			}
			return isBulkOfDocuments(r)
		}), p.store, p.Prefix)
		failsWith(t, err, "publishing documents", want)
		p.serves(1, first)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := Publish(ctx, p.through(func(_ http.ResponseWriter, r *http.Request) bool {
		if isBulkOfDocuments(r) {
			interrupt()
		}
		return isBulkOfDocuments(r)
	}), p.store, p.Prefix)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
	p.serves(1, first)

	// The switch may or may not have been made, so nothing is removed until the next run.
	_, err = Publish(t.Context(), p.through(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/_aliases" {
			w.WriteHeader(http.StatusGatewayTimeout)
		}
		return r.URL.Path == "/_aliases"
	}), p.store, p.Prefix)
	failsWith(t, err, "both are kept")
	last := p.publish()
	if p.serves(2, last); len(last.Removed) != 4 {
		t.Errorf("removed %v", last.Removed)
	}
}

func TestOnOpenSearchALaterRunWinsOverOneThatItOvertakes(t *testing.T) {
	p := newPress(t)
	var later *Publication
	overtake := sync.OnceFunc(func() { later = p.publish() })
	_, err := Publish(t.Context(), p.through(func(_ http.ResponseWriter, r *http.Request) bool {
		if isBulkOfDocuments(r) {
			overtake()
		}
		return false
	}), p.store, p.Prefix)
	failsWith(t, err, "no other `ethos index`")
	p.serves(1, later)
}

func TestOpenSearchTakesABookInParts(t *testing.T) {
	p := newPress(t)
	filler := strings.Repeat("fog ", 130)
	p.addDocument("Tolls rose. " + strings.Repeat(filler+"\n", 2*passagesInPart) + "Tolls fell.")
	p.addDocument("Tolls stood still.")
	if got := p.publish().Indices[1].Records; got != 5 {
		t.Errorf("%d records, want 3 for the book and 2 more", got)
	}
	var got []string
	for _, d := range must(NewPublished(p.client, p.store, p.Prefix).Documents(t.Context(), [][]corpus.Keyword{{{Stem: "toll"}}}, store.Filter{}, 10)) {
		for _, passage := range must(store.Collect(d)) {
			got = append(got, passage.Text[:10])
		}
	}
	if want := []string{"Tolls rose", "Tolls fell", "Tolls stoo"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOpenSearchPartsAndFoldsWordsAsTheStoreDoes(t *testing.T) {
	p := newPress(t)
	said := store.StatementData{Statement: corpus.Statement{ID: "1", Words: corpus.Words{
		Text: "The CAFÉ’s nai\u0308ve owners, of O'Neil_Street, U.S., paid 3.5% #RaiseTheWage on e-cigarettes in Москва."}}}
	if err := p.store.PutPeople(t.Context(), []store.PersonData{{Person: corpus.Person{Name: "Gil Ashgrove"}, Statements: []store.StatementData{said}}}); err != nil {
		t.Fatal(err)
	}
	p.publish()
	index := NewPublished(p.client, p.store, p.Prefix)
	for want, words := range []string{"us 35 wage cig* naive~1 text:owners", "cafe cafés naïve naive owner neil street u 5 raisethewage cigarette москва"} {
		for word := range strings.FieldsSeq(words) {
			if got, local := must(index.Frequency(t.Context(), word)), must(p.store.Frequency(t.Context(), word)); got != want || local != want {
				t.Errorf("%q is in %d statements on OpenSearch and %d in the store, want %d", word, got, local, want)
			}
		}
	}
}
