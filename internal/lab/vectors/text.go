package vectors

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"ethos/internal/source"
)

const mostWarnings = 5

var errNotVectors = errors.New("not word vectors: each line must be a word and its numbers, as in fastText's .vec and GloVe's .txt files")

// readText reads lines of a word and its numbers, after fastText's line of two
// counts if there is one. Files list the commonest words first, so the first
// spelling of a word wins. Only the wanted words' numbers are parsed.
func readText(ctx context.Context, r io.Reader, w wanted, warn func(string, ...any)) (size int, err error) {
	if r, err = source.Decoded(r, ""); err != nil {
		return 0, err
	}
	lines := bufio.NewReader(r)
	var promised, listed, found, bad int
	for number := 1; err == nil && (size == 0 || found < len(w)); number++ {
		var line string
		if line, err = lines.ReadString('\n'); ctx.Err() != nil {
			return 0, ctx.Err()
		}
		if err != nil && err != io.EOF {
			if size == 0 {
				return 0, err
			}
			warn("cut short or damaged at line %d (%v); the words before it are used", number, err)
			return size, nil
		}
		end := strings.IndexAny(line, " \t")
		if strings.TrimSpace(line) == "" {
			continue
		}
		if size == 0 {
			if promised, size = firstLine(line); size <= 0 {
				return 0, errNotVectors
			}
			if promised > 0 {
				continue
			}
		}
		if listed++; listed == 1 && !isVector(line) {
			return 0, errNotVectors // word2vec's binary files have the same header
		}
		if word := fold(line[:max(end, 0)]); w.lacks(word) {
			vector, cause := parseVector(line[end:], size)
			if vector != nil {
				w[word], found = vector, found+1
			} else if cause != nil && bad < mostWarnings {
				bad++
				warn("line %d is left out: %v", number, cause)
			}
		}
	}
	switch {
	case size == 0:
		return 0, errNotVectors
	case err == io.EOF && listed < promised:
		warn("cut short: it has %d of its %d words", listed, promised)
	}
	return size, nil
}

// greatestSize is the most numbers that a header may promise for a word.
const greatestSize = 1 << 14

// firstLine gives how many words a header promises, and the vectors' size.
func firstLine(line string) (promised, size int) {
	fields := strings.Fields(line)
	if len(fields) == 2 {
		promised, err1 := strconv.Atoi(fields[0])
		size, err2 := strconv.Atoi(fields[1])
		if err1 == nil && err2 == nil && size <= greatestSize {
			return promised, size
		}
	}
	return 0, len(fields) - 1
}

func isVector(line string) bool {
	numbers := strings.Fields(line)[1:]
	vector, _ := parseVector(strings.Join(numbers, " "), len(numbers))
	return len(vector) > 0
}

// parseVector gives neither a vector nor an error for the rest of a phrase, such
// as GloVe's ". . .".
func parseVector(numbers string, size int) ([]float32, error) {
	fields := strings.Fields(numbers)
	vector := make([]float32, len(fields))
	for i, field := range fields {
		v, err := strconv.ParseFloat(field, 32)
		if err != nil && i == 0 && len(fields) > size {
			return nil, nil
		}
		if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, fmt.Errorf("%.20q is not a number", field)
		}
		vector[i] = float32(v)
	}
	if len(vector) != size {
		return nil, fmt.Errorf("it has %d numbers, not %d", len(vector), size)
	}
	return vector, nil
}
