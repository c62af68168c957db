package cli

import (
	"errors"

	"ethos/internal/app"
)

// JSONFlag is --json.
type JSONFlag struct {
	JSON bool `help:"Print JSON Lines."`
}

// StoreFlag is --db.
type StoreFlag struct {
	DB string `default:"ethos.db" placeholder:"FILE" help:"The store (default: ${default})."`
}

// WithStore runs do on the store, which must exist.
func (f StoreFlag) WithStore(c *Console, do func(*app.App) error) error {
	a, err := app.Open(c.Ctx, f.DB)
	if err != nil {
		return err
	}
	return errors.Join(do(a), a.Close())
}

// Encoding is the name of a character set, which is checked as the command line is parsed.
type Encoding string

// Validate is called by kong.
func (e Encoding) Validate() error { return app.CheckEncoding(string(e)) }

// EncodingFlag is --encoding.
type EncodingFlag struct {
	Encoding Encoding `placeholder:"NAME" help:"The character set of a file that is not UTF-8, such as windows-1252."`
}

// TopicsFlags name a topics file. It has a character set of its own, since it
// seldom comes from where a verb's other files do.
type TopicsFlags struct {
	Topics         string   `placeholder:"FILE" help:"A topics file that adds or replaces topics."`
	TopicsEncoding Encoding `placeholder:"NAME" help:"The character set of --topics, if that is not UTF-8."`
}

// SettingsFlags are for verbs that need no store, and follow one where it exists.
type SettingsFlags struct {
	StoreFlag
	TopicsFlags
}

// Settings are the topics and the model that the flags ask for. model is the verb's --model, and may be empty.
func (f SettingsFlags) Settings(c *Console, model string) (*app.Settings, error) {
	return app.LoadSettings(c.Ctx, app.SettingsRequest{
		Store: f.DB, Model: model, Topics: f.Topics, TopicsEncoding: string(f.TopicsEncoding),
	})
}
