package audit

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/build/mine/news"
	"ethos/internal/corpus"
	"ethos/internal/source/speech"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

// fewestStatements is how many it takes to show anything about a file.
const fewestStatements = 3

// causeOf says why the first items of a file cannot be right, and is "" where they can.
func causeOf(items []corpus.Item) string {
	var said []corpus.Utterance
	var documents []*corpus.Document
	for _, it := range items {
		// An account's posts are its own, whatever it is called and whoever else posts the same.
		if u := it.Utterance; u != nil && u.Speaker.Name != "" && u.Speaker.Account == (corpus.Account{}) {
			said = append(said, *u)
		} else if it.Document != nil {
			documents = append(documents, it.Document)
		}
	}
	// One long text may be a speech or a transcript that was taken for news. Articles are not mined twice to find out.
	const longText = 10_000
	if len(said) == 0 && len(documents) > 0 && len(documents[0].Text) >= longText && isOneText(documents) {
		said = news.Statements(*documents[0], map[string]int{})
		if cause := onlyThirdParties(documents[0].Text, said); cause != "" {
			return cause
		}
	}
	return cmp.Or(sharedSentence(said), noPeople(said))
}

// isOneText reports whether documents are the parts of one file of plain text, or a single page.
func isOneText(documents []*corpus.Document) bool {
	const fullPart = 200 << 10
	return len(documents) == 1 || len(documents[0].Text) > fullPart && documents[1].Title == "" && documents[1].URL == ""
}

// sharedSentence finds a survey's question or a debate's motion that was taken for each person's words.
func sharedSentence(said []corpus.Utterance) string {
	const dozen, fewestWords = 12, 5
	speakers := map[string]map[string]bool{}
	for _, u := range said {
		if text.CountWords(u.Text) < fewestWords {
			continue
		}
		if speakers[u.Text] == nil {
			speakers[u.Text] = map[string]bool{}
		}
		speakers[u.Text][u.Speaker.Name] = true
	}
	shared, commonest := 0, ""
	for _, u := range said {
		if n := len(speakers[u.Text]); n >= dozen {
			shared++
			if n > len(speakers[commonest]) {
				commonest = u.Text
			}
		}
	}
	if len(speakers[commonest]) < 2*dozen || 2*shared <= len(said) {
		return ""
	}
	return fmt.Sprintf("one sentence stands under %d names (%q), so it is more likely a question that was put to "+
		"them; pick the column of their own words with --text-column", len(speakers[commonest]), text.Clipped(commonest, 80))
}

//go:embed places.txt
var placeList string

// places has countries and states of the United States, without those that are also people's names.
var places = func() map[string]bool {
	set := map[string]bool{}
	for place := range strings.SplitSeq(placeList, ",") {
		set[text.Normalise(place)] = true
	}
	return set
}()

// noPeople finds headings, terms or a column of countries that were taken for speakers.
func noPeople(said []corpus.Utterance) string {
	counts, single := map[string]int{}, 0
	for _, u := range said {
		counts[u.Speaker.Name]++
		if !strings.Contains(u.Speaker.Name, " ") {
			single++
		}
	}
	// A surname may label a turn in capitals, but only an acronym stays in capitals within sentences.
	written := map[string]int{}
	for _, u := range said {
		if single == 0 || u.Text == strings.ToUpper(u.Text) {
			continue
		}
		for word := range strings.FieldsFuncSeq(u.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			written[word]++
		}
	}
	var wrong []string
	statements := 0
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		capitals := strings.ToUpper(name)
		isAcronym := len(name) > 2 && written[capitals] > written[names.MixedCase(capitals)]
		if isAcronym || places[strings.TrimPrefix(text.Normalise(name), "the ")] {
			wrong, statements = append(wrong, name), statements+counts[name]
		}
	}
	if statements < fewestStatements || 2*statements <= len(said) || 2*len(wrong) < len(counts) {
		return ""
	}
	return fmt.Sprintf("its speakers are acronyms or places (%s); name the speaker in a line \"Speaker: NAME\" at the "+
		"top of a text, or pick a table's column with --speaker-column", some(wrong))
}

// onlyThirdParties finds a text of turns that was read as news, and so gives only those whom its speakers quote.
func onlyThirdParties(content string, quoted []corpus.Utterance) string {
	const fewestTurns, regular = 10, 3
	turns := map[string]int{}
	for paragraph := range strings.Lines(content) {
		if label, _ := speech.CutLabel(paragraph); label != "" {
			turns[label]++
		}
	}
	maps.DeleteFunc(turns, func(_ string, n int) bool { return n < regular })
	total, surnames := 0, map[string]bool{}
	for label, n := range turns {
		total += n
		surnames[strings.ToLower(names.Surname(label))] = true
	}
	var others []string
	for _, u := range quoted {
		if surnames[strings.ToLower(names.Surname(u.Speaker.Name))] {
			return ""
		}
		if !slices.Contains(others, u.Speaker.Name) {
			others = append(others, u.Speaker.Name)
		}
	}
	if len(turns) < 2 || total < fewestTurns || 5*total < strings.Count(content, "\n") || len(others) == 0 {
		return ""
	}
	return fmt.Sprintf("it is a transcript (%s), but it gives only people whom its speakers quote (%s); start each "+
		"turn with a full name, as in \"ADA OKAFOR: …\", and use --input-format transcript",
		some(slices.Sorted(maps.Keys(turns))), some(others))
}

func some(list []string) string {
	const most = 4
	if len(list) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(list[:most], ", "), len(list)-most)
	}
	return strings.Join(list, ", ")
}
