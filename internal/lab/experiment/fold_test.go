package experiment

import (
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// runs are what each cell of an experiment would learn and be tested on.
func (l lab) runs(content string) (all []runData) {
	l.Helper()
	e, r := l.experiment(content), Runner{Root: l.dir}
	own, err := r.load(l.Context(), e.Data)
	l.must(err)
	for _, c := range e.cells(r.picks) {
		s, err := r.sets(l.Context(), e, c.row, own)
		l.must(err)
		one, err := e.runData(s, c)
		l.must(err)
		all = append(all, one)
	}
	return all
}

func (l runData) training() []dataset.Item {
	return slices.Concat(slices.Concat(l.first...), l.learn, l.check)
}

// repeated has every fourth text a second time: in capitals, with another
// topic, person and split.
func repeated() dataset.Set {
	set := invented(model.Evidence, 400, corpus.Pro, corpus.Con)
	for i := 0; i < 400; i += 4 {
		x, next := set.Items[i], set.Items[i+1]
		x.ID, x.Text, x.Topic, x.Person, x.Split = x.ID+"b", strings.ToUpper(x.Text)+" !", next.Topic, next.Person, next.Split
		set.Items = append(set.Items, x)
	}
	return set
}

func TestNoProtocolLetsATestTextTopicOrPersonIntoTraining(t *testing.T) {
	l := newLab(t, repeated())
	words := func(s string) string { return strings.ToLower(strings.TrimSuffix(s, " !")) }
	for _, setting := range []string{
		"protocol: split", `protocol: "7:2:1"`, "protocol: cross-topic", "protocol: cross-expert", "protocol: cross-topic, folds: [ferry, Bridge]",
		"protocol: split, pairs: {learn: 20, test: 12}", "protocol: cross-topic, pairs: {learn: 20, test: 12}",
	} {
		for _, fold := range l.runs("{data: set.jsonl, rows: [{family: bag}], " + setting + "}") {
			if len(fold.check) == 0 {
				t.Errorf("%s: there is nothing to stop on", setting)
			}
			for _, x := range fold.training() {
				for _, y := range fold.test {
					texts := []string{words(y.Text), words(y.Other)}
					if slices.Contains(texts, words(x.Text)) || x.Other != "" && slices.Contains(texts, words(x.Other)) ||
						strings.Contains(setting, "topic") && (topicOf(x) == topicOf(y) || strings.Contains(words(x.Text), topicOf(y))) ||
						strings.Contains(setting, "expert") && x.Person == y.Person {
						t.Fatalf("%s: %+v is learnt and %+v is tested", setting, x.Sample, y.Sample)
					}
				}
			}
		}
	}
}

func TestNothingOfTheTestComesInThroughAnotherSet(t *testing.T) {
	own := invented(model.Sentence, 200, corpus.Labels[:]...)
	guns, tested := topic.Phrase("gun control", ""), ""
	for i, x := range own.Items {
		if topicOf(x) == "ferry" {
			if own.Items[i].Topic = guns; x.Split == dataset.Test {
				tested = x.Text
			}
		}
	}
	side := func(name, text string) dataset.Item {
		return dataset.Item{ID: text, Sample: model.Sample{Input: model.Input{Topic: topic.Phrase(name, ""), Text: text}, Label: corpus.Pro}}
	}
	l := newLab(t, own)
	l.set("first.jsonl", dataset.Set{Task: model.Sentence, Items: []dataset.Item{
		side("We should abolish the right to keep and bear arms", "Fewer people would die."),
		side("zoos", "Keepers should not need handguns."),
		side("zoos", strings.ToUpper(tested)+"."),
		side("zoos", "An orchard would feed the apes."),
		side("zoos", "They save rare animals."),
	}})
	l.set("further.jsonl", dataset.Set{Task: model.Sentence, Items: []dataset.Item{side("orchard", "Apples are cheap.")}})
	fold := l.runs(`{data: set.jsonl, protocol: cross-topic, folds: [gun control], tests: {further: further.jsonl},
  rows: [{family: tunable, first: [first.jsonl]}]}`)[0]
	if first := fold.first[0]; len(first) != 1 || first[0].Text != "They save rare animals." {
		t.Errorf("learnt first: %+v", dataset.Samples(first))
	}
	for split, part := range map[string][]dataset.Item{dataset.Train: fold.learn, dataset.Dev: fold.check, dataset.Test: fold.test} {
		for _, x := range part {
			if x.Split != split || topicOf(x) == "orchard" || (topicOf(x) == "gun control") != (split == dataset.Test) {
				t.Errorf("the %s part has a %s text on %s", split, x.Split, topicOf(x))
			}
		}
	}
}

func TestFiveFoldsTestEachItemOnceAndSevenTwoOneKeepsItsShares(t *testing.T) {
	l := newLab(t, repeated())
	for _, protocol := range []string{CrossTopic, CrossExpert} {
		tested, total := map[string]bool{}, 0
		for _, fold := range l.runs("{data: set.jsonl, rows: [{family: bag}], protocol: " + protocol + "}") {
			for _, x := range fold.test {
				tested[x.ID] = true
			}
			total += len(fold.test)
		}
		if len(tested) != 500 || total != 500 {
			t.Errorf("%s tests %d items, %d times in all", protocol, len(tested), total)
		}
	}
	p := l.runs(`{data: set.jsonl, rows: [{family: bag}], protocol: "7:2:1"}`)[0]
	if len(p.learn) != 350 || len(p.check) != 100 || len(p.test) != 50 {
		t.Errorf("got %d:%d:%d", len(p.learn), len(p.check), len(p.test))
	}
}
