package formats

import (
	"ethos/internal/source"
	"ethos/internal/source/bluesky"
	"ethos/internal/source/mastodon"
	"ethos/internal/source/twitter"
)

var posts = []source.Format{twitter.Archive, twitter.API1, twitter.API2, mastodon.Format, bluesky.Format}
