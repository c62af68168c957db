package tokenizer

import (
	"container/heap"
	"fmt"
	"strings"
	"sync"
)

// The cache of merged words stays under about 20 MB, and for prose under 5.
const (
	cacheWords      = 1 << 16
	cacheWordLength = 24
)

// merger applies byte-pair merges to a word.
type merger struct {
	bytes [256]int32 // the id of each byte
	rules map[[2]int32]rule

	mu    sync.RWMutex
	cache map[string][]piece
}

// rule merges two neighbours into id. Rules of low rank go first.
type rule struct{ rank, id int32 }

// piece is a token of a word. It starts where the one before it ends.
type piece struct{ id, end int32 }

func newMerger(vocabulary map[string]int32, merges []mergePair) (*merger, error) {
	m := &merger{rules: make(map[[2]int32]rule, len(merges)), cache: map[string][]piece{}}
	// The vocabulary spells unprintable bytes with the characters from U+0100 on.
	spare := rune(0x100)
	for b := range rune(256) {
		spelling := b
		if b <= ' ' || b >= 0x7F && b <= 0xA0 || b == 0xAD {
			spelling = spare
			spare++
		}
		id, ok := vocabulary[string(spelling)]
		if !ok {
			return nil, fmt.Errorf("the vocabulary lacks the byte %#02x, so it is not byte-level", b)
		}
		m.bytes[b] = id
	}
	for rank, pair := range merges {
		ids, err := lookUp(vocabulary, pair[0], pair[1], pair[0]+pair[1])
		if err != nil {
			return nil, fmt.Errorf("merge %d: %w", rank+1, err)
		}
		m.rules[[2]int32{ids[0], ids[1]}] = rule{int32(rank), ids[2]}
	}
	return m, nil
}

func lookUp(vocabulary map[string]int32, pieces ...string) ([]int32, error) {
	ids := make([]int32, len(pieces))
	for i, piece := range pieces {
		id, ok := vocabulary[piece]
		if !ok {
			return nil, fmt.Errorf("the vocabulary lacks %q", piece)
		}
		ids[i] = id
	}
	return ids, nil
}

// pieces gives a word's tokens, which the caller must not change.
func (m *merger) pieces(word string) []piece {
	if len(word) > cacheWordLength {
		return m.merge(word)
	}
	m.mu.RLock()
	pieces, ok := m.cache[word]
	m.mu.RUnlock()
	if ok {
		return pieces
	}
	pieces = m.merge(word)
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.cache) >= cacheWords { // Emptying it is cheap, as common words are soon cached again.
		clear(m.cache)
	}
	m.cache[strings.Clone(word)] = pieces
	return pieces
}

func (m *merger) merge(word string) []piece {
	// A symbol lies at the index of its first byte; once merged away its id is -1.
	type symbol struct{ id, previous, next int32 }
	size := int32(len(word))
	symbols := make([]symbol, size)
	for i := range size {
		symbols[i] = symbol{m.bytes[word[i]], i - 1, i + 1}
	}
	ruleAt := func(at int32) (rule, bool) {
		if at < 0 || symbols[at].next == size {
			return rule{}, false
		}
		r, ok := m.rules[[2]int32{symbols[at].id, symbols[symbols[at].next].id}]
		return r, ok
	}
	var queue candidates
	offer := func(at int32) {
		if r, ok := ruleAt(at); ok {
			heap.Push(&queue, candidate{r, at})
		}
	}
	for i := range size {
		offer(i)
	}
	count := size
	for len(queue) > 0 {
		c := heap.Pop(&queue).(candidate)
		if r, ok := ruleAt(c.at); !ok || r != c.rule { // An earlier merge took one of the two.
			continue
		}
		left := &symbols[c.at]
		right := &symbols[left.next]
		left.id, left.next, right.id = c.id, right.next, -1
		if left.next < size {
			symbols[left.next].previous = c.at
		}
		count--
		offer(left.previous)
		offer(c.at)
	}
	pieces := make([]piece, 0, count)
	for at := int32(0); at < size; at = symbols[at].next {
		pieces = append(pieces, piece{symbols[at].id, symbols[at].next})
	}
	return pieces
}

// candidate is a rule that fitted the symbol at an index and the next one.
type candidate struct {
	rule
	at int32
}

// candidates is a heap: lowest rank first, then leftmost.
type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(x any)   { *c = append(*c, x.(candidate)) }

func (c candidates) Less(i, j int) bool {
	return c[i].rank < c[j].rank || c[i].rank == c[j].rank && c[i].at < c[j].at
}

func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}
