package table

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"ethos/internal/corpus"
	"ethos/internal/source/fed"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

var fileKeys = []string{"file", "filename", "path", "filepath", "textfile", "transcriptfile", "document", "transcript",
	"localpath"}

// listings is the schema of a table that says whose speech each file holds.
func listings(speaker string) schema {
	return func(r row) record {
		u := statement(r, "")
		l := &corpus.Listing{File: norm.NFC.String(r.get(fileKeys...)), Speaker: u.Speaker,
			Source: cmp.Or(u.Source, given(r.get("title", "event"))), URL: u.URL}
		l.Speaker.Name = nameIn(r.get(speaker))
		if link := fed.Link(r.get(urlKeys...)); link != "" {
			completeFedSpeech(l, link, given(r.get("title")))
		}
		const longestPath = 500
		switch {
		case l.File == "":
			return bad(errors.New("no file name"))
		case len(l.File) > longestPath || strings.Contains(l.File, "\n"):
			err := errors.New("a text where a file's name belongs: name its column as the text column")
			return bad(corpus.WithField(err, "text-column"))
		}
		return record{Item: corpus.Item{Listing: l}, date: r.get(dateKeys...)}
	}
}

// completeFedSpeech reads a row of the Federal Reserve's index. Its paths are those of the pages that the texts were
// taken from, so only the name counts.
func completeFedSpeech(l *corpus.Listing, link, title string) {
	if speaker, coauthors := fed.Speaker(l.Speaker.Name); speaker.Name != "" {
		l.Speaker, l.Coauthors = speaker, coauthors
	}
	l.File = strings.TrimSuffix(path.Base(l.File), ".htm")
	l.URL, l.Source, l.Work = link, fed.Board, title
}

// holdsFileNames tells a column of file names from one of texts under the same header.
func holdsFileNames(sample []row) bool {
	const longestName = 12 // words
	return !slices.ContainsFunc(sample, func(r row) bool {
		cell := r.get(fileKeys...)
		return len(strings.Fields(cell)) > longestName || strings.HasSuffix(cell, ".")
	})
}

// generalDebate reads the speakers of the UN General Debate corpus, whose texts
// are named as USA_05_1950.txt.
func generalDebate(r row) record {
	code := strings.ToUpper(KeyOf(r.get("isocode")))
	if code == "" {
		return record{} // an observer, who has no text
	}
	session, hasSession := wholeNumber(r.get("session"))
	year, hasYear := wholeNumber(r.get("year"))
	if !hasSession || !hasYear {
		return bad(errors.New("the year and the session have to be whole numbers"))
	}
	country, _, _ := strings.Cut(r.get("country"), ",")
	return record{Item: corpus.Item{Listing: &corpus.Listing{
		File:    fmt.Sprintf("%s_%02d_%d.txt", code, session, year),
		Speaker: corpus.Speaker{Name: delegate(r.get("nameofpersonspeaking"), cmp.Or(country, code)), Delegation: code},
	}}}
}

var (
	// These are also given names, so they need more words after them.
	addressedIfMore = text.WordSet("grand chief major crown")
	afterName       = regexp.MustCompile(`(?i)^(?:jr|sr)\.?$`)
	misreadAl       = regexp.MustCompile(`\bA1\b`)
	misreadMr       = regexp.MustCompile(`(?i)^(mrs?)(?:[,;:]|\.(\pL))`)
	regnal          = regexp.MustCompile(`^[IVX]+$`)
)

// delegate cleans a speaker's name. One that a scanner has garbled is none. Half
// a name gets its country, so that it is nobody else's.
func delegate(cell, country string) string {
	cell = misreadAl.ReplaceAllString(misreadMr.ReplaceAllString(norm.NFC.String(cell), "$1 $2"), "Al")
	name, after, _ := strings.Cut(cell, ",")
	words := strings.Fields(name)
	key := func(i int) string { return strings.ToLower(strings.TrimSuffix(words[i], ".")) }
	for len(words) > 1 && (isTitle(key(0)) || addressedIfMore[key(0)] && len(words) > 2) {
		words = words[1:]
	}
	garbled := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(" .-'‘’`ʻ", r)
	}
	name = names.MixedCase(strings.Join(words, " "))
	if len(words) == 0 || isTitle(key(0)) || strings.ContainsFunc(name, garbled) {
		return ""
	}
	own := 0
	for i, w := range words {
		if len(key(i)) > 1 && !names.IsTitle(key(i), names.Style) && !isParticle(key(i)) && !regnal.MatchString(w) {
			own++
		}
	}
	if after = strings.TrimSpace(after); afterName.MatchString(after) {
		name += " " + names.MixedCase(strings.TrimSuffix(after, ".")) + "."
	}
	if own < 2 {
		return fmt.Sprintf("%s (%s)", name, strings.TrimSpace(country))
	}
	return name
}

func isTitle(word string) bool {
	return names.IsTitle(word, names.Honorific|names.Office|names.Ceremonial) && !addressedIfMore[word]
}

// isParticle leaves out those that are whole surnames in East Asia.
func isParticle(word string) bool {
	return names.IsParticle(word) && word != "le" && word != "du" && word != "do"
}
