package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ethos/internal/corpus"
)

// record is what a row means. The zero record is a row with nothing to keep.
type record struct {
	corpus.Item
	// date is the item's date as written. It may take the whole column to read it.
	date string
	// more are the records of a row that holds several.
	more []record
}

func bad(err error) record { return record{Item: corpus.Item{Bad: err}} }

// schema says what the rows of one kind of table mean.
type schema func(row) record

// published are the data sets that are known by their columns.
var published = []struct {
	keys   []string
	schema schema
}{
	{[]string{"quoteid", "quotation", "speaker", "numoccurrences"}, quotebank},
	{[]string{"quotation", "speaker", "qids"}, quotebank},
	{[]string{"quotation", "speaker", "probas"}, quotebank},
	{[]string{"id", "screenname", "userid", "time", "text"}, congressTweet},
	{[]string{"id", "user", "createdat", "text", "lang", "retweetcount"}, timelineTweet},
	{[]string{"createdat", "text", "url", "user", "replies", "retweets"}, ratioTweet},
	{[]string{"bioguide", "enwiki2018", "enwikilatest"}, congressIDs},
	{[]string{"encurid", "name", "birthyear"}, pantheon},
	{[]string{"name", "type", "accounts"}, accountOwner},
	{[]string{"idbioguide", "socialtwitter"}, legislator},
	{[]string{"namefirst", "namelast", "terms"}, legislator},
	{[]string{"firstname", "lastname", "bioguideid"}, legislator},
	{[]string{"name", "link", "bio"}, quotableAuthor},
	{[]string{"redirect", "target"}, redirect},
	{[]string{"year", "session", "isocode", "nameofpersonspeaking"}, generalDebate},
}

var categoryKeys = []string{"label", "concept", "category"}

func (t *reader) fits(c columns) bool {
	_, err := t.schemaFor(c, nil)
	return err == nil || errors.Is(err, errCategories) || errors.Is(err, errEvidence) || errors.Is(err, errTwice)
}

var (
	errCategories = corpus.WithField(
		errors.New("a table of Wikipedia categories and their stances: give it as the seeds"), "seeds")
	errEvidence = errors.New("a table of evidence, whose sentences are about people and not their words")
)

// schemaFor chooses by a table's columns. sample has its first rows, if they
// have been read.
func (t *reader) schemaFor(c columns, sample []row) (schema, error) {
	if t.plain != nil {
		return t.plain.schema(c)
	}
	if t.categories != nil {
		return t.seedsSchema(c)
	}
	text, speaker := t.textKey(c), t.speakerKey(c)
	// The flags hold for all of a build's inputs, so they take a published table
	// from its schema only where they pick other columns than the usual ones.
	picked := text != "" && speaker != "" && (text != c.pick(textKeys) || speaker != c.pick(speakerKeys))
	if !picked {
		for _, p := range published {
			if c.has(p.keys...) {
				t.published = true
				return p.schema, nil
			}
		}
		if c.has("person", "term", "text", "label", "covered") {
			return nil, errEvidence
		}
	}
	if questions := pollQuestions(c); len(questions) > 0 {
		return t.poll(questions), nil
	}
	if claim, comment := t.positionKeys(c, sample); claim != "" {
		return t.positions(claim, comment, speaker), nil
	}
	switch {
	case text != "" && holdsOpinions(text, sample):
		return opinions(text), nil
	case text != "" && t.holdsArticles(c, text, speaker, sample):
		return t.articles(text), nil
	case text != "" && speaker != "":
		return t.statements(c, text, speaker, sample)
	case c.has("quote", "author", "category") && c.named() == 3: // Quotes-500K beside a table that needs the flags
		usual := *t
		usual.file.Options.TextColumn, usual.file.Options.SpeakerColumn = "", ""
		return usual.statements(c, "quote", "author", sample)
	case isSeeds(c) && c.pick(textKeys) == "":
		return t.seed, nil
	case speaker != "" && c.pick(textKeys) == "" && c.pick(fileKeys) != "" && holdsFileNames(sample):
		return listings(speaker), nil
	case speaker != "" && c.pick(textKeys) == "" && t.file.Options.TextColumn == "" && hasAccounts(c):
		return accountHolders(speaker), nil
	case c.has(categoryKeys...):
		return nil, errCategories
	}
	return nil, t.missingColumns(c, text, speaker)
}

// columnsError says that a table is of no known kind.
type columnsError struct {
	missing, advice string
	found           []string
}

func (e *columnsError) Error() string {
	return fmt.Sprintf("no %s; the headers found are %s; %s", e.missing, quoteAll(e.found), e.advice)
}

func (t *reader) missingColumns(c columns, text, speaker string) error {
	var missing []string
	for _, column := range []struct{ role, key, flag string }{
		{"text", text, t.file.Options.TextColumn},
		{"speaker", speaker, t.file.Options.SpeakerColumn},
	} {
		switch {
		case column.key != "":
		case column.flag != "":
			missing = append(missing, fmt.Sprintf("%s column %q", column.role, column.flag))
		default:
			missing = append(missing, column.role+" column")
		}
	}
	err := &columnsError{strings.Join(missing, " and no "), "name the text column and the speaker column", c.names}
	return corpus.WithField(err, "text-column", "speaker-column")
}

func quoteAll(names []string) string {
	const most = 40
	var quoted []string
	for _, name := range names {
		if name = strings.TrimSpace(name); name != "" {
			quoted = append(quoted, fmt.Sprintf("%.40q", name))
		}
	}
	if len(quoted) > most {
		quoted = slices.Concat(quoted[:most], []string{fmt.Sprintf("and %d more", len(quoted)-most)})
	}
	return strings.Join(quoted, ", ")
}
