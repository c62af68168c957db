package photos

import (
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

func TestRead(t *testing.T) {
	file := `{"photo_of":"Ada Okafor","file":"Ada.jpg","author":" Pia\nLensmann ","licence":"CC0","licence_url":"javascript:void(0)","url":"//example.org/Ada"}` + "\r\n\r\n" +
		`{"photo_of":"","file":"Nobody.jpg"}` + "\n" +
		`{"photo_of":"Ben Ruiz","file":"Ben.jpg","author":"` + strings.Repeat("é", 300) + `"}`
	if Format.Recognise([]byte(file)) == source.Unrecognised || Format.Recognise([]byte(`{"person":"Ada Okafor","file":"a.txt"}`)) != source.Unrecognised {
		t.Error("credits are not told from other records")
	}
	var items []corpus.Item
	err := Format.Read(t.Context(), source.File{Reader: strings.NewReader(file)}, func(it corpus.Item) error {
		items = append(items, it)
		return nil
	})
	if err != nil || len(items) != 3 {
		t.Fatalf("%d items, %v", len(items), err)
	}
	want := corpus.Credit{Author: "Pia Lensmann", Licence: "CC0", URL: "https://example.org/Ada"}
	if p := items[0].Person; p.Title != "Ada Okafor" || p.Image != "Ada.jpg" || p.Credit != want {
		t.Errorf("got %+v", p)
	}
	if items[1].Bad == nil || items[1].Line != 3 {
		t.Errorf("a credit of nobody's photo gives %+v", items[1])
	}
	if got := items[2].Person.Credit.Author; got != strings.Repeat("é", 199)+"…" {
		t.Errorf("a long author is %q", got)
	}
}
