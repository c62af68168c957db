package api_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"ethos/internal/app"
	"ethos/internal/app/demo"
	"ethos/internal/build"
	"ethos/internal/store"
	"ethos/internal/ui/web"
)

// server is ethos on loopback. It checks every answer of the API against the
// OpenAPI document that it serves.
type server struct {
	*testing.T
	http     *httptest.Server
	document gjson.Result
	schemas  *jsonschema.Compiler
	// routes finds the document's path for a request, and used are the operations that have succeeded.
	routes *http.ServeMux
	used   map[string]bool
}

var local = web.Options{Loopback: true}

func serve(t *testing.T, s *store.Store, opts web.Options) *server {
	t.Helper()
	c := &server{T: t, http: httptest.NewServer(web.New(app.New(s), opts)),
		schemas: jsonschema.NewCompiler(), routes: http.NewServeMux(), used: map[string]bool{}}
	t.Cleanup(c.http.Close)
	c.http.Client().CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	c.document = c.get("/api/openapi.json").Result
	must(t, c.schemas.AddResource("urn:openapi", c.document.Value()))
	for path, operations := range c.document.Get("paths").Map() {
		for method := range operations.Map() {
			c.routes.Handle(strings.ToUpper(method)+" "+path, http.NotFoundHandler())
		}
	}
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t *testing.T) *store.Store {
	t.Helper()
	s, err := demo.Build(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// storeOf builds a store from files, given by name and content.
func storeOf(t *testing.T, files map[string]string) *store.Store {
	t.Helper()
	s, err := store.Create(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	if len(files) > 0 {
		dir := t.TempDir()
		for name, content := range files {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		}
		report, err := build.Run(t.Context(), s, build.Options{Inputs: []string{dir}, Model: "linear"})
		if err != nil || len(report.Failures) > 0 {
			t.Fatal(err, report.Failures)
		}
	}
	return s
}

func table(rows ...[]string) string {
	var b strings.Builder
	_ = csv.NewWriter(&b).WriteAll(rows)
	return b.String()
}

// articles has two arguments for a higher minimum wage, and one against.
func articles(title, link string) string {
	const town = "\n\nThe council of the harbour town met on a wet evening, and the hall was as full as it has been in years. " +
		"Most of those who came had been at work all day, and some of them had to stand at the back for the whole of the meeting."
	var lines bytes.Buffer
	for i, argument := range []string{
		"Raising the minimum wage will help workers, lift millions out of poverty and strengthen our economy, because workers deserve a living wage.",
		"The minimum wage should be raised, because families deserve fair pay and need it to cover the rent.",
		"The minimum wage hike is a disastrous mandate because it would eliminate jobs and devastate small businesses.",
	} {
		_ = json.NewEncoder(&lines).Encode(map[string]string{"title": title, "url": fmt.Sprint(link, i), "date": "2020-03-25", "text": argument + town})
	}
	return lines.String()
}

const judge = `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo><base>https://wiki.example.org/wiki/Main_Page</base></siteinfo>
<page><title>Ada Quillfern</title><ns>0</ns><revision><timestamp>2025-01-01T00:00:00Z</timestamp><text>{{Infobox person | image = Ada.jpg}}
'''Ada Quillfern''' is a judge. She opposes the death penalty.
[[Category:1960 births]] [[Category:Anti–death penalty activists]]</text></revision></page>
<page><title>Bruno Quillfern</title><ns>0</ns><revision><timestamp>2025-01-01T00:00:00Z</timestamp><text>'''Bruno Quillfern''' is a historian.
[[Category:1950 births]] [[Category:Socialists]]</text></revision></page>
</mediawiki>`

// debate is a small store with something of every kind.
func debate(t *testing.T) *store.Store {
	return storeOf(t, map[string]string{"wiki.xml": judge, "articles.jsonl": articles("Wages", "https://example.org/wages/"), "quotes.csv": table(
		[]string{"speaker", "text", "date", "kind", "url", "cautions"},
		[]string{"Ada Quillfern", "I oppose the death penalty because courts make mistakes.", "2020-03-25", "speech", "https://example.org/1", ""},
		[]string{"Ada Quillfern", "The death penalty is cruel and must be abolished.", "2021-06", "quotation", "https://example.org/2", ""},
		[]string{"Bruno Quillfern", "I support the death penalty because it protects the innocent.", "2018", "post", "https://example.org/3", ""},
		[]string{"Dov Fennimarsk", "I oppose the death penalty 🕊, for it is barbaric and deters nobody.", "", "quotation", "", "speaker-guessed"},
		[]string{"Dov Fennimarsk", "I support gun control because it saves lives.", "2019", "quotation", "", ""},
		[]string{"Dov Fennimarsk", "I support night trains because they are good for everybody.", "2019", "quotation", "", ""},
	)})
}

type answer struct {
	gjson.Result
	t      *testing.T
	target string
	status int
	header http.Header
	body   string
}

// send makes a request. headers are names and values in turn.
func (c *server) send(method, target, body string, headers ...string) answer {
	c.Helper()
	req, err := http.NewRequestWithContext(c.Context(), method, c.http.URL+target, strings.NewReader(body))
	must(c.T, err)
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(target, "/api/") {
		req.Header.Set("Content-Type", "application/json")
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host = req.Header.Get("Host")
	resp, err := c.http.Client().Do(req)
	must(c.T, err)
	content, err := io.ReadAll(resp.Body)
	must(c.T, err)
	must(c.T, resp.Body.Close())
	a := answer{gjson.ParseBytes(content), c.T, method + " " + target, resp.StatusCode, resp.Header, string(content)}
	c.validate(req, a)
	return a
}

func (c *server) validate(req *http.Request, a answer) {
	c.Helper()
	_, pattern := c.routes.Handler(req)
	if pattern == "" {
		return
	}
	method, path, _ := strings.Cut(pattern, " ")
	status := "default"
	if a.status == http.StatusOK {
		status, c.used[pattern] = "200", true
	}
	if a.header.Get("Content-Disposition") != "" {
		return // a file, in a format of its own
	}
	escape := func(key string) string { return url.PathEscape(strings.ReplaceAll(key, "/", "~1")) }
	schema, err := c.schemas.Compile("urn:openapi#/paths/" + escape(path) + "/" + strings.ToLower(method) +
		"/responses/" + status + "/content/" + escape(a.header.Get("Content-Type")) + "/schema")
	must(c.T, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(a.body))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		c.Errorf("%s: %v\n%.2000s", a.target, err, a.body)
	}
}

// get asks with parameters, given as names and values in turn.
func (c *server) get(path string, parameters ...string) answer {
	c.Helper()
	v := url.Values{}
	for i := 0; i < len(parameters); i += 2 {
		v.Add(parameters[i], parameters[i+1])
	}
	if len(v) > 0 {
		path += "?" + v.Encode()
	}
	return c.send(http.MethodGet, path, "")
}

type object = map[string]any

func (c *server) post(path string, body object, headers ...string) answer {
	c.Helper()
	encoded, err := json.Marshal(body)
	must(c.T, err)
	return c.send(http.MethodPost, path, string(encoded), headers...)
}

// is checks the status, and that the body holds some texts.
func (a answer) is(status int, parts ...string) answer {
	a.t.Helper()
	if a.status != status {
		a.t.Errorf("%.200s: status %d, want %d\n%.600s", a.target, a.status, status, a.body)
	}
	for _, part := range parts {
		if !strings.Contains(a.body, part) {
			a.t.Errorf("%.200s lacks %q in\n%.2000s", a.target, part, a.body)
		}
	}
	return a
}

// has checks a successful answer's values, given as gjson paths and texts in turn.
func (a answer) has(values ...string) answer {
	a.t.Helper()
	a.is(http.StatusOK)
	for i := 0; i < len(values); i += 2 {
		if got := a.Get(values[i]).String(); got != values[i+1] {
			a.t.Errorf("%s: %s is %s, want %s", a.target, values[i], got, values[i+1])
		}
	}
	return a
}

func (a answer) texts(path string) (all []string) {
	for _, value := range a.Get(path).Array() {
		all = append(all, value.String())
	}
	return all
}
