package formats

import "ethos/internal/source/photos"

// Credits are JSON records as posts are, and likewise must be tried before tables.
func init() { posts = append(posts, photos.Format) }
