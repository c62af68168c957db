// Package paper reads scholarly works: JATS articles, PubMed's records and OpenAlex's works.
//
// A commentary, an editorial or a letter is an argument from end to end, so its body is kept. Of a study only the
// conclusions are: its background and methods are no view of its authors. Retracted works give nothing. A record may
// have source.MaxRecord bytes, and a file any number of them.
package paper

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/date"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/weblink"
)

// The reasons for which a work is passed over.
const (
	retracted    = "retracted"
	noArgument   = "a notice, a data set or another work that argues nothing"
	noConclusion = "a study with no stated conclusion"
)

func skipped(line int, reason string) []corpus.Item {
	return []corpus.Item{source.Skipped(line, reason)}
}

// itemsOf makes the items of a work whose authors all have the same subjects.
func itemsOf(w authored.Work, subjects []string, line int, origin string) []corpus.Item {
	if w.Concludes && len(w.Paragraphs) == 0 {
		return skipped(line, noConclusion)
	}
	const mostSubjects = 5
	var fields []string
	for _, subject := range subjects {
		if subject != "" && len(fields) < mostSubjects && !slices.Contains(fields, subject) {
			fields = append(fields, subject)
		}
	}
	w.Kind = corpus.Article
	if len(w.Authors) > 0 {
		w.Authors[0].Fields = fields
	}
	return w.Items(line, origin)
}

// author is a paper's author. One without a first name or an initial is left without a name.
func author(given, family, affiliation, orcid string) corpus.Speaker {
	if given == "" || family == "" {
		return corpus.Speaker{}
	}
	return corpus.Speaker{Name: names.MixedCase(given + " " + family), Role: corpus.Researcher,
		Credential: authored.Affiliation(affiliation), ORCID: orcid}
}

var doiEscapes = strings.NewReplacer("<", "%3C", ">", "%3E", "#", "%23", "?", "%3F", " ", "%20")

func doiLink(doi string) string {
	if doi = strings.TrimPrefix(doi, "https://doi.org/"); !strings.HasPrefix(doi, "10.") {
		return ""
	}
	return weblink.Checked("https://doi.org/" + doiEscapes.Replace(doi))
}

// dateOf takes a month as a number or a name, and leaves out the parts that it cannot read, such as a season.
func dateOf(year, month, day string) string {
	for _, written := range []string{year + "-" + month + "-" + day, day + " " + month + " " + year,
		year + "-" + month, month + " " + year, year} {
		// Numbers with spaces between them could be read in more than one way.
		if d := date.Of(written); d != "" && year != "" && strings.HasPrefix(d, year) {
			return d
		}
	}
	return ""
}

var (
	conclusionHeading = regexp.MustCompile(`(?i)^[\d. ]*(?:(?:authors?'?s?'?|main|summary and|general) )?` +
		`(?:conclusions?|concluding (?:remarks|thoughts)|interpretation$|(?:policy )?implications$)`)
	// conclusionLabel is such a heading where an abstract has lost its structure.
	conclusionLabel = regexp.MustCompile(`(?:^|[.)] )(?:(?:Conclusions?|CONCLUSIONS?|Interpretation|INTERPRETATION)` +
		`(?:(?: and | AND | & |/)(?i:relevance|significance|implications))?(?: ?[:.—-] ?| ))(\p{Lu})`)
	concludes = regexp.MustCompile(`(?i)^(?:in (?:conclusion|summary|sum)\b|to conclude\b|taken together\b|` +
		`(?:overall|collectively|altogether|together),|(?:\w+,? ){0,2}?(?:(?:we|I) (?:\w+ )?` +
		`(?:conclude|argue|recommend|suggest)\b|it (?:is|was|can be) (?:concluded|argued|recommended)\b|` +
		`(?:these|our|the|this)(?: \w+){0,2} (?:results?|findings?|data|study|evidence|analys[ie]s|observations)` +
		`(?: of (?:this|the|our)(?: present)? study)?(?: \w+ly| also)? ` +
		`(?:suggests?|indicates?|shows?|demonstrates?|supports?|impl(?:y|ies)|confirms?|provides? evidence)\b))`)
	finds = regexp.MustCompile(`^(?:Here,? |In this (?:paper|article|study),? )?(?:[Ww]e|I|This (?:paper|article)) ` +
		`(?:finds?|shows?|argues?|concludes?|demonstrates?) (?:that|no|little|(?:strong )?evidence)\b`)
	// afterword is what publishers add to an abstract.
	afterword = regexp.MustCompile(`(?i)©|\(c\) \d{4}|\bcopyright\b|\(PsycINFO|\(Funded by|\(JEL\b|\bJEL (?:class|code)|` +
		`\bkey ?words?\b ?:|\b(?:trial|systematic review) registration\b|\bclinicaltrials\.gov|\bPROSPERO\b|` +
		`\blevel of evidence\b|\bthis article is protected\b|\bpublished by\b|(?-i:\bFunding:? \p{Lu}|\bFUNDING\b)|` +
		`\bvideo abstract\b|\bgraphical abstract\b`)
)

// conclusionOf finds where an abstract without headings concludes: from a label, or else from the first sentence in
// its second half that says so, to its end. Failing those it is a sentence such as "We find that …", or "".
func conclusionOf(abstract string) (finding string) {
	if labels := conclusionLabel.FindAllStringSubmatchIndex(abstract, -1); labels != nil {
		return withoutAfterword(abstract[labels[0][2]:])
	}
	for _, s := range text.Sentences(abstract) {
		sentence := abstract[s.Start:s.End]
		if 2*s.End > len(abstract) && concludes.MatchString(sentence) {
			return withoutAfterword(abstract[s.Start:])
		}
		if finding == "" && finds.MatchString(sentence) {
			finding = sentence
		}
	}
	return finding
}

func withoutAfterword(s string) string {
	if at := afterword.FindStringIndex(s); at != nil {
		s = s[:at[0]]
	}
	return strings.TrimSpace(s)
}

// conclude gives a study the conclusion of its abstract, with the end of that abstract as context.
func conclude(w *authored.Work, abstract, conclusion string) {
	const longestContext = 1500
	w.Concludes = true
	if conclusion == "" {
		return
	}
	w.Paragraphs = append(w.Paragraphs, conclusion)
	if at := strings.LastIndex(abstract, conclusion); at >= 0 {
		abstract = abstract[:at+len(conclusion)]
		for _, s := range text.Sentences(abstract) {
			if len(abstract)-s.Start <= longestContext {
				w.Context = abstract[s.Start:]
				break
			}
		}
	}
}
