package clitest

import (
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/ui/cli"
)

func TestCallsAreFoundWhereverAShellRunsThem(t *testing.T) {
	got, err := Calls("ethos", "A=b ethos one 'x y' \\\n $D/{a,b} > out | ethos two # ethos no\neval \"$(ethos three)\"; go run ./cmd/ethos four; ethos-cluster no; echo ethos no")
	if diff := cmp.Diff([][]string{{"one", "x y", "1/a", "1/b"}, {"two"}, {"three"}, {"four"}}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestAMentionNeedsARealVerbAndFlags(t *testing.T) {
	grammar := cli.Program{Name: "ethos", Verbs: &struct {
		Version cli.Version `cmd:""`
	}{}}.Parser(io.Discard, io.Discard, nil).Model.Node
	for words, right := range map[string]bool{"version [--json]": true, "VERB --help": true, "version | jq --raw-output": true, "versions": false, "version --yaml": false} {
		if err := mentions(grammar, strings.Fields(words)); (err == nil) != right {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestAPageIsReadAsGitHubShowsIt(t *testing.T) {
	got := readPage("a.md", []byte("# `args.me`'s clients, too\n## A\n## A\n\n| x |\n|---|\n| [`b`](b.md#c) |\n\n```sh\n# no [link](d.md)\n```\n"))
	want := Page{Path: "a.md", Links: []string{"b.md#c"}, Anchors: []string{"argsmes-clients-too", "a", "a-1"},
		Spans: []string{"args.me", "b"}, Blocks: []Block{{"sh", "# no [link](d.md)\n"}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
