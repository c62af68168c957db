package app

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/store"
)

// Imported counts the corrections of a list.
type Imported struct {
	Added int `json:"added"`
	// Known were in the store already.
	Known int `json:"known"`
	// Dormant are those of the added whose target the store lacks.
	Dormant int `json:"dormant"`
}

// ImportCorrections adds the corrections of an exported list: all of them, or on a mistake none.
// They come after the store's own, and so replace them.
func (a *App) ImportCorrections(ctx context.Context, r io.Reader) (n Imported, err error) {
	list, err := readCorrections(r)
	if err != nil {
		return n, err
	}
	added := map[string]bool{}
	err = build.Amend(ctx, a.store, func(tx *store.Store) error {
		for _, c := range list {
			if fresh, err := tx.AddCorrection(ctx, c); err != nil {
				return err
			} else if fresh {
				added[c.ID] = true
			}
		}
		return nil
	})
	if err != nil {
		return n, err
	}
	all, err := a.Corrections(context.WithoutCancel(ctx))
	dormant := slices.DeleteFunc(all, func(c corpus.Correction) bool {
		return !added[c.ID] || c.Standing.State != corpus.Dormant
	})
	return Imported{Added: len(added), Known: len(list) - len(added), Dormant: len(dormant)}, err
}

func readCorrections(r io.Reader) (list []corpus.Correction, err error) {
	isCorrection := func(v gjson.Result) bool { return v.Get("kind").Exists() }
	err = jsonrecord.Each(r, isCorrection, func(rec jsonrecord.Record) error {
		var c corpus.Correction
		if rec.Bad != nil {
			return rec.Bad
		}
		if err := json.Unmarshal(rec.JSON, &c); err != nil {
			return err
		}
		if err := cmp.Or(checkContent(c), checkTarget(c)); err != nil {
			return err
		}
		c.Made = c.Made.UTC()
		c.ID = correctionID(c) // one that was edited is another
		list = append(list, c)
		return nil
	})
	if err != nil {
		return nil, badInput("record %d is no correction, so none was added: %w; "+
			"the file should hold JSON Lines from `ethos export corrections`", len(list)+1, err)
	}
	return list, nil
}
