package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

func (r *reading) proCon(f file) error {
	sides := map[string]string{"01": "pro", "10": "con"}
	return r.rows(f, quoted('\t'), []string{"label", "question", "text"}, func(row row) error {
		question := row.get("question")
		t := r.topic(question, strings.TrimSuffix(question, " - DEBATED"))
		return r.add(item(lineID(f, row), t, row.get("text")), sides[row.get("label")], f.split())
	})
}

func lineID(f file, r row) string { return f.stem() + ":" + strconv.Itoa(r.line) }

func (r *reading) iam(f file) error {
	return r.rows(f, bare, []string{"kind", "topic", "sentence", "article", "stance"}, func(row row) error {
		question := row.get("topic")
		t := r.topic(question, strings.TrimSuffix(question, "?")+"?")
		return r.add(item(lineID(f, row), t, row.get("sentence")), row.get("stance"), f.split())
	})
}

func (r *reading) perspectrum(f file) error {
	var claims []struct {
		CID          int
		Text         string
		Perspectives []struct {
			PIDs   []int
			Stance string `json:"stance_label_3"`
		}
	}
	var pool []struct {
		PID  int
		Text string
	}
	var splits map[string]string
	err := errors.Join(r.jsonBeside(f, f.name(), &claims), r.jsonBeside(f, "perspective_pool_v1.0.json", &pool), r.jsonBeside(f, "dataset_split_v1.0.json", &splits))
	if err != nil {
		return err
	}
	texts, seen := map[int]string{}, map[string]int{}
	for _, p := range pool {
		texts[p.PID] = strings.TrimSpace(p.Text)
	}
	for _, c := range claims {
		for _, p := range c.Perspectives {
			for _, pid := range p.PIDs {
				it := item(numbered(seen, fmt.Sprintf("%d/%d", c.CID, pid)), r.claimTopic(strings.TrimSpace(c.Text)), texts[pid])
				if err := r.add(it, p.Stance, splits[strconv.Itoa(c.CID)]); err != nil {
					return fmt.Errorf("claim %d, perspective %d: %w", c.CID, pid, err)
				}
			}
		}
	}
	return nil
}

func isVAST(f file) bool {
	return headed("post", "newtopic", "label", "typeidx")(f) || headed("tweet", "target1", "stance1", "seen")(f)
}

// vast reads the official files and their four-column export. The part "natural"
// leaves out the posts that were paired with a random topic to make neutrals.
func (r *reading) vast(f file) error {
	sides := map[string]string{"0": "con", "1": "pro", "2": "none"}
	return r.rows(f, quoted(','), nil, func(row row) error {
		if r.Part == "natural" && row.get("typeidx") == "4" {
			return nil
		}
		// The catalogue's claim may say more than the bare phrase that was judged.
		name := cmp.Or(row.get("newtopic"), row.get("target1"))
		it := item(lineID(f, row), r.topic(name, "We should support "+name), cmp.Or(row.get("post"), row.get("tweet")))
		switch split := f.split(); {
		case split == Train:
			it.Splits = map[string]string{"zero-shot": Train, "few-shot": Train}
		case split != "" && row.get("seen") == "0":
			it.Splits = map[string]string{"zero-shot": split}
		case split != "":
			it.Splits = map[string]string{"few-shot": split}
		}
		return r.add(it, cmp.Or(sides[row.get("label")], row.get("stance1")), f.split())
	})
}

// tweetTargets are SemEval's names for TweetEval's folders.
var tweetTargets = map[string]string{
	"abortion": "Legalization of Abortion", "atheism": "Atheism", "climate": "Climate Change is a Real Concern",
	"feminist": "Feminist Movement", "hillary": "Hillary Clinton",
}

func isTweetEval(f file) bool {
	return strings.HasSuffix(f.name(), "_text.txt") && tweetTargets[f.folder()] != ""
}

func (r *reading) tweetEval(f file) error {
	sides := map[string]string{"0": "none", "1": "con", "2": "pro"}
	labels := map[int]string{}
	name := strings.TrimSuffix(f.name(), "text.txt") + "labels.txt"
	err := r.rowsBeside(f, name, bare, []string{"label"}, func(row row) error {
		labels[row.line] = sides[row.get("label")]
		return nil
	})
	if err != nil {
		return err
	}
	before := len(r.set.Items)
	err = r.rows(f, bare, []string{"text"}, func(row row) error {
		// The task's organisers put this tag in place of the one that they searched for.
		tweet := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(strings.Join(row.cells, " ")), "#SemST"))
		return r.add(item(f.folder()+"/"+lineID(f, row), r.bareTopic(tweetTargets[f.folder()]), tweet), labels[row.line], f.split())
	})
	if n := len(r.set.Items) - before; err == nil && n != len(labels) {
		return fmt.Errorf("%d texts for the %d labels of %s: fetch both again", n, len(labels), name)
	}
	return err
}
