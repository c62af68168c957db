// Package clitest checks that the commands in a program's help and in the docs are commands that it takes.
package clitest

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"ethos/internal/ui/cli"
)

// Calls returns the arguments of each call of a program in a shell script, also
// in pipes and substitutions and through `go run`. Every variable is 1.
func Calls(program, script string) (calls [][]string, err error) {
	parsed, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil, err
	}
	shell := &expand.Config{
		Env:      expand.FuncEnviron(func(string) string { return "1" }),
		CmdSubst: func(out io.Writer, _ *syntax.CmdSubst) error { _, err := io.WriteString(out, "1"); return err },
	}
	for node := range syntax.Preorder(parsed) {
		call, ok := node.(*syntax.CallExpr)
		if !ok {
			continue
		}
		var words []string
		for _, word := range call.Args {
			split := *word // the walk cannot enter a word whose braces are split
			syntax.SplitBraces(&split)
			for spelt, err := range expand.BracesSeq(shell, &split) {
				if err != nil {
					return nil, err
				}
				literal, err := expand.Literal(shell, spelt)
				if err != nil {
					return nil, err
				}
				words = append(words, literal)
			}
		}
		for _, start := range [][]string{{program}, {"go", "run", "./cmd/" + program}} {
			if len(words) >= len(start) && slices.Equal(words[:len(start)], start) {
				calls = append(calls, words[len(start):])
			}
		}
	}
	return calls, nil
}

// parse returns the verb that args run, or nil where they ask for help.
func parse(p cli.Program, args []string) (*kong.Node, error) {
	helped := false
	parsed, err := p.Parser(io.Discard, io.Discard, func() { helped = true }).Parse(cli.Spell(args))
	if helped {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return parsed.Selected(), nil
}

// Help checks that each verb's help has an example of that verb, and that every example parses.
func Help(t *testing.T, program func() cli.Program) {
	var check func(*kong.Node)
	check = func(verb *kong.Node) {
		_, examples, _ := strings.Cut(verb.Detail, "Example")
		_, examples, _ = strings.Cut(examples, ":\n")
		calls, err := Calls(program().Name, examples)
		if err != nil {
			t.Errorf("the examples of %s: %v", verb.FullPath(), err)
		}
		shown := false
		for _, args := range calls {
			ran, err := parse(program(), args)
			if err != nil {
				t.Errorf("the help of %s has %q: %v", verb.FullPath(), args, err)
			}
			for ; ran != nil; ran = ran.Parent {
				shown = shown || ran.FullPath() == verb.FullPath()
			}
		}
		if !shown {
			t.Errorf("the help of %s has no example of it", verb.FullPath())
		}
		for _, child := range verb.Children {
			check(child)
		}
	}
	for _, verb := range program().Parser(io.Discard, io.Discard, nil).Model.Children {
		check(verb)
	}
}

// Docs checks a program's commands in the manual. One in a block of shell must
// parse. One in a sentence may be a part of a command, so only its verb and flags must exist.
func Docs(t *testing.T, program func() cli.Program) {
	p := program()
	grammar := p.Parser(io.Discard, io.Discard, nil).Model.Node
	names := regexp.MustCompile(`(?m)^(\$ )?` + p.Name + ` `)
	checked := 0
	for _, page := range Manual(t) {
		for _, block := range page.Blocks {
			script := block.Text
			switch {
			case block.Language == "console":
				script = strings.Join(regexp.MustCompile(`(?m)^\$ .*\n`).FindAllString(script, -1), "")
				script = strings.ReplaceAll("\n"+script, "\n$ ", "\n")
			case block.Language == "" && names.MatchString(script):
				t.Errorf("%s: mark this block sh, or console if it shows output:\n%s", page.Path, script)
				continue
			case block.Language != "sh":
				continue
			}
			calls, err := Calls(p.Name, script)
			if err != nil {
				t.Errorf("%s: %v in\n%s", page.Path, err, script)
			}
			for _, args := range calls {
				if _, err := parse(program(), args); err != nil {
					t.Errorf("%s: %s %q: %v", page.Path, p.Name, args, err)
				}
				checked++
			}
		}
		for _, code := range page.Spans {
			if words := strings.Fields(code); len(words) > 1 && words[0] == p.Name {
				if err := mentions(grammar, cli.Spell(words[1:])); err != nil {
					t.Errorf("%s: `%s`: %v", page.Path, code, err)
				}
			}
		}
	}
	if checked == 0 {
		t.Errorf("the manual has no command of %s", p.Name)
	}
}

var flagName = regexp.MustCompile(`^\[?--([a-z-]+)`)

// mentions reports a verb or flag that the grammar lacks. Capitals stand for any verb.
func mentions(verb *kong.Node, words []string) error {
	for _, word := range words {
		at := slices.IndexFunc(verb.Children, func(child *kong.Node) bool { return child.Name == word })
		switch flag := flagName.FindStringSubmatch(word); {
		case word == "|" || word == ">":
			return nil
		case flag != nil:
			if !slices.ContainsFunc(slices.Concat(verb.AllFlags(false)...),
				func(f *kong.Flag) bool { return f.Name == flag[1] }) {
				return fmt.Errorf("%s has no flag --%s", verb.FullPath(), flag[1])
			}
		case at >= 0:
			verb = verb.Children[at]
		case len(verb.Children) > 0 && word != strings.ToUpper(word):
			return errors.New("there is no verb " + word)
		}
	}
	return nil
}
