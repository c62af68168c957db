package wikimedia

import (
	"bytes"
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/wikidata"
)

// item is a Wikidata entity, read as build will read it.
type item struct {
	json json.RawMessage
	// person is set for a human with an English Wikipedia page.
	person *corpus.Person
	// noHuman is true for what could pass for one: a band, a character.
	noHuman bool
}

func (it item) wikiquoteTitle() string {
	return gjson.GetBytes(it.json, "sitelinks.enwikiquote.title").String()
}

// items gives the pages' entities by id, without those that were deleted.
func (a api) items(ctx context.Context, pages []page) (map[string]item, error) {
	var ids []string
	for _, p := range pages {
		ids = append(ids, p.Item)
	}
	entities, err := batched(ctx, a, "entity", ids,
		func(batch []string) (map[string]json.RawMessage, error) { return a.entities(ctx, batch) })
	if err != nil {
		return nil, err
	}
	items := map[string]item{}
	for id, entity := range entities {
		if !gjson.GetBytes(entity, "type").Exists() {
			continue
		}
		it := item{json: entity}
		err := wikidata.Format.Read(ctx, source.File{Reader: bytes.NewReader(entity)}, func(read corpus.Item) error {
			it.person, it.noHuman = read.Person, read.Entity != nil
			return nil
		})
		if err != nil {
			return nil, err
		}
		items[id] = it
	}
	return items, nil
}

func (a api) entities(ctx context.Context, ids []string) (map[string]json.RawMessage, error) {
	for len(ids) > 0 {
		got, err := a.call(ctx, url.Values{
			"action": {"wbgetentities"}, "ids": {strings.Join(ids, "|")},
			"props": {"labels|aliases|descriptions|claims|sitelinks"}, "languages": {"en|mul"}, "sitefilter": {"enwiki|enwikiquote"},
		})
		// One id that Wikidata never had fails the whole batch.
		if got.Error == nil || got.Error.Code != "no-such-entity" || !slices.Contains(ids, got.Error.ID) {
			return got.Entities, err
		}
		ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == got.Error.ID })
	}
	return nil, nil
}
