package dataset

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/tidwall/gjson"
)

// verdicts are the labels of the fact-checking sets, as sides.
var verdicts = map[string]string{
	"Supports": "pro", "Refutes": "con", "Neutral": "none",
	"SUPPORTS": "pro", "REFUTES": "con", "NOT_ENOUGH_INFO": "none",
}

func verdict(label string) string { return cmp.Or(verdicts[label], label) }

var isEZStance = headed("text", "target1", "stance1", "oritext")

// ezStance is split by tweet, since each tweet has about three claims.
func (r *reading) ezStance(f file) error {
	return r.rows(f, quoted(','), nil, func(row row) error {
		it := item(lineID(f, row), r.claimTopic(row.get("target1")), row.get("text"))
		return r.add(it, row.get("stance1"), hashedSplit(it.Text))
	})
}

var isHealthVer = headed("evidence", "claim", "label", "topicip")

// healthVer is split by claim. A passage is paired with several claims, so it may be in several splits.
func (r *reading) healthVer(f file) error {
	return r.rows(f, quoted(','), nil, func(row row) error {
		it := item(row.get("id"), r.claimTopic(row.get("claim")), row.get("evidence"))
		return r.add(it, verdict(row.get("label")), hashedSplit(row.get("claim")))
	})
}

var isClimateFever = starts(`\{[^\n]*"claim_label":[^\n]*"evidences":`)

// climateFever is split by claim. The part "unanimous" has the pairs on which all votes agree.
func (r *reading) climateFever(f file) error {
	return r.jsonLines(f, func(record gjson.Result) error {
		claim := record.Get("claim").Str
		for i, evidence := range record.Get("evidences").Array() {
			if r.Part == "unanimous" && evidence.Get("entropy").Num > 0 {
				continue
			}
			id := fmt.Sprintf("%s/%d", record.Get("claim_id"), i)
			it := item(id, r.claimTopic(claim), evidence.Get("evidence").Str)
			if err := r.add(it, verdict(evidence.Get("evidence_label").Str), hashedSplit(claim)); err != nil {
				return err
			}
		}
		return nil
	})
}

var isGWSD = headed("sentence", "disagree", "agree", "neutral", "inheldouttest")

// gwsd gives each sentence its most probable label. The sentences that screened the workers have none.
func (r *reading) gwsd(f file) error {
	return r.rows(f, quoted('\t'), nil, func(row row) error {
		if row.get("agree") == "" {
			return nil
		}
		best, highest := "", -1.0
		for _, label := range []string{"neutral", "agree", "disagree"} {
			probability, err := strconv.ParseFloat(row.get(label), 64)
			if err != nil {
				return fmt.Errorf("%s: %.40q is no probability", label, row.get(label))
			}
			if probability > highest {
				best, highest = label, probability
			}
		}
		split := Train
		if row.get("inheldouttest") == "True" {
			split = Test
		}
		it := item(row.get("guid"), r.claimTopic("Global warming is a serious concern"), row.get("sentence"))
		return r.add(it, best, split)
	})
}
