package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/people"
	"ethos/internal/text"
)

// dropMisattributed is how a build counts the occurrences that it withholds.
const dropMisattributed = "words that Wikiquote lists as misattributed (ethos export withheld)"

// blocklist holds the words that Wikiquote denies a person, or doubts.
type blocklist struct {
	byPerson map[*corpus.Person][]*blocked
	// byName finds an entry where its person, or the speaker, is only a name.
	byName map[string][]*blocked
}

type blocked struct {
	corpus.Doubt
	origin
	saying text.Saying
}

// origin is the page that lists an entry, and whom the entry is about.
type origin struct {
	page   int64
	person *corpus.Person
}

// blocklist files each current entry under the person whom it is about.
func (r *resolver) blocklist(entries []*blocked, joined []people.Joined) blocklist {
	list := blocklist{map[*corpus.Person][]*blocked{}, map[string][]*blocked{}}
	for i, e := range entries {
		if e.person = joined[i].Person; e.person == nil {
			continue
		}
		list.byPerson[e.person] = append(list.byPerson[e.person], e)
		keys := map[string]bool{}
		for _, name := range append([]string{e.person.Name}, e.person.Aliases...) {
			key := people.Key(people.Unbracketed(name))
			// With the words themselves alike, a surname is enough.
			keys[key], keys[key[strings.LastIndexByte(key, ' ')+1:]] = true, true
		}
		for key := range keys {
			list.byName[key] = append(list.byName[key], e)
		}
		h := r.of(e.person)
		h.Blocklist = append(h.Blocklist, e.Doubt)
	}
	for p := range list.byPerson {
		h := r.of(p)
		slices.SortFunc(h.Blocklist, compareDoubts)
		h.Blocklist = slices.Compact(h.Blocklist)
	}
	return list
}

// compareDoubts puts the graver first, and no doubt last.
func compareDoubts(a, b corpus.Doubt) int {
	return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(a.URL, b.URL), cmp.Compare(a.Listed, b.Listed), cmp.Compare(a.Reason, b.Reason))
}

// denials loads the current entries, and their speakers as utterances to join.
func (r *resolver) denials(ctx context.Context) (entries []*blocked, speakers []corpus.Utterance, err error) {
	for raw, err := range r.store.RawDenials(ctx) {
		if err != nil {
			return nil, nil, err
		}
		if r.current[raw.Page] {
			entries = append(entries, &blocked{Doubt: raw.Value.Doubt, saying: text.NewSaying(raw.Value.Listed), origin: origin{page: raw.Page}})
			speakers = append(speakers, corpus.Utterance{Speaker: r.wikiquote.speaker(raw.Value.Speaker), Words: corpus.Words{Kind: corpus.Quotation}})
		}
	}
	return entries, speakers, nil
}

// against lists the entries that bear on p. Two experts who share a name do not share them.
func (l blocklist) against(p *corpus.Person) []*blocked {
	entries := slices.Clone(l.byPerson[p])
	for _, e := range l.byName[people.Key(people.Unbracketed(p.Name))] {
		if e.person != p && (!p.Expert || !e.person.Expert && strings.Contains(people.Unbracketed(p.Name), " ")) {
			entries = append(entries, e)
		}
	}
	return entries
}

// doubts finds the utterances that retell an entry about their speaker. ids,
// pages and joined describe the utterances, and the result is by id.
func (r *resolver) doubts(ctx context.Context, list blocklist, ids, pages []int64, joined []people.Joined) (map[int64]*corpus.Doubt, error) {
	doubts := map[int64]*corpus.Doubt{}
	if len(list.byPerson) == 0 {
		return doubts, nil
	}
	said, pageOf := map[*corpus.Person][]int64{}, map[int64]int64{}
	for i, id := range ids {
		if p := joined[i].Person; p != nil {
			said[p] = append(said[p], id)
		}
		if r.wikiquote.ids[pages[i]] {
			pageOf[id] = pages[i]
		}
	}
	for p, own := range said {
		entries := list.against(p)
		if len(entries) == 0 {
			continue
		}
		// sourced is what each listing page gives as truly the person's.
		sourced := map[origin][]text.Saying{}
		for _, e := range entries {
			if sourced[e.origin] != nil {
				continue
			}
			sourced[e.origin] = []text.Saying{}
			onPage := slices.DeleteFunc(slices.Clone(said[e.person]), func(id int64) bool { return pageOf[id] != e.page })
			if err := r.sayings(ctx, onPage, func(_ int64, s text.Saying) { sourced[e.origin] = append(sourced[e.origin], s) }); err != nil {
				return nil, err
			}
		}
		err := r.sayings(ctx, own, func(id int64, s text.Saying) {
			if e := retold(s, pageOf[id], entries, sourced); e != nil {
				doubts[id] = &e.Doubt
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return doubts, nil
}

func (r *resolver) sayings(ctx context.Context, ids []int64, each func(int64, text.Saying)) error {
	for chunk := range slices.Chunk(ids, batchRecords) {
		utterances, err := r.store.RawUtterances(ctx, chunk)
		if err != nil {
			return err
		}
		for id, u := range utterances {
			each(id, text.NewSaying(u.Text))
		}
	}
	return nil
}

// retold is the gravest and then the closest entry that s retells, or nil. A
// false quotation is often a true one gone wrong, so words that are closer to
// one that the same page has a source for are let through.
func retold(s text.Saying, page int64, entries []*blocked, sourced map[origin][]text.Saying) *blocked {
	var best *blocked
	closest := 0
	for _, e := range entries {
		likeness := s.Likeness(e.saying)
		if likeness == 0 || e.page == page || slices.ContainsFunc(sourced[e.origin], func(t text.Saying) bool { return s.Likeness(t) > likeness }) {
			continue
		}
		if best == nil || cmp.Or(cmp.Compare(best.Verdict, e.Verdict), closest-likeness, compareDoubts(e.Doubt, best.Doubt)) < 0 {
			best, closest = e, likeness
		}
	}
	return best
}
