// Package court reads the text of the US Supreme Court's slip opinions, as it comes out of their PDFs.
//
// An opinion is by the justice whom its first sentence names. The syllabus is the reporter's, and an opinion per curiam
// has no author, so both are nobody's. Running heads, footnotes, appendices and sentences that cite are left out. A
// text is held whole, and may have source.MaxRecord bytes.
package court

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/document"
	"ethos/internal/source/speech"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

// Format reads a file with the opinions in one case.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "court-opinion" }

const caption = "SUPREME COURT OF THE UNITED STATES"

var firstHead = regexp.MustCompile(`^\s*(?:Cite as: +\d+ U\. ?S\.|\(Slip Opinion\)|` +
	`(?:\d+\s+)?(?:Statement of )?[A-Z]+, (?:C\. )?J\.|` + caption + `)`)

// IsOpinion reports whether s starts as a slip opinion or its syllabus does.
func IsOpinion(s string) bool {
	const firstPage = 2000
	return strings.Contains(text.Head(s, firstPage), caption) && firstHead.MatchString(s)
}

func (format) Recognise(head []byte) source.Score {
	return source.Signature.If(IsOpinion(string(head)))
}

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	data, err := speech.ReadAll(f)
	if fault := speech.Garbled(data, err); fault != nil {
		return fault
	}
	return cmp.Or(Emit(ctx, data, corpus.Words{}, 1, emit), err)
}

// Emit emits the passages of each opinion in s, which starts on a line of its file. known has the name of the case
// (Work), the link and the date, where something else gives them.
func Emit(ctx context.Context, s string, known corpus.Words, line int, emit func(corpus.Item) error) error {
	signed := false
	for _, part := range strings.Split(s, caption)[1:] {
		doc, ok := opinion(part, known, line)
		if !ok {
			continue
		}
		signed = true
		if err := doc.Emit(ctx, emit); err != nil {
			return err
		}
	}
	if !signed {
		return emit(source.Skipped(line, "a syllabus, or an opinion that no justice signed"))
	}
	return nil
}

var (
	decided = regexp.MustCompile(`(?:\[|Decided\s+)(\w+\s+\d\d?,\s+\d{4})\]?\s+`)
	docket  = regexp.MustCompile(`Nos?\. \d+[–A-]\d+`)
	parties = regexp.MustCompile(`(?s)^(?:.*_{5,})?(.+?\sv\.\s.+?)\s+(?:ON|CERTIORARI) `)
	// signature is the sentence that names the author, and those who join.
	signature = regexp.MustCompile(`(?s)^(?:Statement\s+of\s+)?(CHIEF\s+)?JUSTICE\s+([A-Z’']+)(.{0,600}?[a-z]\.\*?)(?:\s|$)`)
	coauthor  = regexp.MustCompile(`JUSTICE\s+([A-Z’']+)`)
	// orderEnds finds the signature after the order that an opinion is about.
	orderEnds = regexp.MustCompile(`\.\s{2,}((?:Statement of )?(?:CHIEF )?JUSTICE [A-Z’']+,(?: with whom|` +
		` dissenting| concurring| respecting)|Statement of JUSTICE)`)
)

// opinion reads what follows the court's name.
func opinion(s string, words corpus.Words, line int) (document.Document, bool) {
	const longestCaption = 4000
	day := decided.FindStringSubmatchIndex(text.Head(s, longestCaption))
	if day == nil || strings.Contains(s[:day[0]], "Syllabus") {
		return document.Document{}, false
	}
	top, body := s[:day[0]], s[day[1]:]
	if m := orderEnds.FindStringSubmatchIndex(text.Head(body, longestCaption)); m != nil &&
		strings.HasPrefix(body, "The ") {
		body = body[m[2]:]
	}
	signed := signature.FindStringSubmatch(body)
	if signed == nil {
		return document.Document{}, false
	}
	words.Kind, words.Cited, words.Date = corpus.Opinion, true,
		cmp.Or(words.Date, date.Of(text.TidySpace(s[day[2]:day[3]])))
	words.Source = strings.TrimSuffix("Supreme Court of the United States, "+docket.FindString(top), ", ")
	if m := parties.FindStringSubmatch(top); m != nil && words.Work == "" {
		words.Work = strings.Join(strings.Fields(m[1]), " ")
	}
	year, _ := strconv.Atoi(text.Head(words.Date, len("2006")))
	authors, _, _ := strings.Cut(strings.Join(strings.Fields(signed[3]), " "), "with whom")
	if text.HasAnyPrefix(authors, ", JUSTICE", " and JUSTICE") {
		for _, m := range coauthor.FindAllStringSubmatch(authors, -1) {
			words.Coauthors = append(words.Coauthors, justice(m[1], year))
		}
	}
	speaker := corpus.Speaker{
		Name: justice(signed[2], year), Role: corpus.Official,
		Credential: "Associate Justice of the Supreme Court of the United States",
	}
	if signed[1] != "" {
		speaker.Credential = "Chief Justice of the United States"
	}
	turn := document.Turn{Speaker: speaker, Paragraphs: paragraphs(body[len(signed[0]):], line)}
	return document.Document{Words: words, Turns: []document.Turn{turn}, Omit: isNoView}, true
}

// justices are those who have sat since 1994, with the year in which each joined the court.
var justices = []struct {
	name  string
	since int
}{
	{"William H. Rehnquist", 1972}, {"John Paul Stevens", 1975}, {"Sandra Day O'Connor", 1981},
	{"Antonin Scalia", 1986},
	{"Anthony M. Kennedy", 1988}, {"David H. Souter", 1990}, {"Clarence Thomas", 1991}, {"Ruth Bader Ginsburg", 1993},
	{"Stephen G. Breyer", 1994}, {"John G. Roberts Jr.", 2005}, {"Samuel A. Alito Jr.", 2006},
	{"Sonia Sotomayor", 2009},
	{"Elena Kagan", 2010}, {"Neil Gorsuch", 2017}, {"Brett M. Kavanaugh", 2018}, {"Amy Coney Barrett", 2020},
	{"Ketanji Brown Jackson", 2022},
}

// justice completes a surname, which is all that an opinion gives. An earlier justice may have had the same one.
func justice(surname string, year int) string {
	surname = names.MixedCase(strings.ReplaceAll(surname, "’", "'"))
	for _, j := range justices {
		if year >= j.since && strings.HasSuffix(strings.TrimSuffix(j.name, " Jr."), " "+surname) {
			return j.name
		}
	}
	return "Justice " + surname
}
