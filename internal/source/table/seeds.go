package table

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/text/weblink"
)

// CategoryStance says that the members of a Wikipedia category or list take a
// side on a concept. Title is without "Category:".
type CategoryStance struct {
	Title, Concept string
	Stance         corpus.Label
}

// Seeds is the content of a seeds file.
type Seeds struct {
	// Items are its seeds and its bad rows, in order.
	Items      []corpus.Item
	Categories []CategoryStance
}

// ReadSeeds reads a table of person, topic and stance, whatever other columns
// it has, or IBM's table of categories. Its error is as source.Read's, and the
// rows before the fault are returned with it.
func ReadSeeds(ctx context.Context, path string, opts source.Options) (Seeds, error) {
	var s Seeds
	// The flags that pick columns are about the statements.
	opts.TextColumn, opts.SpeakerColumn, opts.Sheet = "", "", ""
	err := source.Read(ctx, path, []source.Format{format{categories: &s.Categories}}, opts, func(_, _ string, it corpus.Item) error {
		s.Items = append(s.Items, it)
		return nil
	})
	return s, err
}

var stanceKeys = []string{"stance", "side", "position"}

func isSeeds(c columns) bool {
	return c.pick(speakerKeys) != "" && c.has("topic") && c.pick(stanceKeys) != ""
}

func (t *reader) seedsSchema(c columns) (schema, error) {
	switch {
	case isSeeds(c):
		return t.seed, nil
	case c.has(categoryKeys...):
		return t.category, nil
	}
	return nil, &columnsError{"seeds", "a seeds file has person, topic and stance, or Label, Concept and Category", c.names}
}

func (t *reader) seed(r row) record {
	side, err := Side(r.get(stanceKeys...))
	seed := &corpus.Seed{
		Person: nameIn(r.get(speakerKeys...)),
		Topic:  nameIn(r.get("topic")),
		Stance: side,
		Origin: t.file.Name,
		URL:    weblink.Completed(r.get(urlKeys...)),
	}
	switch {
	case seed.Person == "" || seed.Topic == "":
		return bad(errors.New("a seed needs both a person and a topic"))
	case err != nil:
		return bad(err)
	}
	return record{Item: corpus.Item{Seed: seed}}
}

// category reads a row of IBM's table, most of whose rows take no side.
func (t *reader) category(r row) record {
	c := CategoryStance{
		Title:   strings.TrimPrefix(pageTitle(r.get("category")), "Category:"),
		Concept: pageTitle(r.get("concept")),
	}
	switch label := r.get("label"); ValueKey(label) {
	case "p", "pro":
		c.Stance = corpus.Pro
	case "c", "con":
		c.Stance = corpus.Con
	case "-", "?", "x":
		return record{}
	default:
		return bad(fmt.Errorf("the label %.40q is none of P, C, -, ? and X", label))
	}
	if c.Title == "" || c.Concept == "" {
		return bad(errors.New("a row needs both a category and a concept"))
	}
	*t.categories = append(*t.categories, c)
	return record{}
}
