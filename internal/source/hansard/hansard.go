// Package hansard reads a day's debates in the UK Parliament, in the XML that TheyWorkForYou publishes.
//
// A speech is that of the person whose id it has. Motions, quotations that are set apart, printed questions and the
// account of proceedings are left out. The file is streamed, and one speech may have source.MaxRecord bytes.
package hansard

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/document"
	"ethos/internal/text/weblink"
)

// Format reads a <publicwhip> file.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "hansard" }

var root = regexp.MustCompile(`^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!DOCTYPE\s+)?publicwhip\b`)

func (format) Recognise(head []byte) source.Score { return source.Signature.If(root.Match(head)) }

// element is a heading or a speech.
type element struct {
	ID         string      `xml:"id,attr"`
	Speaker    string      `xml:"speakername,attr"`
	Office     string      `xml:"speakeroffice,attr"`
	Person     string      `xml:"person_id,attr"`
	Member     string      `xml:"speakerid,attr"`
	URL        string      `xml:"url,attr"`
	Paragraphs []paragraph `xml:"p"`
}

// paragraph is the text of an element with all that is inside it.
type paragraph struct {
	document.Paragraph
	// formal is true of a motion, a quotation, a printed question or a note of what happened.
	formal bool
}

func (p *paragraph) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	p.Line, _ = d.InputPos()
	for _, a := range start.Attr {
		p.formal = p.formal || a.Name.Local == "pwmotiontext" || a.Name.Local == "qnum" ||
			a.Name.Local == "class" && (strings.Contains(a.Value, "indent") || strings.Contains(a.Value, "italic"))
	}
	var b strings.Builder
	for depth := 1; depth > 0; {
		token, err := d.Token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		case xml.CharData:
			b.Write(t)
		}
	}
	p.Text = strings.Join(strings.Fields(b.String()), " ")
	return nil
}

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	limited := &io.LimitedReader{R: f}
	d := xml.NewDecoder(limited)
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if f.Options.Encoding != "" {
			return r, nil // It has been decoded.
		}
		return charset.NewReaderLabel(label, r)
	}
	var major, minor paragraph
	speeches := 0
	for {
		limited.N = source.MaxRecord
		token, err := d.Token()
		start, _ := token.(xml.StartElement)
		var speech element
		switch start.Name.Local {
		case "major-heading":
			major, minor = paragraph{}, paragraph{}
			err = d.DecodeElement(&major, &start)
		case "minor-heading":
			err = d.DecodeElement(&minor, &start)
		case "speech":
			err = d.DecodeElement(&speech, &start)
		}
		switch {
		case limited.N == 0:
			return source.ErrTooLong
		case err == io.EOF && speeches == 0:
			return emit(source.Skipped(1, "a file of Hansard without speeches"))
		case err == io.EOF:
			return nil
		case err != nil:
			return explain(err)
		case speech.Speaker == "" || speech.Person == "" && !strings.Contains(speech.Member, "/"):
			continue
		}
		speeches++
		if err := speech.document(strings.Trim(major.Text+": "+minor.Text, ": ")).Emit(ctx, emit); err != nil {
			return err
		}
	}
}

func explain(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case ok && syntax.Msg == "unexpected EOF":
		return fmt.Errorf("%w: its XML ends at line %d; download or copy it again", source.ErrCutShort, syntax.Line)
	case ok && syntax.Msg == "invalid UTF-8":
		return fmt.Errorf("line %d: %w", syntax.Line, source.ErrNotUTF8)
	}
	return err
}

// chambers are keyed by the part of a speech's id that names them. page is their path on TheyWorkForYou.
var chambers = map[string]struct{ source, member, page string }{
	"debate":      {"Hansard, House of Commons", "Member of Parliament", "debates"},
	"westminhall": {"Hansard, Westminster Hall", "Member of Parliament", "whall"},
	"lords":       {"Hansard, House of Lords", "Member of the House of Lords", "lords"},
}

var (
	speechID = regexp.MustCompile(`^uk\.org\.publicwhip/(\w+)/((\d{4}-\d\d-\d\d).*)`)
	// proceedings starts the clerks' account, which some files leave in the last speech without a mark.
	proceedings = regexp.MustCompile(`^(?:Question(?:,| put| proposed| agreed)|` +
		`Amendments?(?:,| proposed| made| \w+ agreed)|Motion (?:made|lapsed)|(?:Ordered|Resolved),|` +
		`Bill (?:accordingly|read|to be)|The (?:House|Committee) (?:divided|proceeded)|` +
		`(?:New )?[Cc]lauses? \d+.{0,30} ordered to|Brought up, and read|House adjourned|Sitting suspended|` +
		`Debate interrupted|indicated (?:dis|as)sent|rose—)`)
	interruption = regexp.MustCompile(` ?\[(?:Interruption|Laughter|Hon\. Members:|Official Report)[^\]]*\]`)
)

func (e element) document(title string) document.Document {
	words := corpus.Words{Kind: corpus.Speech, Work: title, Source: "Hansard", Cited: true,
		URL: weblink.Completed(e.URL)}
	turn := document.Turn{Speaker: corpus.Speaker{Name: e.Speaker, Credential: e.Office, Role: corpus.Politician}}
	if m := speechID.FindStringSubmatch(e.ID); m != nil {
		words.Date = date.Of(m[3])
		if chamber, known := chambers[m[1]]; known {
			words.Source, words.URL = chamber.source,
				"https://www.theyworkforyou.com/"+chamber.page+"/?id="+url.QueryEscape(m[2])
			turn.Speaker.Credential = strings.TrimPrefix(e.Office+"; "+chamber.member, "; ")
		}
	}
	if id, found := strings.CutPrefix(e.Person, "uk.org.publicwhip/person/"); found {
		turn.Speaker.IDs = []string{"twfy:" + id}
	}
	for _, p := range e.Paragraphs {
		if proceedings.MatchString(p.Text) {
			break
		}
		if strings.Contains(p.Text, "[") {
			p.Text = strings.TrimSpace(interruption.ReplaceAllString(p.Text, ""))
		}
		if !p.formal && p.Text != "" {
			turn.Paragraphs = append(turn.Paragraphs, p.Paragraph)
		}
	}
	return document.Document{Words: words, Turns: []document.Turn{turn}}
}
