package twitter

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
)

// API2 reads API 2: answers that hold tweets, or users with their pinned
// tweets, and the single tweets and users of twarc's flatten.
var API2 source.Format = api{"twitter-v2", jsonrecord.Nested{Sure: isAPI2, Items: api2Items}}

func isAPI2(v gjson.Result) bool {
	o := v.Map()
	switch {
	case o["data"].Type == gjson.JSON:
		data := o["data"].Array()
		return len(data) > 0 && isTweetOrUser(data[0].Map())
	case o["meta"].Get("result_count").Raw == "0", hasAny(o, "__twarc") && hasAny(o, "errors"):
		return true
	}
	return isTweetOrUser(o)
}

// speakerColumns mark a user's own table, which may have an author_id as well.
var speakerColumns = []string{"person", "speaker", "author", "author_name", "name", "user", "username"}

func isTweetOrUser(o map[string]gjson.Result) bool {
	if !number.MatchString(o["id"].Str) {
		return false
	}
	if !hasText(o) {
		return hasAny(o, "username") && hasAny(o, "pinned_tweet_id", "public_metrics", "profile_image_url", "__twarc")
	}
	if slices.ContainsFunc(speakerColumns, func(key string) bool { return o[key].Type == gjson.String }) {
		return false
	}
	// The author that twarc adds has a username.
	if hasAny(o, "author") && !o["author"].Get("username").Exists() && o["author"].Get("name").Exists() {
		return false
	}
	return number.MatchString(o["author_id"].Str) || hasAny(o, "edit_history_tweet_ids")
}

func api2Items(v gjson.Result) ([]corpus.Item, bool) {
	o := v.Map()
	if o["data"].Type != gjson.JSON {
		return includes{}.items(o), hasText(o) || hasAny(o, "author_id", "username", "includes", "errors")
	}
	in := includes{users: byID(o["includes"].Get("users")), tweets: byID(o["includes"].Get("tweets"))}
	var items []corpus.Item
	for _, record := range o["data"].Array() {
		items = append(items, in.items(record.Map())...)
	}
	return items, true
}

// includes are the objects that an answer's data refers to by id.
type includes struct{ users, tweets map[string]gjson.Result }

func byID(list gjson.Result) map[string]gjson.Result {
	index := map[string]gjson.Result{}
	for _, v := range list.Array() {
		index[v.Get("id").String()] = v
	}
	return index
}

// items is the tweet o, or the tweet that the user o has pinned.
func (in includes) items(o map[string]gjson.Result) []corpus.Item {
	if hasText(o) || hasAny(o, "author_id") {
		author, ok := in.users[o["author_id"].String()]
		if !ok {
			author = o["author"]
		}
		return []corpus.Item{api2Tweet(o, author.Map()).item()}
	}
	pinned, ok := in.tweets[o["pinned_tweet_id"].String()]
	if !ok {
		pinned = o["pinned_tweet"]
	}
	// A pinned tweet may have been deleted, or not asked for.
	if t := pinned.Map(); hasText(t) {
		return []corpus.Item{api2Tweet(t, o).item()}
	}
	return nil
}

func api2Tweet(o, author map[string]gjson.Result) tweet {
	t := tweet{
		id: idOf(o["id"]), created: o["created_at"].Str, lang: o["lang"].Str, text: o["note_tweet"].Get("text"),
		author:   user{id: cmp.Or(idOf(o["author_id"]), idOf(author["id"]))},
		versions: o["edit_history_tweet_ids"].Array(),
		repost:   o["referenced_tweets"].Get(`#(type=="retweeted")`).Exists(),
	}
	if t.author.id == idOf(author["id"]) {
		t.author.handle, t.author.name = author["username"].Str, author["name"].Str
		t.author.protected = author["protected"].Bool()
		t.author.collective = author["verified_type"].Str == "business"
	}
	if t.text.Type != gjson.String {
		t.text = o["text"]
		t.cut = endsInCutMark(t.text.Str) || t.day() >= firstLongTweets && breaksOffAtLimit(t.text.Str)
	}
	return t
}

// firstLongTweets is the month from which a tweet could be longer than limit.
const firstLongTweets = "2023-02"

var inMidSentence = regexp.MustCompile(`\s[^\s#@]*[\pL\d,;]$`)

// breaksOffAtLimit is the only sign of a long tweet that was fetched without
// its note_tweet: the API cuts it and leaves no mark.
func breaksOffAtLimit(text string) bool {
	text = body(text)
	n := length(text)
	return n >= nearLimit && n <= limit && inMidSentence.MatchString(text)
}
