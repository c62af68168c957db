package claims

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/sys/disk"
)

// Claim is a question or a statement, as a person would search for it.
type Claim struct {
	// Subject is the same for claims on one subject.
	Subject string `json:"subject"`
	Wording string `json:"claim"`
	// Opposite is the exact reverse: yes to one is no to the other.
	Opposite string `json:"opposite"`
}

// Mark is a label as a round's file spells it: p, c or n, and P or C where the text also gives a reason.
type Mark string

var markLabels = map[Mark]corpus.Label{
	"p": corpus.Pro, "P": corpus.Pro, "c": corpus.Con, "C": corpus.Con, "n": corpus.None,
}

// reasoned is nil for a text that takes no side.
func (m Mark) reasoned() *bool {
	if markLabels[m] == corpus.None {
		return nil
	}
	return new(m == "P" || m == "C")
}

// Pair is a text that was labelled against a claim.
type Pair struct {
	Claim
	Pointer
	Mark Mark `json:"label"`
}

func (p Pair) check() error {
	switch {
	case markLabels[p.Mark] == "":
		return fmt.Errorf("the label is %q: use p, P, c, C or n", p.Mark)
	case p.Subject == "" || p.Wording == "" || p.Opposite == "":
		return errors.New("a claim needs a subject, a wording and an opposite")
	case !fs.ValidPath(p.File) || p.Hash == "":
		return errors.New("a pointer needs a file inside the data folder, and a hash")
	case strings.ContainsAny(p.Subject+p.Wording+p.Opposite+p.File+p.Member+string(p.Format)+p.Hash, "\t\r\n"):
		return errors.New("a field holds a tab or a line break")
	}
	return nil
}

// The tables of the labels folder. labels/README.md describes them.
const (
	claimsFile    = "claims.tsv"
	claimsHeader  = "id\tsubject\tclaim\topposite"
	sourcesFile   = "sources.tsv"
	sourcesHeader = "id\tfile\tmember\tformat"
	roundFile     = "round-%d.tsv"
	roundHeader   = "claim\tsource\tstart\tend\thash\tlabel"
)

// readTable hands over the cells of each row of a tab-separated file.
func readTable(path, header string, use func(cells []string) error) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n"), "\n")
	if lines[0] != header {
		return fmt.Errorf("%s: the header should be %q", path, header)
	}
	columns := strings.Count(header, "\t") + 1
	for i, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		if len(cells) != columns {
			return fmt.Errorf("%s:%d: %d of %d fields", path, i+2, len(cells), columns)
		}
		if err := use(cells); err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+2, err)
		}
	}
	return nil
}

// numbered is a table that rounds refer to by id. Ids count from 1, and rows are only ever added.
type numbered struct {
	path, header string
	rows         [][3]string
	ids          map[[3]string]int
}

func readNumbered(path, header string) (*numbered, error) {
	t := &numbered{path: path, header: header, ids: map[[3]string]int{}}
	err := readTable(path, header, func(cells []string) error {
		if want := strconv.Itoa(len(t.rows) + 1); cells[0] != want {
			return fmt.Errorf("the id is %q, but ids count the rows: it should be %s", cells[0], want)
		}
		t.add([3]string(cells[1:]))
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return t, nil
	}
	return t, err
}

func (t *numbered) add(row [3]string) {
	t.rows = append(t.rows, row)
	t.ids[row] = len(t.rows)
}

// id adds a row that is new.
func (t *numbered) id(row [3]string) int {
	if t.ids[row] == 0 {
		t.add(row)
	}
	return t.ids[row]
}

func (t *numbered) row(id string) ([3]string, error) {
	n, err := strconv.Atoi(id)
	if err != nil || n < 1 || n > len(t.rows) {
		return [3]string{}, fmt.Errorf("%s has no id %q", filepath.Base(t.path), id)
	}
	return t.rows[n-1], nil
}

func (t *numbered) write() error {
	content := bytes.NewBufferString(t.header + "\n")
	for i, row := range t.rows {
		fmt.Fprintf(content, "%d\t%s\n", i+1, strings.Join(row[:], "\t"))
	}
	return disk.WriteFile(t.path, content.Bytes())
}

func readIndexes(dir string) (claims, sources *numbered, err error) {
	if claims, err = readNumbered(filepath.Join(dir, claimsFile), claimsHeader); err != nil {
		return nil, nil, err
	}
	sources, err = readNumbered(filepath.Join(dir, sourcesFile), sourcesHeader)
	return claims, sources, err
}

// rounds lists the numbers of a folder's rounds, in order.
func rounds(dir string) ([]int, error) {
	entries, err := os.ReadDir(dir)
	var numbers []int
	for _, entry := range entries {
		var n int
		if _, err := fmt.Sscanf(entry.Name(), roundFile, &n); err == nil && entry.Name() == fmt.Sprintf(roundFile, n) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}

// ReadPairs reads every round of a labels folder. Where rounds label the same pair, the last one counts.
func ReadPairs(dir string) ([]Pair, error) {
	claims, sources, err := readIndexes(dir)
	if err != nil {
		return nil, err
	}
	numbers, err := rounds(dir)
	if err != nil {
		return nil, err
	}
	var pairs []Pair
	places := map[[2]string]int{}
	for _, n := range numbers {
		err := readTable(filepath.Join(dir, fmt.Sprintf(roundFile, n)), roundHeader, func(cells []string) error {
			p, err := parsePair(cells, claims, sources)
			if err != nil {
				return err
			}
			key := [2]string{p.Wording, p.Hash}
			if place, seen := places[key]; seen {
				pairs[place] = p
				return nil
			}
			places[key] = len(pairs)
			pairs = append(pairs, p)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(pairs) == 0 {
		return nil, fmt.Errorf("%s has no labelled pairs: name the folder that holds round-1.tsv", dir)
	}
	return pairs, nil
}

func parsePair(cells []string, claims, sources *numbered) (Pair, error) {
	claim, badClaim := claims.row(cells[0])
	source, badSource := sources.row(cells[1])
	start, badStart := strconv.Atoi(cells[2])
	end, badEnd := strconv.Atoi(cells[3])
	p := Pair{
		Claim:   Claim{claim[0], claim[1], claim[2]},
		Pointer: Pointer{Source{source[0], source[1], Format(source[2])}, start, end, cells[4]},
		Mark:    Mark(cells[5]),
	}
	return p, cmp.Or(badClaim, badSource, badStart, badEnd, p.check())
}

// WriteRound writes or replaces a round, and adds its new claims and sources to their tables.
func WriteRound(dir string, round int, pairs []Pair) error {
	claims, sources, err := readIndexes(dir)
	if err != nil {
		return err
	}
	content := bytes.NewBufferString(roundHeader + "\n")
	for i, p := range pairs {
		if err := p.check(); err != nil {
			return fmt.Errorf("pair %d: %w", i+1, err)
		}
		claim := claims.id([3]string{p.Subject, p.Wording, p.Opposite})
		source := sources.id([3]string{p.File, p.Member, string(p.Format)})
		fmt.Fprintf(content, "%d\t%d\t%d\t%d\t%s\t%s\n", claim, source, p.Start, p.End, p.Hash, p.Mark)
	}
	// The round goes last, so that a failure leaves no id without its row.
	if err := errors.Join(claims.write(), sources.write()); err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, fmt.Sprintf(roundFile, round)), content.Bytes())
}
