package build

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/judge"
	"ethos/internal/store"
	"ethos/internal/sys/progress"
	"ethos/internal/text/topic"
)

// judging is a build's use of a language model. A build that is not given the store's judge calls nothing, and keeps
// the answers that the store holds.
type judging struct {
	// server is nil unless this build was given a judge.
	server *judge.Judge
	// These count the statements that were labelled in this run: those with an answer, those of them that were
	// dropped, and those that the judge would have been asked about.
	answered, dropped, unasked atomic.Int64
}

// probe is put to a new judge, so that a wrong address or name is found before the store changes.
var probe = model.Inputs(&topic.Topic{Claim: "Libraries should be free"}, []string{"Libraries must stay free."})

// chooseJudge lays the options over the store's judge.
func (b *builder) chooseJudge(ctx context.Context, opts Options, settings *store.Settings) (err error) {
	if opts.DropJudge {
		settings.Judge = nil
	}
	if opts.Judge == nil {
		return nil
	}
	if b.judging.server, err = judge.New(*opts.Judge, b.store); err != nil {
		return err
	}
	chosen := store.Judge(b.judging.server.Identity)
	if settings.Judge == nil || *settings.Judge != chosen {
		_, err = b.judging.server.Ask(ctx, model.Statement, probe)
	}
	settings.Judge = &chosen
	return err
}

// withJudge adds the judge to the digest of the rules. Whether it can be called counts too, so that a build with it
// asks about what one without it left out.
func (b *builder) withJudge(rules string) string {
	if b.settings.Judge == nil {
		return rules
	}
	return corpus.Digest(rules, b.settings.Judge, b.judging.server != nil)
}

// judge gives labelled mentions the judge's answers. It sends only those that the local model might show. The rule
// looks at one text alone, so the order of the inputs changes nothing.
func (b *builder) judge(ctx context.Context, inputs []model.Input, mentions []*store.Mention) error {
	if b.settings.Judge == nil {
		return nil
	}
	answers, err := judge.Identity(*b.settings.Judge).Recall(ctx, b.store, model.Statement, inputs)
	if err != nil {
		return err
	}
	var wanted []model.Input
	var places []int
	for i, m := range mentions {
		sided := m.Text.Label() != corpus.None || max(m.Text.Pro, m.Text.Con) >= b.settings.Policy.Show
		if sided && !answers[i].Given() {
			wanted, places = append(wanted, inputs[i]), append(places, i)
		}
	}
	if b.judging.server == nil {
		b.judging.unasked.Add(int64(len(wanted)))
	} else {
		fresh, err := b.judging.server.Ask(ctx, model.Statement, wanted)
		if err != nil {
			return fmt.Errorf("%w\nIts answers so far are kept, and the same command goes on from there", err)
		}
		for i, at := range places {
			answers[at] = fresh[i]
		}
	}
	for i, answer := range answers {
		mentions[i].Judged = answer
		if answer.Given() {
			b.judging.answered.Add(1)
		}
		if answer.Dropped != "" {
			b.judging.dropped.Add(1)
		}
	}
	return nil
}

func (b *builder) reportJudging() {
	if n := b.judging.answered.Load(); n > 0 {
		progress.Logf("labels from the judge %s: %d, of which dropped: %d",
			b.settings.Judge.Model, n, b.judging.dropped.Load())
	}
	if n := b.judging.unasked.Load(); n > 0 {
		slog.Warn(fmt.Sprintf("The store's judge, %s, was not called, and its labels are kept. Labels from the local "+
			"model alone: %d. A build that is given the judge asks it about those.", b.settings.Judge.Model, n))
	}
}
