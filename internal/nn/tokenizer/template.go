package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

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
		single, err = p.template(p.Single, "A")
		if err == nil {
			pair, err = p.template(p.Pair, "AB")
		}
	default:
		err = fmt.Errorf("post-processor %q is not supported: %s", p.Type, supportedHint)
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

func bertTemplates(cls, sep int32) (single, pair template) {
	return template{{cls, 0}, {sequenceA, 0}, {sep, 0}},
		template{{cls, 0}, {sequenceA, 0}, {sep, 0}, {sequenceB, 1}, {sep, 1}}
}

func robertaTemplates(cls, sep int32) (single, pair template) {
	return template{{cls, 0}, {sequenceA, 0}, {sep, 0}},
		template{{cls, 0}, {sequenceA, 0}, {sep, 0}, {sep, 0}, {sequenceB, 0}, {sep, 0}}
}
