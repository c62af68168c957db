package train

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/tuned"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/nn/tensor"
	"ethos/internal/text/topic"
)

var verbs = map[corpus.Label]string{corpus.Pro: "cherish", corpus.Con: "detest", corpus.None: "mention"}

// verbFolder writes texts whose side is in their verb. Its topics have no
// reversed claims, which a tiny network could not read.
func verbFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	var rows strings.Builder
	for person := range 40 {
		for _, name := range []string{"fracking", "term limits", "filibuster", "eugenics"} {
			for _, label := range corpus.Labels {
				x := Example{ID: fmt.Sprint(person, name, label), Topic: name, Person: fmt.Sprint("Person ", person), Split: "train", Label: label, Text: "we " + verbs[label] + " " + name}
				if err := json.NewEncoder(&rows).Encode(x); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	files := map[string]string{"statements.jsonl": rows.String(), "evidence.jsonl": rows.String(), "topics.tsv": "topic\tuntaught\neugenics\tyes\nfracking\tno\n"}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestSyllabusKeepsOutBarredTopicsAndCheckedPeople(t *testing.T) {
	s, err := newSyllabus(t.Context(), verbFolder(t), topic.Builtin(), 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range slices.Concat(s.learn, s.check) {
		if l.Topic == "eugenics" || l.Topic == s.leftOut[0] {
			t.Fatalf("a lesson is on %s", l.Topic)
		}
	}
	if len(s.apart) == 0 || slices.ContainsFunc(s.apart, func(l lesson) bool { return l.Topic != s.leftOut[0] }) {
		t.Errorf("the %d lessons kept apart are not those on %s", len(s.apart), s.leftOut[0])
	}
	for _, checked := range s.check {
		if slices.ContainsFunc(s.learn, func(l lesson) bool { return l.Person == checked.Person }) {
			t.Fatalf("%s is both learnt from and checked on", checked.Person)
		}
	}
	if !s.barred.In("Eugenics is an outrage") || s.barred.In("Zoos are cruel") {
		t.Error("another set's texts are not screened for barred topics")
	}
}

func TestEncoderTrainsAModelThatOpensAndAnswers(t *testing.T) {
	words := strings.Fields("we cherish detest mention fracking term limits filibuster should")
	o := EncoderOptions{
		Data: verbFolder(t), Out: t.TempDir(), Base: encodertest.Checkpoint(t, "bert", words), Rank: 4, Epochs: 6, Rate: 1e-2, BatchSize: 16,
		Precision: tensor.Int8, Seed: 1, Topics: topic.Builtin(), Log: io.Discard,
	}
	if err := Encoder(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	again := o
	again.Base, again.From, again.Out, again.Epochs = "", o.Out, t.TempDir(), 0
	if err := Encoder(t.Context(), again); err != nil {
		t.Fatal(err)
	}
	// The first pass does not know the claim in this spelling, so the encoder answers alone.
	claim := topic.Phrase("fracking", strings.ToUpper(o.Topics.Lookup("fracking").Claim))
	var ids []string
	for _, dir := range []string{o.Out, again.Out} {
		m, err := registry.Open(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		ids = append(ids, m.ID())
		for label, verb := range verbs {
			got, err := m.Predict(t.Context(), model.Statement, []model.Input{{Topic: claim, Text: "we " + verb + " fracking"}})
			if err != nil || got[0].Label() != label {
				t.Errorf("%s: got %+v (%v), want %s", verb, got, err, label)
			}
		}
	}
	if ids[0] != ids[1] {
		t.Error("calibrating again changed the model, so a store would label everything again")
	}
}

func TestReversedClaimsFlipTheLabel(t *testing.T) {
	words := strings.Fields("abolished wrong used executed support")
	e, err := tuned.LoadEncoder(encodertest.Checkpoint(t, "bert", words), encoder.Tuning{Outputs: tuned.Outputs}, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	drill := newDrill(e.Reader, topic.Builtin(), 1)
	l := lessons(model.Statement, []Example{{Topic: "capital punishment", Text: "Hang them.", Label: corpus.Pro}}, topic.Builtin())[0]
	flipped := 0
	for range 200 {
		x := drill.varied(l)
		reversed := slices.Contains(x.IDs, e.Encode("abolished")[0].ID) || slices.Contains(x.IDs, e.Encode("wrong")[0].ID)
		if con := x.Targets[0].Shares[1] == 1; con != reversed {
			t.Fatalf("reversed is %v and con is %v", reversed, con)
		} else if con {
			flipped++
		}
	}
	if flipped < 30 || flipped > 80 {
		t.Errorf("%d of 200 claims were reversed", flipped)
	}
}

func TestEveryRewordedClaimIsOfACatalogueTopic(t *testing.T) {
	for _, line := range slices.Collect(strings.Lines(claimsTable))[1:] {
		if cells := strings.Split(line, "\t"); len(cells) != 4 || topic.Builtin().Lookup(cells[0]) == nil {
			t.Errorf("bad row %q", line)
		}
	}
}

func TestPolicyShowsOnlyWhatIsRightEnough(t *testing.T) {
	var gold []corpus.Label
	var scores []corpus.Scores
	for i := range 100 { // 0.95 is right 19 times in 20, and 0.6 three times in five
		gold = append(gold, []corpus.Label{corpus.Pro, corpus.None}[i/95], []corpus.Label{corpus.Pro, corpus.None}[i/60])
		scores = append(scores, corpus.Scores{Pro: 0.95, None: 0.05}, corpus.Scores{Pro: 0.6, None: 0.4})
	}
	want := corpus.Policy{Show: 0.61, StanceWeight: usualStanceWeight}
	if got := fitPolicy(gold, scores, make([]float64, len(gold))); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
