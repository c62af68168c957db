package opensearch

import (
	"slices"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/passage"
)

// mostTerms keeps a query within the servers' limit of 1,024 clauses.
const mostTerms = 800

// inflections lists ways to write a word, likeliest first. An index is seldom
// stemmed, and "uniform" has to find "uniforms" all the same. Those that are no
// English words find nothing.
func inflections(word corpus.Keyword, stemmer *passage.Stemmer) []string {
	forms := []string{word.Written}
	bases := []string{word.Written, strings.TrimSuffix(word.Written, "s"), word.Stem, word.Stem + "e"}
	var guesses []string
	if root, cut := strings.CutSuffix(word.Stem, "i"); cut { // ferry and ferries have the stem ferri
		guesses, bases = []string{root + "y", root + "ies", root + "ying"}, bases[1:2]
	}
	for _, base := range bases {
		guesses = append(guesses, base, base+"s")
	}
	doubled := word.Stem + word.Stem[len(word.Stem)-1:]
	guesses = append(guesses, word.Stem+"ed", word.Stem+"ing", doubled+"ed", doubled+"ing")
	for _, ending := range []string{"ion", "ions", "ation", "ations", "ate", "ates"} {
		guesses = append(guesses, word.Stem+ending)
	}
	for _, guess := range guesses {
		if !slices.Contains(forms, guess) && slices.Equal(stemmer.Stems(guess), []string{word.Stem}) {
			forms = append(forms, guess)
		}
	}
	return forms
}

// hasAny lets a word pass that the index's analyser drops.
func (c *Crawl) hasAny(forms []string) object {
	return object{"match": object{c.text.name: object{"query": strings.Join(forms, " "), "zero_terms_query": "all"}}}
}

// matching finds the documents that hold every word of any one set, and is nil
// without a word. With nearness, those that have the words together come first.
func (c *Crawl) matching(sets [][]corpus.Keyword, nearness bool) object {
	words := 0
	for _, set := range sets {
		words += len(set)
	}
	if words == 0 {
		return nil
	}
	stemmer, most := passage.NewStemmer(), max(1, (mostTerms-len(sets))/words)
	var alternatives []object
	for _, set := range sets {
		var each []object
		var written []string
		for _, word := range set {
			forms := inflections(word, stemmer)
			each, written = append(each, c.hasAny(forms[:min(len(forms), most)])), append(written, word.Written)
		}
		clauses := object{"must": each}
		if nearness && len(set) > 1 {
			clauses["should"] = object{"match_phrase": object{c.text.name: object{"query": strings.Join(written, " "), "slop": 2 * len(set), "boost": 4}}}
		}
		if len(set) > 0 {
			alternatives = append(alternatives, object{"bool": clauses})
		}
	}
	return c.text.ask(anyOf(alternatives))
}

// within lets through all that a filter does, and some more, since the server
// reads a date in UTC and "2020" as its first day. passes then decides.
func (c *Crawl) within(f store.Filter) []object {
	if !c.date.dates || !narrows(f) {
		return nil
	}
	between := func(from, to time.Time) object {
		bounds := object{"format": "strict_date_optional_time"}
		if from.Year() > 1 {
			bounds["gte"] = from.AddDate(0, 0, -1).Format(time.RFC3339)
		}
		if to.Year() > 1 && to.Year() < 9999 {
			bounds["lte"] = to.AddDate(0, 0, 1).Format(time.RFC3339)
		}
		return bounded(c.date.name, bounds)
	}
	since, _ := period(f.Since)
	_, until := period(f.Until)
	// A mapping that expects milliseconds puts any count of seconds in January 1970.
	alternatives := []object{between(since, until), between(period("1970-01"))}
	for _, coarser := range []int{len("2020"), len("2020-03")} {
		if len(f.Since) > coarser {
			start, _ := period(f.Since[:coarser])
			alternatives = append(alternatives, between(start, start))
		}
	}
	return []object{c.date.ask(anyOf(alternatives))}
}

// period is the start of a year, month or day and of the next. Both are zero for "".
func period(date string) (start, end time.Time) {
	start, _ = time.Parse(time.DateOnly[:min(len(date), len(time.DateOnly))], date)
	switch len(date) {
	case 0:
		return time.Time{}, time.Time{}
	case len("2020"):
		return start, start.AddDate(1, 0, 0)
	case len("2020-03"):
		return start, start.AddDate(0, 1, 0)
	}
	return start, start.AddDate(0, 0, 1)
}
