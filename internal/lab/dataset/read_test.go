package dataset

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"ethos/internal/model"
)

// lines shows a set's task, and then each item.
func lines(s Set) []string {
	all := []string{string(s.Task)}
	for _, it := range s.Items {
		line := strings.Join([]string{it.Topic.Claim, it.Text + prefixed(" / ", it.Other), string(it.Label), it.Split}, "|")
		for _, span := range it.Spans {
			line += fmt.Sprintf("|%s:%s", span.Label, it.Text[span.Start:span.End])
		}
		all = append(all, line)
	}
	return all
}

func checkRead(t *testing.T, path string, o Options, want ...string) {
	t.Helper()
	s, err := Read(t.Context(), path, o)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, lines(s)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	checkRoundTrip(t, s)
}

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return b.String()
}

func zipped(files ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		member, _ := w.Create(files[i])
		_, _ = member.Write([]byte(files[i+1]))
	}
	_ = w.Close()
	return b.String()
}

func TestTablesAsUsersSaveThem(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("Data")
	err = errors.Join(err, book.SetSheetRow("Sheet1", "A1", &[]any{"Notes", "none"}),
		book.SetSheetRow("Data", "A1", &[]any{"Text", "Topic", "Label", "Split"}),
		book.SetSheetRow("Data", "A2", &[]any{"Clean, quiet", "trams", 1, "train"}),
		book.SetSheetRow("Data", "A4", &[]any{"Too dear", "trams", -1, "dev"}))
	xlsx, saving := book.WriteToBuffer()
	if err = errors.Join(err, saving); err != nil {
		t.Fatal(err)
	}
	const plain = "text,topic,label,split\n\"Clean, quiet\",trams,pro,train\nToo dear,trams,con,dev\n"
	for name, content := range map[string]string{
		"plain.csv":   plain,
		"packed.gz":   gzipped(plain),
		"packed.zip":  zipped("in/a.csv", plain),
		"excel.csv":   "\ufeffTweet;Target;Stance;Set\r\n\r\nClean, quiet;trams;FAVOR;Training\r\nToo dear;trams;AGAINST;val\r\n;;;\r\n",
		"pandas.tsv":  "\tsentence\ttopic\tlabel\tsplit\n0\tClean, quiet\ttrams\t1.0\ttrain\n1\tToo dear\ttrams\t-1.0\tvalidation",
		"lines.jsonl": `{"text":"Clean, quiet","topic":"trams","label":1,"split":"train"}` + "\n\n" + `{"split":"dev","label":"Argument_against","topic":"trams","text":"Too dear"}`,
		"list.json":   "{\"rows\": [\n {\"text\": \"Clean, quiet\", \"topic\": \"trams\",\n  \"label\": \"+1\", \"split\": \"train\"},\n {\"text\": \"Too dear\", \"topic\": \"trams\", \"label\": \"con\", \"split\": \"dev\"}\n]}",
		"book.xlsx":   xlsx.String(),
	} {
		t.Run(name, func(t *testing.T) {
			checkRead(t, filepath.Join(folder(t, name, content), name), Options{},
				"statement", "We should support trams|Clean, quiet|pro|train", "We should support trams|Too dear|con|dev")
		})
	}
}

const (
	ukpHeader  = "topic\tretrievedUrl\tsentenceHash\tsentence\tannotation\tset\n"
	claimsFile = "topicText,split,claims.claimId,claims.stance,claims.claimCorrectedText,claims.claimOriginalText\n" +
		"This house would build trams,test,1,PRO,Trams cut noise,trams cut noise\nThis house would build trams,test,2,CON,Rails cost much,rails cost much\n"
	evidenceFile = "This house would build trams\tTrams cut noise\tOde found that trams cut noise [REF]. She counted\t[EXPERT]\n" +
		"This house would build trams\tTrams cut noise\tTrams cut noise, but rails cost much\t[STUDY]\n" +
		"This house would build trams\tRails cost much\tTrams cut noise, but rails cost much\t[STUDY]\n"
)

func TestKindsOfSet(t *testing.T) {
	const trams = "We should support trams|"
	ibm := []string{"claim_stance_dataset_v1.csv", claimsFile, "evidence.txt", evidenceFile}
	for name, c := range map[string]struct {
		files []string
		o     Options
		want  []string
	}{
		"UKP has bare quotes": {
			[]string{"a.tsv", ukpHeader + "gun control\tu\th1\t\" Ban them , he said .\tArgument_for\tval\r\n", "paper.pdf", "%PDF-1.4"}, Options{},
			[]string{"sentence", `Gun laws should be stricter|" Ban them , he said .|pro|dev`},
		},
		"AURC counts lengths in code points, and lists a joined span's sides": {
			[]string{"aurc.zip", zipped(
				"d/AURC_DATA.tsv", "topic\tsentence_hash\tsentence\tmerged_segments\n"+
					"cloning\th1\t\"Né says \"\"risky\"\" yet useful\"\t('false', '(9,5);(20,6);', 'con;pro;')\ncloning\th2\tIt hurts\t('false', '(0,8);', 'con;con;')\n",
				"d/AURC_DOMAIN_SPLITS.tsv", "sentence_hash\tIn-Domain\tCross-Domain\nh2\t\tTest\nh1\tTrain\tDev\n",
				"d/AURC_SENTENCE_LEVEL_STANCE.tsv", "sentence_hash\tsentence_level_stance\nh2\tcon\nh1\tpro\n")}, Options{},
			[]string{"spans", `Cloning should be allowed|Né says "risky" yet useful|pro|train|con:risky|pro:useful`, "Cloning should be allowed|It hurts|con||con:It hurts"},
		},
		"evidence for both sides has none": {ibm, Options{}, []string{"sentence", "We should build trams|Ode found that trams cut noise. She counted|pro|test"}},
		"claims in their sentences": {ibm, Options{Part: "spans"}, []string{
			"spans", "We should build trams|Ode found that trams cut noise.|pro|test|pro:trams cut noise",
			"We should build trams|Trams cut noise, but rails cost much|pro|test|pro:Trams cut noise|con:rails cost much",
		}},
		"the shared task escapes with backslashes": {
			[]string{
				"cross-topic/training.csv", `"id","argument1","argument1_id","argument2","is_same_side","topic"` + "\n" + `"1","A \"fine\"` + "\n" + `plan \\","x","\"No\"","False","trams"` + "\n",
				"within-topic/training.csv", "id,argument1,argument1_id,argument2,is_same_side,topic\n1,Yes,x,Aye,True,trams\n",
			}, Options{Part: "cross-topic"},
			[]string{"pair", trams + "A \"fine\"\nplan \\ / \"No\"|con|train"},
		},
		"pairs": {[]string{"p.csv", "topic,a,b,same\ntrams,Yes,Aye,1\ntrams,Yes,No,0\n"}, Options{}, []string{"pair", trams + "Yes / Aye|pro|", trams + "Yes / No|con|"}},
		"spans give the label": {
			[]string{"s.jsonl", `{"topic":"trams","text":" Né: so dear","spans":[{"start":5,"end":12,"label":"against"}]}` + "\n" + `{"topic":"trams","text":"Oh","spans":[]}`}, Options{},
			[]string{"spans", trams + " Né: so dear|con||con:so dear", trams + "Oh|none|"},
		},
		"a file a split, and an unnamed column": {
			[]string{"test.csv", ",text,label\n0,Dear,con\n", "train.csv", ",text,label\n0,Quiet,pro\n"}, Options{Topic: "trams"},
			[]string{"statement", trams + "Dear|con|test", trams + "Quiet|pro|train"},
		},
		"own columns and labels": {
			[]string{"t.csv", "Said,About,Verdict\nDear,death penalty,0\n"},
			Options{Task: model.Sentence, TextColumn: "said", TopicColumn: "About", LabelColumn: "verdict", Labels: map[string]string{"0": "con"}},
			[]string{"sentence", "The death penalty should be used|Dear|con|"},
		},
		"a claim overrides the catalogue's": {
			[]string{"t.csv", "text,topic,claim,label\nYes,abortion,Abortion should be banned,pro\n"}, Options{}, []string{"statement", "Abortion should be banned|Yes|pro|"},
		},
		"the only part": {[]string{"evidence.jsonl", `{"topic":"trams","text":"Ode backs them","label":"pro"}`}, Options{}, []string{"evidence", trams + "Ode backs them|pro|"}},
	} {
		t.Run(name, func(t *testing.T) { checkRead(t, folder(t, c.files...), c.o, c.want...) })
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	ukp := ukpHeader + strings.Repeat("cloning\tu\th\tIt hurts .\tArgument_against\ttrain\n", 500)
	spans := func(list string) []string {
		return []string{"t.jsonl", `{"topic":"trams","text":"Too dear","spans":` + list + `}`}
	}
	for want, c := range map[string]struct {
		files []string
		o     Options
	}{
		`no label column; the headers found are "text", "topic", "mood"`: {files: []string{"t.csv", "text,topic,mood\nDear,trams,sad\n"}},
		`no text column named body`:                                      {[]string{"t.csv", "text,topic,label\nDear,trams,con\n"}, Options{TextColumn: "body"}},

		`line 3: the label is "maybe"`: {files: []string{"t.csv", "text,topic,label\nDear,trams,con\nHm,trams,maybe\n"}},
		`0 could mean con or none`:     {files: []string{"t.csv", "text,topic,label\nDear,trams,0\nQuiet,trams,1\n"}},
		`the split is "later"`:         {files: []string{"t.csv", "text,topic,label,split\nDear,trams,con,later\n"}},
		`line 2: the text is empty`:    {files: []string{"t.csv", "text,topic,label\n ,trams,con\n"}},
		`not UTF-8`:                    {files: []string{"t.csv", "text,topic,label\nCaf\xe9,trams,con\n"}},
		`has no labelled texts`:        {files: []string{"t.csv", "text,topic,label\n"}},
		`marks no spans`:               {[]string{"t.csv", "text,topic,label\nDear,trams,con\n"}, Options{Task: model.Spans}},
		`not within the text's 8`:      {files: spans(`[{"start":4,"end":9,"label":"con"}]`)},
		`two spans overlap`:            {files: spans(`[{"start":2,"end":8,"label":"con"},{"start":0,"end":3,"label":"pro"}]`)},
		`neither a known data set`:     {files: []string{"t.txt", "Dear diary\n"}},
		`the file is empty`:            {files: []string{"t.csv", ""}},
		`cut short`:                    {files: []string{"a.tsv.gz", gzipped(ukp)[:len(gzipped(ukp))-20]}},
		`line 502: 4 of 6 fields`:      {files: []string{"a.tsv", ukp + "cloning\tu\th\tIt"}},
		`leaves the sentences out`:     {files: []string{"a.tsv", "topic\tsentenceHash\tannotation\tset\ncloning\th\tNoArgument\ttest\n"}},
		`has no part "spans"`:          {[]string{"a.tsv", ukp}, Options{Part: "spans"}},
		`several sets`:                 {files: []string{"a.tsv", ukp, "b.csv", claimsFile}},
		`claim_stance_dataset_v1.csv`:  {files: []string{"evidence.txt", evidenceFile}},
		`no texts and no sides`:        {files: []string{"a.qrels", "1 0 doc 2\n"}},
		`this set has no sides`:        {files: []string{"test.csv", "topic,the concept of the topic,candidate,label\nWe should build trams,trams,Trams run.,0\n"}},
	} {
		if _, err := Read(t.Context(), folder(t, c.files...), c.o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
