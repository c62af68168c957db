package wikigen

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
)

// The mix, in pages of each hundred. With sectionBytes it gives about 65,000
// articles a gigabyte, as the English Wikipedia's dump of articles has.
const (
	peopleShare   = 8
	articleShare  = 20
	redirectShare = 45 // and the rest are categories, templates, files and project pages

	// sectionBytes is the mean allowance for an article's sections between its
	// first and its last. The samples are far longer than the usual article.
	sectionBytes = 9500
)

// Counts say what a generated dump holds.
type Counts struct {
	People, Articles, Redirects, Others int
	Bytes                               int64
}

// Records is the number of pages or entities.
func (c Counts) Records() int { return c.People + c.Articles + c.Redirects + c.Others }

const header = `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>generated</dbname>
    <base>https://generated.example/wiki/Main_Page</base>
  </siteinfo>
`

// WriteWikipedia writes an export of size bytes, and up to one page more. A
// smaller one with the same seed is the start of a larger.
func (s *Samples) WriteWikipedia(ctx context.Context, w io.Writer, size int64, seed uint64) (Counts, error) {
	g := generator{Samples: s, random: rand.New(rand.NewPCG(seed, 0)), seed: seed, out: []byte(header)}
	for done := false; !done; {
		g.page()
		if done = g.Bytes+int64(len(g.out)) >= size; done {
			g.out = append(g.out, "</mediawiki>\n"...)
		}
		if done || len(g.out) > 1<<20 {
			if err := ctx.Err(); err != nil {
				return g.Counts, err
			}
			if _, err := w.Write(g.out); err != nil {
				return g.Counts, err
			}
			g.Bytes, g.out = g.Bytes+int64(len(g.out)), g.out[:0]
		}
	}
	return g.Counts, nil
}

type generator struct {
	*Samples
	Counts
	random    *rand.Rand
	seed      uint64
	out, text []byte
}

var namespaces = []struct {
	number int
	prefix string
}{{4, "Wikipedia:"}, {6, "File:"}, {10, "Template:"}, {14, "Category:"}}

func (g *generator) page() {
	g.text = g.text[:0]
	unique := appendWord(nil, uint64(g.Records())+g.seed, 5)
	unique[0] -= 'a' - 'A'
	switch n := g.random.IntN(100); {
	case n < peopleShare || g.People == 0:
		// The people of one copy link to each other as the real ones do.
		g.article(g.people[g.People%len(g.people)], g.People/len(g.people))
		g.write(0, g.personTitle(g.People), nil)
		g.People++
	case n < peopleShare+articleShare || g.Articles == 0:
		g.article(g.others[g.Articles%len(g.others)], g.random.IntN(g.People)/len(g.people))
		g.write(0, g.articleTitle(g.Articles), nil)
		g.Articles++
	case n < peopleShare+articleShare+redirectShare:
		var target []byte
		if i := g.random.IntN(g.People + g.Articles); i < g.People {
			target = g.personTitle(i)
		} else {
			target = g.articleTitle(i - g.People)
		}
		g.text = fmt.Appendf(g.text, "#REDIRECT [[%s]]\n\n{{R from alternative name}}", target)
		g.write(0, fmt.Appendf(nil, "%s %s", unique, target), target)
		g.Redirects++
	default:
		space, from := namespaces[g.random.IntN(len(namespaces))], g.others[g.random.IntN(len(g.others))]
		if len(from.sections) > 0 {
			g.text = g.vary(g.text, from.sections[g.random.IntN(len(from.sections))], g.Others)
		}
		g.write(space.number, fmt.Appendf(nil, "%s%s", space.prefix, unique), nil)
		g.Others++
	}
}

func (g *generator) personTitle(i int) []byte {
	return g.vary(nil, g.people[i%len(g.people)].title, i/len(g.people))
}

func (g *generator) articleTitle(i int) []byte {
	title := append(g.vary(nil, g.others[i%len(g.others)].title, 0), " ("...)
	return append(copyWord(title, uint64(i/len(g.others))+g.seed), ')')
}

// article keeps the first and the last section, and each other one by lot.
func (g *generator) article(s sample, edition int) {
	allowance := g.random.ExpFloat64() * sectionBytes
	for i, section := range s.sections {
		if i == 0 || i == len(s.sections)-1 || g.random.Float64()*float64(s.size) < allowance {
			g.text = g.vary(g.text, section, edition)
		}
	}
}

// vary appends m with the surnames of one edition, and with new words in its prose.
func (g *generator) vary(b []byte, m markup, edition int) []byte {
	for _, p := range m {
		b = append(b, p.text...)
		if p.surname > 0 {
			b = copyWord(b, uint64(edition)+p.surname*977+g.seed)
		} else if p.open {
			b = appendWord(append(b, ' '), g.random.Uint64(), 2)
		}
	}
	return b
}

func (g *generator) write(namespace int, title, redirect []byte) {
	id := g.Records() + 1
	g.out = fmt.Appendf(g.out, "  <page>\n    <title>%s</title>\n    <ns>%d</ns>\n    <id>%d</id>\n", title, namespace, id)
	if redirect != nil {
		g.out = fmt.Appendf(g.out, "    <redirect title=\"%s\" />\n", redirect)
	}
	g.out = fmt.Appendf(g.out, `    <revision>
      <id>%[1]d</id>
      <timestamp>2024-%02[2]d-%02[3]dT00:00:00Z</timestamp>
      <contributor>
        <username>Generator</username>
        <id>1</id>
      </contributor>
      <comment>Varied from a sample</comment>
      <origin>%[1]d</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="%[4]d" xml:space="preserve">%[5]s</text>
      <sha1>%031[6]x</sha1>
    </revision>
  </page>
`, id, 1+id%12, 1+id%28, len(g.text), g.text, g.random.Uint64())
}
