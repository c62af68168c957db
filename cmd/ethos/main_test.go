package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"ethos/internal/model/linear"
)

func TestWrongUsageExitsTwo(t *testing.T) {
	w := newWorkspace(t)
	for _, line := range []string{
		"", "dance", "build", "build x --min-support -1", "build x --min-support many", "build x --encoding klingon",
		"search", "search zoos --limit -1", "search zoos --method magic", "search zoos --since yesterday", "search zoos --until 2020-13",
		"search zoos --kind poem", "search zoos --loud", "stance", "stance a b c", "export", "export secrets",
		"export people --format wav", "export people --format csv --json", "classify --task guess", "forget", "stats now",
	} {
		if o := w.exits(misused, strings.Fields(line)...).warns("--help"); o.out != "" {
			t.Errorf("ethos %s prints %q", line, o.out)
		}
	}
	if _, err := os.Stat(w.db); err == nil {
		t.Error("wrong usage made a store")
	}
}

func TestHelpExitsZero(t *testing.T) {
	for _, verb := range strings.Fields("demo build serve search stance export classify topics stats inputs forget train eval") {
		var out bytes.Buffer
		if status := run(t.Context(), []string{verb, "--help"}, nil, &out, io.Discard); status != succeeded || !strings.Contains(out.String(), "Usage: ethos "+verb) {
			t.Errorf("ethos %s --help exits %d with %q", verb, status, &out)
		}
	}
}

func TestAMissingOrForeignStoreExitsOne(t *testing.T) {
	w := newWorkspace(t)
	for _, line := range []string{"search zoos", "stance Ada", "export people", "stats", "inputs", "forget x", "serve"} {
		w.exits(failed, strings.Fields(line)...).warns("ethos build")
	}
	const notes = "These are my notes, and no database at all.\n"
	w.file("ethos.db", notes)
	w.exits(failed, buildArgs(verrand)...).warns("--db")
	if got, _ := os.ReadFile(w.db); string(got) != notes {
		t.Errorf("the file now holds %q", got)
	}
}

// announcer passes on the first address that a server prints.
type announcer chan string

func (a announcer) Write(p []byte) (int, error) {
	if url := regexp.MustCompile(`http://[\d.:]+`).Find(p); url != nil {
		a <- string(url)
	}
	return len(p), nil
}

// served starts a verb that serves, until the test ends. It returns a way to get a page.
func served(t *testing.T, args ...string) func(path string, status int, parts ...string) {
	t.Helper()
	url, ended := make(announcer, 1), make(chan int, 1)
	go func() { ended <- run(t.Context(), append(args, "--addr", "127.0.0.1:0"), nil, url, io.Discard) }()
	var base string
	select {
	case base = <-url:
	case status := <-ended:
		t.Fatalf("ethos %q exits %d", args, status)
	}
	t.Cleanup(func() {
		if status := <-ended; status != succeeded {
			t.Errorf("ethos %q exits %d when it is stopped", args, status)
		}
	})
	return func(path string, status int, parts ...string) {
		t.Helper()
		response, err := http.Get(base + path)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		if err != nil {
			t.Fatal(err)
		}
		outcome{t: t, args: []string{args[0], path}, status: response.StatusCode, out: string(body)}.is(status).prints(parts...)
	}
}

func TestDemoServesFiction(t *testing.T) {
	served(t, "demo")("/search?q=death+penalty", http.StatusOK, "<blockquote", "iction")
}

func TestServeFollowsABuild(t *testing.T) {
	w := builtFrom(t, verrand)
	get := served(t, "serve", "--db", w.db)
	get("/search?q=nuclear+power", http.StatusOK, "No arguments found")
	w.build(w.file("more.csv", "person,text\nGil Ashgrove,I support nuclear power because it is safe and clean.\n"))
	get("/search?q=nuclear+power", http.StatusOK, "Gil Ashgrove")
}

func TestThePageAdvisesAsTheCommandDoes(t *testing.T) {
	get := served(t, "serve", "--db", builtFrom(t, verrand).db)
	get("/search?q=nuclear+kettles", http.StatusOK, "Near topics", "nuclear energy", "ethos fetch &#34;nuclear kettles&#34;")
	get("/search?q=death+penalty&person=Nobody+Atall", http.StatusOK, "Nobody of that name")
	get("/search?q=death+penalyt", http.StatusOK, "spelling", "Ada Quillfern")
}

// Opening a model may download it, or fail offline.
func TestOnlyNewTextsNeedTheModel(t *testing.T) {
	w := newWorkspace(t)
	folder := t.TempDir()
	builtin, err := linear.Builtin()
	w.must(err)
	w.must(builtin.Save(folder))
	w.ethos("build", verrand, "--model", folder)
	first := w.ethos("search", "lighthouses", "--json").lists("stance", "pro", "con")
	w.must(os.RemoveAll(folder))

	for _, line := range []string{
		"stats", "inputs", "topics", "export arguments", "export arguments --method text", "export arguments --method graph", "stance Quillfern",
		"stance Vantry abortion", "search death penalty", "search death penalty --method text", "search quillfern guns", "search kettles",
	} {
		w.ethos(strings.Fields(line)...)
	}
	served(t, "serve", "--db", w.db)("/search?q=death+penalty", http.StatusOK, "Ada Quillfern")
	if again := w.ethos("search", "lighthouses", "--json"); again.out != first.out {
		t.Errorf("the cached answer is\n%s\nwant\n%s", again.out, first.out)
	}
	w.exits(failed, "search", "sailors").warns("needs the store's model")
}

func TestAnInterruptedCommandSaysHowToGoOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	newWorkspace(t).runWith(ctx, "", buildArgs(verrand)...).is(failed).warns("the same command")
}
