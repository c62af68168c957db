package claims

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	projectLabels = "../../../labels"
	sharedData    = "../../../../shared/data"
)

func pair(claim, hash string, mark Mark) Pair {
	pointer := Pointer{Source{"experts/a.txt", "", Plain}, 3, 9, hash}
	return Pair{Claim{"trams", claim, "Not: " + claim}, pointer, mark}
}

func TestALaterRoundAddsPairsAndCorrectsEarlierOnes(t *testing.T) {
	dir := t.TempDir()
	first := []Pair{pair("Are trams safe?", "00000001", "P"), pair("Are trams safe?", "00000002", "n")}
	tenth := []Pair{pair("Trams are dear", "00000001", "c"), pair("Are trams safe?", "00000002", "C")}
	if err := WriteRound(dir, 10, tenth); err != nil {
		t.Fatal(err)
	}
	if err := WriteRound(dir, 2, first); err != nil {
		t.Fatal(err)
	}
	got, err := ReadPairs(dir)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]Pair{first[0], tenth[1], tenth[0]}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestABadPairWritesNothing(t *testing.T) {
	outside := pair("Are trams safe?", "00000001", "p")
	outside.File = "experts/../../a.txt"
	for _, bad := range []Pair{pair("Safe?", "00000001", "pro"), pair("A\ttab", "00000001", "p"), outside} {
		dir := t.TempDir()
		if err := WriteRound(dir, 1, []Pair{bad}); err == nil {
			t.Errorf("%+v was written", bad)
		}
		if entries, _ := os.ReadDir(dir); len(entries) > 0 {
			t.Errorf("%+v left %v", bad, entries)
		}
	}
}

func TestABadRowIsNamedByItsLine(t *testing.T) {
	dir := t.TempDir()
	content := roundHeader + "\n7\t1\t0\t5\t00000001\tp\n"
	if err := os.WriteFile(filepath.Join(dir, "round-1.tsv"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	const want = `round-1.tsv:2: claims.tsv has no id "7"`
	if _, err := ReadPairs(dir); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAThirdOfTheProjectsPairsAreFromTheExpertCorpus(t *testing.T) {
	pairs, err := ReadPairs(projectLabels)
	if err != nil {
		t.Fatal(err)
	}
	experts := 0
	for _, p := range pairs {
		if strings.HasPrefix(p.File, "experts/") {
			experts++
		}
	}
	if 3*experts < len(pairs) {
		t.Errorf("%d of %d", experts, len(pairs))
	}
}
