package opensearch

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"ethos/internal/corpus"
)

// DefaultPrefix starts the names of the aliases and indices, where the user gives no other.
const DefaultPrefix = "ethos"

// A prefix must not be a pattern or a list, since indices are deleted by it.
var prefixShape = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,99}$`)

// CheckPrefix reports what is wrong with a prefix.
func CheckPrefix(prefix string) error {
	if !prefixShape.MatchString(prefix) {
		return fmt.Errorf("%q cannot start the name of an index; use up to 100 small letters, digits, dots, hyphens and underscores", prefix)
	}
	return nil
}

// label marks an index that ethos made, in its mapping.
type label struct {
	Format int    `json:"format"`
	Alias  string `json:"alias"`
	// Index is its own name, so that a copy which the user made is not taken for ours.
	Index string `json:"index"`
	// Contents are the store's when it was read.
	Contents string `json:"contents"`
}

// described is what the server says of an index.
type described struct {
	Aliases  map[string]struct{}
	Mappings struct {
		Meta struct{ Ethos label } `json:"_meta"`
	}
	Settings struct {
		Index struct {
			// Created is by the server's clock, in milliseconds.
			Created int64 `json:"creation_date,string"`
		}
	}
}

func (d described) label() label { return d.Mappings.Meta.Ethos }

// madeFor reports whether ethos made the index of that name for an alias.
func (d described) madeFor(alias, name string) bool {
	return d.label().Alias == alias && d.label().Index == name
}

func (d described) serves(alias string) bool {
	_, has := d.Aliases[alias]
	return has
}

// survey describes, by name, the indices behind a prefix's aliases and all that are named like them.
func (c *Client) survey(ctx context.Context, prefix string) (found map[string]described, err error) {
	var patterns []string
	for _, k := range kinds {
		patterns = append(patterns, k.alias(prefix)+"*")
	}
	err = c.call(ctx, http.MethodGet, "/"+strings.Join(patterns, ",")+"?expand_wildcards=all", nil, &found)
	return found, err
}

// checkFree makes sure that publishing takes no name from the user's own indices.
func (c *Client) checkFree(ctx context.Context, prefix string) error {
	found, err := c.survey(ctx, prefix)
	for name, index := range found {
		for _, k := range kinds {
			if alias := k.alias(prefix); name == alias || index.serves(alias) && index.label().Alias != alias {
				return corpus.WithField(c.failure(http.StatusConflict,
					"uses the name %s for an index that ethos did not make; choose another start for the names", alias), "prefix")
			}
		}
	}
	return err
}

type acknowledgement struct{ Acknowledged bool }

// switchTo points each alias at its new index and at no other, all in one step.
func (c *Client) switchTo(ctx context.Context, fresh []label, before map[string]described) error {
	var actions []object
	for _, l := range fresh {
		// The pattern also catches an index that another run has put there since the survey.
		from := []string{l.Alias + "-*"}
		for name, index := range before {
			if index.serves(l.Alias) && !strings.HasPrefix(name, l.Alias+"-") {
				from = append(from, name)
			}
		}
		actions = append(actions, object{"remove": object{"indices": from, "alias": l.Alias}}, object{"add": object{"index": l.Index, "alias": l.Alias}})
	}
	var reply acknowledgement
	if err := c.call(ctx, http.MethodPost, "/_aliases", object{"actions": actions}, &reply); err != nil || reply.Acknowledged {
		return err
	}
	return c.failure(http.StatusGatewayTimeout, "did not confirm the switch of the aliases in time")
}

func (c *Client) remove(ctx context.Context, index string) error {
	if err := c.call(ctx, http.MethodDelete, under(index, ""), nil, &acknowledgement{}); !isMissing(err) {
		return err
	}
	return nil
}

// removeOlder deletes what earlier runs made for the same aliases, finished or
// not. The indices of a run that started later are left to it.
func (c *Client) removeOlder(ctx context.Context, prefix string, fresh []label) (removed []string, err error) {
	found, err := c.survey(ctx, prefix)
	if err != nil {
		return nil, err
	}
	started := found[fresh[0].Index].Settings.Index.Created
	for name, index := range found {
		for _, l := range fresh {
			if index.madeFor(l.Alias, name) && !index.serves(l.Alias) && index.Settings.Index.Created < started {
				if err := c.remove(ctx, name); err != nil {
					return removed, err
				}
				removed = append(removed, name)
			}
		}
	}
	return removed, nil
}
