package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ethos/internal/build/wikimedia"
	"ethos/internal/model/registry"
	"ethos/internal/text/topic"
	"ethos/internal/ui/cli"
)

type fetchVerb struct {
	Queries []string `arg:"" optional:"" name:"topic-or-person" help:"Topics of the catalogue, people, or any other phrases."`
	Contact string   `env:"ETHOS_CONTACT" placeholder:"ADDRESS" help:"Your e-mail or web address, which Wikimedia requires."`
	Limit   int      `default:"500" placeholder:"N" help:"The most people for each topic or phrase (default: ${default}, about five minutes)."`
	Dump    []string `enum:"enwiki,enwikiquote" placeholder:"WIKI" help:"Download a whole wiki: enwiki (about 46 GB) or enwikiquote."`
	Dir     string   `default:"ethos-fetched" placeholder:"FOLDER" help:"Where downloads are kept (default: ${default})."`
	NoBuild bool     `help:"Download only."`
	settingsFlags
	jsonFlag
	Model string `placeholder:"NAME" help:"The classifier, as for build."`

	MaxAge       time.Duration `group:"Servers" default:"168h" placeholder:"TIME" help:"Ask again for what was downloaded longer ago (default: ${default})."`
	Rate         int           `group:"Servers" default:"180" placeholder:"N" help:"The most requests a minute (default: ${default}; Wikimedia allows 200)."`
	MaxLag       int           `group:"Servers" name:"maxlag" default:"5" placeholder:"SECONDS" help:"Wait while a wiki's database lags by more (default: ${default}; 0 never waits)."`
	WikipediaURL string        `group:"Servers" default:"https://en.wikipedia.org/w/api.php" placeholder:"URL" help:"Default: ${default}"`
	WikiquoteURL string        `group:"Servers" default:"https://en.wikiquote.org/w/api.php" placeholder:"URL" help:"Default: ${default}"`
	WikidataURL  string        `group:"Servers" default:"https://www.wikidata.org/w/api.php" placeholder:"URL" help:"Default: ${default}"`
	CommonsURL   string        `group:"Servers" default:"https://commons.wikimedia.org/w/api.php" placeholder:"URL" help:"Default: ${default}"`
	DumpsURL     string        `group:"Servers" default:"https://dumps.wikimedia.org" placeholder:"URL" help:"Default: ${default}"`
}

func (*fetchVerb) Help() string {
	return `Downloads are kept, so the same command goes on where it stopped. Put quotation marks round a name or a phrase.

Example:
  ethos fetch abortion "Bertrand Russell" --contact you@example.org`
}

func (v *fetchVerb) Run(c *console) error {
	opts := wikimedia.Options{
		Contact: v.Contact, Dir: v.Dir, Limit: v.Limit, Rate: v.Rate, MaxLag: v.MaxLag, MaxAge: v.MaxAge, Log: c.log,
		Wikipedia: v.WikipediaURL, Wikiquote: v.WikiquoteURL, Wikidata: v.WikidataURL, Commons: v.CommonsURL, Dumps: v.DumpsURL,
	}
	if len(v.Queries)+len(v.Dump) == 0 || slices.ContainsFunc(v.Queries, func(q string) bool { return strings.TrimSpace(q) == "" }) {
		return usageError{errors.New("fetch needs a topic, a person, a phrase or --dump; `ethos topics` lists the topics")}
	}
	if err := opts.Check(); err != nil {
		return usageError{err}
	}
	// What would fail the build is better found before the downloads.
	if _, err := registry.Canonical(v.Model); err != nil {
		return err
	}
	settings, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	opts.Categories = settings.Categories
	fetcher, err := wikimedia.Open(opts)
	if err != nil {
		return err
	}
	folders, err := v.download(c, fetcher, topics)
	if err = errors.Join(err, fetcher.Close()); err != nil {
		return fmt.Errorf("%w\nWhat was downloaded is kept in %s, and the same command goes on from there", err, v.Dir)
	}
	if v.NoBuild || len(folders) == 0 {
		return nil
	}
	flags := cli.Build{Inputs: folders, StoreFlag: cli.StoreFlag(v.storeFlag), JSONFlag: v.jsonFlag, Model: v.Model, TopicsFlags: v.TopicsFlags}
	return flags.Execute(c.shared(), nil)
}

// download returns the folders to build from.
func (v *fetchVerb) download(c *console, f *wikimedia.Fetcher, topics *topic.Catalogue) (folders []string, err error) {
	for _, query := range v.Queries {
		r, err := f.Fetch(c.ctx, query, topics)
		if err != nil {
			return nil, err
		}
		if r.Folder == "" {
			c.warn("Neither Wikipedia nor Wikiquote has anything for %q. Check its spelling, or see `ethos topics`.", r.Name)
		} else {
			folders = append(folders, r.Folder)
		}
		if err := v.report(c, r, describeFetched(r)); err != nil {
			return nil, err
		}
	}
	for _, wiki := range v.Dump {
		folder, err := f.Dump(c.ctx, wiki)
		if err != nil {
			return nil, err
		}
		folders = append(folders, folder)
		if err := v.report(c, map[string]string{"kind": "dump", "name": wiki, "folder": folder}, fmt.Sprintf("The %s dump is in %s.", wiki, folder)); err != nil {
			return nil, err
		}
	}
	return folders, nil
}

// report shows a result at once, since the next may take minutes.
func (v *fetchVerb) report(c *console, record any, sentence string) error {
	if v.JSON {
		return errors.Join(printJSON(c, record), c.out.Flush())
	}
	if sentence != "" {
		c.print("%s", sentence)
	}
	return c.out.Flush()
}

func describeFetched(r wikimedia.Result) string {
	if r.Folder == "" {
		return ""
	}
	people := fmt.Sprintf("%d people", r.People)
	if r.People == 1 {
		people = "1 person"
	}
	s := fmt.Sprintf("The %s %q is in %s, after %s:\n  %s, %s, %s, %s, %s.", r.Kind, r.Name, r.Folder, count(r.Requests, "request"), people,
		count(r.WikipediaPages, "Wikipedia page"), count(r.WikiquotePages, "Wikiquote page"), count(r.Items, "Wikidata item"), count(r.Credits, "photo credit"))
	if r.More {
		s += "\n  There is more: raise --limit."
	}
	return s + "\n"
}
