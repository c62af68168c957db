package train

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/nn/tensor"
	"ethos/internal/text/topic"
)

func spanTexts(x model.Sample) (all []string) {
	for _, s := range x.Spans {
		all = append(all, string(s.Label)+" "+x.Text[s.Start:s.End])
	}
	return all
}

func TestWrittenSentencesLoseTheirMarks(t *testing.T) {
	got := written("A note.\n# ferry | The ferry should stay | The ferry should go\nThough [-it costs a café’s rent-], [+it cuts traffic+].\nIt sails at noon.\n")
	if len(got) != 2 || got[0].Text != "Though it costs a café’s rent, it cuts traffic." || got[0].Label != corpus.Con || got[1].Label != corpus.None ||
		!slices.Equal(spanTexts(got[0]), []string{"con it costs a café’s rent", "pro it cuts traffic"}) {
		t.Errorf("got %+v", got)
	}
	for _, x := range written(writtenText) {
		if strings.Contains(x.Text, "[+") || strings.Contains(x.Text, "-]") || len(builtinClaims().of(x.Topic).reversed) == 0 {
			t.Errorf("%q has a stray mark, or its topic no opposite claim", x.Text)
		}
	}
}

func TestAMotionAgainstAThingIsReversedByItsBarePhrase(t *testing.T) {
	ban, adopt := claims{}.of(topic.Phrase("x", "We should ban kites")), claims{}.of(topic.Phrase("x", "We should adopt kites"))
	if !slices.Contains(ban.reversed, "We should support kites") || ban.reworded != nil ||
		!slices.Equal(adopt.reworded, []string{"We should support kites"}) || !slices.Equal(adopt.reversed, []string{"We should not adopt kites"}) {
		t.Errorf("got %+v and %+v", ban, adopt)
	}
}

func TestJoinedSentencesHoldBothSidesAndReverseWhole(t *testing.T) {
	c, ferry := spanSet{random: rand.New(rand.NewPCG(1, 1))}, topic.Phrase("ferry", "")
	for label, text := range map[corpus.Label]string{corpus.Pro: "It cuts traffic", corpus.Con: "Él pays for it"} {
		c.arguments = append(c.arguments, model.Sample{Input: model.Input{Topic: ferry, Text: text}, Label: label})
	}
	joined := c.joined()[0]
	reversed := opposite(joined)
	if got := slices.Sorted(slices.Values(spanTexts(joined))); !slices.Equal(got, []string{"con él pays for it", "pro it cuts traffic"}) {
		t.Errorf("%q has %q", joined.Text, got)
	}
	if !slices.Contains(spanTexts(reversed), "con it cuts traffic") || reversed.Label != joined.Label.Opposite() {
		t.Errorf("reversed it is %+v", reversed)
	}
}

func TestEachTopicsSidesAreEvenedOut(t *testing.T) {
	var all []model.Sample
	for name, counts := range map[string][2]int{"ferry": {30, 10}, "bridge": {50, 2}, "tunnel": {9, 0}} {
		in := model.Input{Topic: topic.Phrase(name, "")}
		all = slices.Concat(all, slices.Repeat([]model.Sample{{Input: in, Label: corpus.Pro}}, counts[0]), slices.Repeat([]model.Sample{{Input: in, Label: corpus.Con}}, counts[1]))
	}
	got := map[string]int{}
	for _, x := range evened(all, rand.New(rand.NewPCG(1, 1))) {
		got[x.Topic.Name+" "+string(x.Label)]++
	}
	if !maps.Equal(got, map[string]int{"ferry pro": 20, "ferry con": 20, "bridge pro": 6, "bridge con": 6}) {
		t.Errorf("drew %v", got)
	}
}

func TestTheSpansModelTrainsOnThePublishedSetsAndOpens(t *testing.T) {
	const data = "../../../../shared/data"
	if _, err := os.Stat(data); err != nil {
		t.Skip("the shared data is absent")
	}
	o := EncoderOptions{
		Data: verbFolder(t), Arguments: filepath.Join(data, "arguments"), Out: t.TempDir(), Base: encodertest.Checkpoint(t, "bert", nil),
		Rank: 1, Epochs: 1, Rate: 1e-2, BatchSize: 256, Precision: tensor.Int8, Topics: topic.Builtin(),
	}
	s, err := o.trainingSet(t.Context(), ukpSubjects...)
	if err != nil {
		t.Fatal(err)
	}
	c := spanSet{topics: o.Topics, random: rand.New(rand.NewPCG(1, 1))}
	if err := c.gather(t.Context(), s, o.Arguments); err != nil {
		t.Fatal(err)
	}
	epoch := c.epoch()
	for _, l := range epoch {
		if words := strings.ToLower(l.Topic.Claim + " " + l.Text); strings.Contains(words, "cannabis") || strings.Contains(words, "death penalty") {
			t.Fatalf("a subject of UKP is taught: %s", words)
		}
	}
	if len(c.marked) < 6000 {
		t.Errorf("only %d marked sentences were found", len(c.marked))
	}
	if err := o.fitLearner(t.Context(), model.Spans, [][]model.Sample{epoch[:300]}, nil); err != nil {
		t.Fatal(err)
	}
	if m, err := registry.OpenTask(t.Context(), o.Out, model.Spans); err != nil || m == nil {
		t.Errorf("the folder opens as %v (%v)", m, err)
	}
}
