package formats

import "ethos/internal/source"

var speeches = []source.Format{}
