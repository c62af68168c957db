package tuned

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/sys/disk"
)

// The files of a model's folder.
const (
	ManifestFile = "model.json"
	WeightsFile  = "weights.safetensors"
)

// Format is the version of the manifest and of the weights beside it.
const Format = 1

// Manifest describes a model.
type Manifest struct {
	Format int `json:"format"`
	// Base is a checkpoint's name on Hugging Face, pinned to Revision, or its folder.
	Base     string         `json:"base"`
	Revision string         `json:"revision,omitempty"`
	Tuning   encoder.Tuning `json:"tuning"`
	Policy   corpus.Policy  `json:"policy"`
	// Taught are the claims that the first pass knows. On any other the encoder
	// answers alone.
	Taught []string `json:"taught"`
	// Learnt are the claims that the encoder had texts on.
	Learnt []string `json:"learnt"`
	// LeftOut are topics that were kept out of training, to measure new topics by.
	LeftOut []string                `json:"left_out,omitempty"`
	Tasks   map[model.Task]Blending `json:"tasks"`
}

// Pinned is the base with its @revision, if it has one.
func (m Manifest) Pinned() string { return strings.TrimSuffix(m.Base+"@"+m.Revision, "@") }

// Blending is how one task's scores are made.
type Blending struct {
	// Sure is the probability of none from which the first pass's answer on a
	// taught claim stands, and the encoder is spared.
	Sure   float64     `json:"sure"`
	Taught Calibration `json:"taught"`
	Learnt Calibration `json:"learnt"`
	// Unseen is fitted on topics that were left out of training, where the encoder
	// is too sure of itself. It is zero if no run left any out.
	Unseen Calibration `json:"unseen,omitzero"`
}

// Familiarity is how well a model knows a claim.
type Familiarity int

// The degrees of familiarity, each with its own calibration.
const (
	Unseen Familiarity = iota
	Learnt             // by the encoder
	Taught             // to the first pass as well
)

// Knows says how well the model knows the input's claim.
func (m Manifest) Knows(in model.Input) Familiarity {
	switch {
	case slices.Contains(m.Taught, in.Topic.Claim):
		return Taught
	case slices.Contains(m.Learnt, in.Topic.Claim):
		return Learnt
	}
	return Unseen
}

// ReadManifest reads the manifest of a model's folder.
func ReadManifest(folder fs.FS) (Manifest, error) {
	var m Manifest
	content, err := fs.ReadFile(folder, ManifestFile)
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(content, &m)
	switch {
	case m.Format > Format:
		return m, fmt.Errorf("%s: %w", ManifestFile, disk.CheckFormat(m.Format, Format))
	case err != nil:
		return m, fmt.Errorf("%s is damaged (%w); train the model again", ManifestFile, err)
	case m.Base == "" || len(m.Tuning.Outputs) != len(Outputs) || m.Tuning.Rank < 0:
		return m, fmt.Errorf("%s does not describe a model that `ethos train` wrote", ManifestFile)
	}
	return m, nil
}

// Write writes the manifest into a model's folder.
func (m Manifest) Write(dir string) error {
	m.Format = Format
	content, err := json.MarshalIndent(m, "", " ")
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, ManifestFile), append(content, '\n'))
}
