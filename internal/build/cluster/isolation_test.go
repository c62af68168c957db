package cluster

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyTheClusterLinksTemporalAndBuckets(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "ethos/...").Output()
	if err != nil || !strings.Contains(string(out), "ethos/cmd/ethos ") {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(out)) {
		name, deps, _ := strings.Cut(line, " ")
		if name == "ethos/cmd/ethos-cluster" || strings.HasPrefix(name, "ethos/internal/build/cluster") {
			continue
		}
		for _, heavy := range []string{"ethos/internal/build/cluster", "go.temporal.io", "gocloud.dev", "github.com/aws", "google.golang.org/grpc"} {
			if strings.Contains(deps, heavy) {
				t.Errorf("%s links %s", name, heavy)
			}
		}
	}
}
