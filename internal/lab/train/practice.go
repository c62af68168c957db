package train

import (
	_ "embed"
	"sync"

	"ethos/internal/text/topic"
)

// practiceTable lists topics outside the catalogue. A model that has met hundreds
// of claims reads a new one better than one that has met the catalogue's alone.
//
//go:embed practice.tsv
var practiceTable string

var practice = sync.OnceValue(func() map[string]*topic.Topic {
	byName := map[string]*topic.Topic{}
	for cells := range rowsOf(practiceTable) {
		t := topic.Phrase(cells[0], cells[1])
		byName[t.Name] = t
	}
	return byName
})

// apartFolds is into how many parts the practice topics are cut. The first is
// never trained on, so that it can calibrate unseen claims.
const apartFolds = 5

func keptApart(t *topic.Topic) bool {
	return practice()[t.Name] == t && Fold(t.Name, apartFolds) == 0
}
