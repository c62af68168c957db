package vectors

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ethos/internal/nn/tensor"
)

const fastTextMagic = "\xba\x16\x4f\x2f"

// fastTextHeader starts a .bin file: the model's settings, then its dictionary's counts.
type fastTextHeader struct {
	_                       [2]int32 // magic and version
	Size                    int32
	_                       [7]int32
	Buckets, Least, Longest int32 // of the character n-grams
	_                       [3]int32
	Entries, Words          int32
	_                       [3]int32
	Pruned                  int64
}

var errQuantised = errors.New("a quantised fastText model (.ftz); use the .bin or .vec file")

// readFastText gives a word the sum of its own row and those of its character
// n-grams, so that a word outside the dictionary has a vector too.
func readFastText(ctx context.Context, r *bufio.Reader, w wanted) (int, error) {
	damaged := func(err error) (int, error) {
		return 0, fmt.Errorf("the fastText model is cut short or damaged (%w); download it again", err)
	}
	var h fastTextHeader
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		return damaged(err)
	}
	if h.Pruned >= 0 {
		return 0, errQuantised
	}
	spellings, users := map[string]string{}, map[int][]string{}
	for row := range int(h.Entries) {
		entry, err := r.ReadString(0)
		if err != nil {
			return damaged(err)
		}
		_, _ = r.Discard(9) // its count and kind; the next read meets any error
		entry = strings.TrimSuffix(entry, "\x00")
		if word := fold(entry); row < int(h.Words) && w.lacks(word) && spellings[word] == "" {
			spellings[word], users[row] = entry, []string{word}
		}
	}
	for word := range w {
		spelling, listed := spellings[word]
		if !listed {
			spelling = word
		}
		for _, row := range h.ngramRows(spelling) {
			users[row] = append(users[row], word)
		}
	}
	var matrix struct {
		Quantised  bool
		Rows, Cols int64
	}
	switch err := binary.Read(r, binary.LittleEndian, &matrix); {
	case err != nil:
		return damaged(err)
	case matrix.Quantised:
		return 0, errQuantised
	case h.Size <= 0 || h.Size > greatestSize || h.Words < 0 || h.Buckets < 0 || matrix.Cols != int64(h.Size) || matrix.Rows != int64(h.Words)+int64(h.Buckets):
		return damaged(errors.New("its sizes disagree"))
	}
	next, values := 0, make([]float32, h.Size)
	for _, row := range slices.Sorted(maps.Keys(users)) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		_, _ = r.Discard((row - next) * 4 * len(values))
		if err := binary.Read(r, binary.LittleEndian, values); err != nil {
			return damaged(err)
		}
		next = row + 1
		for _, word := range users[row] {
			if w[word] == nil {
				w[word] = make([]float32, h.Size)
			}
			tensor.Axpy(w[word], values, 1)
		}
	}
	return int(h.Size), nil
}

func (h fastTextHeader) ngramRows(word string) (rows []int) {
	letters := []rune("<" + word + ">")
	for from := 0; from < len(letters) && h.Buckets > 0; from++ {
		for to := from + max(int(h.Least), 1); to <= min(from+int(h.Longest), len(letters)); to++ {
			if to == 1 || from == len(letters)-1 {
				continue // a bracket alone
			}
			hash := uint32(2166136261)
			for _, b := range []byte(string(letters[from:to])) {
				hash = (hash ^ uint32(int8(b))) * 16777619 // FNV-1a, but for fastText's signed bytes
			}
			rows = append(rows, int(h.Words)+int(hash%uint32(h.Buckets)))
		}
	}
	return rows
}
