package storegen

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"ethos/internal/corpus"
)

// The corpus in numbers, for each person.
const (
	statementsEach, evidenceEach = 5.0, 2.0
	// The shares of people with a biography and with an account. The rest are only a name.
	withPage, withAccount = 0.8, 0.02
	// The shares of statements. The rest are quotations.
	posts, news = 0.35, 0.15
	// spare makes up for what mining drops and merges.
	spare = 1.02
)

// A day of the US Congress on Twitter has about this many posts and accounts.
const dayPosts, dayAccounts = 4000, 600

// Corpus is a population. The same samples, size and seed give the same files.
type Corpus struct {
	*Samples
	seed uint64
	// names start with those who have a page, and they with those who have an account.
	names           []string
	pages, accounts int
}

// NewCorpus invents some people.
func NewCorpus(s *Samples, people int, seed uint64) *Corpus {
	c := &Corpus{Samples: s, seed: seed, pages: int(withPage * float64(people)), accounts: int(withAccount*float64(people)) + 1}
	r, taken := c.random(0), map[string]bool{}
	for len(c.names) < people {
		name := pick(r, s.givens) + " " + splice(r, s.surnames)
		if n := len(c.names); n > 0 && n < c.pages && r.IntN(100) == 0 { // a namesake
			name, _, _ = strings.Cut(pick(r, c.names), " (")
			name += " (" + pick(r, []string{"writer", "politician", "footballer"}) + ")"
		}
		if !taken[name] {
			taken[name], c.names = true, append(c.names, name)
		}
	}
	return c
}

func (c *Corpus) random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(c.seed, stream)) }

// skewed picks one of n with a chance in proportion to 1/(rank+20), as in Zipf's law.
func skewed(r *rand.Rand, n int) int {
	const flat = 20
	return min(n-1, int(flat*math.Pow(float64(n+flat)/flat, r.Float64())-flat))
}

// scattered is skewed, with the busiest spread over the list. Each stride has its own.
func scattered(r *rand.Rand, n, stride int) int { return (skewed(r, n) + 1) * stride % n }

func (c *Corpus) count(share float64) int {
	return int(spare * share * statementsEach * float64(len(c.names)))
}

// Write puts the inputs into a folder.
func (c *Corpus) Write(dir string) error {
	var files errgroup.Group
	for name, write := range map[string]func(*bufio.Writer) error{
		"pages.xml": c.writePages, "accounts.tsv": c.writeAccounts, "quotations.csv": c.writeQuotations, "news.jsonl": c.writeNews,
		"posts.jsonl": func(w *bufio.Writer) error {
			r := c.random(1)
			return c.writePosts(w, r, c.count(posts), func() (int, time.Time) { return skewed(r, c.accounts), someDay(r) })
		},
	} {
		files.Go(func() error { return create(filepath.Join(dir, name), write) })
	}
	return files.Wait()
}

// WriteDay writes the nth day of posts after the corpus ends. The busier an account, the likelier it is among them.
func (c *Corpus) WriteDay(path string, n int) error {
	r := c.random(100 + uint64(n))
	var active []int
	for chosen := map[int]bool{}; len(active) < min(dayAccounts, c.accounts); {
		if account := skewed(r, c.accounts); !chosen[account] {
			chosen[account], active = true, append(active, account)
		}
	}
	day := time.Date(2021, 1, 1+n, 12, 0, 0, 0, time.UTC)
	return create(path, func(w *bufio.Writer) error {
		return c.writePosts(w, r, min(dayPosts, c.count(posts)), func() (int, time.Time) { return pick(r, active), day })
	})
}

func create(path string, write func(*bufio.Writer) error) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(f, 1<<20) // it keeps its first error for Flush
	return errors.Join(write(w), w.Flush(), f.Close())
}

func someDay(r *rand.Rand) time.Time {
	return time.Date(2011, 1, 1+r.IntN(3650), 12, 0, 0, 0, time.UTC)
}

func born(person int) int { return 1935 + person%55 }

func accountID(person int) string { return strconv.Itoa(1_000_000 + person*7919) }

func handle(person int) string { return "Rep" + strconv.FormatInt(int64(person), 36) }

func wikidata(person int) string { return "Q" + strconv.Itoa(1000+person) }

func (c *Corpus) writePages(w *bufio.Writer) error {
	r, counts := c.random(2), make([]int, c.pages)
	for range int(spare * evidenceEach * float64(len(c.names))) {
		if r.IntN(4) == 0 {
			counts[scattered(r, c.pages, 104729)]++
		} else {
			counts[r.IntN(c.pages)]++
		}
	}
	const page = "<page><title>%s</title><ns>0</ns>%s<revision><timestamp>2024-01-01T00:00:00Z</timestamp><text>%s</text></revision></page>\n"
	_, _ = w.WriteString("<mediawiki><siteinfo><sitename>Wikipedia</sitename><base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo>\n")
	owed := 0
	for i, title := range c.names[:c.pages] {
		name, _, _ := strings.Cut(title, " (")
		given, surname, _ := strings.Cut(name, " ")
		l := pick(r, c.lives)
		var text strings.Builder
		fmt.Fprintf(&text, "'''%s''' (born %d) is a %s.\n", name, born(i), cmp.Or(l.description, "writer"))
		for owed += counts[i]; owed > 0; {
			t := pick(r, c.evidence)
			owed -= t.topics
			text.WriteString("\n" + strings.ReplaceAll(c.vary(r, t), subject, surname) + "\n")
		}
		fmt.Fprintf(&text, "\n[[Category:%d births]]\n[[Category:Living people]]", born(i))
		if r.IntN(4) == 0 { // the sampled philosophers and politicians have far more than most
			for _, category := range l.categories {
				text.WriteString("\n[[" + category + "]]")
			}
		}
		_, _ = fmt.Fprintf(w, page, title, "", html.EscapeString(text.String()))
		other := fmt.Sprintf("%s %c. %s", given, 'A'+rune(r.IntN(26)), surname)
		_, _ = fmt.Fprintf(w, page, other, `<redirect title="`+title+`" />`, "#REDIRECT [["+title+"]]")
	}
	_, err := w.WriteString("</mediawiki>\n")
	return err
}

func (c *Corpus) writeAccounts(w *bufio.Writer) error {
	_, err := w.WriteString("bioguide\twikidata\tname\tbirthday\tenwiki_2018\tenwiki_latest\ttwitter\ttwitter_id\n")
	for i, title := range c.names[:c.accounts] {
		name, _, _ := strings.Cut(title, " (")
		_, err = fmt.Fprintf(w, "X%06d\t%s\t%s\t%d-01-01\t%s\t%[5]s\t%s\t%s\n", i, wikidata(i), name, born(i), title, handle(i), accountID(i))
	}
	return err
}

func (c *Corpus) writePosts(w *bufio.Writer, r *rand.Rand, n int, next func() (account int, at time.Time)) (err error) {
	out := json.NewEncoder(w)
	for i := 0; i < n && err == nil; i++ {
		account, at := next()
		id := strconv.FormatInt(1e18+r.Int64N(1e18), 10)
		err = out.Encode(map[string]string{
			"id": id, "screen_name": handle(account), "user_id": accountID(account), "time": at.Format(time.RFC3339), "source": "Twitter Web App",
			"link": "https://www.twitter.com/" + handle(account) + "/statuses/" + id, "text": c.vary(r, pick(r, c.statements[corpus.Post])),
		})
	}
	return err
}

func (c *Corpus) writeQuotations(w *bufio.Writer) error {
	r, out := c.random(3), csv.NewWriter(w)
	_ = out.Write([]string{"speaker", "text", "work", "cautions"}) // Error reports it
	bare := c.names[c.pages:]
	for i := range c.count(1 - posts - news) {
		speaker := c.names[scattered(r, len(c.names), 1299709)]
		if i < len(bare) { // nothing else puts them in the store
			speaker = bare[i]
		}
		t := pick(r, c.statements[corpus.Quotation])
		caution := ""
		if t.work != "" {
			caution = string(corpus.FromWork)
		}
		_ = out.Write([]string{speaker, c.vary(r, t), t.work, caution})
	}
	out.Flush()
	return out.Error()
}

func (c *Corpus) writeNews(w *bufio.Writer) (err error) {
	r, out := c.random(4), json.NewEncoder(w)
	for i := 0; i < c.count(news) && err == nil; i++ {
		person := scattered(r, c.pages, 15485863)
		name, _, _ := strings.Cut(c.names[person], " (")
		day := someDay(r)
		err = out.Encode(map[string]any{
			"quoteID": fmt.Sprintf("%s-%06d", day.Format(time.DateOnly), i), "quotation": c.vary(r, pick(r, c.statements[corpus.News])),
			"speaker": name, "qids": []string{wikidata(person)}, "date": day.Format(time.DateTime), "numOccurrences": 1, "phase": "E",
			"probas": [][]string{{name, fmt.Sprintf("0.%d", 9000+r.IntN(1000))}}, "urls": []string{fmt.Sprintf("https://news.example.org/%x", r.Uint64())},
		})
	}
	return err
}
