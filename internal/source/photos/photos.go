// Package photos reads the credits of people's photos, as fetch writes them.
package photos

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/text/weblink"
)

// Record credits one person's photo.
type Record struct {
	// Of is the person's Wikipedia title, File the photo's name on Commons without "File:".
	Of   string `json:"photo_of"`
	File string `json:"file"`
	corpus.Credit
}

// Format reads Records. It emits a Person for each.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "photo credits" }

func isRecord(v gjson.Result) bool { return v.Get("photo_of").Exists() && v.Get("file").Exists() }

func (format) Recognise(head []byte) source.Score {
	_, ok := jsonrecord.Find(head, isRecord)
	return source.Schema.If(ok)
}

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	r := bufio.NewReaderSize(f, source.HeadSize)
	head, _ := r.Peek(source.HeadSize) // The scanner meets the same error.
	layout, _ := jsonrecord.Find(head, isRecord)
	return jsonrecord.NewScanner(r, layout.Depth).Emit(ctx, emit, func(rec jsonrecord.Record) []corpus.Item {
		person, err := parse(rec.JSON)
		return []corpus.Item{{Person: person, Bad: err}}
	})
}

func parse(data []byte) (*corpus.Person, error) {
	var r Record
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("a photo's credit has only strings: %w", err)
	}
	if r.Of == "" || r.File == "" {
		return nil, errors.New(`a photo's credit needs "photo_of" and "file"`)
	}
	credit := corpus.Credit{Author: short(r.Author), Licence: short(r.Licence), LicenceURL: weblink.Completed(r.LicenceURL), URL: weblink.Completed(r.URL)}
	return &corpus.Person{Name: r.Of, Title: r.Of, Image: r.File, Credit: credit, Expert: true}, nil
}

// short cuts the essays that some authors leave. The photo's page has the rest.
func short(s string) string {
	const most = 200
	runes := []rune(strings.Join(strings.Fields(s), " "))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}
