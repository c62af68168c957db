package main

import (
	"io"
	"net/http"
	"testing"
)

func TestFetchBuildsWhatTheWorkingServicesGive(t *testing.T) {
	s, w := newServices(t), newWorkspace(t)
	s.mux.HandleFunc("/hansard/search/contributions/Spoken.json", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"Results":[{"MemberName":"Zoë Lind","MemberId":7,"House":"Commons",
			"ContributionExtId":"C-1","DebateSectionExtId":"D-1","SittingDate":"2020-06-15T00:00:00",
			"ContributionTextFull":"The death penalty should be abolished because it kills innocent people."},
			{"MemberName":"Tom Bell","MemberId":8,"House":"Commons","ContributionExtId":"C-2",
			"DebateSectionExtId":"D-1","SittingDate":"2020-06-15T00:00:00","ContributionTextFull":"rose—"}]}`)
	})
	line := s.fetch(w, "Should the death penalty be abolished?")
	for _, service := range []string{"europepmc", "hansard", "govinfo"} {
		line = append(line, "--"+service+"-url", s.url+"/"+service)
	}
	t.Setenv("ETHOS_GOVINFO_KEY", "")
	w.exits(misused, append(line, "--from", "govinfo")...).warns("ETHOS_GOVINFO_KEY")
	w.exits(failed, line...)
	if n := s.asked("hansard") + s.asked("europepmc"); n > 0 {
		t.Errorf("with a wiki of the user's own, other services got %d requests", n)
	}
	w.exits(failed, append(line, "--from", "wikimedia,europepmc,hansard")...).warns("europepmc failed")
	w.ethos("export", "statements").lists("person credential date", "Zoë Lind|Member of Parliament|2020-06-15")
	w.ethos(append(line, "--from", "hansard", "--no-build", "--json")...).lists("kind new kept", "hansard|0|2")
	w.ethos(append(line, "--from", "hansard")...)
}
