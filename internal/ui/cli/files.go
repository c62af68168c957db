package cli

import "ethos/internal/source"

// Encoding is the name of a character set, which is checked as the command line is parsed.
type Encoding string

// Validate is called by kong.
func (e Encoding) Validate() error { return source.CheckEncoding(string(e)) }

// TopicsFlags name a topics file. It has a character set of its own, since it
// seldom comes from where a verb's other files do.
type TopicsFlags struct {
	Topics         string   `placeholder:"FILE" help:"A topics file that adds or replaces topics."`
	TopicsEncoding Encoding `placeholder:"NAME" help:"Its character set, if that is not UTF-8."`
}
