package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"ethos/internal/model/registry"
	"ethos/internal/nn/tensor"
	"ethos/internal/store"
)

// storeless runs a command that takes no --db.
func storeless(t *testing.T, args ...string) outcome {
	var out, log bytes.Buffer
	status := run(t.Context(), args, nil, &out, &log)
	return outcome{t, args, status, out.String(), log.String()}
}

func TestCompletionOffersVerbsFlagsAndValues(t *testing.T) {
	for line, want := range map[string]string{
		"ethos s":                            "sameside search serve stance stats",
		"ethos correct ":                     "import list set undo",
		"ethos search zoos --s":              "--since --sort",
		"ethos search zoos --method ":        "combined graph text",
		"ethos search zoos --sort=d":         "date",
		"ethos search zoos --kind ":          "article news opinion post quotation speech survey testimony",
		"ethos build --model ":               "large linear minilm",
		"ethos export sta":                   "stances statements",
		"ethos export --db x.db sta":         "stances statements",
		"ethos export arguments --format ar": "argdown argsme",
		"ethos review draw ":                 "arguments evidence stances",
		"ethos completion bash --":           "--help",
		// Where there is no word, the shell offers files.
		"ethos build ": "", "ethos build --db ": "", "ethos export stances ": "", `ethos stance "Zoë Å`: "",
	} {
		got := storeless(t, "completion", "bash", "--line="+line).is(succeeded).out
		if got = strings.Join(strings.Fields(got), " "); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
	storeless(t, "completion", "bash", "--line=").is(succeeded).prints("build\n")
	for _, shell := range []string{"bash", "zsh", "fish"} {
		storeless(t, "completion", shell).is(succeeded).prints("ethos completion " + shell + " --line=")
	}
	storeless(t, "completion", "csh").is(misused)
}

func TestVersion(t *testing.T) {
	platform := runtime.GOOS + "/" + runtime.GOARCH
	plain := storeless(t, "version").is(succeeded).prints("ethos ", runtime.Version(), platform, tensor.Path(), "store format", "model formats")
	if got := storeless(t, "--version").is(succeeded).out; got != plain.out {
		t.Errorf("--version prints\n%swant\n%s", got, plain.out)
	}
	storeless(t, "--version", "--json").is(succeeded).lists("go platform kernels store_format model_formats",
		fmt.Sprintf("%s|%s|%s|%d|%v", runtime.Version(), platform, tensor.Path(), store.Format, registry.Formats()))
}

func TestHelpIsFoundTheUsualWays(t *testing.T) {
	storeless(t).is(misused).warns("Usage: ethos", "ethos demo")
	storeless(t, "help").is(succeeded).prints("Usage: ethos", "ethos demo")
	storeless(t, "help", "correct", "undo").is(succeeded).prints("Usage: ethos correct undo")
	storeless(t, "search", "zoos", "--limt", "3").is(misused).warns("`ethos search --help`")
	storeless(t, "correct", "set").is(misused).warns("`ethos correct set --help`")
	storeless(t, "--db", "x", "stats").is(misused).warns("Flags follow the verb")
}

func TestOnlyAVerbThatResumesSaysSo(t *testing.T) {
	w, server := builtFrom(t, verrand), httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for line, want := range map[string]string{
		"forget x":                         "interrupted; the same command goes on from here",
		"index " + server.URL:              "interrupted; what was published before still serves, and the same command starts over",
		"train . --out x":                  "interrupted; the same command starts over",
		"train . --out x --family tunable": "interrupted; the same command goes on from here",
		"search zoos":                      "interrupted",
		"correct":                          "interrupted",
	} {
		w.runWith(ctx, "", strings.Fields(line)...).is(failed).warns("ethos: " + want + "\n")
	}
}
