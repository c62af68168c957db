package main

import (
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ethos/internal/ui/cli/clitest"
)

func TestHelpHasAnExampleOfEveryVerb(t *testing.T) { clitest.Help(t, program) }

func TestDocsCommandsParse(t *testing.T) { clitest.Docs(t, program) }

func TestDocsLinksResolve(t *testing.T) {
	pages := clitest.Manual(t)
	anchors, indexed := map[string][]string{}, map[string]bool{}
	for _, page := range pages {
		anchors[page.Path] = page.Anchors
	}
	for _, page := range pages {
		for _, link := range page.Links {
			address, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", page.Path, err)
			}
			if address.IsAbs() {
				continue
			}
			target := page.Path
			if address.Path != "" {
				target = path.Join(path.Dir(page.Path), address.Path)
			}
			if _, err := fs.Stat(clitest.Root, target); err != nil {
				t.Errorf("%s links to %s, which is missing", page.Path, link)
			} else if address.Fragment != "" && !slices.Contains(anchors[target], address.Fragment) {
				t.Errorf("%s links to %s, but that page has no such heading", page.Path, link)
			}
			indexed[target] = indexed[target] || page.Path == "README.md"
		}
	}
	for _, page := range pages {
		if strings.HasPrefix(page.Path, "docs/") && !indexed[page.Path] {
			t.Errorf("README.md does not list %s", page.Path)
		}
	}
}

func TestDocsHaveTheReference(t *testing.T) { clitest.Reference(t, program()) }

// Comments and messages name pages too.
func TestDocsThatTheCodeNamesExist(t *testing.T) {
	named := regexp.MustCompile(`\b(docs|experiments|labels)/[A-Za-z-]+\.md`)
	for _, folder := range []string{"cmd", "internal"} {
		err := fs.WalkDir(clitest.Root, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".go", ".yaml", ".html"}, path.Ext(name)) || strings.HasSuffix(name, "_test.go") {
				return err
			}
			code, err := fs.ReadFile(clitest.Root, name)
			for _, page := range named.FindAll(code, -1) {
				if _, err := fs.Stat(clitest.Root, string(page)); err != nil {
					t.Errorf("%s names %s, which is missing", name, page)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
