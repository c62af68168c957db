package tokenizer

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

const unigramVocabulary = `[["[UNK]", 0], ["[SEP]", 0], ["▁", -3], ["▁ban", -5], ["▁bann", -6],
	["ed", -4], ["ned", -4], ["a", -7], ["f", -7], ["i", -7], ["é", -7], ["[", -8], ["]", -8], ["SEP", -9]]`

func unigramFile(normaliser, vocabulary string) string {
	return fmt.Sprintf(`{
		"added_tokens": [{"content": "[UNK]", "special": true}, {"content": "[SEP]", "special": true}],
		"normalizer": %s, "post_processor": {"type": "BertProcessing"},
		"pre_tokenizer": {"type": "Sequence", "pretokenizers": [
			{"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": true}]},
		"model": {"type": "Unigram", "unk_id": 0, "vocab": %s}}`, normaliser, vocabulary)
}

// compileCharsMap builds a double-array trie in which each node's children have a block of 256 units.
func compileCharsMap(t testing.TB, replacements map[string]string) []byte {
	t.Helper()
	units := make([]uint32, 256)
	children := func(node uint32) uint32 {
		if childOffset(units[node]) == 0 {
			units[node] |= (node ^ uint32(len(units))) << 10
			units = append(units, make([]uint32, 256)...)
		}
		return node ^ childOffset(units[node])
	}
	var values []byte
	for _, key := range slices.Sorted(maps.Keys(replacements)) {
		var node uint32
		for _, b := range []byte(key) {
			node = children(node) ^ uint32(b)
			units[node] |= uint32(b)
		}
		value := children(node)
		units[node] |= unitHasValue
		units[value] = unitIsValue | uint32(len(values))
		values = append(values, replacements[key]+"\x00"...)
	}
	data, err := binary.Append(nil, binary.LittleEndian, append([]uint32{4 * uint32(len(units))}, units...))
	if err != nil {
		t.Fatal(err)
	}
	return append(data, values...)
}

func deberta(t testing.TB) *Tokenizer {
	t.Helper()
	charsMap := compileCharsMap(t, map[string]string{
		"\n": " ", "\u00a0": " ", "\x07": "", "ﬁ": "fi", "e\u0301": "é",
	})
	return mustLoad(t, folder(t, unigramFile(`{"type": "Sequence", "normalizers": [
		{"type": "Strip", "strip_left": true, "strip_right": true},
		{"type": "Precompiled", "precompiled_charsmap": `+marshal(charsMap)+`},
		{"type": "Replace", "pattern": {"Regex": " {2,}"}, "content": " "}]}`, unigramVocabulary)))
}

func TestUnigram(t *testing.T) {
	var entries [][2]any
	if err := json.Unmarshal([]byte(unigramVocabulary), &entries); err != nil {
		t.Fatal(err)
	}
	var pieces []string
	for _, entry := range entries {
		pieces = append(pieces, entry[0].(string))
	}
	checkTokens(t, deberta(t), pieces, map[string]string{
		"":                   "",
		" \n":                "",
		"banned":             "▁ban=ban ned=ned", // more likely than the longest first piece
		" ban \n\u00a0ban  ": "▁ban=ban ▁ban=\u00a0ban",
		"a a":                "▁=a a=a ▁=  a=a",
		"ban死刑a\xff":         "▁ban=ban [UNK]=死刑 a=a [UNK]=\xff",
		"banﬁe\u0301":        "▁ban=ban f=ﬁ i=ﬁ é=e",
		"\x07ban b\x07an":    "▁ban=ban ▁ban= b\x07an",
		"ban[SEP]":           "▁ban=ban [=[ SEP=SEP ]=]",
	})
}

func TestUnigramCutsAHugeWord(t *testing.T) {
	text := strings.Repeat("a", 1<<18)
	if got := len(deberta(t).Encode(text)); got != len(text)+1 {
		t.Errorf("got %d tokens, want a word start and %d of a", got, len(text))
	}
}

// A damaged character map may give other text, but never reads outside itself.
func FuzzCharsMap(f *testing.F) {
	f.Add(compileCharsMap(f, map[string]string{"a": "bc"}), "aba")
	f.Add([]byte("\x08\x00\x00\x00\x00\x80\x01\x00a\xff\xff\x7f"), "a")
	f.Fuzz(func(t *testing.T, data []byte, text string) {
		m, err := parseCharsMap(data)
		if err != nil {
			return
		}
		for _, c := range m.normalise(align(text)) {
			if c.start < 0 || c.end <= c.start || c.end > len(text) {
				t.Fatalf("%q: %v is out of place", text, c)
			}
		}
	})
}
