package formats

import (
	"os"
	"path/filepath"
	"testing"
	"unicode/utf8"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/text/topic"
)

// Whatever a file holds, reading and mining it ends, and keeps only valid text.
func FuzzReadAndMine(f *testing.F) {
	const said = "We must raise the minimum wage, because our rents have doubled."
	const story = "Ada Okafor, a senator, met Mr. Lind on Monday. “" + said + "” she said, \"and 'soon'.\"\n\n``It cannot be done,'' Lind told her."
	const quotes = "'''Ada Okafor''' (born 1965) is a [[judge]].\n== Quotes ==\n* " + said + "\n** ''Poems'' (1991)\n== Misattributed ==\n* {{quote|War is good for us all.|[[Tomas Lind]]}}\n[[Category:American atheists]]"
	for _, seed := range []string{
		"speaker,text,date,kind\n\"Okafor, Ada\",\"" + said + " Read more: https://t.co/a QT @lind No.\",2020-03-25,post\n",
		"Wages to rise\n\n" + story,
		`<DOC id="APW_ENG_19990325.0001" type="story" ><TEXT><P>` + story + `</P></TEXT></DOC>`,
		"<html><body><article><p>" + story + "</p></article></body></html>",
		"Ada Okafor\nMarch 3, 2020\n\n" + said + " [Applause] She wrote to me: no.",
		"MODERATOR: Should it rise?\n[00:01:05] SEN. ADA OKAFOR (D): " + said + "\nMr. LIND. I oppose a rise.\nOKAFOR: We can.",
		"WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ada Okafor>" + said,
		`{"id_str":"1311000000000000001","full_text":"` + said + `","user":{"id_str":"77","screen_name":"ada","name":"Ada Okafor (she)"}}`,
		`<doc id="7" url="https://en.wikipedia.org/wiki?curid=7" title="Ada Okafor">` + "\nAda Okafor\n\nAda Okafor (born 1965) is a judge. She opposes abortion.\n</doc>",
		"<mediawiki><page><title>Ada Okafor</title><ns>0</ns><revision><text>" + quotes + "</text></revision></page></mediawiki>",
		"<mediawiki><siteinfo><sitename>Wikiquote</sitename></siteinfo><page><title>Ada Okafor</title><ns>0</ns><revision><text>" + quotes + "</text></revision></page></mediawiki>",
	} {
		f.Add(seed)
	}
	path, formats := filepath.Join(f.TempDir(), "input"), All()
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		var items []corpus.Item
		_ = source.Read(t.Context(), path, formats, source.Options{}, func(_, _ string, it corpus.Item) error {
			items = append(items, it)
			return nil
		})
		for _, u := range mine.Shard(items, topic.Builtin()).Utterances {
			if u.Text == "" || !utf8.ValidString(u.Text+u.Speaker.Name+u.Context) {
				t.Errorf("kept %+v", u)
			}
		}
	})
}
