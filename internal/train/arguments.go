package train

import (
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/topic"
)

// argumentsPerEpoch is how many crowd-written arguments each epoch takes. They
// teach claims of many forms, but none of them is an aside, so they stay a minority.
const argumentsPerEpoch = 2500

// readArguments reads the train set of IBM's argument quality table (Gretz et
// al. 2020), keeping the arguments whose side all raters agreed on.
func (s *syllabus) readArguments(path string) ([]lesson, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	var r io.Reader = f
	if strings.HasSuffix(path, ".gz") {
		if r, err = gzip.NewReader(f); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	rows, err := csv.NewReader(r).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	header := []string{"argument", "topic", "set", "WA", "MACE-P", "stance_WA", "stance_WA_conf"}
	if len(rows) == 0 || !slices.Equal(rows[0], header) {
		return nil, fmt.Errorf("%s is not arg_quality_rank_30k.csv, whose columns are %v", path, header)
	}
	claims := map[string]*topic.Topic{}
	var all []lesson
	for _, row := range rows[1:] {
		argument, claim, label := row[0], row[1], corpus.Pro
		if row[2] != "train" || row[6] != "1" || s.touchesBarred(claim+". "+argument) {
			continue
		}
		if row[5] == "-1" {
			label = corpus.Con
		}
		if claims[claim] == nil {
			claims[claim] = topic.Phrase(claim, claim)
		}
		all = append(all, lesson{Example{Label: label}, model.Statement, model.Input{Topic: claims[claim], Text: argument}})
	}
	return all, nil
}
