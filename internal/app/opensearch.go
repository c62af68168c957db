package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/model/registry"
	"ethos/internal/search"
	"ethos/internal/search/retrieve"
	"ethos/internal/store"
	"ethos/internal/store/opensearch"
)

// DefaultPrefix starts the names under which a store is published.
const DefaultPrefix = opensearch.DefaultPrefix

// Server says how to reach OpenSearch. Credentials come from the environment, since other users of a machine can read
// a command line.
type Server struct {
	URL, Prefix, CACert string
	Timeout             time.Duration
}

func (s Server) connect() (*opensearch.Client, error) {
	if err := opensearch.CheckPrefix(s.Prefix); err != nil {
		return nil, invalid("prefix", "%w", err)
	}
	if s.Timeout <= 0 {
		return nil, invalid("timeout", "the timeout must be above 0, such as 10s")
	}
	client, err := opensearch.New(opensearch.Config{
		URL: s.URL, CACert: s.CACert, Timeout: s.Timeout,
		User:     os.Getenv("ETHOS_OPENSEARCH_USER"),
		Password: os.Getenv("ETHOS_OPENSEARCH_PASSWORD"),
		APIKey:   os.Getenv("ETHOS_OPENSEARCH_API_KEY"),
	})
	return client, corpus.ErrInvalid.Wrap(err)
}

// Publish copies the statements and documents of the store at path to a server. address is the server's, without
// any secret.
func Publish(ctx context.Context, path string, to Server) (published *Publication, address string, err error) {
	client, err := to.connect()
	if err != nil {
		return nil, "", err
	}
	defer client.Close()
	a, err := Open(ctx, path)
	if err != nil {
		return nil, "", err
	}
	published, err = opensearch.Publish(ctx, client, a.store, to.Prefix)
	return published, client.String(), errors.Join(err, a.Close())
}

// IndexRequest asks for a store whose texts are found on an OpenSearch server.
type IndexRequest struct {
	Store string
	Server
	// Index is the user's own index of documents, which needs no store. Without it, the store's publication is used.
	Index  string
	Fields IndexFields
	// Model is the classifier for Index where there is no store.
	Model string
}

// WithoutStore reports whether there will be only the documents of the user's own index.
func (r IndexRequest) WithoutStore() bool {
	_, err := os.Stat(r.Store)
	return r.Index != "" && errors.Is(err, fs.ErrNotExist)
}

// IndexStatus is what the server's index turned out to be.
type IndexStatus struct {
	// Address is the server's, without any secret.
	Address string
	// Behind is true where the publication is older than the store, or is another store's.
	Behind bool
	// Fields are those of the user's own index. One that was not found is empty.
	Fields IndexFields
}

// OpenWithIndex is Open with an OpenSearch server in place of the store's own full-text index.
func OpenWithIndex(ctx context.Context, r IndexRequest) (*App, IndexStatus, error) {
	client, err := r.connect()
	if err != nil {
		return nil, IndexStatus{}, err
	}
	a, err := r.openStore(ctx)
	if err != nil {
		client.Close()
		return nil, IndexStatus{}, err
	}
	a.cleanups = append(a.cleanups, func() error {
		client.Close()
		return nil
	})
	index, status, err := r.openIndex(ctx, client, a.store)
	if err != nil {
		return nil, status, errors.Join(err, a.Close())
	}
	a.engine = search.NewWithIndex(a.store, index)
	return a, status, nil
}

func (r IndexRequest) openIndex(ctx context.Context, c *opensearch.Client, s *store.Store) (
	retrieve.Index, IndexStatus, error) {
	if r.Index == "" {
		published := opensearch.NewPublished(c, s, r.Prefix)
		behind, err := published.Behind(ctx)
		return published, IndexStatus{Address: c.String(), Behind: behind}, err
	}
	crawl, err := opensearch.OpenCrawl(ctx, c, s, r.Index, r.Fields)
	if err != nil {
		return nil, IndexStatus{}, err
	}
	return crawl, IndexStatus{Address: c.String(), Fields: crawl.Fields()}, nil
}

// openStore makes a temporary store where there is none, to hold the model's name and cache its answers.
func (r IndexRequest) openStore(ctx context.Context) (*App, error) {
	if !r.WithoutStore() {
		if r.Model != "" {
			return nil, invalid("model", "the store %s has a model of its own, which only a build changes", r.Store)
		}
		return Open(ctx, r.Store)
	}
	model, err := registry.Canonical(r.Model)
	if err != nil {
		return nil, err
	}
	return temporary("ethos-", func(dir string) (*store.Store, error) {
		s, err := store.Create(ctx, filepath.Join(dir, "ethos.db"))
		if err != nil {
			return nil, err
		}
		err = errors.Join(
			s.SetSettings(ctx, store.Settings{Model: model}),
			s.SetDerivation(ctx, store.Derivation{Digest: "empty"}))
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		return s, nil
	})
}
