package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionComesFromTheReleaseElseFromGo(t *testing.T) {
	cloned := &debug.BuildInfo{Main: debug.Module{Version: "v1.0.1-0.20260102030405-0123456789ab+dirty"},
		Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789ab"}, {Key: "vcs.modified", Value: "true"}}}
	if a := describe("", cloned); a.Version != cloned.Main.Version || a.Commit != "0123456789ab" || !a.Modified {
		t.Errorf("a clone gives %+v", a)
	}
	if a := describe("v2.0.0", cloned); a.Version != "v2.0.0" || a.Commit != "0123456789ab" {
		t.Errorf("a release gives %+v", a)
	}
	for _, unstamped := range []*debug.BuildInfo{nil, {}, {Main: debug.Module{Version: "(devel)"}}} {
		if a := describe("", unstamped); a.Version != "devel" || a.Commit != "" {
			t.Errorf("%+v gives %+v", unstamped, a)
		}
	}
}
