// Command ethos-release writes the release archives and their checksums. It needs only Go.
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Version string   `arg:"" help:"The version, such as 1.0.0."`
	Out     string   `default:"dist" placeholder:"FOLDER" help:"Where the archives go (default: ${default})."`
	Targets []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64" placeholder:"OS/ARCH" help:"The platforms (default: ${default})."`
	Cluster bool     `help:"Add ethos-cluster, which is slow to compile."`
}

func main() {
	var r release
	parsed := kong.Parse(&r, kong.Description("Write release archives and their checksums. Run it in the root of the repository."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	parsed.FatalIfErrorf(r.write(ctx, ".", os.Stdout))
}

// A version becomes part of file names and of the linker's flags.
var versionForm = regexp.MustCompile(`^v?\d[0-9A-Za-z.+-]*$`)

// write builds the module in root for every target, and lists what it wrote in out.
func (r release) write(ctx context.Context, root string, out io.Writer) error {
	if !versionForm.MatchString(r.Version) {
		return fmt.Errorf("%q is no version; write one such as 1.0.0 or 1.1.0-rc1", r.Version)
	}
	version := strings.TrimPrefix(r.Version, "v")
	texts, err := readTexts(os.DirFS(root))
	if err != nil {
		return fmt.Errorf("%w; run this in the root of the repository", err)
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	// Checksums are written last, so that a folder without them is known to be unfinished.
	checksums := filepath.Join(r.Out, "ethos_"+version+"_checksums.txt")
	if err := os.Remove(checksums); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var sums []byte
	var failures []error
	for _, target := range r.Targets {
		name, packed, err := r.archive(ctx, root, version, target, texts)
		if err == nil {
			err = os.WriteFile(filepath.Join(r.Out, name), packed, 0o644)
		}
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil { // the other targets go on, so that one run shows all that is broken
			failures = append(failures, fmt.Errorf("%s: %w", target, err))
			continue
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), name)
		_, _ = fmt.Fprintln(out, filepath.Join(r.Out, name))
	}
	if len(failures) > 0 {
		return errors.Join(failures...)
	}
	if err := os.WriteFile(checksums, sums, 0o644); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, checksums)
	return err
}

// readTexts reads the licence, the notices, the changelog and the manual, with the pages that it links to.
func readTexts(root fs.FS) ([]file, error) {
	names := []string{"LICENSE", "NOTICE.md", "README.md", "CHANGELOG.md"}
	for _, pattern := range []string{"docs/*.*", "experiments/*.md", "labels/*.md"} {
		pages, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		names = append(names, pages...)
	}
	var texts []file
	for _, name := range names {
		data, err := fs.ReadFile(root, name)
		if err != nil {
			return nil, err
		}
		texts = append(texts, file{name, 0o644, data})
	}
	return texts, nil
}

// archive compiles the programs for one target and packs them with the texts.
func (r release) archive(ctx context.Context, root, version, target string, texts []file) (name string, packed []byte, err error) {
	system, arch, ok := strings.Cut(target, "/")
	if !ok {
		return "", nil, errors.New("write a target as OS/ARCH; `go tool dist list` names them")
	}
	// GOAMD64 and GOARM64 are set so that the binary runs on more than the processor that made it.
	tool := toolchain{root, []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch, "GOAMD64=v1", "GOARM64=v8.0"}}
	programs := []string{"./cmd/ethos"}
	if r.Cluster {
		programs = append(programs, "./cmd/ethos-cluster")
	}
	files, err := tool.compile(ctx, version, programs)
	if err != nil {
		return "", nil, err
	}
	licences, err := tool.licences(ctx, programs)
	if err != nil {
		return "", nil, err
	}
	files = append(append(files, file{"THIRD_PARTY_LICENSES.txt", 0o644, licences}), texts...)
	folder := fmt.Sprintf("ethos_%s_%s_%s", version, system, arch)
	for i := range files {
		files[i].name = path.Join(folder, files[i].name)
	}
	if system == "windows" {
		packed, err = packZip(files)
		return folder + ".zip", packed, err
	}
	packed, err = packTar(files)
	return folder + ".tar.gz", packed, err
}

// toolchain is the go command, set up for one target.
type toolchain struct {
	dir string
	env []string
}

func (t toolchain) run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env = t.dir, append(os.Environ(), t.env...)
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaint.String())
	}
	return strings.TrimSpace(string(out)), nil
}

func (t toolchain) compile(ctx context.Context, version string, programs []string) ([]file, error) {
	dir, err := os.MkdirTemp("", "ethos-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	args := []string{"build", "-trimpath", "-buildvcs=auto", "-ldflags", "-s -w -X ethos/internal/ui/cli.release=v" + version, "-o", dir}
	if _, err := t.run(ctx, append(args, programs...)...); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, file{entry.Name(), 0o755, data})
	}
	return files, nil
}
