package topic

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A matcher is a trie of words, so matches are whole words by construction.
type matcher struct {
	root   *node
	starts filter
	// tags has every term with its words run together, as a hashtag writes it.
	tags map[string][]entry
}

type node struct {
	next map[string]*node
	// punctuated is set where a term has punctuation before this word ("v. Wade").
	// Elsewhere punctuation ends a phrase.
	punctuated bool
	entries    []entry
}

// entry is a term that ends at a node.
type entry struct {
	topic *Topic
	term
	role role
	// capitals is how many capitals each word must start with; nil if none.
	capitals []int
}

// role is what finding an entry means.
type role int

const (
	signals  role = iota // the text is about the topic
	hints                // it is, if something confirms that and nothing denies it
	confirms             // the text's hints count
	denies               // they do not
	cancels              // the terms that this overlaps do not count
)

// use is what a matcher reads. Queries are typed without care for case, and
// hold words that running text cannot be trusted with.
type use int

const (
	inText use = iota
	inQuery
)

func newMatcher(topics []*Topic, u use) *matcher {
	m := &matcher{root: &node{}, tags: map[string][]entry{}}
	for _, t := range topics {
		for _, tm := range t.terms() {
			m.add(entry{topic: t, term: tm}, u)
		}
		roles := [...][]string{hints: t.WeakTerms, confirms: t.OnlyWith, denies: t.NotWith, cancels: t.Not}
		if u == inQuery {
			roles[signals], roles[confirms] = t.SearchOnly, t.WeakTerms // a weak term confirms itself
		}
		for r, texts := range roles {
			for _, s := range texts {
				m.add(entry{topic: t, term: term{text: s}, role: role(r)}, u)
			}
		}
	}
	m.starts = newFilter(m.root)
	return m
}

func (m *matcher) add(e entry, u use) {
	for _, spelt := range spellings(e.text) {
		ss := spans(spelt)
		if len(ss) == 0 {
			continue
		}
		if u == inText {
			e.capitals = capitalsOf(spelt, ss, e.proper)
		}
		ws := words(spelt)
		last := len(ws) - 1
		for _, ending := range slices.Compact([]string{ws[last], plural(ws[last])}) {
			ws[last] = ending
			tag := strings.Join(ws, "")
			m.tags[tag] = append(m.tags[tag], e)
			if spelt[0] == '#' {
				continue
			}
			n := m.root
			for i, w := range ws {
				n = n.child(w)
				n.punctuated = n.punctuated || i > 0 && !joins(spelt[ss[i-1].end:ss[i].start])
			}
			n.entries = append(n.entries, e)
		}
	}
}

func (n *node) child(word string) *node {
	if n.next == nil {
		n.next = map[string]*node{}
	}
	if n.next[word] == nil {
		n.next[word] = &node{}
	}
	return n.next[word]
}

// capitalsOf works out entry.capitals: all of an acronym's, and a proper noun's first.
func capitalsOf(phrase string, ss []span, proper bool) []int {
	counts := make([]int, len(ss))
	for i, s := range ss {
		if n := leadingCapitals(phrase[s.start:s.end]); n > 1 || proper {
			counts[i] = n
		}
	}
	if slices.Max(counts) == 0 {
		return nil
	}
	return counts
}

func leadingCapitals(word string) int {
	rest := strings.TrimLeftFunc(word, unicode.IsUpper)
	return utf8.RuneCountInString(word[:len(word)-len(rest)])
}

// fits reports whether the matched text has the capitals that the term needs.
func (e *entry) fits(matched string) bool {
	var s span
	for _, want := range e.capitals {
		if s = nextWord(matched, s.end); leadingCapitals(matched[s.start:s.end]) < want {
			return false
		}
	}
	return true
}

// hit is a match before overlaps are settled.
type hit struct {
	*entry
	span
}

func (m *matcher) find(text string) []Match {
	type sign struct {
		topic *Topic
		role  role
	}
	hits := m.scan(text)
	// Words that only confirm or deny are common, and alone they mean nothing.
	if !slices.ContainsFunc(hits, func(h hit) bool { return h.role <= hints }) {
		return nil
	}
	hits = settle(hits)
	seen := map[sign]bool{}
	for _, h := range hits {
		seen[sign{h.topic, h.role}] = true
	}
	var matches []Match
	for _, h := range hits {
		confirmed := seen[sign{h.topic, signals}] || seen[sign{h.topic, confirms}]
		if h.role == signals || h.role == hints && confirmed && !seen[sign{h.topic, denies}] {
			matches = append(matches, Match{Topic: h.topic, Term: h.text, Side: h.side, Start: h.start, End: h.end})
		}
	}
	return matches
}

// scan returns every hit, in order of its start.
func (m *matcher) scan(text string) []hit {
	var hits []hit
	buf := make([]byte, 0, 64)
	for first := m.starts.nextStart(text, 0); first.start < first.end; first = m.starts.nextStart(text, first.end) {
		if strings.HasPrefix(text[first.end:], "://") {
			// The words of a link are its site's, not the writer's.
			length := strings.IndexFunc(text[first.end:], unicode.IsSpace)
			if length < 0 {
				break
			}
			first.end += length
			continue
		}
		if first.start > 0 && text[first.start-1] == '#' {
			hits = append(hits, m.hashtag(text, first)...)
		}
		w := first
		n := m.root.next[string(appendLower(buf, text[w.start:w.end]))]
		for n != nil {
			for i := range n.entries {
				if n.entries[i].fits(text[first.start:w.end]) {
					hits = append(hits, hit{&n.entries[i], span{first.start, w.end}})
				}
			}
			if n.next == nil {
				break
			}
			after := nextWord(text, w.end)
			gap := text[w.end:after.start]
			n = n.next[string(appendLower(buf, text[after.start:after.end]))]
			if n != nil && !joins(gap) && (!n.punctuated || len(gap) > len(" — ")) {
				break
			}
			w = after
		}
	}
	return hits
}

// settle drops the cancelled hits, and keeps the longest of those that overlap
// within a topic. Hits come, and stay, in order of their start.
func settle(hits []hit) []hit {
	var kept []hit
	for len(hits) > 0 {
		n, end := 1, hits[0].end
		for ; n < len(hits) && hits[n].start < end; n++ {
			end = max(end, hits[n].end)
		}
		kept = append(kept, settleRun(hits[:n])...)
		hits = hits[n:]
	}
	return kept
}

// settleRun settles one run of overlapping hits.
func settleRun(run []hit) []hit {
	clash := func(a, b hit) bool { return a.topic == b.topic && a.start < b.end && b.start < a.end }
	if len(run) == 1 && run[0].role != cancels {
		return run
	}
	var cancelling, kept []hit
	for _, h := range run {
		if h.role == cancels {
			cancelling = append(cancelling, h)
		}
	}
	slices.SortStableFunc(run, func(a, b hit) int {
		return cmp.Or(cmp.Compare(b.end-b.start, a.end-a.start), cmp.Compare(a.role, b.role))
	})
	for _, h := range run {
		cancelled := slices.ContainsFunc(cancelling, func(c hit) bool { return clash(h, c) })
		beaten := h.role <= hints && slices.ContainsFunc(kept, func(k hit) bool { return k.role <= hints && clash(h, k) })
		if !cancelled && !beaten {
			kept = append(kept, h)
		}
	}
	slices.SortStableFunc(kept, func(a, b hit) int { return cmp.Compare(a.start, b.start) })
	return kept
}
