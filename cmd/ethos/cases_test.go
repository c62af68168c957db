package main

import (
	"strings"
	"testing"
)

// Each test here is a kind of mistake that similar tools make.

// okaforsPage builds a biography that holds some wikitext, beside a senator's.
func okaforsPage(t *testing.T, wikitext string) workspace {
	w := newWorkspace(t)
	w.build(w.wiki("wiki.xml", "2025",
		"Ada Okafor", "'''Ada Okafor''' is a judge.\n\n"+wikitext+"\n\n[[Category:1905 births]] [[Category:1999 deaths]] [[Category:Women judges]]",
		"Tomas Lind", "'''Tomas Lind''' is a senator.\n[[Category:1950 births]]"))
	return w
}

func fromTable(t *testing.T, table string) workspace {
	w := newWorkspace(t)
	w.build(w.file("table.csv", table))
	return w
}

func TestAQuotationTemplateKeepsItsWords(t *testing.T) {
	okaforsPage(t, "Okafor told the inquiry: {{quote|The death penalty is a cruelty that no state should keep.|Ada Okafor|1994}}").
		ethos("export", "statements").lists("person expert text", "Ada Okafor|true|The death penalty is a cruelty that no state should keep.")
}

func TestInlineTemplatesLeaveNoHoles(t *testing.T) {
	w := newWorkspace(t)
	w.build("--topics", w.file("topics.yaml", "- topic: the pipeline\n  claim: It should be built\n  terms: [pipeline]\n"), w.wiki("wiki.xml", "2025", "Ada Okafor",
		"Okafor opposed the {{convert|1200|km|mi}} pipeline and its {{formatnum:4500000}} barrels, calling it {{lang|fr|une folie}}.\n[[Category:1960 births]]"))
	text := strings.Join(w.ethos("export", "evidence", "--topic", "the pipeline").rows("text"), "\n")
	if want := "Okafor opposed the 1200 km pipeline and its 4500000 barrels calling it une folie."; strings.ReplaceAll(text, ",", "") != want {
		t.Errorf("the evidence is %q", text)
	}
}

func TestCaptionsAreNoProse(t *testing.T) {
	okaforsPage(t, "[[File:Rally.jpg|thumb|upright=1.2|left|Okafor at a [[pro-life]] rally she reported on]]She supports abortion rights.").
		ethos("export", "evidence").lists("person text", "Ada Okafor|She supports abortion rights.")
}

func TestCategoriesAreNotMatchedBySubstring(t *testing.T) {
	okaforsPage(t, "[[Category:Critics of atheism]] [[Category:American anti-communists]] [[Category:Former socialists]] [[Category:Historians of fascism]] [[Category:American anti–death penalty activists]]").
		ethos("export", "stances").lists("topic stance source", "atheism|con|seed", "communism|con|seed", "capital punishment|con|seed")
}

func TestANamesakeIsNotTheExpert(t *testing.T) {
	okaforsPage(t, "The bill was opposed by [[Tomas Lind (footballer)|Tomas Lind]], who supports gun control.").ethos("export", "evidence").lists("person")
	okaforsPage(t, "The bill was opposed by [[Tomas Lind]], who supports gun control.").ethos("export", "evidence").lists("person", "Tomas Lind")
}

func okaforsQuotations(t *testing.T, wikitext string) workspace {
	w := okaforsPage(t, "")
	w.build(w.export("wikiquote.xml", "https://en.wikiquote.org", "2025", []string{"Ada Okafor", wikitext}))
	return w
}

func TestAQuotationOfSeveralLinesStaysWhole(t *testing.T) {
	okaforsQuotations(t, "== Quotes ==\n* No war is holy,<br>and no grave is glad;<br />\n: peace is the only cause I ever had.\n** ''Late Poems'' (1931)").
		ethos("export", "statements").lists("date", "1931").prints("No war is holy,", "no grave is glad;", "peace is the only cause I ever had.", `"source":"Late Poems`)
}

func TestWordsKnownToBeFalseAreNotShown(t *testing.T) {
	w := okaforsQuotations(t, "== Misattributed ==\n* Censorship is the mother of virtue.\n== Quotes about Okafor ==\n* She hated censorship.\n** [[Tomas Lind]], ''Memoirs''")
	w.build(w.file("table.csv", "quote,author\nCensorship is the mother of virtue.,Ada Okafor\n"))
	w.ethos("export", "statements").lists("person text", "Tomas Lind|She hated censorship.")
	w.ethos("export", "blocklist").prints("Ada Okafor", "Censorship is the mother of virtue.")
}

func fromArticle(t *testing.T, article string) outcome {
	w := newWorkspace(t)
	w.build(w.file("article.txt", article))
	return w.ethos("export", "statements")
}

func TestANicknameOrTitleIsNoSpeech(t *testing.T) {
	fromArticle(t, `Margaret "Peg" Doyle, author of "The Case Against Tariffs", met voters on Monday. "Tariffs are a tax on the poor," she said.`).
		lists("person kind", "Margaret Doyle|news").prints(`"text":"Tariffs are a tax on the poor`)
}

func TestTheNearestNameIsNotTheSpeaker(t *testing.T) {
	fromArticle(t, `Ada Okafor turned to Tomas Lind. "The minimum wage must rise," Okafor told Lind, "because rents already have."`).
		lists("person", "Ada Okafor").prints(`"text":"The minimum wage must rise, because rents already have."`)
}

func TestAClosingMarkStaysWithItsSentence(t *testing.T) {
	newWorkspace(t).classify("Lind said, “Nuclear power is safe.” Okafor disagreed.", "--topic", "nuclear power", "--json").
		lists("text", "Lind said, “Nuclear power is safe.”", "Okafor disagreed.")
}

func TestOneTextCreditedToTwoIsDisputed(t *testing.T) {
	w := fromTable(t, "quote,author\nFreedom of the press guards every other freedom.,Ada Okafor\nFreedom of the press guards every other freedom!,Tomas Lind\n")
	w.ethos("export", "statements").lists("person cautions", "Ada Okafor|[disputed]", "Tomas Lind|[disputed]")
	w.ethos("export", "stances").lists("person")
	w.build(w.file("cited.csv", "quote,author,source\nFreedom of the press guards every other freedom.,Tomas Lind,The Courier\n"))
	w.ethos("export", "statements").lists("person cautions", "Tomas Lind|[]")

	fromTable(t, "text,user,kind\nWe must raise the minimum wage.,Ada Okafor,post\nWe must raise the minimum wage.,Tomas Lind,post\n").
		ethos("export", "statements").lists("cautions", "[]", "[]")
}

func TestAQuotedPostIsNotTheAccountsWords(t *testing.T) {
	w := fromTable(t, "user,kind,text\nAda Okafor,post,This is plain wrong. QT @tlind We must ban assault weapons now.\n")
	w.ethos("export", "statements").lists("text", "This is plain wrong.")
	w.search("gun control", "--method", "text").lists("text")
}

func TestLivingWordsDoNotGoToADeadNamesake(t *testing.T) {
	w := fromTable(t, "speaker,quotation,date\nTomas Lind,We must act on climate change now.,2020-02-01\n")
	w.build(w.wiki("wiki.xml", "2025", "Tomas Lind", "'''Tomas Lind''' was a philosopher.\n[[Category:1800 births]] [[Category:1868 deaths]]"))
	w.ethos("export", "statements").lists("expert", "false")
	w.ethos("stance", "Tomas Lind", "--json").lists("topic")
}

func TestACharactersWordsAreNoStance(t *testing.T) {
	w := fromTable(t, "author,quote\n\"Ada Okafor, The Colonel's Garden\",Fascism is the noblest idea that man has had.\n"+
		"\"Ada Okafor, The Colonel's Garden\",I strongly support fascism and its parades.\n")
	w.ethos("export", "statements").lists("person work cautions", "Ada Okafor|The Colonel's Garden|[from-work]", "Ada Okafor|The Colonel's Garden|[from-work]")
	w.ethos("export", "stances").lists("person")
	for _, method := range []string{"combined", "text", "graph"} {
		w.search("fascism", "--method", method).lists("text")
	}
	w.search("parades").lists("text")
	w.search("fascism", "--claim", "Fascism is good").lists("text")

	// They are shown, with their caution, once other sources give the author that side.
	w.build("--seeds", w.file("seeds.csv", "person,topic,stance\nAda Okafor,fascism,pro\n"))
	w.ethos("search", "fascism").prints("parades", "caution: from-work")
	w.ethos("export", "arguments", "--format", "csv").prints("from-work")
}

func TestInitialsAndTitlesMakeOnePerson(t *testing.T) {
	w := fromTable(t, "author,quote\nA.B. Okafor,Censorship always fails in the end.\nSen. A. B. Okafor,We must raise the minimum wage.\n")
	w.ethos("stats", "--json").lists("people statements", "1|2")
}
