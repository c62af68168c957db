package corpus

// Uncertain is the answer of somebody who was asked and took neither side. No model gives it.
const Uncertain Label = "uncertain"

// BasisDeclared is the basis of an argument whose side the speaker gave.
const BasisDeclared = "declared"

// Declared is a side that a person gave themselves: a vote, or their side in a debate. An utterance that has one
// may have no text.
type Declared struct {
	// Claim is the survey's statement or the motion, as it was put. It is nobody's words.
	Claim string `json:"claim"`
	// Stance is Pro, Con or Uncertain.
	Stance Label `json:"stance"`
	// Vote is the answer as the source words it: "Strongly agree".
	Vote string `json:"vote,omitempty"`
}

// Given reports whether a side was declared.
func (d Declared) Given() bool { return d.Claim != "" }

// Position is one person's declared side on one claim, on one occasion.
type Position struct {
	Person   string `json:"person"`
	Wikidata string `json:"wikidata,omitempty"`
	Declared
	// Comment is what the person said for it. Of a debater's many passages it is the first.
	Comment    string `json:"comment"`
	Credential string `json:"credential"`
	Role       Role   `json:"role"`
	Date       string `json:"date"`
	URL        string `json:"url"`
	Source     string `json:"source,omitempty"`
}
