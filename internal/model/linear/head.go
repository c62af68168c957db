package linear

import (
	"math"
	"sync"

	"ethos/internal/corpus"
	"ethos/internal/nn/logistic"
)

// These were chosen by cross-validation.
var (
	argumentTuning    = tuning{cost: 0.7, contrast: 0.5, least: 12}
	sideTuning        = tuning{cost: 2, contrast: 0.6, least: 12}
	reasonedTuning    = tuning{cost: 0.7, contrast: 0.3, least: 12}
	calibrationTuning = tuning{cost: 0.5, least: 1}
)

// A head gives the three classes in two steps: whether a text is an argument,
// and if so on which side. A small second model calibrates each step.
type head struct {
	Argument weights `json:"argument"`
	Side     weights `json:"side"`

	ArgumentCalibration weights `json:"argument_calibration"`
	SideCalibration     weights `json:"side_calibration"`

	// The tables are made at the first use, when the weights are final.
	tabulate       sync.Once
	argument, side *table
}

// margins are a head's log odds before calibration, with the view's cue.
type margins struct{ argument, side, cue, declared float64 }

func (h *head) margins(v view) margins {
	h.tabulate.Do(func() { h.argument, h.side = h.Argument.table(), h.Side.table() })
	return margins{h.argument.score(v.argument), h.side.score(v.side), float64(v.cue), float64(v.declared)}
}

// forArgument gives the features that calibrate the first step. A large margin for a side counts toward an argument.
func (m margins) forArgument() vector {
	var v vector
	v.add(1, "bias")
	v.add(float32(m.argument), "argument")
	v.add(float32(min(math.Abs(m.side), 4)), "sided")
	v.add(float32(math.Abs(m.cue)), "cued")
	v.add(float32(math.Abs(m.declared)), "declared")
	v.add(float32(m.cue*math.Tanh(m.side)), "cue agrees")
	return v
}

// forSide has no bias, so a text with nothing to go on gets even odds.
func (m margins) forSide() vector {
	var v vector
	v.add(float32(m.side), "side")
	v.add(float32(m.side*math.Tanh(m.argument/2)), "side of argument")
	v.add(float32(m.cue), "cue")
	v.add(float32(m.declared), "declared")
	return v
}

func (h *head) scores(m margins) corpus.Scores {
	argument := logistic.Sigmoid(h.ArgumentCalibration.score(m.forArgument()))
	pro := logistic.Sigmoid(h.SideCalibration.score(m.forSide()))
	return corpus.Scores{Pro: argument * pro, Con: argument * (1 - pro), None: 1 - argument}
}

// fitHead fits the two steps, uncalibrated.
func fitHead(views []view, labels []corpus.Label) *head {
	var argument, side problem
	for i, v := range views {
		argument.add(v.argument, labels[i] != corpus.None)
		if labels[i] != corpus.None {
			side.add(v.side, labels[i] == corpus.Pro)
		}
	}
	return &head{Argument: argument.solve(argumentTuning), Side: side.solve(sideTuning)}
}

// calibrate fits the calibration to margins of texts that were held out.
func (h *head) calibrate(heldOut []margins, labels []corpus.Label) {
	var argument, side problem
	for i, m := range heldOut {
		argument.add(m.forArgument(), labels[i] != corpus.None)
		if labels[i] != corpus.None {
			side.add(m.forSide(), labels[i] == corpus.Pro)
		}
	}
	h.ArgumentCalibration, h.SideCalibration = argument.solve(calibrationTuning), side.solve(calibrationTuning)
}
