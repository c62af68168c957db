package harvest

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"strconv"

	"ethos/internal/source/gpo"
)

var hearingID = regexp.MustCompile(`^CHRG-[\w-]{1,80}$`)

// hearings lists congressional hearings. A file keeps its published name, from which its reader makes the link.
func (h *Harvester) hearings(ctx context.Context, terms string) (found []document, err error) {
	body, err := json.Marshal(map[string]any{
		"query": "collection:(CHRG) and " + terms, "pageSize": strconv.Itoa(h.opts.Documents), "offsetMark": "*",
		"sorts": []map[string]string{{"field": "score", "sortOrder": "DESC"}},
	})
	if err != nil {
		return nil, err
	}
	search := request{address: under(h.opts.Govinfo, "search"), body: body, key: h.opts.GovinfoKey}
	results, err := h.client.list(ctx, search, "results")
	for _, result := range results {
		pack, granule := result.Get("packageId").Str, result.Get("granuleId").Str
		id, path := cmp.Or(granule, pack), "packages/"+pack
		if granule != "" {
			path += "/granules/" + granule
		}
		// The address is made here, so that no answer can send the key elsewhere.
		if hearingID.MatchString(pack) && hearingID.MatchString(id) {
			text := request{address: under(h.opts.Govinfo, path+"/htm"), key: h.opts.GovinfoKey}
			found = append(found, h.readable(ctx, gpo.Hearing, id+".htm", text))
		}
	}
	return found, err
}
