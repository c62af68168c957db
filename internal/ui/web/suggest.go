package web

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"net/http"
)

// suggestedOfEach is how many topics a search box offers, and how many people.
const suggestedOfEach = 4

// suggestion is a line under a search box.
type suggestion struct {
	Name  string `json:"name"`
	About string `json:"about"`
	URL   string `json:"url"`
}

func (s *site) suggest(w http.ResponseWriter, r *http.Request) {
	v := r.URL.Query()
	onlyPeople, limit := v.Get("kind") == "people", suggestedOfEach
	if onlyPeople {
		limit *= 2
	}
	found, err := s.app.Suggest(r.Context(), typed(v, "q"), limit)
	if err != nil {
		if r.Context().Err() == nil {
			slog.Error("suggestions failed", "error", err)
		}
		http.Error(w, "no suggestions can be made", http.StatusInternalServerError)
		return
	}
	if onlyPeople {
		found.Topics = nil
	}
	lines := []suggestion{}
	for _, t := range found.Topics {
		about := "Topic"
		if t.Alias != "" {
			about += ", also “" + t.Alias + "”"
		}
		lines = append(lines, suggestion{t.Topic,
			about + " · " + count(t.Pro+t.Con, "argument", "arguments"), searchURL(t.Topic, "")})
	}
	for _, p := range found.People {
		about := cmp.Or(p.Description, "Person")
		if !p.Expert {
			about = "Only a name"
		}
		if p.Arguments > 0 {
			about = count(p.Arguments, "argument", "arguments") + " · " + about
		}
		lines = append(lines, suggestion{p.Name, about, personURL(p.Name)})
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-cache")
	_ = json.NewEncoder(w).Encode(lines) // a failure means that the reader has gone
}
