package web

import (
	"net/http"

	"ethos/internal/ui/api"
)

// addAPI mounts the API, and the page that lists its routes.
func (s *site) addAPI(mux *http.ServeMux) {
	opts := api.Options{Fiction: s.opts.Fiction}
	if !s.opts.NoPhotos {
		opts.Photo = func(file string) string {
			thumbnail, _ := photoURLs(file)
			return thumbnail
		}
	}
	routes := api.New(s.app, opts)
	index := s.page(func(*http.Request) (page, error) {
		return page{template: "api", Title: "API", Body: routes.Groups()}, nil
	})
	mux.Handle("/api/", routes)
	mux.Handle("GET /api", index)
	mux.Handle("GET /api/{$}", index)
}
