// Package formats lists the input formats that ethos reads.
package formats

import (
	"slices"

	"ethos/internal/source"
	"ethos/internal/source/article"
	"ethos/internal/source/bluesky"
	"ethos/internal/source/companion"
	"ethos/internal/source/gigaword"
	"ethos/internal/source/mastodon"
	"ethos/internal/source/photos"
	"ethos/internal/source/prose"
	"ethos/internal/source/speech"
	"ethos/internal/source/table"
	"ethos/internal/source/twitter"
	"ethos/internal/source/warc"
	"ethos/internal/source/webpage"
	"ethos/internal/source/webvtt"
	"ethos/internal/source/wikidata"
	"ethos/internal/source/wikiextractor"
	"ethos/internal/source/wikipedia"
)

// All returns every format in the order to try them.
func All() []source.Format {
	documents := []source.Format{
		warc.Format, gigaword.Format,
		wikiextractor.Format, wikiextractor.JSON, // before articles, which have the same keys
		article.Format, webpage.Format, companion.Format, prose.OpenWebText, prose.Evident,
		table.Format, // late, since it takes any JSON
		prose.Format,
	}
	return slices.Concat([]source.Format{
		wikipedia.Format, wikidata.Format, photos.Format,
		twitter.Archive, twitter.API1, twitter.API2, mastodon.Format, bluesky.Format,
		webvtt.Format, table.Evident, speech.Format, speech.Unsigned(prose.Format, documents),
	}, documents)
}
