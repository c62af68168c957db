package corpus

// The largest texts that are mined, in bytes.
const (
	// MaxText is for a wiki page or an article. MediaWiki saves no page of over 2 MiB.
	MaxText = 4 << 20
	// MaxStatement leaves room for a whole speech in one cell.
	MaxStatement = 1 << 20
	// MaxField is for a name, a title, a source or an address, which is stored
	// again with all that is found under it.
	MaxField = 8 << 10
)
