package cli

import (
	"errors"

	"ethos/internal/app"
	"ethos/internal/ui/web"
)

type demoVerb struct{ addrFlag }

func (*demoVerb) Help() string { return "Example:\n  ethos demo --addr 127.0.0.1:9000" }

func (v *demoVerb) Run(c *Console) error {
	a, err := app.OpenDemo(c.Ctx)
	if err != nil {
		return err
	}
	err = web.Serve(c.Ctx, v.Addr, a, web.Options{Fiction: true, NoPhotos: true}, func(url string) {
		c.Print("The demo is at %s (Ctrl-C stops it). Its people and their words are fiction.", url)
		c.Print("\nFor real data, fetch a topic, or give build a Wikipedia dump " +
			"and any table with a text and a speaker column:")
		c.Print("  ethos fetch abortion --contact YOUR_EMAIL\n" +
			"  ethos build enwiki-pages-articles.xml.bz2 quotes.csv\n  ethos serve")
		_ = c.Out.Flush()
	})
	return errors.Join(err, a.Close())
}
