package opensearch

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
)

type hit struct {
	Index  string            `json:"_index"`
	ID     string            `json:"_id"`
	Score  float64           `json:"_score"`
	Source json.RawMessage   `json:"_source"`
	Fields map[string][]any  `json:"fields"`
	Sort   []json.RawMessage `json:"sort"`
}

type searchReply struct {
	TimedOut bool `json:"timed_out"`
	Shards   struct {
		Failed   int
		Failures []struct{ Reason cause }
	} `json:"_shards"`
	Hits *struct {
		Total struct{ Value int }
		Hits  []hit
	}
	Aggregations json.RawMessage
}

func under(index, endpoint string) string { return "/" + url.PathEscape(index) + endpoint }

// search fails where some shards do, since a part of the answer would pass for all of it.
func (c *Client) search(ctx context.Context, index string, request object) (r searchReply, err error) {
	switch err = c.call(ctx, http.MethodPost, under(index, "/_search?allow_partial_search_results=false"), request, &r); {
	case err != nil:
	case r.Hits == nil:
		err = c.foreign(http.StatusOK)
	case r.TimedOut || r.Shards.Failed > 0:
		reason := "it ran out of time"
		if len(r.Shards.Failures) > 0 {
			reason = c.quoted(r.Shards.Failures[0].Reason.String())
		}
		err = c.failure(http.StatusServiceUnavailable, "searched only a part of %s (%s); check the cluster's health", index, reason)
	}
	return r, err
}

// count is exact up to most, or with true for any number.
func (c *Client) count(ctx context.Context, index string, query object, most any) (int, error) {
	r, err := c.search(ctx, index, object{"query": query, "size": 0, "track_total_hits": most})
	if err != nil {
		return 0, err
	}
	return r.Hits.Total.Value, nil
}

// The queries below, and match, take values as they are. None has a syntax.

func everything() object { return object{"match_all": object{}} }

func term(field string, value any) object { return object{"term": object{field: value}} }

func anyOf(queries []object) object {
	return object{"bool": object{"should": queries, "minimum_should_match": 1}}
}

func allOf(queries []object) object { return object{"bool": object{"must": queries}} }

// anySet asks for every word of any one set, and is nil without a word.
func anySet(sets [][]string, has func(word string) object) object {
	var alternatives []object
	for _, set := range sets {
		var each []object
		for _, word := range set {
			each = append(each, has(word))
		}
		if len(each) > 0 {
			alternatives = append(alternatives, allOf(each))
		}
	}
	if len(alternatives) == 0 {
		return nil
	}
	return anyOf(alternatives)
}

// narrowed scores by query alone.
func narrowed(query object, filters []object) object {
	if len(filters) == 0 {
		return query
	}
	return object{"bool": object{"must": query, "filter": filters}}
}

func bounded(field string, bounds object) object { return object{"range": object{field: bounds}} }
