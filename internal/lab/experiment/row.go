package experiment

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"ethos/internal/lab/learners"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
)

// Row is a model and its settings.
type Row struct {
	Name    string         `yaml:"name"`
	Family  string         `yaml:"family"`
	Options map[string]any `yaml:"options"`
	Mask    bool           `yaml:"mask"`
	Balance string         `yaml:"balance"`
	// First are sets to train on before the experiment's own, in order.
	First []Source `yaml:"first"`
	// Linked draws each topic's pairs to learn as one chain, not in groups of four.
	Linked bool `yaml:"linked"`
	// Folds replaces the experiment's.
	Folds []string `yaml:"folds"`
	// Grid has lists of values for options, mask and balance. The row stands for
	// one row for each combination.
	Grid yaml.Node `yaml:"grid"`
}

// Spec is the row as a learner of a task.
func (r Row) Spec(task model.Task) registry.Spec {
	spec := registry.Spec{Task: task, Family: r.Family, Mask: r.Mask, Balance: r.Balance}
	if len(r.Options) > 0 {
		spec.Options = r.Options
	}
	return spec
}

func (r Row) check() error {
	if _, err := json.Marshal(r.Options); err != nil {
		return errors.New("an option is a word, a number, true or false")
	}
	switch families := learners.Names(); {
	case !slices.Contains(families, r.Family):
		return fmt.Errorf("the family is %q; use one of %s", r.Family, strings.Join(families, ", "))
	case r.First != nil && (r.Family != transformer.Family || r.Balance == registry.Undersample):
		return errors.New("first needs a model that goes on from what it has learnt: the family tunable, not undersampled")
	}
	return nil
}

// expand spells out the grid. Each value is added to the name, and the last key
// changes fastest.
func (r Row) expand() ([]Row, error) {
	grid := r.Grid
	if grid.Alias != nil {
		grid = *grid.Alias
	}
	r.Grid = yaml.Node{}
	if grid.IsZero() {
		r.Name = cmp.Or(r.Name, r.Family)
		return []Row{r}, nil
	}
	var lists map[string][]any
	malformed := fmt.Errorf("line %d: a grid has a list of values for each key, as in {mask: [false, true]}", grid.Line)
	if grid.Decode(&lists) != nil || len(lists) == 0 {
		return nil, malformed
	}
	rows := []Row{r}
	for i := 0; i < len(grid.Content); i += 2 {
		key := grid.Content[i].Value
		var longer []Row
		for _, row := range rows {
			for _, value := range lists[key] {
				longer = append(longer, row.with(key, value))
			}
		}
		notBool := func(v any) bool { return v != true && v != false }
		if rows = longer; rows == nil || key == "mask" && slices.ContainsFunc(lists[key], notBool) {
			return nil, malformed
		}
	}
	return rows, nil
}

func (r Row) with(key string, value any) Row {
	word := fmt.Sprint(value)
	switch key {
	case "mask":
		if r.Mask, word = value == true, "unmasked"; r.Mask {
			word = "masked"
		}
	case "balance":
		r.Balance, word = word, cmp.Or(word, "unbalanced")
	default:
		options := map[string]any{}
		maps.Copy(options, r.Options)
		options[key], r.Options = value, options
		if _, isWord := value.(string); !isWord {
			word = key + " " + word
		}
	}
	r.Name = strings.TrimPrefix(r.Name+", "+word, ", ")
	return r
}
