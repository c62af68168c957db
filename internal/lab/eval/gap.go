package eval

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ethos/internal/text"
	"ethos/internal/text/quotes"
)

const gapHeader = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref"

// scoreGAP asks the finder's resolver about each row's pronoun, without showing
// it the two candidates. An answer is right if it is the candidate that GAP
// marks, or neither where GAP marks neither.
func scoreGAP(table string) ([]NewsScore, error) {
	var all, subject struct{ rows, answered, right int }
	for n, line := range strings.Split(table, "\n")[1:] {
		if strings.TrimSpace(line) == "" {
			continue
		}
		row := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
		if len(row) < 10 {
			return nil, fmt.Errorf("line %d has %d columns, not GAP's 11", n+2, len(row))
		}
		offsets := byteOffsets(row[1])
		var spans []text.Span // the pronoun, A and B
		for _, column := range []int{2, 4, 7} {
			start, err := strconv.Atoi(row[column+1])
			end := start + utf8.RuneCountInString(row[column])
			if err != nil || start < 0 || start > end || end >= len(offsets) {
				return nil, fmt.Errorf("line %d: %q is no offset in the text", n+2, row[column+1])
			}
			spans = append(spans, text.Span{Start: offsets[start], End: offsets[end]})
		}
		name, named := quotes.Antecedent(row[1], spans[0].Start)
		isA, isB := slices.ContainsFunc(named, spans[1].Overlaps), slices.ContainsFunc(named, spans[2].Overlaps)
		answered, right := 0, 0
		if name != "" {
			answered = 1
			if isA == strings.EqualFold(row[6], "true") && isB == strings.EqualFold(row[9], "true") {
				right = 1
			}
		}
		all.rows, all.answered, all.right = all.rows+1, all.answered+answered, all.right+right
		if p := strings.ToLower(row[2]); p == "he" || p == "she" {
			subject.rows, subject.answered, subject.right = subject.rows+1, subject.answered+answered, subject.right+right
		}
	}
	return []NewsScore{
		share("pronouns answered", all.answered, all.rows),
		share("right where answered", all.right, all.answered),
		share("he and she answered", subject.answered, subject.rows),
		share("he and she right where answered", subject.right, subject.answered),
	}, nil
}
