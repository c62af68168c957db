package web

import (
	"cmp"
	"io"
	"log/slog"
	"net/http"
	"net/url"

	"ethos/internal/app"
	"ethos/internal/app/export"
)

// exportLink leads to a download.
type exportLink struct{ Label, URL string }

// exportLinks are the downloads of all that a topic page's query finds.
func exportLinks(f form) []exportLink {
	values := f.values()
	values.Del("limit")
	var links []exportLink
	for _, format := range [][2]string{
		{"markdown", "Brief (Markdown)"}, {"csv", "CSV"}, {"jsonl", "JSON Lines"},
		{"argsme", "args.me"}, {"argdown", "Argdown"}, {"aif", "AIF"},
	} {
		values.Set("format", format[0])
		if export.Offers(exportKind(values), format[0]) {
			links = append(links, exportLink{format[1], "/export?" + values.Encode()})
		}
	}
	return links
}

// exportKind is named by what, since kind is a filter of the topic page.
func exportKind(values url.Values) string {
	if values.Get("tab") == app.FromDocuments {
		return cmp.Or(values.Get("what"), "document-arguments")
	}
	return cmp.Or(values.Get("what"), "arguments")
}

// prepareExport reads a topic page's query. Its limit is how far the reader has
// unfolded the page, and does not cut the file.
func (s *site) prepareExport(r *http.Request) (*app.ExportResponse, error) {
	values := r.URL.Query()
	f, err := parseForm(values, "")
	if err != nil {
		return nil, err
	}
	f.Limit, f.Offset = 0, 0
	return s.app.Export(r.Context(), app.ExportRequest{
		Kind: exportKind(values), Format: values.Get("format"), Search: f.SearchRequest, Fiction: s.opts.Fiction,
	})
}

func (s *site) export(w http.ResponseWriter, r *http.Request) {
	file, err := s.prepareExport(r)
	if err != nil {
		s.page(func(*http.Request) (page, error) { return page{}, err }).ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Disposition", file.Disposition())
	w.Header().Set("Cache-Control", "no-cache")
	if r.Method == http.MethodHead {
		return
	}
	if r.URL.Query().Get("format") == "csv" {
		_, _ = io.WriteString(w, "\uFEFF") // without it, Excel does not take the file for UTF-8
	}
	if err := file.Write(w); err != nil {
		if r.Context().Err() == nil {
			slog.Error("an export failed", "error", err)
		}
		panic(http.ErrAbortHandler) // a file cut short must not look whole
	}
}
