package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/judge"
)

// DefaultJudgeCandidates is how many texts a query sends to a language model: twice what a page shows.
const DefaultJudgeCandidates = 40

// sentPerSpeaker is how many of one speaker's texts are sent before those of everybody else.
const sentPerSpeaker = 3

// llm is a language model that has the last word on a query's best candidates.
type llm struct {
	*judge.Judge
	candidates int
}

// UseJudge has every search send its best candidates to a language model, and show no others.
func (e *Engine) UseJudge(j *judge.Judge, candidates int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.llm, e.current = &llm{j, candidates}, nil
}

// Judging says what a language model did for one query.
type Judging struct {
	Model      string `json:"model"`
	Candidates int    `json:"candidates" doc:"The texts that were found. Only the best are sent."`
	Judged     int    `json:"judged" doc:"Those that it answered on, now or earlier."`
	Dropped    int    `json:"dropped" doc:"Answers that were not used, such as those whose words are not in the text."`
	Capped     bool   `json:"capped" doc:"True where the cap on calls left some to the local model."`
}

// prospect is what is known of a text before the language model reads it.
type prospect struct {
	input model.Input
	// scores are the local model's. They are zero where it cannot judge the claim.
	scores  corpus.Scores
	tier    int
	speaker string
}

// ask sends the best prospects. It returns their answers by index, with the zero value where the cap was reached.
func (l *llm) ask(ctx context.Context, task model.Task, all []prospect) (map[int]corpus.Judgement, *Judging, error) {
	best := shortlist(all, l.candidates)
	inputs := make([]model.Input, len(best))
	for i, at := range best {
		inputs[i] = all[at].input
	}
	answers, err := l.Ask(ctx, task, inputs)
	judging := &Judging{Model: l.Model, Candidates: len(all), Capped: errors.Is(err, judge.ErrCapped)}
	if err != nil && !judging.Capped {
		return nil, nil, err
	}
	byIndex := map[int]corpus.Judgement{}
	for i, answer := range answers {
		byIndex[best[i]] = answer
		judging.Judged += bits(answer.Given())
		judging.Dropped += bits(answer.Dropped != "")
	}
	return byIndex, judging, nil
}

// shortlist picks the n prospects that are likeliest to be shown, from the two sides in turn. Those that the local
// model has not scored stay in the order of retrieval.
func shortlist(all []prospect, n int) []int {
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	sided := func(i int) bool { return all[i].scores.Label() != corpus.None }
	slices.SortStableFunc(order, func(a, b int) int {
		x, y := all[a], all[b]
		return cmp.Or(
			cmp.Compare(bits(sided(b))*(1+y.tier), bits(sided(a))*(1+x.tier)),
			cmp.Compare(max(y.scores.Pro, y.scores.Con), max(x.scores.Pro, x.scores.Con)))
	})
	// A prospect's round is its place on its side. One that takes no side, or has a busy speaker, waits for the rest.
	type voice struct {
		side    corpus.Label
		speaker string
	}
	round, onSide, spoken := make([]int, len(all)), map[corpus.Label]int{}, map[voice]int{}
	for _, i := range order {
		v := voice{corpus.SideOf(all[i].scores.Pro - all[i].scores.Con), all[i].speaker}
		spoken[v]++
		if waits := bits(!sided(i), spoken[v] > sentPerSpeaker); waits > 0 {
			round[i] = waits * len(all)
		} else {
			round[i] = onSide[v.side]
			onSide[v.side]++
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(round[a], round[b]) })
	return order[:min(n, len(order))]
}
