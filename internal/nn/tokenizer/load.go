package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// BERT's settings, where no file gives others.
const (
	defaultPrefix   = "##"
	defaultMaxChars = 100
)

// Load reads the tokenizer in a model's folder: from tokenizer.json, else from
// vocab.txt, else from vocab.json and merges.txt. The last two forms take their
// settings from tokenizer_config.json, if there is one.
func Load(dir string) (*Tokenizer, error) {
	for _, form := range []struct {
		file string
		load func(path string) (*Tokenizer, error)
	}{{"tokenizer.json", loadDescription}, {"vocab.txt", loadWordPiece}, {"vocab.json", loadByteLevel}} {
		path := filepath.Join(dir, form.file)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		t, err := form.load(path)
		if err != nil {
			return nil, fmt.Errorf("reading the tokenizer %s: %w", path, err)
		}
		return t, nil
	}
	return nil, fmt.Errorf("%s has no tokenizer: it needs tokenizer.json, vocab.txt, or vocab.json and merges.txt", dir)
}

// settings is what matters of tokenizer_config.json.
type settings struct {
	Lowercase    bool  `json:"do_lower_case"`
	StripAccents *bool `json:"strip_accents"`
	SplitChinese bool  `json:"tokenize_chinese_chars"`
	PrefixSpace  bool  `json:"add_prefix_space"`
}

func readSettings(dir string) (settings, error) {
	s := settings{Lowercase: true, SplitChinese: true}
	if err := readJSON(filepath.Join(dir, "tokenizer_config.json"), &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("tokenizer_config.json: %w", err)
	}
	return s, nil
}

func loadWordPiece(path string) (*Tokenizer, error) {
	s, err := readSettings(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	lines, err := readLines(path)
	if err != nil {
		return nil, err
	}
	vocabulary := make(map[string]int32, len(lines))
	for id, piece := range lines {
		vocabulary[piece] = int32(id)
	}
	special, err := lookUp(vocabulary, "[CLS]", "[SEP]")
	if err != nil {
		return nil, err
	}
	n := normaliser{clean: true, splitChinese: s.SplitChinese, stripAccents: or(s.StripAccents, s.Lowercase), lowercase: s.Lowercase}
	model, err := newWordPiece(vocabulary, n, "[UNK]", defaultPrefix, defaultMaxChars)
	if err != nil {
		return nil, err
	}
	single, pair := bertTemplates(special[0], special[1])
	return &Tokenizer{model, single, pair}, nil
}

func loadByteLevel(path string) (*Tokenizer, error) {
	s, err := readSettings(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	var vocabulary map[string]int32
	if err := readJSON(path, &vocabulary); err != nil {
		return nil, err
	}
	lines, err := readLines(filepath.Join(filepath.Dir(path), "merges.txt"))
	if err != nil {
		return nil, err
	}
	var merges []mergePair
	for _, line := range lines {
		if line != "" && !strings.HasPrefix(line, "#version") {
			merges = append(merges, splitMerge(line))
		}
	}
	special, err := lookUp(vocabulary, "<s>", "</s>")
	if err != nil {
		return nil, err
	}
	m, err := newMerger(vocabulary, merges)
	if err != nil {
		return nil, err
	}
	single, pair := robertaTemplates(special[0], special[1])
	return &Tokenizer{&byteLevel{merger: m, prefixSpace: s.PrefixSpace, trimOffsets: true}, single, pair}, nil
}

func lookUp(vocabulary map[string]int32, pieces ...string) ([]int32, error) {
	ids := make([]int32, len(pieces))
	for i, piece := range pieces {
		var ok bool
		if ids[i], ok = vocabulary[piece]; !ok {
			return nil, fmt.Errorf("the vocabulary lacks %q", piece)
		}
	}
	return ids, nil
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func readLines(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	var lines []string
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines, err
}

// or gives a setting, or its default where it is null or absent.
func or[T any](setting *T, otherwise T) T {
	if setting == nil {
		return otherwise
	}
	return *setting
}
