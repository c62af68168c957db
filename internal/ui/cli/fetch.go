package cli

import (
	"errors"
	"fmt"
	"time"

	"ethos/internal/app"
)

type fetchVerb struct {
	Queries []string `arg:"" optional:"" name:"topic-or-person" help:"Topics of the catalogue, people, or any other phrases."`
	Contact string   `env:"ETHOS_CONTACT" placeholder:"ADDRESS" help:"Your e-mail or web address, which Wikimedia requires."`
	Limit   int      `default:"500" placeholder:"N" help:"The most people for each topic or phrase (default: ${default}, about five minutes)."`
	Dump    []string `enum:"enwiki,enwikiquote" placeholder:"WIKI" help:"Download a whole wiki: enwiki (about 46 GB) or enwikiquote."`
	Dir     string   `default:"ethos-fetched" placeholder:"FOLDER" help:"Where downloads are kept (default: ${default})."`
	NoBuild bool     `help:"Download only."`
	SettingsFlags
	JSONFlag
	Model string `placeholder:"NAME" help:"The classifier, as for build."`

	MaxAge       time.Duration `group:"Servers" default:"168h" placeholder:"TIME" help:"Ask again for what was downloaded longer ago (default: ${default})."`
	Rate         int           `group:"Servers" default:"180" placeholder:"N" help:"The most requests a minute (default: ${default}; Wikimedia allows 200)."`
	MaxLag       int           `group:"Servers" name:"maxlag" default:"5" placeholder:"SECONDS" help:"Wait while a wiki's database lags by more (default: ${default}; 0 never waits)."`
	WikipediaURL string        `group:"Servers" default:"https://en.wikipedia.org/w/api.php" placeholder:"URL" help:"Wikipedia's API (default: ${default})."`
	WikiquoteURL string        `group:"Servers" default:"https://en.wikiquote.org/w/api.php" placeholder:"URL" help:"Wikiquote's API (default: ${default})."`
	WikidataURL  string        `group:"Servers" default:"https://www.wikidata.org/w/api.php" placeholder:"URL" help:"Wikidata's API (default: ${default})."`
	CommonsURL   string        `group:"Servers" default:"https://commons.wikimedia.org/w/api.php" placeholder:"URL" help:"The API of Wikimedia Commons (default: ${default})."`
	DumpsURL     string        `group:"Servers" default:"https://dumps.wikimedia.org" placeholder:"URL" help:"The host of the dumps, or a mirror (default: ${default})."`
}

func (*fetchVerb) Help() string {
	return `Downloads are kept, so the same command goes on where it stopped.
Put quotation marks round a name or a phrase.

Example:
  ethos fetch abortion "Bertrand Russell" --contact you@example.org`
}

func (v *fetchVerb) Interrupted() string {
	return "what was downloaded is kept in " + v.Dir + ", and " + Resumes
}

func (v *fetchVerb) Run(c *Console) error {
	request := v.request(c)
	if err := request.Check(); err != nil {
		return err
	}
	settings, err := v.Settings(c, "")
	if err != nil {
		return err
	}
	folders, err := settings.Fetch(c.Ctx, request)
	if err != nil || v.NoBuild || len(folders) == 0 {
		return err
	}
	build := Build{Inputs: folders, StoreFlag: v.StoreFlag, JSONFlag: v.JSONFlag, TopicsFlags: v.TopicsFlags}
	build.Model = v.Model
	return build.Execute(c, nil)
}

func (v *fetchVerb) request(c *Console) app.FetchRequest {
	return app.FetchRequest{
		Queries: v.Queries, Dumps: v.Dump, Model: v.Model,
		FetchOptions: app.FetchOptions{
			Contact: v.Contact, Dir: v.Dir, Limit: v.Limit, Rate: v.Rate, MaxLag: v.MaxLag, MaxAge: v.MaxAge,
			Wikipedia: v.WikipediaURL, Wikiquote: v.WikiquoteURL, Wikidata: v.WikidataURL, Commons: v.CommonsURL,
			Dumps: v.DumpsURL,
		},
		OnQuery: func(r app.Fetched) error {
			if r.Folder == "" {
				c.Warn("Neither Wikipedia nor Wikiquote has anything for %q. "+
					"Check its spelling, or see `ethos topics`.", r.Name)
			}
			return v.report(c, r, describeFetched(r))
		},
		OnDump: func(wiki, folder string) error {
			record := map[string]string{"kind": "dump", "name": wiki, "folder": folder}
			return v.report(c, record, fmt.Sprintf("The %s dump is in %s.", wiki, folder))
		},
	}
}

// report shows a result at once, since the next may take minutes.
func (v *fetchVerb) report(c *Console, record any, sentence string) error {
	if v.JSON {
		return errors.Join(PrintJSON(c, record), c.Out.Flush())
	}
	if sentence != "" {
		c.Print("%s", sentence)
	}
	return c.Out.Flush()
}

func describeFetched(r app.Fetched) string {
	if r.Folder == "" {
		return ""
	}
	people := fmt.Sprintf("%d people", r.People)
	if r.People == 1 {
		people = "1 person"
	}
	s := fmt.Sprintf("The %s %q is in %s, after %s:\n  %s, %s, %s, %s, %s.",
		r.Kind, r.Name, r.Folder, Count(r.Requests, "request"), people,
		Count(r.WikipediaPages, "Wikipedia page"), Count(r.WikiquotePages, "Wikiquote page"),
		Count(r.Items, "Wikidata item"), Count(r.Credits, "photo credit"))
	if r.More {
		s += "\n  There is more: raise --limit."
	}
	return s + "\n"
}
