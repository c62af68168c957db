package transe

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"ethos/internal/source"
)

// wordClasses name WordNet's files. A name means a noun if it can.
var wordClasses = []string{"noun", "verb", "adj", "adv"}

var errNotWordNet = errors.New("not a line of WordNet's database; install it again")

// readWordNet reads the files that wndb(5) describes. Synsets are the entities and
// pointers the triples, and a word means its first sense.
func readWordNet(ctx context.Context, dir string, _ func(string, ...any)) (*graph, error) {
	g := newGraph()
	for _, kind := range []struct {
		prefix string
		add    func(fields []string) bool
	}{{"data.", g.addSynset}, {"index.", g.addWord}} {
		for _, class := range wordClasses {
			err := source.WithPlain(ctx, filepath.Join(dir, kind.prefix+class), func(r *bufio.Reader) error {
				lines := bufio.NewScanner(r)
				for number := 1; lines.Scan(); number++ {
					line, _, _ := strings.Cut(lines.Text(), " | ")
					// The licence's lines are indented.
					if line != "" && line[0] != ' ' && !kind.add(strings.Fields(line)) {
						return fmt.Errorf("line %d: %w", number, errNotWordNet)
					}
				}
				return lines.Err()
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return g, nil
}

// addSynset takes: offset, file, class, a count of words, two fields for each, a
// count of pointers, and for each its symbol, offset, class and words.
func (g *graph) addSynset(fields []string) bool {
	words := count(fields, 3, 16)
	pointers := count(fields, 4+2*words, 10)
	if words < 0 || pointers < 0 || len(fields) < 5+2*words+4*pointers {
		return false
	}
	for i := range pointers {
		pointer := fields[5+2*words+4*i:]
		g.add(synset(fields[0], fields[2]), pointer[0], synset(pointer[1], pointer[2]))
	}
	return true
}

// addWord takes: word, class, a count of senses, and at the end their offsets.
func (g *graph) addWord(fields []string) bool {
	senses := count(fields, 2, 10)
	if senses < 1 || senses > len(fields) {
		return false
	}
	name := nameOf(fields[0])
	entity, linked := g.entities[synset(fields[len(fields)-senses], fields[1])]
	if _, taken := g.names[name]; linked && !taken {
		g.names[name] = entity
	}
	return true
}

// synset files a satellite adjective with the others, as pointers do.
func synset(offset, class string) string { return offset + strings.Replace(class, "s", "a", 1) }

// count is -1 where fields[i] is no count.
func count(fields []string, i, base int) int {
	if i < len(fields) {
		if n, err := strconv.ParseUint(fields[i], base, 16); err == nil {
			return int(n)
		}
	}
	return -1
}
