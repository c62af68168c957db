// Package export writes a store's records as files, always in the same order.
package export

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strings"

	"ethos/internal/graph"
	"ethos/internal/search"
	"ethos/internal/store"
)

// Request says what to export.
type Request struct {
	// Kind is arguments, statements, stances, correlations, evidence, seeds, people,
	// withheld or blocklist.
	Kind string
	// Format is jsonl or csv.
	Format string
	Method graph.Method
	Filter store.Filter
}

const statementColumns = "person wikidata expert text kind source work url date cautions doubt.verdict doubt.reason doubt.url doubt.listed context"

// Write writes the records that a request asks for.
func Write(ctx context.Context, w io.Writer, e *search.Engine, r Request) error {
	s := e.Store()
	switch r.Kind {
	case "arguments":
		return write(w, r.Format, "id topic claim stance confidence basis origin "+statementColumns, e.Arguments(ctx, r.Filter, r.Method))
	case "statements":
		return write(w, r.Format, "id "+statementColumns, s.Statements(ctx, r.Filter))
	case "withheld":
		return write(w, r.Format, "id "+statementColumns, s.Withheld(ctx, r.Filter))
	case "blocklist":
		return write(w, r.Format, "person wikidata verdict listed reason url", s.Blocklist(ctx, r.Filter))
	case "stances":
		return write(w, r.Format, "person wikidata topic stance score source origin", s.Stances(ctx, r.Filter))
	case "correlations":
		return write(w, r.Format, "a b score support people", s.Correlations(ctx, r.Filter))
	case "evidence":
		return write(w, r.Format, "person topic term text url label scores.pro scores.con scores.none covered", s.Evidence(ctx, r.Filter))
	case "seeds":
		return write(w, r.Format, "person topic stance origin url", s.Seeds(ctx, r.Filter))
	case "people":
		return write(w, r.Format, "person wikidata expert wikipedia born died description occupations aliases image image_credit.author image_credit.licence", s.People(ctx, r.Filter))
	}
	return fmt.Errorf("cannot export %q: ask for arguments, statements, stances, correlations, evidence, seeds, people, withheld or blocklist", r.Kind)
}

func write[T any](w io.Writer, format, columns string, records iter.Seq2[T, error]) error {
	if format == "csv" {
		return writeCSV(w, strings.Fields(columns), records)
	}
	out := JSONLines(w)
	for record, err := range records {
		if err == nil {
			err = out.Encode(record)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// JSONLines writes a value a line, with its text as it is.
func JSONLines(w io.Writer) *json.Encoder {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out
}
