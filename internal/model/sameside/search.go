package sameside

// path leads from the search's start to some argument. The zero path is none.
type path struct {
	confidence, lean float64
	length           int
	// first is the argument after the start.
	first int
}

func (p path) then(l link) path {
	return path{p.confidence * l.confidence, p.lean * l.lean, p.length + 1, p.first}
}

// beats prefers the shorter of equals. A detour never adds confidence, so the
// best path has none, and the search need not remember where a path has been.
func (p path) beats(q path) bool {
	return p.confidence > q.confidence || p.confidence == q.confidence && p.length < q.length
}

// ways are the two best paths to an argument that begin with different edges.
// Whichever pair is asked, one of them is the best that avoids that pair's edge,
// so one search serves all the pairs of its start.
type ways [2]path

func (w *ways) offer(p path) bool {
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
	ways    []ways
	reached []int
	// changed lists the arguments whose ways this round improved.
	changed   []int
	isChanged []bool
}

func newSearch(g *graph) *search {
	return &search{graph: g, ways: make([]ways, len(g.links)), isChanged: make([]bool, len(g.links))}
}

// spread finds the ways of up to length edges from start.
func (s *search) spread(start, length int) {
	for _, at := range s.reached {
		s.ways[at], s.isChanged[at] = ways{}, false
	}
	s.reached, s.changed = s.reached[:0], s.changed[:0]
	for _, l := range s.links[start] {
		s.follow(path{confidence: 1, lean: 1, first: l.to}, l)
	}
	type tip struct {
		at   int
		ways ways
	}
	var tips []tip
	for round := 1; round < length && len(s.changed) > 0; round++ {
		tips = tips[:0] // copied, or a path could grow by two edges in one round
		for _, at := range s.changed {
			tips = append(tips, tip{at, s.ways[at]})
			s.isChanged[at] = false
		}
		s.changed = s.changed[:0]
		for _, t := range tips {
			for _, p := range t.ways {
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
	if l.lean == 0 {
		return
	}
	w := &s.ways[l.to]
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

// around is the best path to end, at most one edge longer than the spread, that
// does not use the edge from the start to end.
func (s *search) around(end int) path {
	var best path
	for _, l := range s.links[end] {
		p := s.ways[l.to][0]
		if p.first == end {
			p = s.ways[l.to][1]
		}
		if p.length > 0 && l.lean != 0 && p.then(l).beats(best) {
			best = p.then(l)
		}
	}
	return best
}
