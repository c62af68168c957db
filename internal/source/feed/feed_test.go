package feed

import (
	"errors"
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/source"
	"ethos/internal/source/sourcetest"
)

const (
	view   = "In my view a tax on carbon is the cheapest way for our town to cut its emissions, and we should pass one."
	other  = "A tax on carbon falls hardest on the poor, and the town should never pass one in any of its forms."
	report = "<p>The council voted on Monday to put a tax on carbon in the town from the first of March.</p>" +
		"<p>The tax is the first of its kind in the county, and it will be paid by all of the mills.</p>"
	post = "<p>" + view + "</p><blockquote>" + other + "</blockquote><p style='padding-left:30px'>" + other + "</p>" +
		"<p><em>" + other + "</em></p><h2>References</h2><p>Taxes are a burden on the poor.</p>"
)

func rss(fields, content string) string {
	return `<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:content="http://purl.org/rss/1.0/modules/content/">
<channel><title>Elm Notes</title><managingEditor>ed@example.org (Ed Bell)</managingEditor><item>` + fields +
		`<link>https://example.org/tax</link><pubDate>Mon, 03 Feb 2020 21:08:29 +0000</pubDate>
<content:encoded><![CDATA[` + content + `]]></content:encoded></item></channel></rss>`
}

const byAda = "<dc:creator>Ada Okafor</dc:creator>"

var (
	atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Elm Notes</title><link href="https://example.org/"/>
<author><name>Ada Okafor</name></author><entry><link href="/tax"/><published>2020-02-03T10:00:00Z</published>
<content type="html">` + html.EscapeString(post) + `</content></entry></feed>`
	jsonFeed = fmt.Sprintf(`{"version": "https://jsonfeed.org/version/1.1", "title": "Elm Notes",
"authors": [{"name": "Ada Okafor"}], "items": [{"url": "https://example.org/tax",
"date_published": "2020-02-03T10:00:00Z", "content_text": %q}]}`, view+"\n\n> "+other)
	archived = fmt.Sprintf(`{"authors": [{"given": "Ada", "family": "Okafor"}], "blog_name": "Elm Notes",
"blog_slug": "elm", "url": "https://example.org/tax", "published_at": 1580724000, "content_html": %q}`, post)
)

func TestEverySyntaxGivesTheAuthorsOwnWords(t *testing.T) {
	xhtml := strings.NewReplacer(`"html"`, `"xhtml"`, html.EscapeString(post), "<div>"+post+"</div>").Replace(atom)
	for content, format := range map[string]source.Format{rss(byAda, post): XML, atom: XML, xhtml: XML,
		rss("<author>ada@example.org (Ada Okafor)</author>", post): XML, jsonFeed: JSON, archived: RogueScholar} {
		items, err := sourcetest.Items(t, format, content)
		if err != nil || len(items) != 1 || items[0].Utterance == nil {
			t.Fatalf("%s: %+v, %v", content, items, err)
		}
		u := items[0].Utterance
		want := []string{"Ada Okafor", view, "Elm Notes", "https://example.org/tax", "2020-02-03"}
		if diff := cmp.Diff(want, []string{u.Speaker.Name, u.Text, u.Source, u.URL, u.Date}); diff != "" {
			t.Errorf("%s: %s", content, diff)
		}
	}
}

func TestWhoseAnEntryIs(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"no author":   {rss("", post), "document"},
		"a handle":    {rss("<dc:creator>ada</dc:creator>", post), "document"},
		"a reporter":  {rss(byAda, report), "document"},
		"a columnist": {rss(byAda+"<category>Opinion</category>", report), "Ada Okafor (): The council"},
		"a guest":     {rss(byAda, "<p>This is a guest post.</p>"+post), "document"},
		"a signed guest": {rss(byAda, "<p>By Tom Lind, Professor of Law</p>"+post),
			"Tom Lind (Professor of Law): In my view"},
		"an interview": {rss(byAda, strings.Repeat("<p>Ada: "+view+"</p><p>Tom: "+view+"</p>", 2)), "document"},
		"a summary":    {rss(byAda+"<description>"+view+" "+other+"</description>", ""), "document"},
	} {
		if got := sourcetest.Credits(t, XML, c.content); !strings.HasPrefix(got[0], c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestDeclaredCharacterSet(t *testing.T) {
	for _, name := range []string{"Ad\xe8le", "Adèle"} {
		content := `<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.Replace(atom, "Ada", name, 1)
		if got := sourcetest.Credits(t, XML, content); !strings.HasPrefix(got[0], "Adèle Okafor") {
			t.Errorf("got %q", got)
		}
	}
}

func TestFeedThatIsCutShort(t *testing.T) {
	items, err := sourcetest.Items(t, XML, strings.TrimSuffix(atom, "</feed>")+"<entry><title>Ta")
	if len(items) != 1 || !errors.Is(err, source.ErrCutShort) {
		t.Errorf("%d items and %v", len(items), err)
	}
}

func FuzzXML(f *testing.F)          { sourcetest.FuzzFormat(f, XML, rss(byAda, post), atom) }
func FuzzJSON(f *testing.F)         { sourcetest.FuzzFormat(f, JSON, jsonFeed) }
func FuzzRogueScholar(f *testing.F) { sourcetest.FuzzFormat(f, RogueScholar, archived) }
