// Package fed reads the speeches of the Federal Reserve's Board of Governors: their pages, and the way that the Board
// names a speaker there and in its index. A page may be as large as any web page.
package fed

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"regexp"
	"strings"

	"codeberg.org/readeck/go-readability/v2/render"
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/document"
	"ethos/internal/source/webpage"
	"ethos/internal/text"
)

// Board is the source of the speeches, and the institution of their speakers.
const Board = "Federal Reserve Board"

var byline = regexp.MustCompile(`^(Governor|(?:Vice )?Chair(?:man|woman)?(?: Pro Tempore| for Supervision)?` +
	`(?: and Chair of the Financial Stability Board)?) ((?:\p{Lu}[\pL.'-]*[, ]+){1,3}\p{Lu}[\pL.'-]*)` +
	`(?: and (\p{Lu}[^,]*).*)?$`)

// Speaker reads "Vice Chair Ada Okafor", who may have written with somebody else. The name is empty for any other text.
func Speaker(s string) (speaker corpus.Speaker, coauthors []string) {
	m := byline.FindStringSubmatch(s)
	if m == nil {
		return corpus.Speaker{}, nil
	}
	if m[3] != "" {
		coauthors = []string{m[3]}
	}
	post, _, _ := strings.Cut(m[1], " and ")
	return corpus.Speaker{Name: document.PlainName(m[2]), Credential: post + ", " + Board,
		Role: corpus.Official}, coauthors
}

// Link completes the path of a speech on the Board's site. It is empty for any other text.
func Link(path string) string {
	const site = "https://www.federalreserve.gov"
	path = strings.TrimPrefix(path, site)
	if text.HasAnyPrefix(strings.ToLower(path), "/boarddocs/speeches/", "/newsevents/speech/") {
		return site + path
	}
	return ""
}

// Format reads the page of a speech, in the layout up to 2005 or the one since. Any other page of the Board's
// is read as a web page.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "fed-speech" }

var pageTitle = regexp.MustCompile(`(?i)<title>\s*(?:FRB:?\s*Speech|[^<]* - Federal Reserve Board\s*<)`)

func (format) Recognise(head []byte) source.Score {
	const within = 8 << 10
	return source.Signature.If(pageTitle.Match(head[:min(len(head), within)]))
}

var (
	article  = cascadia.MustCompile(`#article`)
	notSaid  = cascadia.MustCompile(`blockquote, sup, script, style, noscript, title, .shareDL, .panel, .hidden`)
	heading  = cascadia.MustCompile(`h3.title, font[size="+1"]`)
	endnotes = regexp.MustCompile(`(?i)^(?:(?:foot|end)notes?|references|bibliography|appendix.*|return to top)$|` +
		`Return to text`)
)

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	data, err := io.ReadAll(io.LimitReader(f, source.MaxRecord+1))
	if err != nil {
		return err
	}
	root, err := webpage.Page{HTML: data}.Parse()
	if err != nil {
		return err
	}
	doc := read(cmp.Or(cascadia.Query(root, article), root))
	if doc.Turns == nil {
		f.Reader = bytes.NewReader(data)
		return webpage.Format.Read(ctx, f, emit)
	}
	return doc.Emit(ctx, emit)
}

func read(root *html.Node) document.Document {
	for _, n := range cascadia.QueryAll(root, notSaid) {
		n.Parent.RemoveChild(n)
	}
	doc := document.Document{Words: corpus.Words{Kind: corpus.Speech, Source: Board, Cited: true}}
	if n := cascadia.Query(root, heading); n != nil {
		doc.Work = text.TidySpace(render.InnerText(n))
	}
	const top = 12 // paragraphs
	var turn document.Turn
	for i, p := range document.Split(render.InnerText(root), 1) {
		if endnotes.MatchString(p.Text) {
			break
		}
		if i < top && doc.Date == "" {
			doc.Date = date.Of(p.Text)
		}
		if turn.Speaker.Name != "" {
			turn.Paragraphs = append(turn.Paragraphs, p)
		} else if i < top {
			turn.Speaker, doc.Coauthors = Speaker(strings.TrimPrefix(p.Text, "Remarks by "))
		}
	}
	if turn.Speaker.Name != "" {
		doc.Turns = []document.Turn{turn}
	}
	return doc
}
