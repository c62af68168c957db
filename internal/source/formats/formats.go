// Package formats lists the input formats that ethos reads.
package formats

import (
	"ethos/internal/source"
	"ethos/internal/source/article"
	"ethos/internal/source/bluesky"
	"ethos/internal/source/companion"
	"ethos/internal/source/feed"
	"ethos/internal/source/gigaword"
	"ethos/internal/source/mastodon"
	"ethos/internal/source/office"
	"ethos/internal/source/paper"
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

// All returns every format. Their order means nothing.
func All() []source.Format {
	return []source.Format{
		article.Format,
		bluesky.Format,
		companion.Format,
		feed.XML, feed.JSON, feed.RogueScholar,
		gigaword.Format,
		mastodon.Format,
		office.Docx, office.PDF,
		paper.JATS, paper.OpenAlex, paper.PubMed,
		photos.Format,
		prose.Format, prose.OpenWebText,
		speech.Format, speech.Unsigned(prose.Format),
		table.Format,
		twitter.Archive, twitter.API1, twitter.API2,
		warc.Format,
		webpage.Format,
		webvtt.Format, webvtt.SRT,
		wikidata.Format,
		wikiextractor.Format, wikiextractor.JSON,
		wikipedia.Format,
	}
}
