package build

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

var panelFiles = map[string]string{
	"responses.csv": `panel,topic,date,statement,name,affiliation,vote,comment
tarn,Tolls,2021-02-02,Harbour tolls would cut trade.,Ada Okafor,Tarn University,Strongly Agree,Ships will call at other ports.
tarn,Tolls,2021-02-02,Harbour tolls would cut trade.,Imre Vasko,Acme Inc.,Disagree,
tarn,Tolls,2021-02-02,Harbour tolls would cut trade.,Odile Brandt,,Uncertain,See above
tarn,Tolls,2021-02-02,Harbour tolls would cut trade.,Lena Quillfern,,No Opinion,
`,
	"2021-02-02-tolls.csv": `Last Name,First Name,"Tolls

Harbour tolls would cut trade. Details here: https://example.org/tolls",Confidence in this topic,Please explain your response,Ferries should be free for all who live on the islands and work on the mainland.,Confidence in this topic,Please explain your response
Okafor,Ada,Strongly Agree,5,Ships will call at other ports.,Disagree,3,
Vasko,Imre,Disagree,5,,Did Not Answer,,
`,
	"exported.csv": `person,claim,stance,basis,role,text
Tomas Lind,Harbour tolls would cut trade.,pro,text,other,These tolls will ruin the harbour.
`,
	"papers.csv": `author,credential,kind,work,coauthors,text
Dr. Ada Okafor,"Professor, Tarn University",article,On Tolls,Imre Vasko; Odile Brandt,We find that tolls divert ships.
`,
}

func TestPositionsAndCredentialsFromTables(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	for name, content := range panelFiles {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	s, err := store.Create(ctx, filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if report, err := Run(ctx, s, Options{Inputs: []string{dir}, Model: "linear"}); err != nil || report.Failures != nil {
		t.Fatal(err, report.Failures)
	}
	got := map[string]bool{}
	for _, p := range collected(t, s.Declared(ctx, store.Filter{})) {
		got[fmt.Sprintf("%.7s|%s|%s|%s|%s|%s|%s", p.Claim, p.Date, p.Person, p.Credential, p.Role, p.Stance, p.Comment)] = true
	}
	for _, x := range collected(t, s.Statements(ctx, store.Filter{})) {
		got[fmt.Sprintf("%s|%t|%s|%s|%s|%v|%v|%s", x.Person, x.Expert, x.Credential, x.Role, x.Kind, x.Coauthors,
			x.Cautions, x.Declared.Stance)] = true
	}
	want := map[string]bool{
		"Ferries|2021-02-02|Ada Okafor||researcher|con|":                                               true,
		"Harbour|2021-02-02|Ada Okafor|Tarn University|researcher|pro|Ships will call at other ports.": true,
		"Harbour|2021-02-02|Imre Vasko|Acme Inc.|other|con|":                                           true,
		"Harbour|2021-02-02|Odile Brandt||other|uncertain|See above":                                   true,
		"Ada Okafor|true|Tarn University|researcher|survey|[]|[]|pro":                                  true,
		"Ada Okafor|true|Professor, Tarn University|researcher|article|[Imre Vasko Odile Brandt]|[]|":  true,
		"Tomas Lind|false||other|quotation|[]|[]|":                                                     true,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBareVoteIsNotCountedAsAStatement(t *testing.T) {
	vote := corpus.Words{Kind: corpus.Survey, Declared: corpus.Declared{Claim: "Tolls cut trade.", Stance: corpus.Pro}}
	comment := vote
	comment.Text = "Ships will call at other ports."
	kept := tally(3, corpus.Mined{Utterances: []corpus.Utterance{{Words: vote}, {Words: vote}, {Words: comment}}}).Kept
	if kept["statements"] != 1 || kept["votes without a statement"] != 2 {
		t.Errorf("kept %v", kept)
	}
}
