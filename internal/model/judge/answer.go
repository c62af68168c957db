package judge

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/text"
)

// answer is the object that the prompt asks for.
type answer struct {
	Words    string `json:"words"`
	Label    string `json:"label"`
	Reasoned bool   `json:"reasoned"`
}

// readAnswer checks a model's reply against the text that it was asked about.
func readAnswer(reply, about string) corpus.Judgement {
	a, found := findAnswer(reply)
	label := corpus.Label(strings.ToLower(strings.TrimSpace(a.Label)))
	switch {
	case !found || !slices.Contains(corpus.Labels[:], label):
		return corpus.Judgement{Label: corpus.None, Dropped: corpus.Unreadable}
	case label == corpus.None:
		return corpus.Judgement{Label: corpus.None}
	}
	start, end, found := locate(a.Words, about)
	if !found {
		return corpus.Judgement{Label: corpus.None, Dropped: corpus.NotVerbatim}
	}
	return corpus.Judgement{Label: label, Reasoned: a.Reasoned, Start: start, End: end}
}

// A server that does not separate a model's reasoning leaves it before the answer. The opening tag is missing where
// the chat template supplied it.
var (
	reasoning      = regexp.MustCompile(`(?s)^.*(?:</think>|</thinking>|\[/THINK\]|<\|channel\|>final<\|message\|>)`)
	reasoningStart = regexp.MustCompile(`<think>|<thinking>|\[THINK\]|<\|channel\|>analysis`)
)

// findAnswer finds the object in a reply, which may have reasoning, a code fence or prose around it. A reply with two
// different answers has none.
func findAnswer(reply string) (a answer, found bool) {
	if json.Unmarshal([]byte(reply), &a) == nil {
		return a, true
	}
	rest := reasoning.ReplaceAllString(reply, "")
	if reasoningStart.MatchString(rest) { // it was cut off, and holds drafts at most
		return answer{}, false
	}
	for at := strings.IndexByte(rest, '{'); at >= 0; at = strings.IndexByte(rest, '{') {
		var next answer
		decoder := json.NewDecoder(strings.NewReader(rest[at:]))
		if decoder.Decode(&next) != nil || next.Label == "" {
			rest = rest[at+1:]
			continue
		}
		if found && next != a {
			return answer{}, false
		}
		a, found, rest = next, true, rest[at+int(decoder.InputOffset()):]
	}
	return a, found
}

// Models retype curly quotation marks as straight ones, and line breaks as spaces.
const anySingle, anyDouble, anySpace = `['‘’]`, `["“”]`, `[\s\p{Z}]+`

var quotationMarks = strings.NewReplacer(
	`'`, anySingle, `‘`, anySingle, `’`, anySingle, `"`, anyDouble, `“`, anyDouble, `”`, anyDouble)

// locate finds words in a text. Only the kind of space and of quotation mark may differ. The place is widened to whole
// words, so that "legal" is never shown for "illegal".
func locate(words, in string) (start, end int, found bool) {
	if len(words) > 2*len(in) || !strings.ContainsFunc(words, text.IsWordRune) {
		return 0, 0, false
	}
	parts := strings.Fields(quotationMarks.Replace(regexp.QuoteMeta(words)))
	pattern, err := regexp.Compile(strings.Join(parts, anySpace))
	if err != nil {
		return 0, 0, false
	}
	for _, at := range pattern.FindAllStringIndex(in, -1) {
		from, to := wholeWords(in, at[0], at[1])
		if from == at[0] && to == at[1] {
			return from, to, true
		}
		if !found {
			start, end, found = from, to, true
		}
	}
	return start, end, found
}

func wholeWords(in string, start, end int) (int, int) {
	if first, _ := utf8.DecodeRuneInString(in[start:]); text.IsWordRune(first) {
		start = len(strings.TrimRightFunc(in[:start], text.IsWordRune))
	}
	if last, _ := utf8.DecodeLastRuneInString(in[:end]); text.IsWordRune(last) {
		end = len(in) - len(strings.TrimLeftFunc(in[end:], text.IsWordRune))
	}
	return start, end
}
