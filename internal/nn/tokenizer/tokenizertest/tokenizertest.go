// Package tokenizertest gives tests tiny tokenizers, and Python's results to
// compare with.
package tokenizertest

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// Reserved is how many ids come before the words: [PAD], [UNK], [CLS], [SEP]
// and [MASK], in that order.
const Reserved = 5

// WriteWordPiece writes an uncased tokenizer.json into dir. The id of words[i]
// is Reserved+i, so every id is below Reserved+len(words). Words must be in lower
// case; one that starts with ## continues a word; any other text is [UNK].
func WriteWordPiece(dir string, words []string) error {
	vocabulary := map[string]int{}
	for id, piece := range append([]string{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"}, words...) {
		vocabulary[piece] = id
	}
	type object = map[string]any
	data, err := json.Marshal(object{
		"version":        "1.0",
		"normalizer":     object{"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
		"pre_tokenizer":  object{"type": "BertPreTokenizer"},
		"post_processor": object{"type": "BertProcessing", "cls": []any{"[CLS]", 2}, "sep": []any{"[SEP]", 3}},
		"model": object{
			"type": "WordPiece", "vocab": vocabulary, "unk_token": "[UNK]",
			"continuing_subword_prefix": "##", "max_input_chars_per_word": 100,
		},
	})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "tokenizer.json"), data, 0o644)
}
