package main

import (
	"fmt"
	"path/filepath"
	"testing"
)

func tweetLine(id int, account, name, day, text string) string {
	return fmt.Sprintf(`{"id_str":"%d","created_at":"%s","full_text":%q,"user":{"id_str":"%s","screen_name":"user%[4]s","name":%q}}`+"\n", id, day, text, account, name)
}

const okaforOnline = `{"type":"item","id":"Q900001","sitelinks":{"enwiki":{"title":"Ada Okafor (senator)"}},"claims":{
"P31":[{"mainsnak":{"datavalue":{"value":{"id":"Q5"}}}}],
"P2002":[{"mainsnak":{"datavalue":{"value":"user77"}},"qualifiers":{"P6552":[{"datavalue":{"value":"77"}}]}}],
"P4033":[{"mainsnak":{"datavalue":{"value":"Ada@example.social"}}}],
"P12361":[{"mainsnak":{"datavalue":{"value":"ada.example.org"}}}]}}`

const okaforsOutbox = `{"type":"OrderedCollection","orderedItems":[{"type":"Create","actor":"https://example.social/users/ada",
"object":{"id":"https://example.social/users/ada/statuses/2","type":"Note","to":["as:Public"],"content":"<p>We must fund the schools.</p>"}}]}`

func TestAccountsJoinByIDAndNeverByDisplayName(t *testing.T) {
	w := newWorkspace(t)
	w.file("in/wikidata.json", okaforOnline)
	w.file("in/outbox.json", okaforsOutbox)
	w.file("in/feed.json", `{"posts":[{"uri":"at://did:plc:ada/app.bsky.feed.post/3k","author":{"did":"did:plc:ada","handle":"ada.example.org"},"record":{"text":"We must mend the roads."}}]}`)
	w.file("in/tweets.jsonl", tweetLine(1, "77", "Okafor for Senate", "2020-01-01", "We must raise the wage.")+
		tweetLine(2, "78", "Ada Okafor", "2020-01-01", "We must cut the wage.")+
		tweetLine(3, "79", "Ada Okafor (senator)", "2020-01-01", "We must close the schools.")+
		tweetLine(4, "80", "Tomas Lind", "2020-01-01", "We must plant more trees.")+
		tweetLine(5, "81", "Tomas Lind", "2020-01-01", "We must fell more trees.")+
		tweetLine(6, "82", "Mira Holt", "2020-01-01", "We must build a bridge.")+
		tweetLine(7, "82", "Mira Vance 🌻", "2021-01-01", "We must dig a tunnel.")+
		tweetLine(8, "83", "Harbour Committee", "2020-01-01", "We must dredge the harbour."))
	w.build(filepath.Join(w.dir, "in")).prints("1  unknown account")
	w.ethos("export", "statements").lists("person expert text",
		"Ada Okafor (senator)|true|We must raise the wage.",
		"Ada Okafor (senator)|true|We must fund the schools.",
		"Ada Okafor (senator)|true|We must mend the roads.",
		"Ada Okafor (unidentified, @user78)|false|We must cut the wage.",
		"Ada Okafor (unidentified, @user79)|false|We must close the schools.",
		"Tomas Lind (@user80)|false|We must plant more trees.",
		"Tomas Lind (@user81)|false|We must fell more trees.",
		"Mira Vance|false|We must build a bridge.",
		"Mira Vance|false|We must dig a tunnel.")
}

func TestPostsAreReadAgainWhenTheirOwnersFileArrives(t *testing.T) {
	w := newWorkspace(t)
	outbox := w.file("outbox.json", okaforsOutbox)
	w.build(outbox)
	w.ethos("export", "statements").lists("person", "@ada@example.social")
	w.file("actor.json", `{"id":"https://example.social/users/ada","type":"Person","preferredUsername":"ada","name":"Ada Okafor"}`)
	w.build(outbox)
	w.ethos("export", "statements").lists("person url", "Ada Okafor|https://example.social/@ada/2")
}

func TestPerTermKeepsAnAccountsNewestPostsForEachTerm(t *testing.T) {
	texts := []string{
		"I have always opposed the death penalty.",
		"The death penalty is as cruel as a low minimum wage.",
		"Courts should strike down the death penalty.",
		"Our state will end the death penalty this year.",
		"We must mend the roads.",
		"Juries cannot be trusted with the death penalty.",
	}
	files := newWorkspace(t)
	a := files.file("a.jsonl", tweetLine(1, "77", "Ada Okafor", "2018-01-01", texts[0])+tweetLine(2, "77", "Ada Okafor", "2019-01-01", texts[1])+
		tweetLine(10, "77", "Ada Okafor", "2020-01-01", texts[3]))
	b := files.file("b.jsonl", tweetLine(9, "77", "Ada Okafor", "2020-01-01", texts[2])+tweetLine(10, "77", "Ada Okafor", "2020-01-01", texts[3])+
		tweetLine(3, "77", "Ada Okafor", "2017-01-01", texts[4])+tweetLine(4, "88", "Tomas Lind", "2017-01-01", texts[5]))

	w := builtFrom(t, a, "--per-term", "1")
	w.build(b)
	w.ethos("export", "statements").lists("text", texts[1], texts[3], texts[4], texts[5])

	later := builtFrom(t, b)
	later.build(a)
	uncapped := later.everything()
	later.ethos("build", "--per-term", "1")
	later.holdsTheSameAs(w.everything())

	w.ethos("build", "--per-term", "2") // the repeated post counts once
	w.ethos("export", "statements").lists("text", texts[1:]...)
	w.ethos("build", "--per-term", "0")
	w.holdsTheSameAs(uncapped)
	w.exits(2, "build", "--per-term=-1").warns("cannot be negative", "--per-term")
}
