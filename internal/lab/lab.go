// Package lab and those below it hold what a search does not need: training, data sets, experiments, the papers'
// other models and benchmarks. Only commands import them.
package lab

import (
	"ethos/internal/build"
	"ethos/internal/lab/learners"
	"ethos/internal/lab/thesis"
	"ethos/internal/model/registry"
)

// Register lets this program open the folders of every family of learner, and build with the thesis preset. A command
// calls it before anything else.
func Register() {
	registry.NewLearner = learners.New
	build.TrainPreset = thesis.Train
}
