package main

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func verrandFiles(t *testing.T) []string {
	files, err := filepath.Glob(filepath.Join(verrand, "*"))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestInputsInAnyOrderGiveTheSameStore(t *testing.T) {
	want := builtFrom(t, verrand).everything()
	files := verrandFiles(t)
	for range 2 {
		w := newWorkspace(t)
		for _, file := range files {
			w.build(file)
		}
		w.holdsTheSameAs(want)
		slices.Reverse(files)
		builtFrom(t, files...).holdsTheSameAs(want)
	}
}

func TestTheSameInputTwiceChangesNothing(t *testing.T) {
	w := builtFrom(t, verrand)
	want := w.everything()
	w.build(verrand, filepath.Join(verrand, "quotes.csv")).prints("4 unchanged")
	w.holdsTheSameAs(want)
	moved := filepath.Join(w.dir, "moved")
	w.must(os.CopyFS(moved, os.DirFS(verrand)))
	w.build(moved)
	w.holdsTheSameAs(want)
	w.ethos("forget", verrand)
	w.holdsTheSameAs(want)
}

func TestAChangedFileReplacesItsRecords(t *testing.T) {
	w := newWorkspace(t)
	w.build(w.file("quotes.csv", "person,text\nGil Ashgrove,I oppose the death penalty because it is unjust.\nJo Tarrant,I strongly support lighthouses.\n"))
	changed := w.file("quotes.csv", "person,text\nGil Ashgrove,I support the death penalty because it is just.\n")
	w.build(changed)
	w.search("death penalty").lists("stance", "pro")
	w.search("lighthouses").lists("stance")
	w.holdsTheSameAs(builtFrom(t, changed).everything())
}

func TestTheNewestRevisionOfAPageWins(t *testing.T) {
	w := newWorkspace(t)
	w.build(w.wiki("new.xml", "2025", "Gil Ashgrove", "[[Category:1950 births]] [[Category:Anti-socialists]]"))
	w.build(w.wiki("old.xml", "2015", "Gil Ashgrove", "[[Category:1950 births]] [[Category:Socialists]]"))
	w.ethos("export", "stances").lists("topic stance", "socialism|con")
	w.ethos("forget", filepath.Join(w.dir, "new.xml"))
	w.ethos("export", "stances").lists("topic stance", "socialism|pro")
}

func TestForgetIsAsIfNeverRead(t *testing.T) {
	files := verrandFiles(t)
	w := builtFrom(t, verrand)
	whole := w.everything()
	w.exits(failed, "forget", files[0], "stranger.csv").warns("stranger.csv", "ethos inputs")
	w.holdsTheSameAs(whole)
	for i, file := range files {
		w.ethos("forget", file).prints("Forgot 1 file")
		w.holdsTheSameAs(builtFrom(t, slices.Delete(slices.Clone(files), i, i+1)...).everything())
		w.build(file)
	}
	w.ethos("forget", verrand, "--json").lists("inputs people statements", "0|0|0")
	w.holdsTheSameAs("")
	w.search("lighthouses").lists("id")
}

func TestAnArgumentsIDOutlivesRebuildsAndMerges(t *testing.T) {
	w := builtFrom(t, filepath.Join(verrand, "quotes.csv"))
	ids := map[string]string{}
	for _, r := range w.ethos("export", "arguments").records() {
		ids[r["id"].(string)] = r["person"].(string)
	}
	if len(ids) != 5 {
		t.Fatalf("the ids are %v, want 5", ids)
	}
	// Speakers become experts, and a better copy of one statement arrives.
	w.build(verrand)
	get := served(t, "serve", "--db", w.db)
	for id, person := range ids {
		get("/argument/"+id, http.StatusOK, person)
	}
	kept := slices.DeleteFunc(w.ethos("export", "arguments").rows("id"), func(id string) bool { return ids[id] == "" })
	if len(kept) < len(ids)-1 {
		t.Errorf("only %v of %v are still exported", kept, ids)
	}
}

// fuse is a context that is cancelled once it has been consulted some times, so
// that a build can be stopped at each stage without a clock.
type fuse struct {
	context.Context
	left   atomic.Int64
	cancel func()
}

func newFuse(parent context.Context, length int) *fuse {
	f := &fuse{}
	f.Context, f.cancel = context.WithCancel(parent)
	f.left.Store(int64(length))
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func (f *fuse) Done() <-chan struct{} {
	_ = f.Err()
	return f.Context.Done()
}

func TestAnInterruptedChangeResumesToTheSameStore(t *testing.T) {
	wiki := filepath.Join(verrand, "wiki.xml")
	for name, c := range map[string]struct{ before, command []string }{
		"build":  {nil, buildArgs(verrand)},
		"forget": {buildArgs(verrand), []string{"forget", wiki}},
	} {
		t.Run(name, func(t *testing.T) {
			prepared := func() workspace {
				w := newWorkspace(t)
				if c.before != nil {
					w.ethos(c.before...)
				}
				return w
			}
			whole := prepared()
			whole.ethos(c.command...)
			want := whole.everything()
			stops := 0
			for length := 0; ; length += 5 + length/2 {
				w := prepared()
				o := w.runWith(newFuse(t.Context(), length), "", c.command...)
				if o.status != succeeded {
					o.is(failed).warns("interrupted")
					w.ethos(c.command...)
					stops++
				}
				if w.holdsTheSameAs(want); o.status == succeeded || t.Failed() {
					break
				}
			}
			if stops < 5 {
				t.Errorf("it was stopped at only %d points", stops)
			}
		})
	}
}

const lighthouses = "- topic: lighthouses\n  claim: Lighthouses should be kept\n  terms: [lighthouse]\n"

func TestATopicsFileIsRemembered(t *testing.T) {
	w := newWorkspace(t)
	page := w.wiki("keeper.xml", "2025", "Gil Ashgrove", "Gil Ashgrove strongly supports lighthouses.\n[[Category:1950 births]]")
	w.build(verrand, page)
	topics := w.file("mine.yaml", lighthouses)
	// Statements are relabelled at once, but evidence needs its pages again.
	w.build("--topics", topics).warns("Build them again", "keeper.xml")
	w.ethos("export", "arguments", "--topic", "lighthouses").lists("claim stance", "Lighthouses should be kept|pro", "Lighthouses should be kept|con")
	fresh := builtFrom(t, verrand, page, "--topics", topics)
	w.must(os.Remove(topics))
	if o := w.build(verrand, page); strings.Contains(o.log, "Build them again") {
		t.Errorf("the inputs are still stale: %s", o.log)
	}
	w.ethos("export", "evidence", "--topic", "lighthouses").lists("person", "Gil Ashgrove")
	w.ethos("topics").prints("Lighthouses should be kept")

	w.exits(failed, buildArgs("--topics", w.file("broken.yaml", "- topic: kettles\n"))...).warns("broken.yaml", "claim")
	w.exits(failed, "build", "--model", "oracle").warns("oracle", "linear")
	w.holdsTheSameAs(fresh.everything())
}

func TestSeedsFiles(t *testing.T) {
	w := builtFrom(t, verrand)
	before := w.everything()
	seeds := w.file("seeds.csv", "\ufeffPerson,Topic,Stance\r\nAda Quillfern,Gun Control,con\r\nCleo Vantry,kettles,pro\r\nCleo Vantry,abortion,maybe\r\n")
	w.build("--seeds", seeds).warns("seeds.csv:4").prints("kettles")
	w.ethos("stance", "Quillfern", "gun control", "--json").lists("stance score source", "con|-1|seed").prints("She supports gun control.")
	w.ethos("forget", seeds)
	w.holdsTheSameAs(before)

	w.build(w.wiki("guild.xml", "2025", "Gil Ashgrove", "[[Category:1950 births]] [[Category:Members of the Lantern Guild]]"),
		"--seeds", w.file("ibm.csv", "Label,Concept,Category,URL\nC,Abortion,Category:Members of the Lantern Guild,\n"))
	w.ethos("stance", "Ashgrove", "--json").lists("topic stance source", "abortion|con|seed")
	w.exits(failed, buildArgs("--seeds", filepath.Join(w.dir, "absent.csv"))...).warns("absent.csv")
}
