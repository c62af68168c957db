package api

import (
	"encoding/json"
	"slices"
	"strings"
)

// keep narrows an answer to some dotted paths. Nobody's words go out without
// their name and cautions, and no side without what it refers to.
func keep(answer ArgsMeAnswer, fields string, needsConclusion bool) (any, error) {
	paths := strings.FieldsFunc(fields, func(r rune) bool { return r == ',' || r == ' ' })
	if len(paths) == 0 {
		return answer, nil
	}
	if slices.ContainsFunc(paths, func(p string) bool { return strings.HasPrefix(p, "arguments.") }) {
		paths = append(paths, "arguments.context.author", "arguments.context.cautions")
		if needsConclusion {
			paths = append(paths, "arguments.conclusion")
		}
	}
	encoded, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	var tree any
	err = json.Unmarshal(encoded, &tree)
	prune(tree, "", paths)
	return tree, err
}

func prune(node any, prefix string, paths []string) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			prune(item, prefix, paths)
		}
	case map[string]any:
		for key, child := range node {
			switch at := prefix + key; {
			case slices.Contains(paths, at):
			case slices.ContainsFunc(paths, func(p string) bool { return strings.HasPrefix(p, at+".") }):
				prune(child, at+".", paths)
			default:
				delete(node, key)
			}
		}
	}
}
