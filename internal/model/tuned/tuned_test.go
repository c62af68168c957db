package tuned

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/tokenizer"
	"ethos/internal/nn/tokenizer/tokenizertest"
	"ethos/internal/text/topic"
)

func TestWindow(t *testing.T) {
	for name, c := range map[string]struct {
		terms, person []int
		want          int
	}{
		"no term":                      {nil, []int{70}, 0},
		"centred on the term":          {[]int{50}, nil, 45},
		"at the start":                 {[]int{1}, nil, 0},
		"at the end":                   {[]int{99}, nil, 90},
		"most terms":                   {[]int{10, 60, 64}, nil, 57},
		"person and term beat terms":   {[]int{10, 11, 12, 60}, []int{55}, 53},
		"person too far from the term": {[]int{50}, []int{2}, 45},
	} {
		if got := window(100, 10, c.terms, c.person); got != c.want {
			t.Errorf("%s: starts at %d, want %d", name, got, c.want)
		}
	}
}

func TestSequenceHoldsClaimPersonAndTermOfALongText(t *testing.T) {
	dir := t.TempDir()
	if err := tokenizertest.WriteWordPiece(dir, strings.Fields("filler okafor ada opposed conscription military service compulsory")); err != nil {
		t.Fatal(err)
	}
	tokens, err := tokenizer.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	filler := strings.Repeat("filler ", 400)
	in := model.Input{Topic: topic.Builtin().Lookup("conscription"), Person: "Ada Okafor", Text: filler + "Okafor opposed conscription " + filler}
	for task, named := range map[model.Task]bool{model.Evidence: true, model.Statement: false} {
		s := Reader{tokens}.Sequence(task, in, in.Topic.Claim)
		has := func(word string) bool { return slices.Contains(s.IDs, tokens.Encode(word)[0].ID) }
		if len(s.IDs) > textTokens+claimTokens+3 || !has("opposed") || !has("compulsory") || has("ada") != named {
			t.Errorf("%s: got %v", task, s.IDs)
		}
	}
}

func TestCalibrateUndoesOverconfidence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var opinions []Opinion
	var gold []corpus.Label
	for range 1500 {
		o := Opinion{Logits: [3]float64{3 * random.NormFloat64(), 3 * random.NormFloat64(), 3 * random.NormFloat64()}, First: corpus.Scores{Pro: 0.2, Con: 0.2, None: 0.6}}
		truth, label := Calibration{Encoder: 0.5}.Scores(o), corpus.None
		if draw := random.Float64(); draw < truth.Pro {
			label = corpus.Pro
		} else if draw < truth.Pro+truth.Con {
			label = corpus.Con
		}
		opinions, gold = append(opinions, o), append(gold, label)
	}
	if c := Calibrate(opinions, gold, false); math.Abs(c.Encoder-0.5) > 0.06 || c.First != 0 {
		t.Errorf("got %+v, want the logits halved", c)
	}
}

func TestFirstPassNeverShowsAlone(t *testing.T) {
	b := Blending{Sure: 0.9, Taught: Calibration{Encoder: 1}, Learnt: Calibration{Encoder: 1}}
	o := Opinion{Logits: [3]float64{0, 5, 0}, First: corpus.Scores{Pro: 0.99, None: 0.01}}
	if got := b.Scores(o, Taught).Label(); got != corpus.Con {
		t.Errorf("a sure side of the first pass gave %s", got)
	}
	o.First = corpus.Scores{Pro: 0.05, None: 0.95}
	if taught, fresh := b.Scores(o, Taught).Label(), b.Scores(o, Unseen).Label(); taught != corpus.None || fresh != corpus.Con {
		t.Errorf("a sure aside gave %s on a taught claim and %s on a new one", taught, fresh)
	}
}

func TestAnUnseenClaimGetsItsOwnCalibration(t *testing.T) {
	b := Blending{Learnt: Calibration{Encoder: 1}, Unseen: Calibration{Encoder: 0.5}}
	m := Manifest{Learnt: []string{"Zoos should be banned"}}
	confidence := func(claim string) float64 {
		return b.Scores(Opinion{Logits: [3]float64{3, 0, 0}}, m.Knows(model.Input{Topic: topic.Phrase("zoos", claim)})).Pro
	}
	if learnt, unseen := confidence("Zoos should be banned"), confidence("Zoos teach"); learnt < 0.9 || unseen > 0.7 {
		t.Errorf("got %.2f on the learnt claim and %.2f on the unseen one", learnt, unseen)
	}
}

func TestBadManifestsAreRefused(t *testing.T) {
	for content, want := range map[string]string{`{"format": 99, "base": {}}`: "newer ethos", `{"format"`: "damaged", `{}`: "ethos train"} {
		_, err := ReadManifest(fstest.MapFS{ManifestFile: {Data: []byte(content)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}
