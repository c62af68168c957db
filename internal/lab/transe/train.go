package transe

import (
	"context"
	"math"
	"math/rand/v2"

	"ethos/internal/nn/tensor"
)

const (
	margin = 0.5
	// firstRate falls in a line to zero.
	firstRate = 0.1
)

// space places entities on the unit sphere, with head + relation near tail.
type space struct{ entities, relations tensor.Matrix }

// train pushes each triple a margin closer than one with a random head or tail.
// It uses one core, so that the same graph gives the same embeddings.
func train(ctx context.Context, g *graph, o Options) (space, error) {
	r := rand.New(rand.NewPCG(1, 2))
	s := space{randomRows(r, len(g.entities), o.Size, 1), randomRows(r, len(g.relations), o.Size, 0.1)}
	rightGap, wrongGap := make([]float32, o.Size), make([]float32, o.Size)
	for epoch := range o.Epochs {
		rate := firstRate * (1 - float32(epoch)/float32(o.Epochs))
		r.Shuffle(len(g.triples), func(i, j int) { g.triples[i], g.triples[j] = g.triples[j], g.triples[i] })
		for i, right := range g.triples {
			if i%4096 == 0 && ctx.Err() != nil {
				return space{}, ctx.Err()
			}
			wrong := right
			if other := r.Int32N(int32(len(g.entities))); r.IntN(2) == 0 {
				wrong.head = other
			} else {
				wrong.tail = other
			}
			if near, far := s.distance(rightGap, right), s.distance(wrongGap, wrong); near+margin > far {
				s.move(right, rightGap, -rate/max(near, 1e-6))
				s.move(wrong, wrongGap, rate/max(far, 1e-6))
			}
		}
	}
	return s, nil
}

// distance sets gap to head + relation - tail, and gives its length.
func (s space) distance(gap []float32, t triple) float32 {
	copy(gap, s.entities.Row(int(t.head)))
	tensor.Axpy(gap, s.relations.Row(int(t.relation)), 1)
	tensor.Axpy(gap, s.entities.Row(int(t.tail)), -1)
	return length(gap)
}

// move widens a triple's gap by a step, which is negative to narrow it.
func (s space) move(t triple, gap []float32, step float32) {
	// A relation is moved far more often than any entity.
	const relationShare = 0.1
	head, tail := s.entities.Row(int(t.head)), s.entities.Row(int(t.tail))
	tensor.Axpy(s.relations.Row(int(t.relation)), gap, step*relationShare)
	tensor.Axpy(head, gap, step)
	tensor.Axpy(tail, gap, -step)
	setLength(head, 1)
	setLength(tail, 1)
}

func randomRows(r *rand.Rand, rows, cols int, length float32) tensor.Matrix {
	m := tensor.New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(r.NormFloat64())
	}
	for i := range rows {
		setLength(m.Row(i), length)
	}
	return m
}

func length(x []float32) float32 { return float32(math.Sqrt(float64(tensor.Dot(x, x)))) }

func setLength(x []float32, to float32) { tensor.Axpy(x, x, to/max(length(x), 1e-6)-1) }
