package corpus

// Judgement is a language model's answer about one text and one claim. It holds none of their words, so a store may
// keep it after the text is forgotten. The zero value means that the model was not asked.
type Judgement struct {
	Model string `json:"model"`
	Label Label  `json:"label"`
	// Reasoned is true where the text gives a reason for its side.
	Reasoned bool `json:"reasoned,omitempty"`
	// Start and End place the deciding words in the text, in bytes. A label of none has no such words.
	Start int `json:"start,omitempty"`
	End   int `json:"end,omitempty"`
	// Dropped says why the answer was not used. Label is then none.
	Dropped DropReason `json:"dropped,omitempty"`
}

// DropReason is why a language model's answer was not used.
type DropReason string

// The reasons to drop an answer.
const (
	NotVerbatim DropReason = "the deciding words are not in the text"
	Unreadable  DropReason = "the answer is not in the form that was asked for"
	Declined    DropReason = "the judge declined to answer"
	TextTooLong DropReason = "the text is too long for the judge"
)

// Given reports whether the model was asked.
func (j Judgement) Given() bool { return j.Model != "" }

// Prediction puts all the probability on the label, since a language model gives no scores.
func (j Judgement) Prediction() Prediction {
	p := Prediction{Scores: j.Label.Certain()}
	if j.Reasoned {
		p.Reasoned = 1
	}
	return p
}

// Certain are the scores that put all the probability on this label.
func (l Label) Certain() Scores {
	switch l {
	case Pro:
		return Scores{Pro: 1}
	case Con:
		return Scores{Con: 1}
	}
	return Scores{None: 1}
}

// JudgedBy is the part of a record that says which language model gave it its side. It is empty where none did.
type JudgedBy struct {
	Judge string `json:"judge,omitempty" doc:"The language model that gave the side, if one did."`
	// DecidingWords are a part of the record's text.
	DecidingWords string `json:"deciding_words,omitempty" doc:"The words of the text that decided it for the judge."`
}

// On reads the judgement against the text that it was given on.
func (j Judgement) On(text string) JudgedBy {
	by := JudgedBy{Judge: j.Model}
	if 0 <= j.Start && j.Start <= j.End && j.End <= len(text) {
		by.DecidingWords = text[j.Start:j.End]
	}
	return by
}
