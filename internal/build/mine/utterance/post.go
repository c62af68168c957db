package utterance

import (
	"regexp"
	"strings"
	"unicode"

	"ethos/internal/text"
)

var (
	retweetOpening = regexp.MustCompile(`^\W*(?:RT|MT):? ?@\w|^["“]@\w+:`)
	appendedPost   = regexp.MustCompile(`(?:^|\s)(?:QT|RT|MT):? @\w`)
	quotedPassage  = regexp.MustCompile(`["“][^"“”]+(?:["”]|$)`)
	// A credit follows the words after a dash, or leads up to them with a colon.
	creditAfter      = regexp.MustCompile(`^[\s.,]*(?:[-–—―~]+\s*[@#\p{Lu}]|(?:said|says|writes|wrote|via)\s)`)
	creditBefore     = regexp.MustCompile(`(?:[@\p{Lu}][\w.]*|said|says|writes|wrote|words|it|best|once)\s?[:,]\s*$`)
	quoteThenComment = regexp.MustCompile(`^["“](?P<quote>[^"“”]+)(?:[.!?…]["”]\s|["”]\n)(?P<comment>\p{Lu}[^"“”]+)$`)
	commentThenQuote = regexp.MustCompile(`^(?P<comment>[^"“”]+[.!?])\s["“](?P<quote>[^"“”]+)["”]\.?(?:\s?[-–—―~].{0,60})?$`)
	// A name after a dash at the very end signs words that have no marks.
	closingCredit = regexp.MustCompile(`[.!?]\s*[-–—―~]+\s?(?:\p{Lu}[\pL.'’]+ ){1,4}\p{Lu}[\pL.'’]+$`)
)

const (
	// A quotation shorter than this is a phrase inside the account's own sentence.
	minQuotedWords = 5
	// Fewer words than this around a quotation only introduce it.
	minCommentWords = 8
)

// ownPostWords is the part of a post that its account wrote.
func ownPostWords(s string) (own, dropped string) {
	if retweetOpening.MatchString(s) {
		return "", dropRetweet
	}
	if strings.Contains(s, "T @") || strings.Contains(s, "T: @") {
		if at := appendedPost.FindStringIndex(s); at != nil {
			s = s[:at[0]]
		}
	}
	own = withoutFramingQuotes(text.TidySpace(withoutLeadIns(s)))
	switch {
	case onlyQuotes(own):
		return "", dropQuoted
	// A lead-in may be all that shows a promotion: "Register here:".
	case isPromotion(withoutFramingQuotes(text.TidySpace(text.WithoutLinks(s, " ")))):
		return "", dropPromotion
	}
	return own, ""
}

// withoutFramingQuotes cuts off a quotation that stands alone before or after
// the account's comment, where the comment can stand alone too.
func withoutFramingQuotes(s string) string {
	if !strings.ContainsAny(s, `"“`) {
		return s
	}
	for _, frame := range []*regexp.Regexp{quoteThenComment, commentThenQuote} {
		m := frame.FindStringSubmatch(s)
		if m == nil {
			continue
		}
		quote, comment := m[frame.SubexpIndex("quote")], m[frame.SubexpIndex("comment")]
		if text.CountWords(quote) >= minQuotedWords && text.CountWords(comment) >= minCommentWords {
			return comment
		}
	}
	return s
}

// onlyQuotes reports whether a post is in the main a quotation: a headline, a
// constituent's letter, a saying with its author. Words in quotation marks that
// are credited to nobody may be the account's own, but nothing shows it.
func onlyQuotes(s string) bool {
	if !strings.ContainsAny(s, `"“`) {
		return len(s) > 0 && strings.ContainsAny(s[max(0, len(s)-50):], "-–—―~") && closingCredit.MatchString(s)
	}
	quoted, credited := 0, false
	for _, at := range quotedPassage.FindAllStringIndex(s, -1) {
		if n := text.CountWords(s[at[0]:at[1]]); n >= minQuotedWords ||
			at[0] == 0 && creditAfter.MatchString(s[at[1]:]) {
			quoted += n
			credited = credited || creditAfter.MatchString(s[at[1]:]) ||
				creditBefore.MatchString(text.Tail(s[:at[0]], lookBack))
		}
	}
	if quoted == 0 {
		return false
	}
	own := text.CountWords(s) - quoted - strings.Count(s, "#")
	opens := strings.IndexAny(s, `"“`) < strings.IndexFunc(s, unicode.IsLetter)
	if opens || credited {
		return own < minCommentWords || own < quoted
	}
	return own < MinWords || 2*own < quoted
}
