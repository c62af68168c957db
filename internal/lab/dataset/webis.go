package dataset

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"ethos/internal/source/table"
)

var isAdversarial = headed("fromset", "argid", "issameside", "argument1", "argument2")

// adversarial is for testing only: from_set tells where its first texts came from.
func (r *reading) adversarial(f file) error {
	return r.rows(f, bare, nil, func(row row) error {
		// The third column has the kind of case, under a topic's name.
		id := strings.Join([]string{row.get("argid"), strings.TrimSpace(row.cells[2]), lineID(f, row)}, "/")
		it := item(id, r.bareTopic("gay marriage"), row.get("argument1"))
		it.Other = row.get("argument2")
		return r.add(it, row.get("issameside"), Test)
	})
}

// isSharedTask leaves a user's table of the same columns, with its quotes
// doubled, to the reader of tables.
func isSharedTask(f file) bool {
	return headed("argument1", "argument2", "topic", "issameside")(f) && table.IsEscaped([]byte(f.head))
}

func (r *reading) sharedTask(f file) error {
	escaped := func(in io.Reader) func() ([]string, int, error) {
		return quoted(',')(table.Unescaped([]byte(f.head), in))
	}
	return r.rows(f, escaped, nil, func(row row) error {
		it := item(cmp.Or(row.get("id"), lineID(f, row)), r.bareTopic(row.get("topic")), row.get("argument1"))
		it.Other = row.get("argument2")
		return r.add(it, row.get("issameside"), f.split())
	})
}

// argQuality passes over the column Stance, which is toward the conclusion of a
// debate that the file does not give. Its topics are only numbers.
func (r *reading) argQuality(f file) error {
	return r.rows(f, quoted(','), nil, func(row row) error {
		it := item(lineID(f, row), r.topic("topic "+row.get("topicid"), ""), row.get("premise"))
		return r.addSideless(it, row.get("isargument"), "")
	})
}

func isTouche(f file) bool {
	return strings.HasPrefix(f.name(), "topics-task-") || strings.HasSuffix(f.name(), ".qrels")
}

func (r *reading) touche(file) error {
	return errors.New("the Touché files hold questions and relevance grades, but no texts and no sides: nothing can be trained or scored on them")
}
