package dataset

import (
	"testing"

	"ethos/internal/model"
)

func TestThesisClaim(t *testing.T) {
	for thesis, want := range map[string]string{
		"This House Would ban cars. (Junior)":              "We should ban cars",
		"This house believes that trams are worth it.":     "Trams are worth it",
		"This House believes in free buses":                "We should support free buses",
		"This House would, as the city, close the bridges": "The city should close the bridges",
		"THBT cycling is safe":                             "Cycling is safe",
		"Are trams safe?":                                  "Are trams safe?",
	} {
		if got := thesisClaim(thesis); got != want {
			t.Errorf("%q became %q, want %q", thesis, got, want)
		}
	}
}

func TestArguAnaReadsARepeatedDebateOnce(t *testing.T) {
	debate := `{"debate": "d", "thesis": "This House would build trams", "points": [` +
		`{"side": "con", "point": "Rails are dear\n\nThey cost a lot [1]. Buses cost less. Nobody asked."}]}` + "\n"
	checkRead(t, folder(t, "debates.jsonl", debate+debate), Options{}, "statement",
		"We should build trams|Rails are dear. They cost a lot. Buses cost less.|con|"+
			hashedSplit("We should build trams"))
}

func TestEconomistsNeedASideAndAComment(t *testing.T) {
	response := func(side, comment string) string {
		return `{"panel": "p", "topic": "Tolls", "statement": "Tolls cut traffic.", "vote": "v", "side": "` +
			side + `", "comment": "` + comment + `"}` + "\n"
	}
	const long = "Every city that has tried them saw fewer cars within the first year."
	path := folder(t, "r.jsonl", response("pro", long)+response("con", "Hardly.")+response("pro", "")+
		response("uncertain", long))
	split := hashedSplit("Tolls")
	checkRead(t, path, Options{}, "statement", "Tolls cut traffic.|"+long+"|pro|"+split)
	checkRead(t, path, Options{Part: "all"}, "statement",
		"Tolls cut traffic.|"+long+"|pro|"+split, "Tolls cut traffic.|Hardly.|con|"+split)
}

func TestRoomForDebateLabelsAgainstTheChosenSide(t *testing.T) {
	const header = "text\tid\turl\tstance1\tstance2\tannotatedStance\n"
	row := "Build them.\t7\t/trams\tTrams are worth it\tTrams are a waste\tTrams are worth it\n"
	want := []string{"Trams are worth it|Build them.|pro|", "Trams are a waste|Build them.|con|"}[model.Fold("7", 2)]
	checkRead(t, folder(t, "c.tsv", header+row+"No.\t8\t/buses\tYes, it is\tRuining\tRuining\n"), Options{},
		"statement", want+hashedSplit("/trams"))
}

// The counts are those of the sets' own descriptions. No key that a set is split by is in two splits.
func TestPublishedStanceSets(t *testing.T) {
	type n = map[string]int
	claim := func(it Item) string { return it.Topic.Claim }
	for _, c := range []struct {
		folder  string
		want    n
		splitBy func(Item) string
	}{
		{"arguana", n{"none": 0}, claim},
		{"economist-panels", n{"rows": 3549, "none": 0}, nil},
		{"room-for-debate-comments", n{"none": 0}, nil},
		{"valueeval", n{"pro": 1000, "con": 497}, nil},
		{"ez-stance", n{"rows": 4349}, func(it Item) string { return it.Text }},
		{"healthver", n{"pro": 533, "con": 391, "none": 993}, claim},
		{"climate-fever", n{"pro": 1943, "con": 802, "none": 4930}, claim},
		{"gwsd", n{"pro": 777, "con": 400, "none": 873, "test": 200}, nil},
	} {
		t.Run(c.folder, func(t *testing.T) {
			s := shared(t, "../experts/"+c.folder, "")
			got := count(s)
			for what, want := range c.want {
				if got[what] != want {
					t.Errorf("%s: %d, want %d", what, got[what], want)
				}
			}
			if got[Train] == 0 || got[Test] == 0 {
				t.Errorf("a split is empty: %v", got)
			}
			if c.splitBy == nil {
				return
			}
			splits := map[string]string{}
			for _, it := range s.Items {
				key := TextKey(c.splitBy(it))
				if split, seen := splits[key]; seen && split != it.Split {
					t.Fatalf("%q is in %s and %s", c.splitBy(it), split, it.Split)
				}
				splits[key] = it.Split
			}
		})
	}
}
