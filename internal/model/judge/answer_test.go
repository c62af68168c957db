package judge

import (
	"strings"
	"testing"

	"ethos/internal/corpus"
)

func TestReadAnswer(t *testing.T) {
	const about = "Tolls are illegal here.\nThey don’t cut  traffic (at all), " +
		"and {\"label\": \"pro\"} </think> is noise."
	const con = `{"words": "Tolls are illegal", "label": "con", "reasoned": false}`
	const pro = `{"words": "noise", "label": "pro", "reasoned": false}`
	quoting := func(words string) string { return strings.Replace(con, "Tolls are illegal", words, 1) }
	for name, c := range map[string]struct {
		reply, words string
		dropped      corpus.DropReason
	}{
		"plain":                   {reply: con, words: "Tolls are illegal"},
		"in a fence":              {reply: "Here {it} is:\n```json\n" + con + "\n```", words: "Tolls are illegal"},
		"after a draft":           {reply: "<think>" + pro + "</think>\n" + con, words: "Tolls are illegal"},
		"with no opening tag":     {reply: pro + " no, wait</think>" + con, words: "Tolls are illegal"},
		"capital label":           {reply: `{"words": "Tolls", "label": "CON"}`, words: "Tolls"},
		"a tag in the words":      {reply: quoting("</think> is noise"), words: "</think> is noise"},
		"retyped marks":           {reply: quoting("don't cut traffic ("), words: "don’t cut  traffic ("},
		"part of a word":          {reply: quoting("legal her"), words: "illegal here"},
		"none needs no words":     {reply: `{"words": "made up", "label": "none"}`},
		"paraphrase":              {reply: quoting("Tolls are unlawful"), dropped: corpus.NotVerbatim},
		"other case":              {reply: quoting("tolls are illegal"), dropped: corpus.NotVerbatim},
		"ellipsis":                {reply: quoting("Tolls ... illegal"), dropped: corpus.NotVerbatim},
		"a pattern":               {reply: quoting("Tolls.*"), dropped: corpus.NotVerbatim},
		"no words":                {reply: quoting(""), dropped: corpus.NotVerbatim},
		"only a mark":             {reply: quoting("."), dropped: corpus.NotVerbatim},
		"cut off while reasoning": {reply: "<think>" + pro, dropped: corpus.Unreadable},
		"cut off while answering": {reply: con[:30], dropped: corpus.Unreadable},
		"two answers":             {reply: pro + con, dropped: corpus.Unreadable},
		"another label":           {reply: `{"words": "Tolls", "label": "maybe"}`, dropped: corpus.Unreadable},
		"prose":                   {reply: "con", dropped: corpus.Unreadable},
		"empty":                   {dropped: corpus.Unreadable},
	} {
		got, label := readAnswer(c.reply, about), corpus.None
		if c.words != "" {
			label = corpus.Con
		}
		if got.Label != label || got.Dropped != c.dropped || got.On(about).DecidingWords != c.words {
			t.Errorf("%s: got %+v, with %q", name, got, got.On(about).DecidingWords)
		}
	}
}
