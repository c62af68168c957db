package paper

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/sourcetest"
)

const (
	ada     = "Ada Okafor (Department of Economics, Elm University): "
	forTax  = "A tax on carbon is the cheapest way to cut emissions."
	against = "A tax on carbon falls hardest on the poor."
)

func article(kind, abstract, body string) string {
	return `<?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "jats.dtd"><article article-type="` + kind +
		`"><front><journal-meta><journal-title>Elm Review</journal-title></journal-meta><article-meta>
<article-id pub-id-type="doi">10.5555/elm.1</article-id>
<title-group><article-title>Tax carbon</article-title></title-group>
<contrib-group><contrib contrib-type="editor"><name><surname>Bell</surname><given-names>Ed</given-names></name></contrib>
<contrib contrib-type="author"><contrib-id contrib-id-type="orcid">0000-0002-1825-0097</contrib-id>
<name><surname>Okafor</surname><given-names>Ada</given-names></name><xref ref-type="aff" rid="b"/></contrib>
<contrib contrib-type="author"><name><surname>Lind</surname><given-names>Tom</given-names></name></contrib>
</contrib-group><aff id="a">Oak College</aff>
<aff id="b"><label>2</label>Department of Economics, Elm University, Elm, Norway</aff>
<pub-date><year>2020</year></pub-date><pub-date><day>3</day><month>2</month><year>2020</year></pub-date>
<abstract>` + abstract + `</abstract></article-meta></front><body>` + body + `</body>
<sub-article><body><p>The reviewer finds the whole case weak.</p></body></sub-article></article>`
}

var editorial = article("editorial", "", `<p>A tax on carbon is the cheapest way to cut emissions
[<xref ref-type="bibr">1</xref>,<xref ref-type="bibr">2</xref>].</p><disp-quote><p>`+against+`</p></disp-quote>
<p>The best rate is <inline-formula><math>x</math></inline-formula> dollars a ton.</p>
<sec><title>Scale</title><p>Our town burns 10<sup>6</sup> tons of coal a year.</p></sec>
<sec><title>Acknowledgments</title><p>The library gave us a quiet room.</p></sec>`)

func TestJATS(t *testing.T) {
	section := func(title, p string) string { return "<sec><title>" + title + "</title><p>" + p + "</p></sec>" }
	for name, c := range map[string]struct {
		content string
		want    []string
	}{
		"editorial": {editorial, []string{ada + forTax, ada + "Our town burns 10⁶ tons of coal a year."}},
		"study": {article("research-article", section("Background", against)+section("Conclusions", forTax),
			section("Introduction", against)), []string{ada + forTax}},
		"study without a conclusion": {article("research-article", "<p>"+against+"</p>", ""), []string{noConclusion}},
		"news":                       {article("news", "", "<p>"+forTax+"</p>"), []string{noArgument}},
		"debate between the authors": {article("discussion", "", "<p>Two views follow in these pages.</p>"+
			section("Ada Okafor's Viewpoint: Tax It", forTax)+section("Lind's Response to Okafor", against)),
			[]string{ada + forTax, "Tom Lind (): " + against}},
		"answers by others": {article("editorial", "", section("Peg Doyle, Director, Fair Rents, Elm", forTax)+
			section("A farmer", against)+section("Ann Roe, Oak College", against)),
			[]string{"Peg Doyle (Director, Fair Rents): " + forTax, "Ann Roe (Oak College): " + against}},
	} {
		if diff := cmp.Diff(c.want, sourcetest.Credits(t, JATS, c.content)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestJATSCitation(t *testing.T) {
	items, err := sourcetest.Items(t, JATS, editorial)
	if err != nil {
		t.Fatal(err)
	}
	want := corpus.Utterance{
		Speaker: corpus.Speaker{Name: "Ada Okafor", Credential: "Department of Economics, Elm University",
			Role: corpus.Researcher, ORCID: "0000-0002-1825-0097"},
		Words: corpus.Words{Text: forTax, Kind: corpus.Article, Source: "Elm Review", Cited: true, Work: "Tax carbon",
			URL: "https://doi.org/10.5555/elm.1", Date: "2020-02-03", Coauthors: []string{"Tom Lind"}},
	}
	if diff := cmp.Diff(want, *items[0].Utterance); diff != "" {
		t.Error(diff)
	}
}

func citation(kind string) string {
	return `<PubmedArticle><MedlineCitation><PMID>7</PMID><Article><Journal><Title>Elm Review</Title>
<JournalIssue><PubDate><Year>2020</Year><Month>Feb</Month></PubDate></JournalIssue></Journal>
<Abstract><AbstractText Label="BACKGROUND">` + against + `</AbstractText>
<AbstractText Label="CONCLUSIONS">` + forTax + ` © 2020 Elm Press.</AbstractText></Abstract>
<AuthorList><Author><LastName>Okafor</LastName><ForeName>Ada</ForeName><AffiliationInfo>
<Affiliation>Department of Economics, Elm University, Elm. ada@example.org</Affiliation></AffiliationInfo></Author>
</AuthorList><PublicationTypeList><PublicationType>` + kind + `</PublicationType></PublicationTypeList>
</Article></MedlineCitation></PubmedArticle>`
}

var set = "<PubmedArticleSet>" + citation("Review") + citation("Retracted Publication") + "</PubmedArticleSet>"

func TestPubMed(t *testing.T) {
	if diff := cmp.Diff([]string{ada + forTax, retracted}, sourcetest.Credits(t, PubMed, set)); diff != "" {
		t.Error(diff)
	}
}

func TestBadXMLKeepsTheRecordsBeforeIt(t *testing.T) {
	first := "<PubmedArticleSet>" + citation("Review") + "<PubmedArticle>"
	for rest, want := range map[string]string{
		"":                         source.ErrCutShort.Error(),
		"</Other>":                 "line 8: damaged XML",
		"caf\xe9</PubmedArticle>":  "not UTF-8",
		strings.Repeat("<a>", 300): source.ErrLimit.Error(),
	} {
		items, err := sourcetest.Items(t, PubMed, first+rest)
		if err == nil || !strings.Contains(err.Error(), want) || len(items) != 1 {
			t.Fatalf("%.20q: %d items and %v, want 1 and %q", rest, len(items), err, want)
		}
		if u := items[0].Utterance; u.Date != "2020-02" || u.URL != "https://pubmed.ncbi.nlm.nih.gov/7/" {
			t.Errorf("dated %q at %q", u.Date, u.URL)
		}
	}
}

// work leaves the word LOST out of its index.
func work(abstract, more string) string {
	index := map[string][]int{}
	for i, word := range strings.Fields(abstract) {
		index[word] = append(index[word], i)
	}
	delete(index, "LOST")
	inverted, _ := json.Marshal(index) // A map of strings always has a JSON form.
	return fmt.Sprintf(`{"id": "https://openalex.org/W1", "abstract_inverted_index": %s, %s "authorships": [{"author": `+
		`{"id": "https://openalex.org/A1", "display_name": "A. Okafor"}, "raw_author_name": "Okafor, Ada", `+
		`"raw_affiliation_strings": ["Department of Economics, Elm University, Elm"]}]}`+"\n", inverted, more)
}

func TestOpenAlex(t *testing.T) {
	const finding = "These results suggest that a tax on carbon cuts emissions."
	const found = "We find that a tax on carbon costs no jobs."
	content := work(against+" "+finding, "") + work(against+" CONCLUSIONS: "+forTax, "") + work(found+" "+against, "") +
		work(against, "") + work(finding, `"is_retracted": true,`) +
		work("These results suggest that the tax does LOST work.", "") +
		`{"id": "https://openalex.org/W2", "abstract_inverted_index": {"a": [99999999999]}}`
	want := []string{ada + finding, ada + forTax, ada + found, noConclusion, retracted, "no passage that stands alone",
		errPosition.Error()}
	if diff := cmp.Diff(want, sourcetest.Credits(t, OpenAlex, content)); diff != "" {
		t.Error(diff)
	}
}

func TestOpenAlexProfileOfAnotherNameGivesNoID(t *testing.T) {
	right := `{"results": [` + work("We find that a tax works well.", "") + `]}`
	for content, want := range map[string]int{right: 1, strings.Replace(right, "A. Okafor", "Tom Lind", 1): 0} {
		items, err := sourcetest.Items(t, OpenAlex, content)
		if err = errors.Join(err, items[0].Bad); err != nil || len(items[0].Utterance.Speaker.IDs) != want {
			t.Errorf("%+v, %v; want %d ids", items[0].Utterance, err, want)
		}
	}
}

func FuzzJATS(f *testing.F)   { sourcetest.FuzzFormat(f, JATS, editorial) }
func FuzzPubMed(f *testing.F) { sourcetest.FuzzFormat(f, PubMed, set) }
func FuzzOpenAlex(f *testing.F) {
	sourcetest.FuzzFormat(f, OpenAlex, work("We find that it works.", ""))
}
