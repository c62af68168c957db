package speech

import (
	"strings"

	"ethos/internal/text"
)

// voice counts the words outside quotation marks that show a speaker, and those
// that show a reporter. Every plain file passes through it, so it goes by bytes.
func voice(s string) (own, reported int) {
	isLetter := func(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
	quoted, afterOwn := false, false
	for i := 0; i < len(s); {
		if !isLetter(s[i]) {
			switch c := s[i]; {
			case c == '\n' || c == '\'' && strings.HasPrefix(s[i:], "''"):
				quoted = false
			case c == '`':
				quoted = true
			case c == '"':
				quoted = i == 0 || s[i-1] <= ' ' || s[i-1] == '('
			case c == "“"[0]:
				quoted = strings.HasPrefix(s[i:], "“") || quoted && !strings.HasPrefix(s[i:], "”")
			}
			i++
			continue
		}
		start := i
		for i < len(s) && isLetter(s[i]) {
			i++
		}
		if quoted {
			continue
		}
		isOwn := false
		switch s[start:i] {
		case "I", "we", "We", "our", "Our", "us", "my", "My", "me":
			own, isOwn = own+1, true
		case "said", "says", "told", "added", "reported":
			if !afterOwn {
				reported++
			}
		}
		afterOwn = isOwn
	}
	return own, reported
}

// bytesPerSelf is the most text in which a speaker says "I" or "we" once.
const bytesPerSelf = 1000

// IsFirstPerson reports whether a text's writer speaks as "I" or "we" throughout, as no reporter does.
func IsFirstPerson(s string) bool {
	own, _ := voice(s)
	return own > 0 && mayBeSpeech(s)
}

// A lecture may go on for long without "I". It is longer than most reports, which say "said" much more often.
const shortestLecture, bytesPerReport = 6000, 2500

// mayBeSpeech tells a text that somebody could have delivered from a report. Of
// those with no sign of either, the one under a headline is taken for a report.
func mayBeSpeech(s string) bool {
	own, reported := voice(s)
	if own+reported > 0 {
		// A reporter, too, says "we" now and then.
		return own > 2*reported && own*bytesPerSelf >= len(s) ||
			len(s) >= shortestLecture && own >= max(reported, 2) && reported*bytesPerReport < len(s)
	}
	first, _, _ := strings.Cut(strings.TrimSpace(s), "\n")
	return text.EndsSentence(first) || len(first) > longestHeading
}
