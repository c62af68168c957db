package formats

import (
	"slices"

	"ethos/internal/source"
	plaintext "ethos/internal/source/prose"
	"ethos/internal/source/speech"
	"ethos/internal/source/table"
	"ethos/internal/source/webvtt"
)

var speeches = []source.Format{
	webvtt.Format, speech.Format,
	speech.Unsigned(plaintext.Format, slices.Concat(documents, []source.Format{table.Format}, prose)),
}
