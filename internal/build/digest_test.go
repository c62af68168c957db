package build

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"ethos/internal/build/people"
	"ethos/internal/corpus"
	"ethos/internal/source/speech"
	"ethos/internal/store"
)

// storedJSON has each record whose JSON a store of format 5 keeps or has hashed. A field that is added has to be
// left out while it is empty, or every store is mined and derived again.
var storedJSON = map[any]string{
	new(corpus.Item): `{"Line":1,"Page":{"Site":"s","Wiki":{"Name":"n","Database":"d","Lang":"l"},"Title":"t",
		"Namespace":1,"Revised":"r","Redirect":"r","Wikitext":"w","Plain":true},
		"Document":{"Title":"t","Text":"t","Source":"s","URL":"u","Date":"d"},
		"Person":{"person":"p","expert":true},"Entity":{"title":"t"},"Redirect":{"from":"f","to":"t"},
		"Seed":{"person":"p","topic":"t","stance":"pro","origin":"o"},"Listing":{"file":"f","speaker":{}},
		"Utterance":{"speaker":{"name":"n"},"text":"t","kind":"post"},"Bad":null}`,
	new(corpus.MinedPage): `{"Wikiquote":true,"Title":"t","Revised":"r","Redirect":"r","Person":null,"Seeds":[],
		"Evidence":[],"Utterances":[],"Denials":[{"speaker":{},"verdict":"v","reason":"r","url":"u","listed":"l"}],
		"Dropped":{"d":1}}`,
	new(speech.Turn): `{"Label":"l","Lines":[{"Number":1,"Text":"t"}]}`,
	new(store.Settings): `{"model":"m","policy":{"show":1,"stance_weight":1},
		"categories":[{"Title":"t","Topic":"t","Side":"pro"}],"min_support":1}`,
	new(accountHolder): `{"Holdings":{"Person":{"person":"p","expert":true},"Redirects":["r"],"Seeds":[],"Evidence":[1],
		"Utterances":[{"ID":1,"Disputed":true,"Wikiquote":true,"Listing":{"file":"f","speaker":{}}}],
		"Blocklist":[{"verdict":"v","reason":"r","url":"u","listed":"l"}],
		"Withheld":[{"ID":2,"Disputed":false,"Doubt":{"verdict":"v","reason":"r","url":"u","listed":"l"}}]},
		"Against":[{"verdict":"v","reason":"r","url":"u","listed":"l","Page":1,"Sourced":[1]}],"Signatures":["s"]}`,
	new(people.Accounts): `{"Owners":[],"Organisations":["o"],"Strangers":["s"]}`,
	new(amendment): `{"Person":"p","Names":{"n":true},"Lost":[{"id":"i","person":"p","expert":true,"text":"t",
		"kind":"post","Copies":["c"],"Mentions":[{"Topic":"t","Text":{"pro":1,"con":0,"none":0,"Reasoned":1},
		"Speaker":{"Score":1,"Source":"seed"},"Shown":"pro","Corrected":"con"}],"Row":1,"Place":1}],
		"Gained":[],"Merged":{"a":"b"},"Stances":{"t":"pro"},"Sides":{"i":{"t":"con"}}}`,
}

func TestStoredRecordsKeepTheirJSON(t *testing.T) {
	for record, stored := range storedJSON {
		var want bytes.Buffer
		if err := json.Compact(&want, []byte(stored)); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(want.Bytes(), record); err != nil {
			t.Fatal(err)
		}
		if got, _ := json.Marshal(record); string(got) != want.String() {
			t.Errorf("%T is written as\n%s\nand stores have\n%s", record, got, &want)
		}
		checkTags(t, reflect.TypeOf(record))
	}
}

// checkTags fails for a field whose JSON name would change with its Go name.
func checkTags(t *testing.T, typ reflect.Type) {
	switch typ.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		checkTags(t, typ.Elem())
	case reflect.Struct:
		for field := range typ.Fields() {
			if !field.IsExported() {
				continue
			}
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == "" && !field.Anonymous {
				t.Errorf("%s.%s has no JSON name", typ, field.Name)
			}
			checkTags(t, field.Type)
		}
	}
}

func TestKnownDigests(t *testing.T) {
	said := corpus.Utterance{
		Speaker: corpus.Speaker{Name: "Ada Okafor", Account: corpus.Account{ID: "7", Handle: "ada"}},
		Words:   corpus.Words{Text: "Rents must fall.", Kind: corpus.Post, URL: "https://example.org/7", Date: "2020"},
	}
	if got, want := corpus.Digest(1, "<a>", nil), "791832917e9547dd1df2a92a1ea17ec7"; got != want {
		t.Errorf("a digest is %s, and stores have %s", got, want)
	}
	if got, want := occurrenceID(said), "5212ac4d17bdab48"; got != want {
		t.Errorf("a statement's id is %s, and links and corrections have %s", got, want)
	}
}
