package formats

import "ethos/internal/source"

var documents = []source.Format{}

var prose = []source.Format{}
