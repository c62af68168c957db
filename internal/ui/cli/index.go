package cli

import (
	"fmt"
	"time"

	"ethos/internal/app"
)

type indexVerb struct {
	URL string `arg:"" help:"The OpenSearch server, such as http://localhost:9200."`
	StoreFlag
	JSONFlag
	serverFlags
}

func (*indexVerb) Help() string {
	return "Credentials come from ETHOS_OPENSEARCH_USER and ETHOS_OPENSEARCH_PASSWORD, " +
		"or ETHOS_OPENSEARCH_API_KEY.\n\n" +
		"Example:\n  ethos index http://localhost:9200\n" +
		"  ethos search school uniforms --opensearch http://localhost:9200"
}

func (*indexVerb) Interrupted() string {
	return "what was published before still serves, and " + StartsOver
}

func (v *indexVerb) Run(c *Console) error {
	published, address, err := app.Publish(c.Ctx, v.DB, v.server(v.URL))
	if err != nil {
		return err
	}
	if v.JSON {
		return PrintJSON(c, published)
	}
	rows := []string{"ALIAS\tRECORDS\tINDEX"}
	for _, index := range published.Indices {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", index.Alias, index.Records, index.Index))
	}
	c.Table(rows)
	c.Warn("Published to %s. Give search and serve --opensearch %s.", address, v.withPrefix(address))
	return nil
}

// serverFlags say how to reach OpenSearch.
type serverFlags struct {
	Prefix  string        `group:"OpenSearch" default:"ethos" placeholder:"NAME" help:"The store is published as NAME-statements and NAME-documents (default: ${default})."`
	CACert  string        `group:"OpenSearch" name:"ca-cert" env:"ETHOS_OPENSEARCH_CA_CERT" placeholder:"FILE" help:"The certificate of the server's authority, in PEM."`
	Timeout time.Duration `group:"OpenSearch" default:"3s" placeholder:"TIME" help:"How long the server may give no sign of life (default: ${default})."`
}

func (f serverFlags) server(address string) app.Server {
	return app.Server{URL: address, Prefix: f.Prefix, CACert: f.CACert, Timeout: f.Timeout}
}

// withPrefix is a server's address as a command line has it, with --prefix where that is needed.
func (f serverFlags) withPrefix(address string) string {
	if f.Prefix == app.DefaultPrefix {
		return address
	}
	return address + " --prefix " + f.Prefix
}
