package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// description is what matters of tokenizer.json. Its truncation and padding are
// left to the caller. A step that is not implemented is refused, as ignoring it
// would give wrong ids without a sign.
type description struct {
	AddedTokens []struct {
		Content string
		Special bool
	} `json:"added_tokens"`
	Normalizer struct {
		Type         string
		Clean        bool  `json:"clean_text"`
		SplitChinese bool  `json:"handle_chinese_chars"`
		StripAccents *bool `json:"strip_accents"`
		Lowercase    bool
	}
	PreTokenizer struct {
		Type        string
		PrefixSpace bool  `json:"add_prefix_space"`
		UseRegex    *bool `json:"use_regex"`
	} `json:"pre_tokenizer"`
	PostProcessor postProcessor `json:"post_processor"`
	Model         struct {
		Type         string // absent from old files
		Vocab        json.RawMessage
		Merges       []mergePair
		Unknown      string  `json:"unk_token"`
		Prefix       *string `json:"continuing_subword_prefix"`
		Suffix       string  `json:"end_of_word_suffix"`
		MaxChars     *int    `json:"max_input_chars_per_word"`
		IgnoreMerges bool    `json:"ignore_merges"`
	}
}

func loadDescription(path string) (*Tokenizer, error) {
	var d description
	if err := readJSON(path, &d); err != nil {
		return nil, err
	}
	isWordPiece, isByteLevel := d.isWordPiece(), d.isByteLevel()
	if !isWordPiece && !isByteLevel {
		return nil, fmt.Errorf("model %q with normaliser %q and pre-tokeniser %q is not supported: use a model with BERT's or RoBERTa's kind of tokenizer",
			d.Model.Type, d.Normalizer.Type, d.PreTokenizer.Type)
	}
	for _, added := range d.AddedTokens {
		if !added.Special {
			return nil, fmt.Errorf("added words such as %q are not supported: use a model with its base's vocabulary", added.Content)
		}
	}
	var vocabulary map[string]int32
	err := json.Unmarshal(d.Model.Vocab, &vocabulary)
	if err != nil {
		return nil, fmt.Errorf("vocabulary: %w", err)
	}
	t := &Tokenizer{}
	if t.single, t.pair, err = d.PostProcessor.templates(); err != nil {
		return nil, err
	}
	if isWordPiece {
		n := d.Normalizer
		t.model, err = newWordPiece(vocabulary, normaliser{n.Clean, n.SplitChinese, or(n.StripAccents, n.Lowercase), n.Lowercase},
			d.Model.Unknown, or(d.Model.Prefix, defaultPrefix), or(d.Model.MaxChars, defaultMaxChars))
		return t, err
	}
	m, err := newMerger(vocabulary, d.Model.Merges)
	t.model = &byteLevel{m, d.PreTokenizer.PrefixSpace, d.PostProcessor.TrimOffsets}
	return t, err
}

func (d *description) isWordPiece() bool {
	return (d.Model.Type == "WordPiece" || d.Model.Type == "" && d.Model.Merges == nil) &&
		(d.Normalizer.Type == "BertNormalizer" || d.Normalizer.Type == "") && d.PreTokenizer.Type == "BertPreTokenizer"
}

func (d *description) isByteLevel() bool {
	return (d.Model.Type == "BPE" || d.Model.Type == "" && d.Model.Merges != nil) &&
		or(d.Model.Prefix, "") == "" && d.Model.Suffix == "" && !d.Model.IgnoreMerges &&
		d.Normalizer.Type == "" && d.PreTokenizer.Type == "ByteLevel" && or(d.PreTokenizer.UseRegex, true)
}

// mergePair is the two sides of a merge, written "a b" or ["a", "b"].
type mergePair [2]string

func splitMerge(line string) mergePair {
	left, right, _ := strings.Cut(line, " ")
	return mergePair{left, right}
}

func (m *mergePair) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[2]string)(m))
	}
	var line string
	err := json.Unmarshal(data, &line)
	*m = splitMerge(line)
	return err
}

// postProcessor says where the special tokens go.
type postProcessor struct {
	Type          string
	Cls, Sep      namedID
	TrimOffsets   bool `json:"trim_offsets"`
	Single, Pair  []templateItem
	SpecialTokens map[string]struct{ IDs []int32 } `json:"special_tokens"`
}

// namedID is the id of a token that is written ["</s>", 2].
type namedID int32

func (n *namedID) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{new(string), (*int32)(n)})
}

type templateItem struct {
	SpecialToken, Sequence struct {
		ID     string
		TypeID int32 `json:"type_id"`
	}
}

func (p postProcessor) templates() (single, pair template, err error) {
	switch p.Type {
	case "BertProcessing":
		single, pair = bertTemplates(int32(p.Cls), int32(p.Sep))
	case "RobertaProcessing":
		single, pair = robertaTemplates(int32(p.Cls), int32(p.Sep))
	case "TemplateProcessing":
		if single, err = p.template(p.Single, "A"); err == nil {
			pair, err = p.template(p.Pair, "AB")
		}
	default:
		err = fmt.Errorf("post-processor %q is not supported: use a model with BERT's or RoBERTa's kind of tokenizer", p.Type)
	}
	return single, pair, err
}

// template reads a layout that must hold the named sequences, in that order.
func (p postProcessor) template(items []templateItem, sequences string) (template, error) {
	var layout template
	var found strings.Builder
	for _, item := range items {
		found.WriteString(item.Sequence.ID)
		switch item.Sequence.ID {
		case "A":
			layout = append(layout, slot{sequenceA, item.Sequence.TypeID})
		case "B":
			layout = append(layout, slot{sequenceB, item.Sequence.TypeID})
		default:
			special, ok := p.SpecialTokens[item.SpecialToken.ID]
			if !ok {
				return nil, fmt.Errorf("the post-processor gives no id for %q", item.SpecialToken.ID)
			}
			for _, id := range special.IDs {
				layout = append(layout, slot{id, item.SpecialToken.TypeID})
			}
		}
	}
	if found.String() != sequences {
		return nil, errors.New("the post-processor's templates must hold each sequence once, in order")
	}
	return layout, nil
}
