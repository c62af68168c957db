// Package dataset reads labelled texts: the published argument sets, a user's
// table and a store's own evidence. It also draws pairs from them, and keeps
// test texts and subjects out of training.
package dataset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// The splits of a set.
const (
	Train = "train"
	Dev   = "dev"
	Test  = "test"
)

// Item is one labelled text, or pair of texts. Its Topic is named as in the set,
// has the claim that pro agrees with, and is shared by that topic's items.
type Item struct {
	model.Sample
	// ID is the same in every reading of the same files.
	ID string
	// Split is Train, Dev, Test or "".
	Split string
	// Splits has the item's place in the set's other official divisions, such as
	// AURC's "in-domain" and "cross-domain". One that leaves the item out is absent.
	Splits map[string]string
	// Term is the phrase by which the text was matched to its topic.
	Term string
}

// Set is the items of one task.
type Set struct {
	Name  string
	Task  model.Task
	Items []Item
}

// Samples returns what a learner sees of some items.
func Samples(items []Item) []model.Sample {
	samples := make([]model.Sample, len(items))
	for i, it := range items {
		samples[i] = it.Sample
	}
	return samples
}

// Options settle what a set's files cannot.
type Options struct {
	// Topics gives known topics their claims and terms. Nil is the built-in catalogue.
	Topics *topic.Catalogue `json:"-" yaml:"-"`
	// Part picks among the sets that one folder holds.
	Part string `json:"part,omitempty" yaml:"part"`

	// The rest is for a user's table. Task is by default told from its columns.
	Task        model.Task `json:"task,omitempty" yaml:"task"`
	TextColumn  string     `json:"text_column,omitempty" yaml:"text_column"`
	OtherColumn string     `json:"other_column,omitempty" yaml:"other_column"`
	LabelColumn string     `json:"label_column,omitempty" yaml:"label_column"`
	TopicColumn string     `json:"topic_column,omitempty" yaml:"topic_column"`
	SplitColumn string     `json:"split_column,omitempty" yaml:"split_column"`
	// Topic is that of the rows which name none.
	Topic string `json:"topic,omitempty" yaml:"topic"`
	// Labels says what the table's own labels mean: {"0": "con", "1": "pro"}.
	Labels   map[string]string `json:"labels,omitempty" yaml:"labels"`
	Sheet    string            `json:"sheet,omitempty" yaml:"sheet"`
	Encoding string            `json:"encoding,omitempty" yaml:"encoding"`
}

// kind is a published set.
type kind struct {
	name string
	task model.Task
	// is recognises the files that hold its texts.
	is func(file) bool
	// parts are the values of Options.Part, the default first.
	parts []string
	// read adds one file's items.
	read func(*reading, file) error
}

var kinds = []kind{
	{"ukp-sentential", model.Sentence, headed("topic", "sentencehash", "annotation"), nil, (*reading).ukp},
	{"aurc", model.Spans, headed("sentencehash", "mergedsegments"), nil, (*reading).aurc},
	{"ibm-argq-rank-30k", model.Sentence, headed("argument", "topic", "stancewa"), []string{"all", "unanimous"}, (*reading).argQ},
	{"ibm-kpa-2021", model.Sentence, isKPAArguments, nil, (*reading).kpa},
	{"ibm-claim-stance", model.Sentence, isClaimStance, nil, (*reading).claimStance},
	{"ibm-claims-evidence-2015", model.Sentence, isEvidence2015, []string{"evidence", "expert", "spans"}, (*reading).evidence2015},
	{"ibm-evidence-sentences", model.Sentence, headed("theconceptofthetopic", "candidate"), sideless, (*reading).evidenceSentences},
	{"webis-argquality20", model.Sentence, headed("topicid", "premise", "isargument"), sideless, (*reading).argQuality},
	{"procon20", model.Statement, starts(`"?(01|10)"?\t[^\t]*\?[^\t]*\t`), nil, (*reading).proCon},
	{"perspectrum", model.Sentence, named("perspectrum_with_answers_v1.0.json"), nil, (*reading).perspectrum},
	{"iam", model.Sentence, starts(`[CO]\t[^\t]+\t[^\t]*\t\d+_\d+\t(-1|0|1)\s`), []string{"stance", "claims"}, (*reading).iam},
	{"vast", model.Statement, isVAST, []string{"all", "natural"}, (*reading).vast},
	{"semeval2016-tweeteval", model.Statement, isTweetEval, nil, (*reading).tweetEval},
	{"webis-sameside-adversarial", model.Pair, isAdversarial, nil, (*reading).adversarial},
	{"webis-sameside", model.Pair, isSharedTask, []string{"within-topic", "cross-topic"}, (*reading).sharedTask},
	{"arguana", model.Statement, isArguAna, []string{"opening", "whole"}, (*reading).arguAna},
	{"economist-panels", model.Statement, isEconomists, []string{"substantial", "all"}, (*reading).economists},
	{"room-for-debate", model.Statement, isRoomForDebate, []string{"all", "sincere"}, (*reading).roomForDebate},
	{"valueeval", model.Statement, isValueEval, nil, (*reading).valueEval},
	{"ez-stance", model.Statement, isEZStance, nil, (*reading).ezStance},
	{"healthver", model.Statement, isHealthVer, nil, (*reading).healthVer},
	{"climate-fever", model.Statement, isClimateFever, []string{"all", "unanimous"}, (*reading).climateFever},
	{"gwsd", model.Statement, isGWSD, nil, (*reading).gwsd},
	{"touche", "", isTouche, nil, (*reading).touche},
	{"labelled", model.Statement, isLabelled, []string{"statements", "evidence"}, (*reading).labelled},
}

// reading is one call of Read.
type reading struct {
	ctx context.Context
	Options
	// files are all that the path holds, and own those of the set's kind.
	files, own []file
	topics     map[[2]string]*topic.Topic
	set        Set
}

func newReading(ctx context.Context, o Options) *reading {
	if o.Topics == nil {
		o.Topics = topic.Builtin()
	}
	return &reading{ctx: ctx, Options: o, topics: map[[2]string]*topic.Topic{}}
}

// Read reads a set's folder, archive or file, which it knows by its content. A
// bad row is an error, since a model quietly trained on part of its data is worse
// than none.
func Read(ctx context.Context, path string, o Options) (Set, error) {
	r := newReading(ctx, o)
	if err := r.read(path); err != nil {
		return Set{}, err
	}
	if len(r.set.Items) == 0 {
		return Set{}, fmt.Errorf("%s has no labelled texts%s", path, prefixed(" in the part ", r.Part))
	}
	if r.set.Task == model.Spans && !slices.ContainsFunc(r.set.Items, func(it Item) bool { return it.Spans != nil || it.Label == "" }) {
		return Set{}, fmt.Errorf(`%s marks no spans: add a column "spans", or pick another task`, path)
	}
	return r.set, nil
}

func (r *reading) read(path string) (err error) {
	if isStore(path) {
		return r.store(path)
	}
	if r.files, err = r.list(path); err != nil {
		return err
	}
	k, err := r.recognise(path)
	if err != nil {
		return err
	}
	if r.Part != "" && !slices.Contains(k.parts, r.Part) {
		return fmt.Errorf("%s has no part %q: its parts are %s", path, r.Part, cmp.Or(strings.TrimPrefix(strings.Join(k.parts, ", "), ", "), "none"))
	}
	if r.Part == "" && k.parts != nil {
		r.Part = k.parts[0]
		// A part's own file or folder needs no option.
		for _, part := range slices.Backward(k.parts) {
			if part != "" && slices.ContainsFunc(r.own, func(f file) bool { return f.part() == part }) {
				r.Part = part
			}
		}
	}
	if r.Part == "" && k.parts != nil {
		return fmt.Errorf("%s: %w", path, errSideless)
	}
	r.set = Set{Name: k.name, Task: k.task}
	for _, f := range r.own {
		if part := f.part(); part != "" && part != r.Part && slices.Contains(k.parts, part) {
			continue
		}
		if err := k.read(r, f); err != nil {
			return fmt.Errorf("%s: %w", f, err)
		}
	}
	return nil
}

func (r *reading) recognise(path string) (kind, error) {
	var found []kind
	var names []string
	for _, k := range kinds {
		if own := Where(r.files, k.is); own != nil {
			found, names, r.own = append(found, k), append(names, k.name), own
		}
	}
	// The 2015 set takes its sides from claim stance, which may lie beside it.
	if slices.Equal(names, []string{"ibm-claim-stance", "ibm-claims-evidence-2015"}) {
		found = found[1:]
	}
	switch len(found) {
	case 0:
		r.own = r.files
		name := filepath.Base(path)
		if len(r.files) == 1 {
			name = r.files[0].stem()
		}
		return kind{name: name, read: (*reading).table}, nil
	case 1:
		return found[0], nil
	}
	return kind{}, fmt.Errorf("%s holds several sets (%s): name the folder of one", path, strings.Join(names, ", "))
}

var errNoText = errors.New("the text is empty")

// add keeps an item, with the label and split as its file spells them.
func (r *reading) add(it Item, label, split string) (err error) {
	if strings.TrimSpace(it.Text) == "" {
		return errNoText
	}
	if it.Topic.Name == "" {
		return errors.New("the topic is empty")
	}
	if it.Label, err = labelOf(label, r.set.Task); err != nil {
		return err
	}
	if it.Split, err = splitOf(split); err != nil {
		return err
	}
	r.set.Items = append(r.set.Items, it)
	return nil
}

func item(id string, t *topic.Topic, text string) Item {
	return Item{ID: id, Sample: model.Sample{Input: model.Input{Topic: t, Text: text}}}
}

// contentID names a row that has no id by what it says, so that it keeps its
// name when its file is sorted or cut.
func contentID(cells ...string) string { return corpus.Digest(cells) }

// Where copies the values that keep accepts. It is nil if there are none.
func Where[T any](all []T, keep func(T) bool) (kept []T) {
	for _, v := range all {
		if keep(v) {
			kept = append(kept, v)
		}
	}
	return kept
}

func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}
