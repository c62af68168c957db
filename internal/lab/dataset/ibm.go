package dataset

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"ethos/internal/source/table"
)

func (r *reading) argQ(f file) error {
	seen := map[string]int{}
	return r.rows(f, quoted(','), nil, func(row row) error {
		claim, text := row.get("topic"), row.get("argument")
		id := numbered(seen, contentID(claim, text))
		if r.Part == "unanimous" && table.ValueKey(row.get("stancewaconf")) != "1" {
			return nil
		}
		return r.add(item(id, r.claimTopic(claim), text), row.get("stancewa"), row.get("set"))
	})
}

var isClaimStance = headed("topictext", "claimsstance", "claimsclaimcorrectedtext")

func (r *reading) claimStance(f file) error {
	return r.rows(f, quoted(','), nil, func(row row) error {
		it := item(row.get("claimsclaimid"), r.claimTopic(row.get("topictext")), row.get("claimsclaimcorrectedtext"))
		return r.add(it, row.get("claimsstance"), row.get("split"))
	})
}

// sideless are the parts of a set that marks arguments but not their sides. It
// has no default, so that nobody learns sides from it by mistake.
var sideless = []string{"", "detection", "unlabelled"}

var errSideless = errors.New(`this set has no sides, only argument or not: pick the part "detection", in which every argument is pro, or "unlabelled" for the texts alone`)

// addSideless keeps a text that is or is not an argument.
func (r *reading) addSideless(it Item, isArgument, split string) error {
	reasoned, err := truth(isArgument)
	if err != nil {
		return err
	}
	it.Reasoned = &reasoned
	if err := r.add(it, map[bool]string{true: "pro", false: "none"}[reasoned], split); err != nil {
		return err
	}
	if r.Part == "unlabelled" {
		r.set.Items[len(r.set.Items)-1].Label = ""
	}
	return nil
}

func (r *reading) evidenceSentences(f file) error {
	seen := map[string]int{}
	return r.rows(f, quoted(','), nil, func(row row) error {
		claim, text := row.get("topic"), row.raw("candidate")
		it := item(numbered(seen, contentID(claim, text)), r.claimTopic(claim), text)
		it.Term = row.get("theconceptofthetopic")
		return r.addSideless(it, row.get("label"), f.split())
	})
}

var isKPAArguments = headed("argid", "argument", "topic", "stance")

func (r *reading) kpa(f file) error {
	return r.rows(f, quoted(','), nil, r.kpaRow(f, "argid", "argument"))
}

// kpaRow puts the split before each id, since the test files number theirs afresh.
func (r *reading) kpaRow(f file, id, text string) func(row) error {
	return func(row row) error {
		return r.add(item(f.split()+"/"+row.get(id), r.claimTopic(row.get("topic")), row.get(text)), row.get("stance"), f.split())
	}
}

// KeyPoints is IBM's key point analysis set, of every split.
type KeyPoints struct {
	Arguments, KeyPoints []Item
	// Matches are the pairs that were decided. One that is absent is no mismatch.
	Matches []Match
}

// Match says whether a key point sums up an argument. It names both by ID.
type Match struct {
	Argument, KeyPoint string
	Matches            bool
}

// ReadKeyPoints reads the set's folder, or one split by its file of arguments.
func ReadKeyPoints(ctx context.Context, path string, o Options) (k KeyPoints, err error) {
	r := newReading(ctx, o)
	if r.files, err = r.list(path); err != nil {
		return k, err
	}
	for _, f := range Where(r.files, isKPAArguments) {
		if err := r.keyPoints(f, &k); err != nil {
			return KeyPoints{}, fmt.Errorf("%s: %w", f, err)
		}
	}
	if k.Arguments == nil {
		return k, fmt.Errorf("%s has no table of arguments with arg_id, argument, topic and stance: name the folder of IBM's KPA 2021 set", path)
	}
	return k, nil
}

func (r *reading) keyPoints(f file, k *KeyPoints) error {
	suffix := strings.TrimPrefix(f.name(), "arguments")
	r.set.Items = k.Arguments
	if err := r.kpa(f); err != nil {
		return err
	}
	k.Arguments, r.set.Items = r.set.Items, k.KeyPoints
	if err := r.rowsBeside(f, "key_points"+suffix, quoted(','), nil, r.kpaRow(f, "keypointid", "keypoint")); err != nil {
		return err
	}
	k.KeyPoints = r.set.Items
	prefix := f.split() + "/"
	return r.rowsBeside(f, "labels"+suffix, quoted(','), nil, func(row row) error {
		matches, err := truth(row.get("label"))
		k.Matches = append(k.Matches, Match{prefix + row.get("argid"), prefix + row.get("keypointid"), matches})
		return err
	})
}

func truth(cell string) (bool, error) {
	switch table.ValueKey(cell) {
	case "1", "true", "yes":
		return true, nil
	case "0", "false", "no":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither true nor false", cell)
}
