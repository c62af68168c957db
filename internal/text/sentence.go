package text

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v3/segment"
)

var segmenter = sync.OnceValue(func() *segment.Segmenter {
	s, err := segment.New()
	if err != nil {
		panic("the sentence model built into this program is damaged: " + err.Error())
	}
	return s
})

// leadingAbbreviations always have more of their sentence after them. Punkt's
// model, trained on business news, ends a sentence at many of them.
var leadingAbbreviations = WordSet(`v vs Mr Mrs Ms Dr Prof Rev Fr St Ste Mt Ft Sen Sens Rep Reps Gov Pres Gen Lt Col Maj Capt Sgt Adm Hon hon Rt
	Msgr Mme Mlle cf Cf e.g i.e viz ca approx fl trans lit H.R H.Res S.Res H.J.Res S.J.Res H.Con.Res Pub.L`)

// numberAbbreviations go on where a number follows.
var numberAbbreviations = WordSet(`No no Nos Vol vol vols pp p ch Ch chap Art art Sec sec Prop Res Fig fig Op c b d r
	Stat Jan Feb Mar Apr Aug Sep Sept Oct Nov Dec`)

// sentenceOpeners show that an abbreviation before them also ended a sentence.
var sentenceOpeners = WordSet(`The A An He She It They We I His Her Its Their This That These Those There In On At As After Before During
	However But When While Although Then Later Since For From By With Despite According`)

// Sentences splits s into sentences, in order and without the space around
// them. Closing quotation marks and brackets stay with their sentence.
func Sentences(s string) []Span {
	var spans []Span
	start := 0
	add := func(end int) {
		part := strings.TrimLeftFunc(s[start:end], unicode.IsSpace)
		if n := len(strings.TrimRightFunc(part, unicode.IsSpace)); n > 0 {
			spans = append(spans, Span{end - len(part), end - len(part) + n})
		}
		start = end
	}
	short, cuts := withShortSpaces(s)
	skipped := 0
	for _, sentence := range segmenter().Segment(short) {
		for len(cuts) > 0 && cuts[0].Start < sentence.End()+skipped {
			skipped, cuts = skipped+cuts[0].End-cuts[0].Start, cuts[1:]
		}
		end := min(sentence.End()+skipped, len(s))
		end += closingMarks(s[end:])
		if end > start && !sentenceGoesOn(s[start:end], s[end:]) {
			add(end)
		}
	}
	add(len(s))
	return spans
}

// withShortSpaces cuts the long runs of white space short, and says where. The
// segmenter takes time by the square of a run's length.
func withShortSpaces(s string) (short string, cuts []Span) {
	const longestRun = 16
	var b strings.Builder
	run, done := 0, 0
	for i, r := range s {
		if !unicode.IsSpace(r) {
			run = 0
		} else if run++; run == longestRun+1 {
			b.WriteString(s[done:i])
			done = len(s) - len(strings.TrimLeftFunc(s[i:], unicode.IsSpace))
			cuts = append(cuts, Span{i, done})
		}
	}
	return b.String() + s[done:], cuts
}

// closingMarks measures the marks at the start of s that belong to the sentence before.
func closingMarks(s string) int {
	rest := strings.TrimLeft(s, `"'”’»)]`)
	if r, _ := utf8.DecodeRuneInString(rest); rest != "" && !unicode.IsSpace(r) {
		return 0
	}
	return len(s) - len(rest)
}

// sentenceGoesOn reports whether a break between before and after is a false one.
func sentenceGoesOn(before, after string) bool {
	const longestWord = 64
	before, after = Tail(before, longestWord), Head(strings.TrimLeftFunc(after, unicode.IsSpace), longestWord)
	next, _ := utf8.DecodeRuneInString(after)
	if unicode.IsLower(next) || next == ',' || next == ';' {
		return true
	}
	word, stop := strings.CutSuffix(strings.TrimRightFunc(before, unicode.IsSpace), ".")
	if !stop {
		return false
	}
	word = strings.TrimLeft(word[strings.LastIndexAny(word, " \n(")+1:], `"“'‘[`)
	if leadingAbbreviations[word] || numberAbbreviations[word] && unicode.IsDigit(next) {
		return true
	}
	nextWord := after
	if i := strings.IndexAny(after, " ,"); i >= 0 {
		nextWord = after[:i]
	}
	return isInitials(word) && !sentenceOpeners[nextWord]
}

// isInitials reports whether word, which has lost its last stop, is like "J" or "U.S".
func isInitials(word string) bool {
	for part := range strings.SplitSeq(word, ".") {
		if r, n := utf8.DecodeRuneInString(part); n != len(part) || !unicode.IsUpper(r) {
			return false
		}
	}
	return true
}
