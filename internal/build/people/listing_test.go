package people

import (
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func TestListed(t *testing.T) {
	row := func(file, name, date string) corpus.Listing {
		return corpus.Listing{File: file, Speaker: corpus.Speaker{Name: name}, Date: date}
	}
	rows := []corpus.Listing{
		row(`C:\Talks\Rally`, "Ada Okafor", "2020"),
		row("1.txt", "Ada Okafor", ""),
		row("a/2.txt", "Ada Okafor", ""), row("b/2.txt", "Tomas Lind", ""),
		row("3.txt", "Ada Okafor", ""), row("3.txt", "Tomas Lind", ""),
		row("4.txt", "Dr. Ada Okafor", "2020"), row("4.txt", "Ada Okafor", "2021"),
		row("debate.txt", "Ada Okafor", "2019"),
	}
	cases := []struct {
		file       corpus.File
		name, want string
	}{
		{corpus.File{Path: "talks/rally.txt.gz", Digest: "r"}, "", "Ada Okafor|2020"},
		{corpus.File{Path: "news/rally.txt", Digest: "n"}, "", "|"},
		{corpus.File{Path: "a/1.txt", Digest: "a"}, "", "|"},
		{corpus.File{Path: "b/1.txt", Digest: "b"}, "", "|"},
		{corpus.File{Path: "a/2.txt", Digest: "c"}, "", "Ada Okafor|"},
		{corpus.File{Path: "b/2.txt", Digest: "d"}, "Winter Rally", "Tomas Lind|"},
		{corpus.File{Path: "a/3.txt", Digest: "e"}, "", "|"},
		{corpus.File{Path: "a/4.txt", Digest: "f"}, "", "Ada Okafor|"},
		{corpus.File{Path: "copy/4.txt", Digest: "f"}, "", "Ada Okafor|"},
		{corpus.File{Path: "a/debate.txt", Digest: "g", Turn: true}, "Ivo Brandt", "Ivo Brandt|2019"},
		{corpus.File{}, "Ivo Brandt", "Ivo Brandt|"},
	}
	for range 2 {
		var files []corpus.File
		for _, c := range cases {
			files = append(files, c.file)
		}
		listed := ListedFiles(rows, files)
		for _, c := range cases {
			if u := listed[c.file].Complete(corpus.Utterance{Speaker: corpus.Speaker{Name: c.name, File: c.file}}); u.Speaker.Name+"|"+u.Date != c.want {
				t.Errorf("%s: got %s|%s, want %s", c.file.Path, u.Speaker.Name, u.Date, c.want)
			}
		}
		slices.Reverse(rows)
		slices.Reverse(cases)
	}
}

func TestJoinSpeeches(t *testing.T) {
	politician := []string{"politician"}
	d := NewDirectory(records{
		{Title: "Tomas W. Lind", Born: 1946, Aliases: []string{"Tomas Lind"}, Occupations: politician},
		{Title: "Ada Okafor", Born: 1950, Occupations: politician},
		{Title: "Ivo Brandt", Born: 1950, Occupations: []string{"singer"}},
		{Title: "Una Reyl", Bioguide: "R9", Born: 1950, Occupations: politician},
		{Title: "Xanthos"},
	}, nil, []corpus.Redirect{{From: "Mr. Okafor", To: "Ada Okafor"}}, nil)
	for _, c := range []struct {
		name, delegation string
		turn             bool
		want             string
	}{
		{"Tomas Lind", "USA", false, "Tomas Lind"}, // perhaps the father
		{"Tomas W Lind", "USA", false, "Tomas W. Lind"},
		{"Ada Okafor", "NGA", false, "Ada Okafor"},
		{"Ivo Brandt", "DEU", false, "Ivo Brandt (unidentified)"},
		{"Ivo Brandt", "", true, "Ivo Brandt"},
		{"Una Reyl", "IRL", false, "Una Reyl (unidentified)"},
		{"Una Reyl", "USA", false, "Una Reyl"},
		{"Xanthos", "", true, "Xanthos (unidentified)"},
		{"Xanthos (Greece)", "GRC", false, "Xanthos (Greece)"},
		{"Mr. Okafor", "", true, "Mr. Okafor"},
		{"", "", false, unlisted},
	} {
		speaker := corpus.Speaker{Name: c.name, Delegation: c.delegation, File: corpus.File{Path: "a.txt", Turn: c.turn}}
		j := d.Join([]corpus.Utterance{{Speaker: speaker, Words: corpus.Words{Kind: corpus.Speech, Date: "1990"}}})[0]
		got := j.By
		if j.Person != nil {
			got = j.Person.Name
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
