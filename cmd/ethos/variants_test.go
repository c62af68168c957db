package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ethos/internal/source/sourcetest"
)

// offsets count the line ends that a file has.
var offsets = regexp.MustCompile(`(start|end)":\d+`)

// The inputs of build are tried without a store, in source/formats.
func TestEveryVerbReadsItsFilesHoweverTheyAreSaved(t *testing.T) {
	const (
		raise = "We must raise the minimum wage, as the café does."
		kills = "A higher minimum wage kills jobs."
		two   = `"` + raise + `",pro` + "\n"
	)
	w := builtFrom(t, verrand)
	w.ethos("correct", "set", "--person", "Ada Quillfern", "--topic", "gun control", "--stance", "none", "--author", "Zoé")
	for _, c := range []struct{ command, name, content, want string }{
		{"classify", "texts.csv", "id,topic,text\na,minimum wage,\"" + raise + "\"\nb,minimum wage," + kills + "\n", `"id":"b","label"`},
		{"classify --topic wages", "alone.csv", "id,text\na,\"" + raise + "\"\nb," + kills + "\n", `"id":"b","label"`},
		{"classify", "texts.jsonl", `{"id":1,"topic":"minimum wage","text":"` + raise + `"}` + "\n" + `{"id":2,"topic":"zoos","text":"Ban zoos."}` + "\n", `"id":2,"label"`},
		{"classify --topic wages", "essay.txt", "On wages\n\n" + raise + "\n", `"text":"On wages"`},
		{"sameside", "pairs.csv", "id,topic,a,b,same\np,minimum wage,\"" + raise + "\"," + kills + ",false\nq,minimum wage," + kills + ",Raise it.,\n", `"id":"p","same":false`},
		{"sameside", "pairs.jsonl", `{"id":1,"topic":"minimum wage","a":"` + raise + `","b":"` + kills + `"}` + "\n", `"id":1,"same"`},
		{"quotes", "article.txt", "Wages to rise\n\n\"Wages must rise, and\nsoon,\" said Ada Okafor at the café.\n", `"speaker":"Ada Okafor"`},
		{"topics --topics", "topics.yaml", "- topic: cafés\n  claim: Cafés should open late\n", "Cafés should open late"},
		{"topics --topics", "related.csv", "DC,EC,type,label\nAtheism,Café culture,consistent,1\nTea,Coffee,contrastive,0\n", "afé culture"},
		{"eval --dump", "set.csv", "id,topic,text,label\na,minimum wage," + two + "b,minimum wage," + kills + ",con\n", `"label":"con"`},
		{"eval --dump", "ukp.csv", "topic,sentenceHash,set,sentence,annotation\nminimum wage,a,train," + two + "minimum wage,b,test," + kills + ",Argument_against\n", `"dataset":"ukp-sentential"`},
		{"eval --dump", "argq.csv", "argument,topic,set,stance_WA\n\"" + raise + "\",We should raise wages,train,1\n" + kills + ",We should raise wages,dev,-1\n", `"dataset":"ibm-argq-rank-30k"`},
		{"eval", "votes.csv", "wikidata,wikipedia_title,party,topic,stance\nQ900001,Ada Quillfern,Unité,capital punishment,con\nQ2,Bruno Marrowby,Blue,capital punishment,pro\n", `"right":2`},
		{"correct import", "list.jsonl", w.ethos("export", "corrections").out, `"added":0,"known":1`},
	} {
		t.Run(c.command+" "+c.name, func(t *testing.T) {
			ethos := func(content string, flags ...string) outcome {
				args := append(append(strings.Fields(c.command), w.file(c.name, content), "--json"), flags...)
				if c.command != "quotes" {
					args = append(args, "--db", w.db)
				}
				var out, log strings.Builder
				status := run(t.Context(), args, nil, &out, &log)
				return outcome{t, args, status, offsets.ReplaceAllString(out.String(), ""), log.String()}
			}
			want := ethos(c.content).is(succeeded).prints(c.want).out
			for _, v := range sourcetest.Variants(t, c.name, c.content) {
				got := ethos(v.Content)
				if v.Flag != "" {
					if strings.HasSuffix(c.command, "--topics") {
						v.Flag = "--topics-encoding"
					}
					got.is(failed).warns(v.Flag)
					got = ethos(v.Content, v.Flag, v.Value)
				}
				if got.status != succeeded || got.out != want {
					t.Errorf("%s gives\n%.600s%s\nwant\n%.600s", v.Name, got.out, got.log, want)
				}
			}
		})
	}
}

func TestEveryFlagThatAMessageNamesIsOnItsVerb(t *testing.T) {
	w := newWorkspace(t)
	topics := w.file("topics.yaml", "- topic: caf\xe9s\n  claim: Caf\xe9s should open late\n")
	seeds := w.file("seeds.csv", "Label;Concept;Category\nP;Atheism;Caf\xe9 atheists\n")
	set := w.file("set.csv", "text,topic,label,split\nThe caf\xe9 helps us.,trams,pro,train\nIt harms us.,trams,con,train\nIt helps.,trams,pro,test\nIt harms.,trams,con,test\n")
	trial := w.file("trial.yaml", "title: Caf\xe9\ndata: set.csv\nrows:\n  - family: bag\n")
	for _, c := range []struct {
		flag string
		args []string
	}{
		{"--topics-encoding", buildArgs("--topics", topics)},
		{"--encoding", buildArgs("--seeds", seeds)},
		{"--encoding", []string{"train", set, "--family", "bag", "--out", filepath.Join(w.dir, "bag")}},
		{"--encoding", []string{"eval", trial, "--data", w.dir}},
	} {
		w.exits(failed, c.args...).warns("windows-1252", "see "+c.flag)
		w.ethos(append(c.args, c.flag, "windows-1252")...)
	}
	w.ethos("topics").prints("Cafés should open late")
	w.exits(misused, "classify", "--encoding", "ansi").warns("windows-1252")
}
