package corpus

// Verdict is what Wikiquote's editors found about an attribution.
type Verdict string

// Misattributed words are withheld. Contested ones are shown with the caution Disputed.
const (
	Misattributed Verdict = "misattributed"
	Contested     Verdict = "disputed"
)

// Doubt says why some words may not be their speaker's.
type Doubt struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`
	// URL leads to the entry that gives the reason.
	URL string `json:"url"`
	// Listed is the wording of that entry.
	Listed string `json:"listed"`
}

// Denial is an entry of the block list: words that are credited to a speaker
// who did not, or may not, have said them.
type Denial struct {
	Speaker Speaker `json:"speaker"`
	Doubt
}

// Blocked is an entry of the block list, under the person whom it is about.
type Blocked struct {
	Person   string `json:"person"`
	Wikidata string `json:"wikidata,omitempty"`
	Doubt
}
