package dataset

import (
	"fmt"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/source/table"
)

var (
	sideNames = spelt(map[corpus.Label]string{
		corpus.Pro:  "pro 1 for favor favour infavor infavour support supports supporting agree agrees argumentfor",
		corpus.Con:  "con -1 against contra anti oppose opposes opposing disagree disagrees attack undermine argumentagainst",
		corpus.None: "none 0 non neither neutral noargument nonargument nostance unrelated",
	})
	pairNames = spelt(map[corpus.Label]string{
		model.Same:      "same 1 true yes sameside agree pro",
		model.Different: "different 0 -1 false no differentside opposite disagree con",
	})
	splitNames = spelt(map[string]string{
		Train: "train training",
		Dev:   "dev val valid validation development",
		Test:  "test testing",
	})
)

func spelt[T comparable](spellings map[T]string) map[string]T {
	meanings := map[string]T{}
	for meaning, list := range spellings {
		for s := range strings.FieldsSeq(list) {
			meanings[s] = meaning
		}
	}
	return meanings
}

func labelOf(label string, task model.Task) (corpus.Label, error) {
	names, usual := sideNames, "pro, con or none"
	if task == model.Pair {
		names, usual = pairNames, "same or different"
	}
	if l, ok := names[table.ValueKey(label)]; ok {
		return l, nil
	}
	return "", fmt.Errorf("the label is %.40q: use %s", label, usual)
}

func splitOf(split string) (string, error) {
	s, ok := splitNames[table.KeyOf(split)]
	if !ok && split != "" {
		return "", fmt.Errorf("the split is %.40q: use train, dev or test, or leave it empty", split)
	}
	return s, nil
}
