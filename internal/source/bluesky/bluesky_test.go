package bluesky

import (
	"strings"
	"testing"

	"github.com/tidwall/pretty"

	"ethos/internal/source"
	"ethos/internal/source/post/posttest"
)

const (
	adas   = "did:plc:ada ada.example.org Ada Okafor|2024-11-20|https://bsky.app/profile/did:plc:ada/post/3kabc|"
	theirs = `{"uri":"at://did:plc:lind/app.bsky.feed.post/3kxyz","author":{"did":"did:plc:lind","handle":"lind.example.org"},"record":{"text":"Cut the wage."}}`
	repost = `{"post":` + theirs + `,"reason":{"$type":"app.bsky.feed.defs#reasonRepost","by":{"did":"did:plc:ada"}}}`
)

func view(record string) string {
	return `{"uri":"at://did:plc:ada/app.bsky.feed.post/3kabc","author":{"did":"did:plc:ada","handle":"ada.example.org","displayName":"Ada Okafor"},` +
		`"record":{"$type":"app.bsky.feed.post","createdAt":"2024-11-20T09:00:00.000Z",` + record + `},"embed":{"record":` + theirs + `}}`
}

func TestFeedGivesNoRepostedQuotedOrAnsweredWords(t *testing.T) {
	own := `{"reply":{"root":` + theirs + `,"parent":` + theirs + `},"post":` + view(`"text":"This is wrong."`) + `,"reason":{"$type":"app.bsky.feed.defs#reasonPin"}}`
	feed := `{"feed":[` + repost + "," + own + `],"cursor":"a"}`
	for name, data := range map[string]string{
		"answer":     feed,
		"indented":   string(pretty.Pretty([]byte(feed))),
		"pages":      feed + "\n" + `{"feed":[]}` + "\n",
		"entries":    "[" + repost + "," + own + "]",
		"lines":      repost + "\n" + own + "\n",
		"Python SDK": strings.NewReplacer("$type", "py_type", "displayName", "display_name", "createdAt", "created_at").Replace(feed),
	} {
		t.Run(name, func(t *testing.T) {
			posttest.Expect(t, posttest.ReadText(t, Format, data), "skip: repost", adas+"This is wrong.")
		})
	}
	posttest.Expect(t, posttest.ReadText(t, Format, `{"feed":[],"cursor":"a"}`))
}

func TestSearchResults(t *testing.T) {
	link := func(start, end string) string {
		return `,"facets":[{"index":{"byteStart":` + start + `,"byteEnd":` + end + `},"features":[{"$type":"app.bsky.richtext.facet#link","uri":"https://example.org/long"}]}]`
	}
	yes := view(`"text":"Yes."`)
	for _, c := range [][2]string{
		{view(`"text":"Café: example.org/l..."` + link("7", "23")), adas + "Café: https://example.org/long"},
		{view(`"text":"I back this bill."` + link("7", "16")), adas + "I back this bill."},
		{view(`"text":"Yes."` + link("-1", "90")), adas + "Yes."},
		{view(`"text":"> Cut the wage.\n\nWrong."`), adas + "Wrong."},
		{strings.Replace(yes, `"handle":"ada.example.org"`, `"handle":"handle.invalid"`, 1), "did:plc:ada  Ada Okafor|*"},
		{strings.Replace(yes, `"displayName"`, `"labels":[{"val":"!no-unauthenticated"}],"displayName"`, 1), "skip: post that is not public"},
		{strings.Replace(yes, `"did":"did:plc:ada"`, `"did":"did:plc:lind"`, 1), "line 1: the post's author.did*"},
		{view(`"langs":["en"]`), "line 1: the post has no text"},
	} {
		posttest.Expect(t, posttest.ReadText(t, Format, `{"posts":[`+c[0]+"],\n"+`"hitsTotal":1}`), c[1])
	}
}

func TestTableOfPostsIsLeftAlone(t *testing.T) {
	if Format.Recognise([]byte(`{"posts":[{"author":"Ada Okafor","text":"Yes.","uri":"at://did:plc:ada/app.bsky.feed.post/3kabc"}]}`)) != source.Unrecognised {
		t.Error("a table was recognised")
	}
}
