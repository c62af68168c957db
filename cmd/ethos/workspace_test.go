package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/ui/cli"
)

const succeeded, failed, misused = cli.Succeeded, cli.Failed, cli.Misused

// verrand is a small corpus of invented people, in four formats.
var verrand = filepath.Join("testdata", "verrand")

// workspace is a user's folder with a store in it.
type workspace struct {
	*testing.T
	dir, db string
}

func newWorkspace(t *testing.T) workspace {
	dir := t.TempDir()
	return workspace{t, dir, filepath.Join(dir, "ethos.db")}
}

// builtFrom is a new workspace after one build.
func builtFrom(t *testing.T, args ...string) workspace {
	t.Helper()
	w := newWorkspace(t)
	w.build(args...)
	return w
}

// outcome is what a command left.
type outcome struct {
	t        *testing.T
	args     []string
	status   int
	out, log string
}

func (w workspace) runWith(ctx context.Context, stdin string, args ...string) outcome {
	var out, log bytes.Buffer
	status := run(ctx, slices.Concat(args, []string{"--db", w.db}), strings.NewReader(stdin), &out, &log)
	return outcome{w.T, args, status, out.String(), log.String()}
}

func (w workspace) exits(status int, args ...string) outcome {
	w.Helper()
	return w.runWith(w.Context(), "", args...).is(status)
}

func (w workspace) ethos(args ...string) outcome {
	w.Helper()
	return w.exits(succeeded, args...)
}

func buildArgs(args ...string) []string {
	return append([]string{"build", "--model", "linear"}, args...)
}

func (w workspace) build(args ...string) outcome {
	w.Helper()
	return w.ethos(buildArgs(args...)...)
}

func (w workspace) file(name, content string) string {
	w.Helper()
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o755))
	w.must(os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (w workspace) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// wiki writes a Wikipedia export of titles, each followed by its wikitext.
func (w workspace) wiki(name, revised string, pages ...string) string {
	return w.export(name, "https://wiki.example.org", revised, pages)
}

func (w workspace) export(name, site, revised string, pages []string) string {
	xml := `<mediawiki><siteinfo><base>` + site + `/wiki/Main_Page</base></siteinfo>`
	for page := range slices.Chunk(pages, 2) {
		xml += fmt.Sprintf("<page><title>%s</title><ns>0</ns><revision><timestamp>%s-01-01T00:00:00Z</timestamp><text>%s</text></revision></page>\n",
			page[0], revised, strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(page[1]))
	}
	return w.file(name, xml+"</mediawiki>\n")
}

// everything is all that a store exports.
func (w workspace) everything() string {
	w.Helper()
	all := ""
	for _, kind := range []string{"arguments", "statements", "stances", "correlations", "evidence", "seeds", "people"} {
		all += w.ethos("export", kind).out
	}
	return all
}

func (w workspace) holdsTheSameAs(want string) {
	w.Helper()
	if got := w.everything(); got != want {
		w.Errorf("the store exports\n%s\nwant\n%s", got, want)
	}
}

func (o outcome) is(status int) outcome {
	o.t.Helper()
	if o.status != status {
		o.t.Fatalf("ethos %q exits %d, want %d\n%s%s", o.args, o.status, status, o.out, o.log)
	}
	return o
}

func (o outcome) prints(parts ...string) outcome {
	o.t.Helper()
	return o.contains(o.out, parts)
}

func (o outcome) warns(parts ...string) outcome {
	o.t.Helper()
	return o.contains(o.log, parts)
}

func (o outcome) contains(text string, parts []string) outcome {
	o.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			o.t.Errorf("ethos %q does not say %q in\n%s", o.args, part, text)
		}
	}
	return o
}

// records decodes the output, which must be JSON Lines and nothing else.
func (o outcome) records() []map[string]any {
	o.t.Helper()
	var all []map[string]any
	for line := range strings.Lines(o.out) {
		var record map[string]any
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			o.t.Fatalf("ethos %q prints %q: %v", o.args, line, err)
		}
		all = append(all, record)
	}
	return all
}

// rows gives some fields of each record, joined by "|". A missing one is "-".
func (o outcome) rows(fields string) []string {
	o.t.Helper()
	var rows []string
	for _, record := range o.records() {
		var cells []string
		for _, field := range strings.Fields(fields) {
			value, present := record[field]
			if !present {
				value = "-"
			}
			cells = append(cells, fmt.Sprint(value))
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return rows
}

// lists checks the output's rows, in any order.
func (o outcome) lists(fields string, want ...string) outcome {
	o.t.Helper()
	if got := o.rows(fields); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		o.t.Errorf("ethos %q gives %s\n  %s\nwant\n  %s\n%s", o.args, fields, strings.Join(got, "\n  "), strings.Join(want, "\n  "), o.log)
	}
	return o
}
