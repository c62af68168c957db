package clitest

import (
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"ethos/internal/ui/cli"
)

var generate = flag.Bool("generate", false, "rewrite the reference in docs/commands.md")

// Reference checks that docs/commands.md has the reference that a program's grammar gives. With -generate it writes
// that between the program's two markers, which it adds at the end if the page lacks them.
func Reference(t *testing.T, p cli.Program) {
	const path = "../../docs/commands.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	begin := fmt.Sprintf("<!-- begin %s: written by `go generate ./cmd/...`; change the help in the code -->\n", p.Name)
	end := fmt.Sprintf("<!-- end %s -->\n", p.Name)
	before, rest, found := strings.Cut(string(page), begin)
	_, after, _ := strings.Cut(rest, end)
	if !found {
		before += "\n"
	}
	switch want := before + begin + reference(p) + end + after; {
	case want == string(page):
	case !*generate:
		t.Errorf("the reference of %s in docs/commands.md is stale; run `go generate ./cmd/...`", p.Name)
	default:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// reference describes every verb in Markdown. A flag that several verbs share is described at the first.
func reference(p cli.Program) string {
	var page strings.Builder
	fmt.Fprintf(&page, "\n## Reference: %s\n\n", p.Name)
	described := map[string]string{}
	for _, verb := range p.Parser(io.Discard, io.Discard, nil).Model.Leaves(true) {
		name := verb.Path()
		fmt.Fprintf(&page, "### %s %s\n\n%s\n\n%s", p.Name, name, prose(verb.Help), detail(verb.Detail))
		var rows, shared []string
		for _, argument := range verb.Positional {
			rows = append(rows, row(strings.ToUpper(argument.Summary()), argument))
		}
		for _, f := range verb.Flags {
			switch line := row(usage(f), f.Value); {
			case f.Hidden:
			case described[line] != "":
				shared = append(shared, "`--"+f.Name+"`")
			default:
				described[line] = name
				rows = append(rows, line)
			}
		}
		if len(rows) > 0 {
			page.WriteString("| Argument or flag | Meaning |\n|---|---|\n" + strings.Join(rows, "") + "\n")
		}
		if len(shared) > 0 {
			page.WriteString("As above: " + strings.Join(shared, ", ") + ".\n\n")
		}
	}
	return page.String()
}

func usage(f *kong.Flag) string {
	if f.IsBool() {
		return "--" + f.Name
	}
	if f.PlaceHolder == "" && f.Enum != "" {
		return "--" + f.Name + " " + strings.ReplaceAll(strings.Trim(f.Enum, ","), ",", "|")
	}
	return "--" + f.Name + " " + f.FormatPlaceHolder()
}

func row(name string, v *kong.Value) string {
	help := prose(v.Help)
	for _, variable := range v.Tag.Envs {
		help += " Also `" + variable + "`."
	}
	cell := strings.NewReplacer("|", `\|`).Replace
	return fmt.Sprintf("| `%s` | %s |\n", cell(strings.NewReplacer("<", "", ">", "").Replace(name)), cell(help))
}

var flagInProse = regexp.MustCompile(`(^|[ (])(--[a-z][a-z-]*)`)

// prose sets flags as code, and keeps the rest of a help text from being read as HTML or emphasis.
func prose(help string) string {
	return flagInProse.ReplaceAllString(strings.NewReplacer("<", "&lt;", "*", `\*`).Replace(help), "$1`$2`")
}

var examplesHeading = regexp.MustCompile(`(?m)^Examples?:\n`)

// detail turns a verb's longer help into Markdown: its indented lines become a list, and its examples a block of shell.
func detail(help string) (markdown string) {
	parts := examplesHeading.Split(help, 2)
	if text := strings.TrimSpace(parts[0]); text != "" {
		markdown = prose(strings.ReplaceAll(text, "\n  ", "\n- ")) + "\n\n"
	}
	if len(parts) > 1 {
		markdown += "```sh" + strings.ReplaceAll("\n"+parts[1], "\n  ", "\n") + "\n```\n\n"
	}
	return markdown
}
