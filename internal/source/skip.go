package source

// Skip is the Bad of a record that is sound but of no use, such as a repost.
// A build counts it under this reason, and warns of nothing.
type Skip string

func (s Skip) Error() string { return string(s) }
