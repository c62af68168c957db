package encoder

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"ethos/internal/nn/tensor"
)

// passTokens is about how many tokens go through the network at once: enough to
// pay for streaming the weights, and few enough to stay in cache.
const passTokens = 384

// workers are kept between calls, so that a small query allocates little.
var workers = sync.Pool{New: func() any { return new(worker) }}

// Logits runs the head over sequences, on all cores. Each gets one row, or a
// row a token under a token head. A sequence's result does not depend on the others.
func (n *Network) Logits(ctx context.Context, sequences []Sequence) ([]tensor.Matrix, error) {
	if n.classifier == nil || !n.TokenHead && n.pooler == nil {
		return nil, errors.New("the checkpoint has no classification head; train a model with it as the base")
	}
	return n.infer(ctx, sequences, true)
}

// States returns each sequence's last hidden states, a row a token.
func (n *Network) States(ctx context.Context, sequences []Sequence) ([]tensor.Matrix, error) {
	return n.infer(ctx, sequences, false)
}

func (n *Network) infer(ctx context.Context, sequences []Sequence, head bool) ([]tensor.Matrix, error) {
	for _, s := range sequences {
		if err := n.check(s); err != nil {
			return nil, err
		}
	}
	run := func(w *worker, some []Sequence) (tensor.Matrix, *pass) {
		if head {
			return w.logits(n, some)
		}
		return w.encode(n, some, false)
	}
	results := make([]tensor.Matrix, len(sequences))
	groups := group(sequences, runtime.GOMAXPROCS(0))
	tensor.Parallel(len(groups), func(_, g int) {
		if ctx.Err() != nil {
			return
		}
		w := workers.Get().(*worker)
		defer workers.Put(w)
		out, p := run(w, pick(sequences, groups[g]))
		for i, at := range groups[g] {
			rows := p.rowsOf(out, i)
			results[at] = tensor.New(rows.Rows, rows.Cols)
			copy(results[at].Data, rows.Data)
		}
	})
	return results, ctx.Err()
}

func (n *Network) check(s Sequence) error {
	switch {
	case len(s.IDs) == 0 || len(s.IDs) > n.MaxTokens():
		return fmt.Errorf("a sequence has %d tokens, and the network takes 1 to %d", len(s.IDs), n.MaxTokens())
	case slices.Min(s.IDs) < 0 || int(slices.Max(s.IDs)) >= n.Vocabulary,
		s.Types != nil && len(s.Types) != len(s.IDs):
		return errors.New("the tokenizer does not fit the network; take both from one checkpoint")
	}
	return nil
}

// group splits sequences into passes with nearly equal numbers of tokens. Each
// core gets the same number of passes, so that none waits for another.
func group(sequences []Sequence, cores int) [][]int {
	order, tokens := make([]int, len(sequences)), 0
	for i, s := range sequences {
		order[i] = i
		tokens += len(s.IDs)
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(sequences[b].IDs) - len(sequences[a].IDs) })
	rounds := max(1, (tokens+cores*passTokens/2)/(cores*passTokens))
	groups := make([][]int, min(len(sequences), cores*rounds))
	for i, at := range order {
		g := i % len(groups)
		// Alternating the direction keeps the first pass from getting the longest of every round.
		if i/len(groups)%2 == 1 {
			g = len(groups) - 1 - g
		}
		groups[g] = append(groups[g], at)
	}
	return groups
}

func pick[T any](all []T, at []int) []T {
	some := make([]T, len(at))
	for i, j := range at {
		some[i] = all[j]
	}
	return some
}
