package cli

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"ethos/internal/app"
)

// release is set by the linker, in ethos-release.
var release string

// Version is the verb that says what this binary is.
type Version struct{ JSONFlag }

// Help is kong's longer help.
func (*Version) Help() string {
	return "Put its output in a bug report.\n\nExamples:\n  PROGRAM version\n  PROGRAM --version --json"
}

// about is the version as a record.
type about struct {
	Version string `json:"version"`
	Commit  string `json:"commit,omitempty"`
	// Modified is true where the checkout had changes that the commit lacks.
	Modified bool   `json:"modified,omitempty"`
	Go       string `json:"go"`
	System   string `json:"platform"`
	app.Platform
}

// describe reads what the go command recorded. It knows the commit only of a build in a git checkout.
func describe(release string, built *debug.BuildInfo) about {
	a := about{
		Version: cmp.Or(release, "devel"), Go: runtime.Version(), System: runtime.GOOS + "/" + runtime.GOARCH,
		Platform: app.ThisPlatform(),
	}
	if built == nil {
		return a
	}
	if release == "" && built.Main.Version != "" && built.Main.Version != "(devel)" {
		a.Version = built.Main.Version
	}
	for _, setting := range built.Settings {
		switch setting.Key {
		case "vcs.revision":
			a.Commit = setting.Value
		case "vcs.modified":
			a.Modified = setting.Value == "true"
		}
	}
	return a
}

// Run prints the version.
func (v *Version) Run(c *Console, p Program) error {
	built, _ := debug.ReadBuildInfo()
	a := describe(release, built)
	if v.JSON {
		return PrintJSON(c, a)
	}
	commit := cmp.Or(a.Commit, "unknown")
	if a.Modified {
		commit += ", with changes"
	}
	c.Print("%s %s", p.Name, a.Version)
	c.Print("commit:         %s", commit)
	c.Print("built with:     %s", a.Go)
	c.Print("platform:       %s", a.System)
	c.Print("kernels:        %s", a.Kernels)
	c.Print("store format:   %d", a.StoreFormat)
	var formats []string
	for _, kind := range slices.Sorted(maps.Keys(a.ModelFormats)) {
		formats = append(formats, fmt.Sprintf("%s %d", kind, a.ModelFormats[kind]))
	}
	c.Print("model formats:  %s", strings.Join(formats, ", "))
	return nil
}
