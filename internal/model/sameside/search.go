package sameside

// path leads from the search's start to some argument. The zero path is none.
type path struct {
	confidence, margin float64
	length             int
	// first is the argument after the start.
	first int
}

func (p path) then(l link) path {
	return path{p.confidence * l.confidence, p.margin * l.margin, p.length + 1, p.first}
}

// beats prefers the shorter of equals. A cycle never adds confidence, so the
// best path has none, and the search need not remember where a path has been.
func (p path) beats(q path) bool {
	return p.confidence > q.confidence || p.confidence == q.confidence && p.length < q.length
}

// bestPaths are the two best paths to an argument that begin with different edges.
// Whichever pair is asked, one of them is the best that avoids that pair's edge,
// so one search serves all the pairs of its start.
type bestPaths [2]path

func (w *bestPaths) offer(p path) bool {
	switch {
	case p.beats(w[0]):
		if p.first != w[0].first {
			w[1] = w[0]
		}
		w[0] = p
	case p.first != w[0].first && p.beats(w[1]):
		w[1] = p
	default:
		return false
	}
	return true
}

// search finds the best paths from one argument, an edge more each round. It
// touches only the arguments within reach.
type search struct {
	*graph
	bestPaths []bestPaths
	reached   []int
	// changed lists the arguments whose bestPaths this round improved.
	changed   []int
	isChanged []bool
}

func newSearch(g *graph) *search {
	return &search{graph: g, bestPaths: make([]bestPaths, len(g.links)), isChanged: make([]bool, len(g.links))}
}

// expand finds the bestPaths of up to length edges from start.
func (s *search) expand(start, length int) {
	for _, at := range s.reached {
		s.bestPaths[at], s.isChanged[at] = bestPaths{}, false
	}
	s.reached, s.changed = s.reached[:0], s.changed[:0]
	for _, l := range s.links[start] {
		s.follow(path{confidence: 1, margin: 1, first: l.to}, l)
	}
	type frontierNode struct {
		at        int
		bestPaths bestPaths
	}
	var frontier []frontierNode
	for round := 1; round < length && len(s.changed) > 0; round++ {
		frontier = frontier[:0] // copied, or a path could grow by two edges in one round
		for _, at := range s.changed {
			frontier = append(frontier, frontierNode{at, s.bestPaths[at]})
			s.isChanged[at] = false
		}
		s.changed = s.changed[:0]
		for _, t := range frontier {
			for _, p := range t.bestPaths {
				if p.length != round {
					continue // none, or followed in an earlier round
				}
				for _, l := range s.links[t.at] {
					if l.to != start {
						s.follow(p, l)
					}
				}
			}
		}
	}
}

func (s *search) follow(p path, l link) {
	if l.margin == 0 {
		return
	}
	w := &s.bestPaths[l.to]
	fresh := w[0].length == 0
	if !w.offer(p.then(l)) {
		return
	}
	if fresh {
		s.reached = append(s.reached, l.to)
	}
	if !s.isChanged[l.to] {
		s.isChanged[l.to] = true
		s.changed = append(s.changed, l.to)
	}
}

// bestIndirect is the best path to end, at most one edge longer than those from expand, that
// does not use the edge from the start to end.
func (s *search) bestIndirect(end int) path {
	var best path
	for _, l := range s.links[end] {
		p := s.bestPaths[l.to][0]
		if p.first == end {
			p = s.bestPaths[l.to][1]
		}
		if p.length > 0 && l.margin != 0 && p.then(l).beats(best) {
			best = p.then(l)
		}
	}
	return best
}
