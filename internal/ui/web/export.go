package web

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"ethos/internal/app/export"
	"ethos/internal/search"
)

// exportLink leads to a download.
type exportLink struct{ Label, URL string }

// exportLinks are the downloads of all that a topic page's query finds.
func exportLinks(f form) []exportLink {
	_, query, _ := strings.Cut(f.url(), "?")
	values, _ := url.ParseQuery(query) // url encoded it
	values.Del("limit")
	var links []exportLink
	for _, format := range [][2]string{
		{"markdown", "Brief (Markdown)"}, {"csv", "CSV"}, {"jsonl", "JSON Lines"}, {"argsme", "args.me"}, {"argdown", "Argdown"}, {"aif", "AIF"},
	} {
		if values.Set("format", format[0]); export.Offers(exportKind(values), format[0]) {
			links = append(links, exportLink{format[1], "/export?" + values.Encode()})
		}
	}
	return links
}

// exportKind is named by what, since kind is a filter of the topic page.
func exportKind(values url.Values) string {
	if values.Get("tab") == search.FromDocuments {
		return cmp.Or(values.Get("what"), "document-arguments")
	}
	return cmp.Or(values.Get("what"), "arguments")
}

// exportRequest reads a topic page's query. Its limit is how far the reader has
// unfolded the page, and does not cut the file.
func exportRequest(values url.Values) (export.Request, error) {
	topical := strings.TrimSpace(values.Get("q")) != ""
	if !topical {
		values.Set("q", "any topic") // the form insists on one
	}
	f, err := parseForm(values, "")
	if f.Limit, f.Offset = 0, 0; !topical {
		f.Text = ""
	}
	return export.Request{Kind: exportKind(values), Format: values.Get("format"), Query: f.Query}, err
}

func (s *site) export(w http.ResponseWriter, r *http.Request) {
	var file *export.File
	request, err := exportRequest(r.URL.Query())
	mistaken := err != nil
	if request.Fiction = s.opts.Fiction; !mistaken {
		file, err = export.Prepare(r.Context(), s.engine, request)
	}
	if err != nil {
		s.page(func(*http.Request) (page, error) {
			if mistaken || errors.Is(err, export.ErrRequest) {
				return problem(http.StatusBadRequest, "This cannot be exported", err.Error()+"."), nil
			}
			return page{}, err
		}).ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Disposition", file.Disposition())
	w.Header().Set("Cache-Control", "no-cache")
	if r.Method == http.MethodHead {
		return
	}
	if request.Format == "csv" {
		_, _ = io.WriteString(w, "\uFEFF") // without it, Excel does not take the file for UTF-8
	}
	if err := file.Write(w); err != nil {
		if r.Context().Err() == nil {
			slog.Error("an export failed", "error", err)
		}
		panic(http.ErrAbortHandler) // a file cut short must not look whole
	}
}
