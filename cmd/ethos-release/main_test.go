package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// project is a module in the shape of ethos that compiles in seconds.
func project(t *testing.T) string {
	root := t.TempDir()
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"go.mod":                 "module ethos\ngo 1.26\nrequire example.org/lib v1.2.3\nreplace example.org/lib => ./lib\n",
		"cmd/ethos/main.go":      "package main\nimport (\"ethos/internal/ui/cli\"; _ \"example.org/lib/used\")\nfunc main() { print(cli.Release()) }",
		"internal/ui/cli/cli.go": "package cli\nvar release string\nfunc Release() string { return release }",
		"lib/go.mod":             "module example.org/lib\n", "lib/used/used.go": "package used", "lib/LICENSE": "terms of lib",
		"LICENSE": "ours", "NOTICE.md": "notices", "README.md": "read me", "docs/tutorial.md": "steps",
		"CHANGELOG.md": "upgrade", "experiments/README.md": "tables",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	return root
}

func untar(packed []byte) map[string]file {
	files := map[string]file{}
	for archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(packed)))); ; {
		header, err := archive.Next()
		if err == io.EOF {
			return files
		}
		files[must(header, err).Name] = file{header.Name, fs.FileMode(header.Mode), must(io.ReadAll(archive))}
	}
}

func TestARelease(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the archive for this system is read as a tar")
	}
	root, folder := project(t), "ethos_1.2.0_"+runtime.GOOS+"_"+runtime.GOARCH
	r := release{Version: "v1.2.0", Out: t.TempDir(), Targets: []string{runtime.GOOS + "/" + runtime.GOARCH}}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(r.Out, name))) }
	if err := r.write(t.Context(), root, io.Discard); err != nil {
		t.Fatal(err)
	}
	packed := read(folder + ".tar.gz")
	sums := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(packed), folder)
	if got := string(read("ethos_1.2.0_checksums.txt")); got != sums {
		t.Errorf("the checksums are %q, want %q", got, sums)
	}
	files := untar(packed)
	for name, want := range map[string]string{"LICENSE": "ours", "NOTICE.md": "notices", "docs/tutorial.md": "steps",
		"CHANGELOG.md": "upgrade", "experiments/README.md": "tables",
		"THIRD_PARTY_LICENSES.txt": "example.org/lib v1.2.3: LICENSE\n\nterms of lib"} {
		if !bytes.Contains(files[folder+"/"+name].data, []byte(want)) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	program, binary := files[folder+"/ethos"], filepath.Join(t.TempDir(), "ethos")
	if err := os.WriteFile(binary, program.data, program.mode); err != nil {
		t.Fatal(err)
	}
	if got := string(must(exec.Command(binary).CombinedOutput())); got != "v1.2.0" {
		t.Errorf("the program's version is %q", got)
	}

	if err := r.write(t.Context(), project(t), io.Discard); err != nil || !bytes.Equal(read(folder+".tar.gz"), packed) {
		t.Errorf("the same source in another folder gives another archive (%v)", err)
	}

	r.Targets = []string{"amiga/m68k", "linux"}
	if err := r.write(t.Context(), root, io.Discard); err == nil || !strings.Contains(err.Error(), "amiga/m68k: ") || !strings.Contains(err.Error(), "OS/ARCH") {
		t.Errorf("two wrong targets give %v", err)
	}
	if _, err := os.Stat(filepath.Join(r.Out, "ethos_1.2.0_checksums.txt")); err == nil {
		t.Error("a failed release leaves checksums")
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for version, want := range map[string]string{"1.0 beta": "no version", "../1": "no version", "1.0.0": "root of the repository"} {
		if err := (release{Version: version}).write(t.Context(), t.TempDir(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", version, err, want)
		}
	}
}

func TestZip(t *testing.T) {
	packed := must(packZip([]file{{"ethos_1/ethos.exe", 0o755, []byte("MZ")}}))
	if got := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(packed), int64(len(packed)))), "ethos_1/ethos.exe")); string(got) != "MZ" {
		t.Errorf("the member holds %q", got)
	}
}

func TestLicencesAreThoseOfThePackagesInUse(t *testing.T) {
	wanted := []string{"LICENSE.md", "NOTICE", "THIRD_PARTY_LICENSES/Cephes", "a/COPYING", "a/b/LICENSE-GO"}
	others := []string{"README.md", "license.go", "strcopy.go", "unused/LICENSE"}
	root := fstest.MapFS{}
	for _, name := range slices.Concat(wanted, others) {
		root[name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	m := module{name: "lib v1", packages: []string{".", "a/b"}}
	got := string(must(m.licences(root)))
	for name := range root {
		if n := strings.Count(got, "text of "+name); (n == 1) != slices.Contains(wanted, name) {
			t.Errorf("%s is there %d times", name, n)
		}
	}
	if _, err := m.licences(fstest.MapFS{"a/b/b.go": {}}); err == nil {
		t.Error("a module without a licence is passed on")
	}
}
