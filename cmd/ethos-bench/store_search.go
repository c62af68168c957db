package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"time"

	"ethos/internal/lab/bench"
	"ethos/internal/lab/bench/load"
	"ethos/internal/model/registry"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/sys/progress"
)

const apiSearch, pageSearch = "/api/v1/search?", "/search?"

var loopback = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// serve runs a server on the store for as long as ask takes.
func (l *largeStore) serve(ctx context.Context, work string, ask func(ctx context.Context, server string) error) error {
	serving, stop := context.WithCancel(ctx)
	defer stop()
	cmd := l.Command(serving, "serve", "--db", l.db, "--addr", "127.0.0.1:0")
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	wait, err := bench.Start(cmd)
	if err != nil {
		return err
	}
	line, _ := bufio.NewReader(out).ReadString('\n') // wait says why there is none
	server := loopback.FindString(line)
	if server != "" {
		err = ask(ctx, server)
	}
	stop()
	usage, ended := wait()
	if server == "" {
		return fmt.Errorf("the server did not start: %w", ended)
	}
	l.Ran(work, usage)
	return err
}

func (l *largeStore) withStore(ctx context.Context, do func(*store.Store) error) error {
	s, err := store.Open(ctx, l.db)
	if err != nil {
		return err
	}
	return errors.Join(do(s), s.Close())
}

// queries picks half of its topics evenly, and half by how many arguments they have.
func queries(r *rand.Rand, topics []store.TopicCount, prefix string, n int) []string {
	var upTo []int
	total := 0
	for _, t := range topics {
		total += t.Pro + t.Con
		upTo = append(upTo, total)
	}
	urls := make([]string, n)
	for i := range urls {
		at := r.IntN(len(topics))
		if r.IntN(2) == 0 {
			at, _ = slices.BinarySearch(upTo, 1+r.IntN(total))
		}
		v := url.Values{"q": {topics[at].Topic}}
		if r.IntN(2) == 0 {
			v.Set("sort", string(search.Sorts[r.IntN(len(search.Sorts))]))
		}
		if r.IntN(3) == 0 {
			v.Set("offset", strconv.Itoa(20*(1+r.IntN(10))))
		}
		urls[i] = prefix + v.Encode()
	}
	return urls
}

func spread(r load.Result) string {
	return fmt.Sprintf("median %s, 95%% %s, slowest %s", bench.Duration(r.Percentile(0.5)), bench.Duration(r.Percentile(0.95)), bench.Duration(r.Percentile(1)))
}

// warm asks once for each topic in each order.
func (l *largeStore) warm(ctx context.Context, server string) (topics []store.TopicCount, first load.Result, err error) {
	err = l.withStore(ctx, func(s *store.Store) (err error) {
		topics, err = s.TopicCounts(ctx, store.Filter{})
		return err
	})
	if err != nil || len(topics) == 0 {
		return nil, first, errors.Join(err, errors.New("found no argument to search for"))
	}
	var each []string
	for _, t := range topics {
		for _, sort := range search.Sorts {
			each = append(each, server+apiSearch+url.Values{"q": {t.Topic}, "sort": {string(sort)}}.Encode())
		}
	}
	first = load.InTurn(ctx, each)
	return topics, first, first.Failure
}

func (l *largeStore) catalogue(ctx context.Context, server string) error {
	progress.Logf("searching")
	topics, first, err := l.warm(ctx, server)
	if err != nil {
		return err
	}
	l.Notef("A new server took %s over the first request for each of %d topics in each order: %s. The other figures follow those requests.",
		bench.Duration(first.Clock), len(topics), spread(first))

	r := rand.New(rand.NewPCG(l.StoreSeed, 0))
	routes := [][2]string{{"JSON", server + apiSearch}, {"page", server + pageSearch}}
	if l.wants("search") {
		for _, route := range routes {
			alone := load.InTurn(ctx, queries(r, topics, route[1], min(2000, 2*l.Rate)))
			if alone.Failure != nil {
				return alone.Failure
			}
			l.Result("Catalogue search alone, "+route[0], spread(alone), "95% under 20 ms", alone.Percentile(0.95) < 20*time.Millisecond)
		}
		usage, err := bench.Measure(l.Command(ctx, "search", "--db", l.db, topics[0].Topic))
		if err != nil {
			return err
		}
		l.Ran(fmt.Sprintf("`ethos search` for the largest topic, of %d arguments", topics[0].Pro+topics[0].Con), usage)
	}
	if !l.wants("load") {
		return nil
	}
	n := int(l.Load.Seconds() * float64(l.Rate))
	for _, route := range routes {
		l.loadWith(ctx, route[0], queries(r, topics, route[1], n))
	}
	err = l.whileBuilding(ctx, func() { l.loadWith(ctx, "JSON, while builds write", queries(r, topics, server+apiSearch, n)) })
	if l.nice, _ = exec.LookPath("nice"); err != nil || l.nice == "" {
		return err
	}
	return l.whileBuilding(ctx, func() {
		l.loadWith(ctx, "JSON, while builds write under nice", queries(r, topics, server+apiSearch, n))
	})
}

// loadWith counts a rate as kept where the answers do not fall behind the requests.
func (l *largeStore) loadWith(ctx context.Context, what string, urls []string) {
	progress.Logf("%d requests a second: %s", l.Rate, what)
	r := load.AtRate(ctx, urls, l.Rate)
	l.Result(fmt.Sprintf("%d requests a second for %s, %s", l.Rate, l.Load, what),
		fmt.Sprintf("%.0f answers a second, %d errors; %s", r.Rate(), r.Failed, spread(r)),
		"1,000 a second, no error", r.Failed == 0 && r.Rate() >= 0.98*1000)
	if r.Failure != nil {
		l.Notef("The first error of the load (%s): %v.", what, r.Failure)
	}
}

// whileBuilding adds one day of posts after another for as long as work takes.
func (l *largeStore) whileBuilding(ctx context.Context, work func()) error {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for builds := 1; ; builds++ {
		built, err := l.addDay(ctx)
		if err != nil {
			<-done
			return err
		}
		select {
		case <-done:
			l.Notef("Builds that each added a day of tweets during the last load: %d, the last in %s.", builds, bench.Duration(built.Clock))
			return nil
		default:
		}
	}
}

// withDefaultModel has the store name the default model while work runs. A query
// outside the catalogue reads none of the labels that a build gave.
func (l *largeStore) withDefaultModel(ctx context.Context, work func() error) error {
	name, err := registry.Canonical("")
	if err != nil {
		return err
	}
	m, err := registry.Open(ctx, name)
	if err != nil {
		return err
	}
	return l.withStore(ctx, func(s *store.Store) error {
		built, err := s.Settings(ctx)
		if err != nil {
			return err
		}
		settings := built
		// The time in the id keeps an earlier run's answers from being used.
		settings.Model, settings.Policy, settings.ModelID = name, m.Policy(), fmt.Sprint(m.ID(), time.Now().UnixNano())
		if err := s.SetSettings(ctx, settings); err != nil {
			return err
		}
		return errors.Join(work(), s.SetSettings(context.WithoutCancel(ctx), built))
	})
}

// outside are subjects that the samples speak of and the catalogue lacks. The first opens the model.
var outside = []string{
	"rural broadband", "postal service", "small business loans", "mail-in ballots", "daylight saving time", "reading books",
	"stimulus checks", "contact tracing", "national parks", "hard work", "living in a big city", "flu shots",
}

func (l *largeStore) phrases(ctx context.Context, server string) error {
	progress.Logf("searching outside the catalogue")
	var r load.Result
	var opening time.Duration
	found := 0
	// The server fills its caches when it starts, which would count against the model.
	if _, _, err := l.warm(ctx, server); err != nil {
		return err
	}
	for _, phrase := range outside {
		var body bytes.Buffer
		start := time.Now()
		if err := load.Get(ctx, http.DefaultClient, server+apiSearch+url.Values{"q": {phrase}}.Encode(), &body); err != nil {
			return err
		}
		took := time.Since(start)
		var answer struct {
			InCatalogue bool `json:"in_catalogue"`
			Pro, Con    struct{ Total int }
		}
		if err := json.Unmarshal(body.Bytes(), &answer); err != nil {
			return err
		}
		switch {
		case answer.InCatalogue:
		case opening == 0:
			opening = took
		default:
			r.Times, found = append(r.Times, took), found+answer.Pro.Total+answer.Con.Total
		}
	}
	slices.Sort(r.Times)
	l.Result(fmt.Sprintf("First page outside the catalogue, default model, %d new phrases", len(r.Times)),
		fmt.Sprintf("median %s, slowest %s", bench.Duration(r.Percentile(0.5)), bench.Duration(r.Percentile(1))),
		"under 2 s", len(r.Times) > 0 && r.Percentile(1) < 2*time.Second)
	l.Notef("Those phrases found %d arguments. One before them, which also opened the model, took %s.", found, bench.Duration(opening))
	return nil
}
