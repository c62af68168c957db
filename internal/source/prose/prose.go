// Package prose reads articles in plain text, and holds what the other formats
// of articles share: finding paragraphs, and telling English prose from the rest.
package prose

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

var (
	// Format reads any text that is mostly sentences. It is the last resort.
	Format source.Format = format{}
	// Evident reads only what cannot be a table. It goes before the tables, which
	// take a few paragraphs with equally many commas for CSV.
	Evident source.Format = format{evident: true}
	// OpenWebText reads the pages of that corpus, passing over those that are no prose.
	OpenWebText source.Named = openWebText{}
)

type format struct{ evident bool }

func (format) Name() string { return "text" }

func (f format) Recognise(head []byte) bool {
	s := string(head)
	return isProse(s) && (!f.evident || !couldBeTable(s))
}

func (format) Read(_ context.Context, f source.File, emit func(corpus.Item) error) error {
	return readParts(f, func(line int, part string) error {
		doc := document(part, f, line == 1)
		switch {
		case !utf8.ValidString(part):
			return emit(corpus.Item{Line: line + linesBeforeBadByte(part), Bad: source.ErrNotUTF8})
		case IsEnglish([]string{doc.Text}):
			return emit(corpus.Item{Line: line, Document: doc})
		case line == 1 && f.Archive == "":
			return fmt.Errorf("%w: text that is not in English", source.ErrUnknown)
		}
		return emit(source.Skipped(line, NotEnglish))
	})
}

func linesBeforeBadByte(s string) (n int) {
	for line := range strings.Lines(s) {
		if !utf8.ValidString(line) {
			break
		}
		n++
	}
	return n
}

type openWebText struct{}

// scrapedName is a page's number and the hash of its address.
var scrapedName = regexp.MustCompile(`^\d{7}-[0-9a-f]{32,64}\.txt$`)

func (openWebText) Name() string                   { return "openwebtext" }
func (openWebText) Recognise([]byte) bool          { return false }
func (openWebText) RecogniseName(name string) bool { return scrapedName.MatchString(name) }

func (openWebText) Read(_ context.Context, f source.File, emit func(corpus.Item) error) error {
	return readParts(f, func(line int, part string) error {
		doc := document(part, f, line == 1)
		doc.Source = "OpenWebText"
		if !utf8.ValidString(part) {
			return emit(corpus.Item{Line: line, Bad: source.ErrNotUTF8})
		}
		if reason := Useless(strings.Split(doc.Text, "\n")); reason != "" {
			return emit(source.Skipped(line, reason))
		}
		return emit(corpus.Item{Line: line, Document: doc})
	})
}

// partSize is about the most text that goes into one Document, so that a file
// of any length is read in flat memory.
const partSize = 256 << 10

// readParts cuts a file between paragraphs. Of a file that breaks off it keeps
// the whole lines.
func readParts(r io.Reader, use func(line int, part string) error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, source.MaxRecord)
	lines.Split(scanLine)
	var part []byte
	start, next := 1, 1
	for lines.Scan() {
		line := lines.Bytes()
		if lines.Err() != nil && !bytes.ContainsAny(line, "\r\n") {
			break
		}
		part, next = append(part, line...), next+1
		if len(part) >= partSize && len(bytes.TrimSpace(line)) == 0 || len(part) >= 2*partSize {
			if err := use(start, string(part)); err != nil {
				return err
			}
			part, start = part[:0], next
		}
	}
	if len(bytes.TrimSpace(part)) > 0 {
		if err := use(start, string(part)); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: %w", next, source.ErrTooLong)
	}
	return lines.Err()
}

// scanLine gives a line with its end, which is LF, CRLF or CR.
func scanLine(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case end > 0 && bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	case end > 0 && (end < len(data) || data[end-1] == '\n'):
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// datedName is how PolNeAR and many scrapers name a file: courier_2020-03-25_wages.txt.
var datedName = regexp.MustCompile(`^[a-zA-Z-]+_(\d{4}-\d\d-\d\d)_.`)

func document(text string, f source.File, isStart bool) *corpus.Document {
	doc := &corpus.Document{Source: f.Origin()}
	paragraphs := Paragraphs(Unescape(withoutTweets(text)))
	if isStart && len(paragraphs) > 1 && isHeadline(paragraphs[0]) {
		doc.Title, paragraphs = strings.TrimLeft(paragraphs[0], "# "), paragraphs[1:]
	}
	doc.Text = strings.Join(paragraphs, "\n")
	if m := datedName.FindStringSubmatch(f.Name); m != nil {
		if _, err := time.Parse(time.DateOnly, m[1]); err == nil {
			doc.Date = m[1]
		}
	}
	return doc
}

var embeddedTweet = regexp.MustCompile(`<tweet [^<]*</tweet>\.?|<tweet .*`)

// withoutTweets drops the tweets that PolNeAR's articles embed, which are no
// part of the reporting.
func withoutTweets(text string) string {
	if !strings.Contains(text, "<tweet ") {
		return text
	}
	return embeddedTweet.ReplaceAllString(text, "")
}

func isHeadline(p string) bool { return len(p) <= 160 && (!EndsSentence(p) || p[len(p)-1] == '?') }

var entity = regexp.MustCompile(`&#?\w+;`)

// Unescape decodes the HTML entities that a scraper left in a text. It asks for
// their semicolon, so that "a&notes" stays as it is.
func Unescape(s string) string { return entity.ReplaceAllStringFunc(s, html.UnescapeString) }
