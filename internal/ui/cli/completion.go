package cli

import (
	"embed"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// The scripts hold no verb or flag. They ask the program, so they outlast an upgrade.
//
//go:embed completion.bash completion.zsh completion.fish
var scripts embed.FS

// Completion is the verb that sets up a shell's Tab key, and answers it.
type Completion struct {
	Shell string  `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
	Line  *string `hidden:"" help:"Print the words that can end this command line."`
}

// Help is kong's longer help.
func (*Completion) Help() string {
	return `Put your shell's line in ~/.bashrc, in ~/.zshrc after compinit, or in ~/.config/fish/config.fish.

Examples:
  eval "$(PROGRAM completion bash)"
  eval "$(PROGRAM completion zsh)"
  PROGRAM completion fish | source`
}

// Run prints the script, or the script's answer.
func (v *Completion) Run(c *Console, p Program, command *kong.Context) error {
	if v.Line == nil {
		script, err := scripts.ReadFile("completion." + v.Shell)
		c.Print("%s", p.named(strings.TrimSpace(string(script))))
		return err
	}
	verbs, err := kongplete.Command(command.Kong)
	if err != nil {
		return err
	}
	addValues(&verbs, "", completionValues())
	typed := split(*v.Line)
	words := verbs.Predict(typed)
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		if word != "" && strings.HasPrefix(word, typed.Last) {
			c.Print("%s", word)
		}
	}
	return nil
}

// split parts a command line that ends at the cursor. The value in --flag=value is a word of its own.
func split(line string) complete.Args {
	words := strings.Fields(line)
	if len(words) < 2 || strings.HasSuffix(line, " ") {
		words = append(words, "")
	}
	last := len(words) - 1
	if flag, value, found := strings.Cut(words[last], "="); found && strings.HasPrefix(flag, "--") {
		words, last = append(words[:last], flag, value), last+1
	}
	if last == 0 {
		return complete.Args{}
	}
	return complete.Args{All: words[1:], Completed: words[1:last], Last: words[last], LastCompleted: words[last-1]}
}

// addValues puts some values into the completions of a verb and of those under it.
func addValues(command *complete.Command, verb string, all map[string][]string) {
	for flag := range command.GlobalFlags {
		for _, key := range []string{flag, verb + " " + flag} {
			if values, ok := all[key]; ok {
				command.GlobalFlags[flag] = complete.PredictSet(values...)
			}
		}
	}
	if values, ok := all[verb]; ok {
		command.Args = complete.PredictFunc(func(typed complete.Args) []string {
			if slices.ContainsFunc(typed.Completed, func(word string) bool { return slices.Contains(values, word) }) {
				return nil
			}
			return values
		})
	}
	for name, sub := range command.Sub {
		addValues(&sub, strings.TrimSpace(verb+" "+name), all)
		command.Sub[name] = sub
	}
}
