package table

import (
	"slices"
	"strconv"

	"ethos/internal/corpus"
	"ethos/internal/text/weblink"
)

// quotebank reads the official JSON Lines, CSV made from them, and copies that
// have one Wikidata id in place of qids, probas and urls.
func quotebank(r row) record {
	u := &corpus.Utterance{
		Speaker: corpus.Speaker{Name: r.get("speaker"), Wikidata: stringsIn(r.get("qids")), Guessed: true},
		Words:   corpus.Words{Text: r.get("quotation"), Kind: corpus.News, Source: "Quotebank"},
	}
	if u.Text == "" {
		return bad(errNoText)
	}
	if id := r.get("id", "qid", "qids"); len(u.Speaker.Wikidata) == 0 && corpus.WikidataID.MatchString(id) {
		u.Speaker.Wikidata = []string{id}
	}
	// probas pairs each candidate with a probability.
	probas := stringsIn(r.get("probas"))
	if i := slices.Index(probas, u.Speaker.Name); i >= 0 && i+1 < len(probas) {
		u.Speaker.Probability, _ = strconv.ParseFloat(probas[i+1], 64)
	}
	for _, address := range stringsIn(r.get("urls")) {
		if u.URL = weblink.Completed(address); u.URL != "" {
			break
		}
	}
	return record{Item: corpus.Item{Utterance: u}, date: r.get("date")}
}
