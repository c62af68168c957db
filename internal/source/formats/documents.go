package formats

import (
	"ethos/internal/source"
	"ethos/internal/source/article"
	"ethos/internal/source/companion"
	"ethos/internal/source/gigaword"
	plaintext "ethos/internal/source/prose"
	"ethos/internal/source/warc"
	"ethos/internal/source/webpage"
	"ethos/internal/source/wikiextractor"
)

// Wikipedia's pages come before articles, which have the same keys.
var documents = []source.Format{
	warc.Format, gigaword.Format, wikiextractor.Format, wikiextractor.JSON, article.Format,
	webpage.Format, companion.Format, plaintext.OpenWebText, plaintext.Evident,
}

var prose = []source.Format{plaintext.Format}
