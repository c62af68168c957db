package tokenizer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// alignedRune is a character of normalised text, with the offsets of the
// character in the original text that it came from.
type alignedRune struct {
	r          rune
	start, end int
}

// align decodes a text. Each invalid byte becomes U+FFFD.
func align(text string) []alignedRune {
	runes := make([]alignedRune, 0, utf8.RuneCountInString(text))
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		runes = append(runes, alignedRune{r, start, start + size})
		start += size
	}
	return runes
}

func appendUTF8(text []byte, runes []alignedRune) []byte {
	for _, c := range runes {
		text = utf8.AppendRune(text, c.r)
	}
	return text
}

// normaliserStep is one step of a Unigram tokenizer's normaliser. It may overwrite its input.
type normaliserStep func([]alignedRune) []alignedRune

// steps builds the normaliser of a Unigram tokenizer.
func (c normaliserConfig) steps() ([]normaliserStep, error) {
	switch {
	case c.Type == "" || c.Type == "Sequence":
		var all []normaliserStep
		for _, part := range c.Normalizers {
			steps, err := part.steps()
			if err != nil {
				return nil, err
			}
			all = append(all, steps...)
		}
		return all, nil
	case c.Type == "Strip":
		return []normaliserStep{c.strip}, nil
	case c.Type == "Replace" && c.Pattern.Regex == " {2,}" && c.Content == " ":
		return []normaliserStep{collapseSpaces}, nil
	case c.Type == "Precompiled":
		m, err := parseCharsMap(c.CharsMap)
		return []normaliserStep{m.normalise}, err
	}
	return nil, fmt.Errorf("normaliser %q is not supported: %s", c.Type, supportedHint)
}

func (c normaliserConfig) strip(runes []alignedRune) []alignedRune {
	for c.StripLeft && len(runes) > 0 && unicode.IsSpace(runes[0].r) {
		runes = runes[1:]
	}
	for c.StripRight && len(runes) > 0 && unicode.IsSpace(runes[len(runes)-1].r) {
		runes = runes[:len(runes)-1]
	}
	return runes
}

// collapseSpaces keeps only the last of each run of spaces.
func collapseSpaces(runes []alignedRune) []alignedRune {
	kept := runes[:0]
	for i, c := range runes {
		if c.r != ' ' || i+1 == len(runes) || runes[i+1].r != ' ' {
			kept = append(kept, c)
		}
	}
	return kept
}

// charsMap is SentencePiece's precompiled table of replacements, which is mostly
// NFKC. Its keys are in a double-array trie, in the format of the darts-clone
// library, and its values are offsets of NUL-terminated replacements.
type charsMap struct {
	units        []uint32
	replacements []byte
}

// parseCharsMap reads the trie's size in bytes, the trie, and then the replacements.
func parseCharsMap(data []byte) (charsMap, error) {
	if len(data) < 8 {
		return charsMap{}, errShortCharsMap
	}
	size := int64(binary.LittleEndian.Uint32(data))
	if size < 4 || size > int64(len(data)-4) {
		return charsMap{}, errShortCharsMap
	}
	m := charsMap{units: make([]uint32, size/4), replacements: data[4+size:]}
	_, err := binary.Decode(data[4:], binary.LittleEndian, m.units)
	return m, err
}

var errShortCharsMap = errors.New("the normaliser's character map is cut short")

// The bits of a unit of the trie.
const (
	unitLabel      = 0xFF   // the byte that leads to this node
	unitHasValue   = 1 << 8 // a key ends here, and the child for byte 0 holds its value
	unitWideOffset = 1 << 9 // the offset, in the bits above this one, counts blocks of 256 units
	unitIsValue    = 1 << 31
)

// childOffset is XORed with a node's index and a byte to give the index of that child.
func childOffset(unit uint32) uint32 {
	if unit&unitWideOffset != 0 {
		return unit >> 10 << 8
	}
	return unit >> 10
}

// lookUp gives the replacement for the shortest key that text starts with.
func (m charsMap) lookUp(text []byte) (replacement []byte, found bool) {
	size := uint32(len(m.units))
	at := childOffset(m.units[0])
	for _, b := range text {
		at ^= uint32(b)
		if b == 0 || at >= size || m.units[at]&(unitIsValue|unitLabel) != uint32(b) {
			break
		}
		unit := m.units[at]
		at ^= childOffset(unit)
		if unit&unitHasValue != 0 && at < size {
			start := min(int(m.units[at]&^unitIsValue), len(m.replacements))
			replacement, _, _ = bytes.Cut(m.replacements[start:], []byte{0})
			return replacement, true
		}
	}
	return nil, false
}

// maxClusterBytes is the longest grapheme cluster that the tokenizers library
// looks up whole. It looks up a longer one character by character.
const maxClusterBytes = 5

// normalise differs from the tokenizers library in one way. Where the text's first
// character is deleted, the library shifts all later offsets, and we do not.
func (m charsMap) normalise(runes []alignedRune) []alignedRune {
	out := make([]alignedRune, 0, len(runes))
	clusters := graphemes.FromBytes(appendUTF8(make([]byte, 0, len(runes)), runes))
	for clusters.Next() {
		cluster := clusters.Value()
		source := runes[:utf8.RuneCount(cluster)]
		runes = runes[len(source):]
		if len(source) > 1 && len(cluster) <= maxClusterBytes {
			if replacement, found := m.lookUp(cluster); found {
				out = appendReplacement(out, replacement, source)
				continue
			}
		}
		for i, c := range source {
			size := utf8.RuneLen(c.r)
			if replacement, found := m.lookUp(cluster[:size]); found {
				out = appendReplacement(out, replacement, source[i:i+1])
			} else {
				out = append(out, c)
			}
			cluster = cluster[size:]
		}
	}
	return out
}

// appendReplacement gives each new character the offsets of the source's
// character at the same index, or of its last.
func appendReplacement(out []alignedRune, replacement []byte, source []alignedRune) []alignedRune {
	for i, r := range bytes.Runes(replacement) {
		from := source[min(i, len(source)-1)]
		out = append(out, alignedRune{r, from.start, from.end})
	}
	return out
}
