package formats

import (
	"os"
	"path/filepath"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// The counts are those that each data set is published with.
func TestRealFiles(t *testing.T) {
	const data = "../../../../shared/data"
	if _, err := os.Stat(data); err != nil {
		t.Skip("the shared data folder is absent")
	}
	for _, c := range []struct {
		path, encoding string
		good, bad      int
	}{
		{"sources/congress-legislators/executive.yaml.gz", "", 80, 0},
		{"sources/congress-legislators/legislators-social-media.yaml.gz", "", 519, 0},
		{"sources/congress-timelines/topical.csv.gz", "", 19589, 0},
		{"sources/congresstweets-accounts/historical-users-filtered.json.gz", "", 891, 0},
		{"sources/jamesft-quotes/quotes.json.gz", "windows-1252", 5421 - 349, 349},
		{"sources/quotable/authors.json.gz", "", 803, 0},
		{"sources/quotebank/quotes-2020-climate.csv.bz2", "", 12010, 0},
		{"sources/twitter-ratio/BarackObama.csv.gz", "windows-1252", 3207, 0},
		{"wiki/dumps/elwikivoyage-pages-articles-p2566p2583.multistream.xml.bz2", "", 17, 0},
		{"wiki/tables/us-congress-ids.tsv", "", 717, 0},
		{"wiki/tables/us-house-redirects-2018.tsv", "", 1414, 0},
		{"wiki/wikidata/Q42.json.gz", "", 1, 0},
		{"wiki/api/wbgetentities-Q42.json", "", 1, 0},
	} {
		good, bad := 0, 0
		err := source.Read(t.Context(), filepath.Join(data, c.path), All(), source.Options{Encoding: c.encoding}, func(_, _ string, it corpus.Item) error {
			if it.Bad != nil {
				bad++
			} else {
				good++
			}
			return nil
		})
		if err != nil || good != c.good || bad != c.bad {
			t.Errorf("%s: %d good and %d bad, want %d and %d; %v", c.path, good, bad, c.good, c.bad, err)
		}
	}
}

func TestATableWhoseCellsLookLikeTurnsIsATable(t *testing.T) {
	const rows = "Ada Okafor,We must raise the wage.,Tomas Lind: We cannot.\nAda Okafor,I want it soon.,Peg Doyle: We will see.\n"
	for header, options := range map[string]source.Options{
		"speaker,text,reply\n":           {},
		"Debate\n\nspeaker,text,reply\n": {},
		"who,words,reply\n":              {SpeakerColumn: "who", TextColumn: "words"},
	} {
		path := filepath.Join(t.TempDir(), "debate.csv")
		if err := os.WriteFile(path, []byte(header+rows+rows), 0o644); err != nil {
			t.Fatal(err)
		}
		own := 0
		err := source.Read(t.Context(), path, All(), options, func(_, _ string, it corpus.Item) error {
			if it.Utterance != nil && it.Utterance.Speaker.Name == "Ada Okafor" {
				own++
			}
			return nil
		})
		if err != nil || own != 4 {
			t.Errorf("%q: %d of 4 rows were read; %v", header, own, err)
		}
	}
}
