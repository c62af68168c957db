package web

import (
	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// A stance shows its first reasons, and more when unfolded. A busy speaker has thousands.
const openReasons, mostReasons = 2, 12

// stance is a person's stance as a page shows it.
type stance struct {
	app.Explained
	Side         corpus.Label
	Inferred     bool
	Open, Folded []reason
	// Unlisted counts the reasons beyond mostReasons.
	Unlisted int
}

type reason struct {
	app.Reason
	Words excerpt
	// What names the kind of reason.
	What string
}

var reasonNames = map[corpus.Source]string{
	corpus.FromCorrection: "Correction",
	corpus.FromSeed:       "Category or list",
	corpus.FromDeduction:  "Related topic",
	corpus.FromPrediction: "Written about them",
	corpus.FromStatements: "Their statement",
	corpus.FromIndirect:   "Correlation",
}

func newStance(x app.Explained, t *topic.Topic) stance {
	var reasons []reason
	for _, r := range x.Evidence[:min(mostReasons, len(x.Evidence))] {
		reasons = append(reasons, reason{r, aroundTopic(r.Text, t), reasonNames[r.Source]})
	}
	n := min(openReasons, len(reasons))
	return stance{x, x.Stance.Stance, app.Inferred(x.Source), reasons[:n], reasons[n:], len(x.Evidence) - len(reasons)}
}
