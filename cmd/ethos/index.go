package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"ethos/internal/search"
	"ethos/internal/store/opensearch"
)

type indexVerb struct {
	URL string `arg:"" help:"The OpenSearch server, such as http://localhost:9200."`
	storeFlag
	jsonFlag
	serverFlags
}

func (*indexVerb) Help() string {
	return "Credentials come from ETHOS_OPENSEARCH_USER and ETHOS_OPENSEARCH_PASSWORD, or ETHOS_OPENSEARCH_API_KEY.\n\n" +
		"Example:\n  ethos index http://localhost:9200\n  ethos search school uniforms --opensearch http://localhost:9200"
}

func (v *indexVerb) Run(c *console) error {
	client, err := v.connect(v.URL)
	if err != nil {
		return err
	}
	defer client.Close()
	return v.query(c, func(e *search.Engine) error {
		published, err := opensearch.Publish(c.ctx, client, e.Store(), v.Prefix, c.warn)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, published)
		}
		rows := []string{"ALIAS\tRECORDS\tINDEX"}
		for _, index := range published.Indices {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%s", index.Alias, index.Records, index.Index))
		}
		c.table(rows)
		c.warn("Published to %s. Give search and serve %s.", client, v.flagsFor(client))
		return nil
	})
}

// serverFlags say how to reach OpenSearch. Secrets have no flag, since other
// users of a machine can read a command line.
type serverFlags struct {
	Prefix  string        `group:"OpenSearch" default:"ethos" placeholder:"NAME" help:"The store is published as NAME-statements and NAME-documents (default: ${default})."`
	CACert  string        `group:"OpenSearch" name:"ca-cert" env:"ETHOS_OPENSEARCH_CA_CERT" placeholder:"FILE" help:"The certificate of the server's authority, in PEM."`
	Timeout time.Duration `group:"OpenSearch" default:"3s" placeholder:"TIME" help:"How long the server may give no sign of life (default: ${default})."`
}

func (f serverFlags) connect(address string) (*opensearch.Client, error) {
	if err := opensearch.CheckPrefix(f.Prefix); err != nil {
		return nil, usageError{fmt.Errorf("--prefix: %w", err)}
	}
	if f.Timeout <= 0 {
		return nil, usageError{errors.New("--timeout must be above 0, such as 10s")}
	}
	client, err := opensearch.New(opensearch.Config{
		URL: address, CACert: f.CACert, Timeout: f.Timeout,
		User: os.Getenv("ETHOS_OPENSEARCH_USER"), Password: os.Getenv("ETHOS_OPENSEARCH_PASSWORD"), APIKey: os.Getenv("ETHOS_OPENSEARCH_API_KEY"),
	})
	if err != nil {
		return nil, usageError{err}
	}
	return client, nil
}

func (f serverFlags) flagsFor(client *opensearch.Client) string {
	if f.Prefix == opensearch.DefaultPrefix {
		return "--opensearch " + client.String()
	}
	return fmt.Sprintf("--opensearch %s --prefix %s", client, f.Prefix)
}
