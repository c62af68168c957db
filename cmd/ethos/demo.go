package main

import (
	"errors"
	"os"

	"ethos/internal/app/demo"
	"ethos/internal/search"
	"ethos/internal/ui/web"
)

type demoVerb struct{ addrFlag }

func (*demoVerb) Help() string { return "Example:\n  ethos demo --addr 127.0.0.1:9000" }

func (v *demoVerb) Run(c *console) (err error) {
	dir, err := os.MkdirTemp("", "ethos-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	s, err := demo.Build(c.ctx, dir, c.log)
	if err != nil {
		return err
	}
	err = web.Serve(c.ctx, v.Addr, search.New(s, c.log), web.Options{Fiction: true, NoPhotos: true}, func(url string) {
		c.print("The demo is at %s (Ctrl-C stops it). Its people and their words are fiction.", url)
		c.print("\nFor real data, fetch a topic, or give build a Wikipedia dump and any table with a text and a speaker column:")
		c.print("  ethos fetch abortion --contact YOUR_EMAIL\n  ethos build enwiki-pages-articles.xml.bz2 quotes.csv\n  ethos serve")
		_ = c.out.Flush()
	})
	return errors.Join(err, s.Close())
}
