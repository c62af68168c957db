package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

// pageSize is the default limit of a column, and what "show more" adds, up to longestColumn.
const pageSize, longestColumn = 20, 500

// form is a view of the topic page, as its address holds it.
type form struct {
	search.Query
	// Documents is true on the tab of the arguments from documents.
	Documents bool
	// Point is the argument that names the key point whose members are shown, if any.
	Point string
	// usual is the store's own method.
	usual graph.Method
}

// typed is a parameter as a person may have typed it.
func typed(v url.Values, key string) string {
	return strings.TrimSpace(strings.ToValidUTF8(v.Get(key), "\uFFFD"))
}

// parseForm returns all that it could read even with an error, so that the
// reader can mend the form without filling it again.
func parseForm(v url.Values, usual graph.Method) (form, error) {
	get := func(key string) string { return typed(v, key) }
	f := form{usual: usual, Documents: get("tab") == search.FromDocuments, Point: get("point"), Query: search.Query{
		Text: get("q"), Claim: get("claim"), Person: get("person"), Since: get("since"), Until: get("until"), Occupation: get("occupation"),
		Method: cmp.Or(graph.Method(get("method")), usual), Sort: cmp.Or(search.Sort(get("sort")), search.Best), Limit: pageSize,
	}}
	for _, kind := range strings.FieldsFunc(strings.Join(v["kind"], ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		f.Kinds = append(f.Kinds, corpus.Kind(kind))
	}
	err := cmp.Or(
		parseParameter(v, "citable", &f.Citable, strconv.ParseBool, "write true or false"),
		parseParameter(v, "limit", &f.Limit, strconv.Atoi, "give a whole number, or 0 for all"),
		parseParameter(v, "offset", &f.Offset, strconv.Atoi, "give a whole number"),
		parseParameter(v, "min_confidence", &f.MinConfidence, func(s string) (float64, error) { return strconv.ParseFloat(s, 64) }, "give a number from 0 to 1, such as 0.9"),
	)
	if tab := get("tab"); tab != "" && !f.Documents {
		err = fmt.Errorf("the tab is %q; write documents, or leave it out", tab)
	}
	return f, cmp.Or(err, f.Check())
}

func parseParameter[T any](v url.Values, key string, into *T, parse func(string) (T, error), advice string) error {
	given := typed(v, key)
	if given == "" {
		return nil
	}
	value, err := parse(given)
	if err != nil {
		return fmt.Errorf("%s is %q; %s", key, given, advice)
	}
	*into = value
	return nil
}

// otherMethod is empty for the store's own method.
func (f form) otherMethod() string {
	if f.Method == f.usual {
		return ""
	}
	return string(f.Method)
}

// values leaves out the parameters that are at their defaults.
func (f form) values() url.Values {
	v := url.Values{}
	set := func(key string, value, usual any) {
		if text := fmt.Sprint(value); text != fmt.Sprint(usual) && text != "" {
			v.Set(key, text)
		}
	}
	for key, value := range map[string]string{
		"q": f.Text, "claim": f.Claim, "person": f.Person, "since": f.Since, "until": f.Until, "occupation": f.Occupation, "point": f.Point,
	} {
		set(key, value, "")
	}
	set("method", f.Method, f.usual)
	set("sort", f.Sort, search.Best)
	set("citable", f.Citable, false)
	set("min_confidence", f.MinConfidence, 0)
	set("limit", f.Limit, pageSize)
	set("offset", f.Offset, 0)
	for _, kind := range f.Kinds {
		v.Add("kind", string(kind))
	}
	if f.Documents {
		v.Set("tab", search.FromDocuments)
	}
	return v
}

func (f form) url() string { return "/search?" + f.values().Encode() }

// with is the address of the view after a change, from its top.
func (f form) with(change func(*form)) string {
	f.Limit, f.Offset, f.Point = pageSize, 0, ""
	change(&f)
	return f.url()
}

// ofDocuments is the view without what only a speaker's words have.
func (f form) ofDocuments() form {
	f.Documents = true
	f.Person, f.Occupation, f.Kinds, f.MinConfidence, f.Sort, f.Method = "", "", nil, 0, search.Best, f.usual
	return f
}

// Kept are the hidden fields of a form that sets the named parameters, and starts from the top.
func (f form) Kept(changed ...string) url.Values {
	v := f.values()
	for _, key := range append(changed, "limit", "offset", "point") {
		v.Del(key)
	}
	return v
}

// Top leads to the start of both columns.
func (f form) Top() string { return f.with(func(*form) {}) }

// Waiting is the address of the same view with a part worked out, however long that takes.
func (f form) Waiting(part string) string { return f.url() + "&wait=" + part }
