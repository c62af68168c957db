package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"ethos/internal/model/registry"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/store/opensearch"
)

// backEndFlags choose where search and serve find texts by their words.
type backEndFlags struct {
	OpenSearch string `group:"OpenSearch" name:"opensearch" placeholder:"URL" help:"Find texts on this server: those that ethos index published, or those of --index."`
	serverFlags
	Index      string `group:"OpenSearch" placeholder:"NAME" help:"Take documents from this index, alias or pattern of your own. It needs no store."`
	TextField  string `group:"OpenSearch" placeholder:"PATH" help:"The field of --index with the text (default: text, content, body or the like)."`
	URLField   string `group:"OpenSearch" placeholder:"PATH" help:"The field with the link (default: url or the like)."`
	TitleField string `group:"OpenSearch" placeholder:"PATH" help:"The field with the title (default: title or headline)."`
	DateField  string `group:"OpenSearch" placeholder:"PATH" help:"The field with the date (default: published, date or the like)."`
	Model      string `group:"OpenSearch" placeholder:"NAME" help:"The classifier for --index where there is no store: minilm (the default; downloads 330 MB once), linear (offline), or a folder."`
}

func (f backEndFlags) check(command *kong.Context) error {
	for _, flag := range []string{"prefix", "ca-cert", "timeout", "index"} {
		if given(command, flag) && f.OpenSearch == "" {
			return fmt.Errorf("--%s needs --opensearch URL", flag)
		}
	}
	for _, flag := range []string{"text-field", "url-field", "title-field", "date-field", "model"} {
		if given(command, flag) && f.Index == "" {
			return fmt.Errorf("--%s goes with --opensearch URL --index NAME", flag)
		}
	}
	switch {
	case given(command, "opensearch") && f.OpenSearch == "":
		return errors.New("--opensearch is empty; give an address, such as http://localhost:9200")
	case given(command, "index") && f.Index == "":
		return errors.New("--index is empty; give the name of an index")
	case given(command, "prefix") && f.Index != "":
		return errors.New("--prefix names a published store, and --index an index of your own; give one of them")
	}
	return nil
}

// engine runs do on the chosen back end, once that has answered.
func (f backEndFlags) engine(c *console, command *kong.Context, db storeFlag, do func(*search.Engine) error) error {
	if err := f.check(command); err != nil {
		return usageError{err}
	}
	if f.OpenSearch == "" {
		return db.query(c, do)
	}
	client, err := f.connect(f.OpenSearch)
	if err != nil {
		return err
	}
	defer client.Close()
	on := func(s *store.Store) error {
		index, err := f.open(c, client, s)
		if err != nil {
			return err
		}
		return do(search.NewWithIndex(s, index, c.log))
	}
	if f.withoutStore(db) {
		if given(command, "db") {
			c.warn("There is no store at %s, so there are only the documents of %s.", db.DB, f.Index)
		}
		return f.inEmptyStore(c, on)
	}
	if f.Model != "" {
		return usageError{fmt.Errorf("the store %s has a model of its own; leave out --model, or change it with `ethos build --model`", db.DB)}
	}
	return db.query(c, func(e *search.Engine) error { return on(e.Store()) })
}

func (f backEndFlags) withoutStore(db storeFlag) bool {
	_, err := os.Stat(db.DB)
	return f.Index != "" && errors.Is(err, fs.ErrNotExist)
}

func (f backEndFlags) open(c *console, client *opensearch.Client, s *store.Store) (search.Index, error) {
	if f.Index == "" {
		published := opensearch.NewPublished(client, s, f.Prefix)
		behind, err := published.Behind(c.ctx)
		if behind {
			c.warn("The index on OpenSearch is older than the store, or is another store's, so results may be missing. `ethos index %s` brings it up to date.",
				strings.TrimPrefix(f.flagsFor(client), "--opensearch "))
		}
		return published, err
	}
	crawl, err := opensearch.OpenCrawl(c.ctx, client, s, f.Index, opensearch.Fields{Text: f.TextField, URL: f.URLField, Title: f.TitleField, Date: f.DateField})
	if err != nil {
		return nil, err
	}
	if crawl.Fields().URL == "" {
		c.warn("No field of %s is named like a link, so results have none. Name one with --url-field.", f.Index)
	}
	if crawl.Fields().Date == "" {
		c.warn("No field of %s is named like a date, so results have none and no filter by date is met. Name one with --date-field.", f.Index)
	}
	return crawl, nil
}

// inEmptyStore runs do on a temporary store, which holds the model's name and caches its answers.
func (f backEndFlags) inEmptyStore(c *console, do func(*store.Store) error) error {
	model, err := registry.Canonical(f.Model)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "ethos-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	s, err := store.Create(c.ctx, filepath.Join(folder, "ethos.db"))
	if err != nil {
		return err
	}
	err = errors.Join(s.SetSettings(c.ctx, store.Settings{Model: model}), s.SetDerivation(c.ctx, store.Derivation{Digest: "empty"}))
	if err == nil {
		err = do(s)
	}
	return errors.Join(err, s.Close())
}
