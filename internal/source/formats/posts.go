package formats

import "ethos/internal/source"

var posts = []source.Format{}
