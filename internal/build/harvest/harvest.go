// Package harvest downloads papers from Europe PMC, speeches from Hansard, hearings from govinfo, and web pages and
// feeds, and leaves files that build reads. It knows nothing of the store.
//
// Each document is one file, whose name follows from its id or address. A file that is there is not asked for again.
package harvest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/sys/disk"
	"ethos/internal/text"
	"ethos/internal/text/weblink"
)

// The services that can be searched. Web stands for pages and feeds in a Result.
const EuropePMC, Hansard, Govinfo, Web = "europepmc", "hansard", "govinfo", "web"

// MaxDocuments is the most that one search asks for.
const MaxDocuments = 100

// Options say where to download from, and how much.
type Options struct {
	// Documents is the most documents of one search, and the most new pages of one feed.
	Documents int
	// The roots of the services' APIs.
	EuropePMC, Hansard, Govinfo string
	// GovinfoKey is sent to Govinfo alone, in a header.
	GovinfoKey string

	// Tests shorten the pause between two requests to a host.
	pause time.Duration
}

// Check reports an option that cannot work.
func (o Options) Check() error {
	for _, address := range []string{o.EuropePMC, o.Hansard, o.Govinfo} {
		if err := weblink.CheckBase(address); err != nil {
			return err
		}
	}
	if o.Documents < 1 || o.Documents > MaxDocuments {
		return corpus.WithField(fmt.Errorf("the number of documents must be from 1 to %d", MaxDocuments), "documents")
	}
	return nil
}

// Harvester downloads into one folder, one request at a time.
type Harvester struct {
	client *client
	opts   Options
	dir    string
}

// New sends nothing yet. The contact goes into the User-Agent.
func New(dir, contact string, o Options) *Harvester {
	return &Harvester{newClient(contact, cmp.Or(o.pause, time.Second)), o, dir}
}

// Result is what one search or address brought.
type Result struct {
	// Kind is the service, and Name the query or address.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Folder holds the files. It is empty where there are none.
	Folder string `json:"folder,omitempty"`
	// New counts the files that were written, and Kept those that an earlier run wrote.
	New  int `json:"new"`
	Kept int `json:"kept"`
	// PassedOver says why each document that cannot be had was left out.
	PassedOver []string `json:"passed_over,omitempty"`
	// More is true where the limit left some of a feed's pages for the next run.
	More bool `json:"more"`
	// Error says why the result is not whole.
	Error string `json:"error,omitempty"`
	// Inputs are the files or folders to build from.
	Inputs []string `json:"-"`
}

// document is a file to write, and the way to get its content.
type document struct {
	name    string
	content func() ([]byte, error)
}

// unavailable marks a document that asking again would not bring.
type unavailable struct{ error }

// Search downloads what a service finds for a question. With an error, the result has what came before it.
func (h *Harvester) Search(ctx context.Context, service, question string) (Result, error) {
	r := Result{Kind: service, Name: question}
	search, known := map[string]func(context.Context, string) ([]document, error){
		EuropePMC: h.papers, Hansard: h.speeches, Govinfo: h.hearings,
	}[service]
	if !known {
		return r, fmt.Errorf("there is no service called %q", service)
	}
	terms := searchTerms(question)
	if terms == "" {
		return r, nil
	}
	found, err := search(ctx, terms)
	err = cmp.Or(h.save(ctx, &r, filepath.Join(h.dir, service), found), err)
	return r, err
}

// searchTerms leaves the words that say what a question is about, and nothing that a service takes for an operator.
func searchTerms(question string) string {
	words := strings.FieldsFunc(strings.ToLower(question), func(r rune) bool { return !text.IsWordRune(r) })
	return strings.Join(slices.DeleteFunc(words, text.IsStopWord), " ")
}

// save writes the documents that folder lacks. One that fails does not stop the rest, and the first error is returned.
func (h *Harvester) save(ctx context.Context, r *Result, folder string, documents []document) (failure error) {
	seen, written, failed := map[string]bool{}, 0, 0
	for _, d := range documents {
		path := filepath.Join(folder, d.name)
		if seen[path] {
			continue
		}
		seen[path] = true
		if _, err := os.Stat(path); err == nil {
			r.Kept++
			r.Folder, r.Inputs = folder, append(r.Inputs, path)
			continue
		}
		if max(written, failed) >= h.opts.Documents {
			r.More = true
			continue
		}
		content, err := d.content()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failed++
			if errors.As(err, new(unavailable)) {
				r.PassedOver = append(r.PassedOver, err.Error())
			} else {
				failure = cmp.Or(failure, err)
			}
			continue
		}
		if err := disk.WriteFile(path, content); err != nil {
			return err
		}
		written++
		r.New++
		r.Folder, r.Inputs = folder, append(r.Inputs, path)
	}
	return failure
}

// readable downloads a document, and checks that build will read it, since an error page may come with status 200.
func (h *Harvester) readable(ctx context.Context, format source.Format, name string, q request) document {
	return document{name, func() ([]byte, error) {
		got, err := h.client.get(ctx, q)
		if err != nil {
			return nil, err
		}
		if _, err := countStatements(ctx, format, got.body); err != nil {
			return nil, unavailable{fmt.Errorf("%s: %w", name, err)}
		}
		return got.body, nil
	}}
}

func recognises(format source.Format, content []byte) bool {
	return format.Recognise(content[:min(len(content), source.HeadSize)]) != source.Unrecognised
}

func countStatements(ctx context.Context, format source.Format, content []byte) (n int, err error) {
	if !recognises(format, content) {
		return 0, fmt.Errorf("the answer is not in the format %s", format.Name())
	}
	err = format.Read(ctx, source.File{Reader: bytes.NewReader(content)}, func(it corpus.Item) error {
		if it.Utterance != nil {
			n++
		}
		return nil
	})
	return n, err
}
