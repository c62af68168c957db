package web

import (
	"context"
	"net/http"
	"strings"

	"ethos/internal/sys/busy"
)

// waitsFor reports whether a request may run the model for a part of the topic
// page: "results", "points" or "spans". A part that it may not is sent as a link.
func waitsFor(r *http.Request, part string) bool {
	wait := r.URL.Query().Get("wait")
	if part == "results" {
		// The other parts need them, and a program that is no browser would not come back for them.
		return wait != "" || !strings.Contains(r.Header.Get("Accept"), "text/html")
	}
	return wait == part || wait == "all"
}

// noModel is a limit that lets no request run a model.
var noModel = busy.NewLimit(0, 0, 0)

// contextFor is the context in which a part is worked out. Unless the request
// waits for it, the engine answers from its caches or with busy.Err.
func contextFor(r *http.Request, part string) context.Context {
	if waitsFor(r, part) {
		return r.Context()
	}
	ctx, _ := noModel.Ticket(r.Context()) // it never holds a turn to release
	return ctx
}
