package utterance

import "ethos/internal/corpus"

// Listing cleans the speaker of a row as that of an utterance. A row that names
// no person still gives its text a date and a source.
func Listing(l corpus.Listing) corpus.Listing {
	if l.Speaker.Delegation != "" {
		return l // the General Debate's names follow rules of their own
	}
	u := corpus.Utterance{Speaker: l.Speaker, Words: corpus.Words{Kind: corpus.Speech}}
	if cleanSpeaker(&u) != "" {
		u.Speaker = corpus.Speaker{}
	}
	l.Speaker = u.Speaker
	return l
}

// cleanSpeakerUnlessListed lets a transcript's words wait for a table to name them.
func cleanSpeakerUnlessListed(u *corpus.Utterance) (dropped string) {
	if u.Speaker.Name == "" && u.Speaker.File.Path != "" {
		return ""
	}
	return cleanSpeaker(u)
}
