package harvest

import (
	"context"
	"net/url"
	"regexp"
	"strconv"

	"ethos/internal/source/paper"
)

const (
	openPapers   = ` AND OPEN_ACCESS:y AND IN_EPMC:y`
	commentary   = ` AND (PUB_TYPE:"editorial" OR PUB_TYPE:"comment" OR PUB_TYPE:"letter")`
	notRetracted = ` NOT PUB_TYPE:"retracted publication"`
)

var pmcID = regexp.MustCompile(`^PMC\d{1,12}$`)

// papers lists open papers as JATS. Up to half the places go to commentaries first, since their whole text argues.
func (h *Harvester) papers(ctx context.Context, terms string) (found []document, err error) {
	seen := map[string]bool{}
	for _, part := range []struct {
		filter string
		places int
	}{{commentary, (h.opts.Documents + 1) / 2}, {"", h.opts.Documents}} {
		query := url.Values{
			"query":  {"(" + terms + ")" + openPapers + part.filter + notRetracted},
			"format": {"json"}, "resultType": {"lite"}, "pageSize": {strconv.Itoa(part.places)},
		}
		search := request{address: under(h.opts.EuropePMC, "search?"+query.Encode())}
		results, err := h.client.list(ctx, search, "resultList.result")
		if err != nil {
			return found, err
		}
		for _, result := range results {
			if id := result.Get("pmcid").Str; pmcID.MatchString(id) && !seen[id] && len(found) < part.places {
				seen[id] = true
				text := request{address: under(h.opts.EuropePMC, id+"/fullTextXML")}
				found = append(found, h.readable(ctx, paper.JATS, id+".xml", text))
			}
		}
	}
	return found, nil
}
