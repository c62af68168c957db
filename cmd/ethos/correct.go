package main

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"ethos/internal/app/correct"
	"ethos/internal/corpus"
	"ethos/internal/search"
)

type correctVerb struct {
	Set    correctSet    `cmd:"" help:"Correct an argument's side or speaker, or a person's stance."`
	List   correctList   `cmd:"" default:"withargs" help:"List the corrections, oldest first."`
	Undo   correctUndo   `cmd:"" help:"Take a correction back."`
	Import correctImport `cmd:"" help:"Add the corrections that 'ethos export corrections' wrote."`
}

func (*correctVerb) Help() string {
	return `Corrections outlast every build. Without a command, it lists them.

Examples:
  ethos correct set 1f0c9a7be2d45a61-gun-control --side con
  ethos correct list`
}

type correctSet struct {
	Argument string `arg:"" optional:"" help:"The argument's id, from search --json or the address of its page. A stance needs none."`
	storeFlag
	jsonFlag
	Side       corpus.Label `group:"What is wrong (give one)" default:"" enum:",pro,con" placeholder:"pro|con" help:"The side that the words take."`
	NoArgument bool         `group:"What is wrong (give one)" help:"The words take no side on the claim."`
	Speaker    string       `group:"What is wrong (give one)" placeholder:"NAME" help:"Who did say the words."`
	NotTheirs  bool         `group:"What is wrong (give one)" help:"The words are not this person's, and nobody is named."`
	Stance     corpus.Label `group:"What is wrong (give one)" default:"" enum:",pro,con,none" placeholder:"pro|con|none" help:"The stance of --person on --topic."`

	Person string `placeholder:"NAME" help:"Whose stance it is."`
	Topic  string `placeholder:"NAME" help:"The topic of a stance, or of an argument outside the catalogue."`
	Claim  string `help:"The claim, where the search had one of its own."`
	Note   string `help:"Why. Readers see it."`
	Author string `placeholder:"NAME" help:"Who makes the correction."`
}

func (*correctSet) Help() string {
	return `Examples:
  ethos correct set 1f0c9a7be2d45a61-gun-control --side con --note "ironic"
  ethos correct set 1f0c9a7be2d45a61-gun-control --speaker "Mara Quill"
  ethos correct set --person "Mara Quill" --topic "gun control" --stance none`
}

func (v *correctSet) Run(c *console) error {
	r := correct.Request{Argument: v.Argument, Person: v.Person, Topic: v.Topic, Claim: v.Claim,
		Label: cmp.Or(v.Side, v.Stance), Speaker: v.Speaker, Note: v.Note, Author: v.Author}
	kinds := 0
	for kind, given := range map[corpus.Fault]bool{
		corpus.WrongSide: v.Side != "", corpus.NoArgument: v.NoArgument, corpus.WrongSpeaker: v.Speaker != "" || v.NotTheirs, corpus.WrongStance: v.Stance != "",
	} {
		if given {
			r.Kind, kinds = kind, kinds+1
		}
	}
	switch {
	case kinds != 1 || v.Speaker != "" && v.NotTheirs:
		return usageError{errors.New("say what is wrong with one of --side, --no-argument, --speaker, --not-theirs and --stance")}
	case v.Stance != "" && (v.Argument != "" || v.Person == "" || v.Topic == ""):
		return usageError{errors.New("--stance needs --person and --topic, and no argument's id")}
	case v.Stance == "" && (v.Argument == "" || v.Person != ""):
		return usageError{errors.New("give the argument's id; --person goes only with --stance")}
	}
	return v.query(c, func(e *search.Engine) error {
		made, err := correct.Set(c.ctx, e, r)
		if err != nil {
			return err
		}
		if s := made.Speaker; s != nil && !s.Expert {
			c.warn("No source says who %s is, so they are shown as only a name.", s.Person)
		}
		return printCorrections(c, v.JSON, made)
	})
}

func printCorrections(c *console, asJSON bool, corrections ...corpus.Correction) error {
	if asJSON {
		return printJSON(c, corrections...)
	}
	for _, x := range corrections {
		c.print("%s  %s", x.ID, correct.Describe(x))
		if x.Text != "" {
			c.print("  “%s”", oneLine(x.Text))
		}
		c.print("  %s", joinFacts(string(x.Standing.State), x.Standing.Reason, x.Made.Format("2006-01-02"), x.Author, x.Note))
	}
	return nil
}

type correctList struct {
	storeFlag
	jsonFlag
	Dormant bool `help:"Only those whose target the store lacks."`
}

func (*correctList) Help() string { return "Example:\n  ethos correct list --dormant" }

func (v *correctList) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		all, err := correct.List(c.ctx, e.Store())
		if err != nil {
			return err
		}
		if len(all) == 0 {
			c.warn("There are no corrections. See `ethos correct set --help`.")
		}
		return printCorrections(c, v.JSON, slices.DeleteFunc(all, func(x corpus.Correction) bool { return v.Dormant && x.Standing.State != corpus.Dormant })...)
	})
}

type correctUndo struct {
	ID string `arg:"" help:"The correction's id, as the list has it."`
	storeFlag
	jsonFlag
}

func (*correctUndo) Help() string { return "Example:\n  ethos correct undo 975fb9f925" }

func (v *correctUndo) Run(c *console) error {
	return v.query(c, func(e *search.Engine) error {
		undone, err := correct.Undo(c.ctx, e.Store(), v.ID)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, undone)
		}
		c.print("Undone: %s", correct.Describe(undone))
		return nil
	})
}

type correctImport struct {
	File string `arg:"" optional:"" help:"The list (default: standard input)."`
	storeFlag
	jsonFlag
	encodingFlag
}

func (*correctImport) Help() string {
	return "Example:\n  ethos export corrections | ethos correct import --db other.db"
}

func (v *correctImport) Run(c *console) error {
	return c.read(v.File, v.Encoding, func(list io.Reader) error { return v.add(c, list) })
}

func (v *correctImport) add(c *console, list io.Reader) error {
	return v.query(c, func(e *search.Engine) error {
		n, err := correct.Import(c.ctx, e.Store(), list)
		if err != nil {
			return err
		}
		if v.JSON {
			return printJSON(c, n)
		}
		c.print("Added %s, %d of them dormant. The store had %d already.", count(n.Added, "correction"), n.Dormant, n.Known)
		return nil
	})
}
