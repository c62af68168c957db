package export

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"ethos/internal/app/cite"
	"ethos/internal/corpus"
)

// ArgsMeArgument is an argument as args.me's API and corpus both write it. The
// conclusion is the topic's claim, and the one premise is the speaker's words.
type ArgsMeArgument struct {
	ID         string          `json:"id"`
	Conclusion string          `json:"conclusion"`
	Premises   []ArgsMePremise `json:"premises"`
	Context    ArgsMeContext   `json:"context"`
}

// ArgsMePremise has the stance PRO or CON, toward the conclusion.
type ArgsMePremise struct {
	Text        string             `json:"text"`
	Stance      string             `json:"stance" enum:"PRO,CON"`
	Annotations []ArgsMeAnnotation `json:"annotations"`
}

// ArgsMeAnnotation marks a part of a premise, in code points.
type ArgsMeAnnotation struct {
	Type   string `json:"type"`
	Start  int    `json:"start"`
	End    int    `json:"end"`
	Source string `json:"source"`
}

// ArgsMeContext has args.me's keys down to Mode, and ours after it. Every value
// is a string, since clients read it as a map of strings.
type ArgsMeContext struct {
	Topic    string `json:"topic"`
	SourceID string `json:"sourceId"`
	// SourceTitle names the speaker and the cautions too: many clients show nothing else of the context.
	SourceTitle     string `json:"sourceTitle"`
	SourceURL       string `json:"sourceUrl,omitempty"`
	SourceDomain    string `json:"sourceDomain,omitempty"`
	AcquisitionTime string `json:"acquisitionTime"`
	// Date is a time, so it is set only where the day is known.
	Date       string `json:"date,omitempty"`
	Author     string `json:"author"`
	AuthorRole string `json:"authorRole,omitempty"`
	Mode       string `json:"mode"`

	Wikidata string `json:"wikidata,omitempty"`
	// Said is the date as far as it is known: 2020-03-25, 2020-03 or 2020.
	Said string `json:"said,omitempty"`
	// Cautions are separated by commas.
	Cautions string `json:"cautions,omitempty"`
	Basis    string `json:"basis"`
	corpus.JudgedBy
}

// unknownTime stands for acquisitionTime, which readers require. The time of a
// build would make two exports of the same inputs differ.
const unknownTime = "1970-01-01T00:00:00Z"

// ArgsMe turns an argument into args.me's record. speaker may be the zero value.
// SourceDomain is left empty, since ir_datasets rejects any but args.me's own five.
func ArgsMe(a corpus.Argument, speaker corpus.Person) ArgsMeArgument {
	cautions := make([]string, len(a.Cautions))
	for i, c := range a.Cautions {
		cautions[i] = string(c)
	}
	statement, _ := corpus.SplitArgumentID(a.ID)
	citation := cite.Of(a.Statement)
	context := ArgsMeContext{
		Topic: a.Topic, SourceID: statement, SourceTitle: citation.Credit, SourceURL: citation.Link, AcquisitionTime: unknownTime,
		Author: a.Person, AuthorRole: cmp.Or(a.Credential, speaker.Description), Mode: "person",
		Wikidata: a.Wikidata, Said: a.Date, Cautions: strings.Join(cautions, ","), Basis: a.Basis,
		JudgedBy: a.JudgedBy,
	}
	for _, warning := range citation.Warnings {
		context.SourceTitle += " [" + warning + "]"
	}
	if len(a.Date) == len("2020-03-25") {
		context.Date = a.Date + "T00:00:00Z"
	}
	// The snippet is the whole text: a part of a quotation can say the opposite.
	snippet := ArgsMeAnnotation{Type: "me.args.argument.Snippet", End: utf8.RuneCountInString(a.Text), Source: "ethos"}
	premise := ArgsMePremise{Text: a.Text, Stance: strings.ToUpper(string(a.Stance)),
		Annotations: []ArgsMeAnnotation{snippet}}
	return ArgsMeArgument{ID: a.ID, Conclusion: a.Claim, Premises: []ArgsMePremise{premise}, Context: context}
}
