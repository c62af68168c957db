// Package internal_test checks the import rules of docs/contributing.md.
package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers are the folders of internal/, lowest first. A folder imports only itself and those before it.
var layers = []string{"corpus", "sys", "text", "nn", "source", "model", "store", "build", "search", "app", "ui", "lab"}

// forbidden are imports that the order of the layers alone would allow.
var forbidden = map[string][]string{
	"store":  {"model", "nn"},
	"search": {"build"},
	"ui":     {"nn", "source", "model", "store", "build", "search"}, // front ends go through app
	"ethos":  {"ui", "lab"},                                         // the package at the module's root
}

func allowed(from, to string) bool {
	if slices.Contains(forbidden[from], to) {
		return false
	}
	return from == "ethos" || slices.Index(layers, to) <= slices.Index(layers, from)
}

// layerOf names the layer of a folder, given from the module's root. It is empty for cmd/, which may import anything.
func layerOf(folder string) string {
	if folder == "." {
		return "ethos"
	}
	inner, ok := strings.CutPrefix(folder, "internal/")
	if !ok {
		return ""
	}
	layer, _, _ := strings.Cut(inner, "/")
	return layer
}

func TestInternalHoldsOnlyTheLayers(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() && !slices.Contains(layers, entry.Name()) {
			t.Errorf("internal/%s is no layer: move it into one of %v", entry.Name(), layers)
		}
	}
}

func TestImportsFollowTheLayers(t *testing.T) {
	module := os.DirFS("..")
	checked := 0
	err := fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		from := layerOf(path.Dir(file))
		if err != nil || from == "" || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), path.Join("..", file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if folder, ours := strings.CutPrefix(imported, "ethos/"); ours {
				checked++
				if to := layerOf(folder); !allowed(from, to) {
					t.Errorf("%s imports %s, but %s may not depend on %s", file, imported, from, to)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if checked == 0 {
		t.Error("found no import to check")
	}
}
