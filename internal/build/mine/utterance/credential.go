package utterance

import (
	"cmp"
	"regexp"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/credential"
)

var orcid = regexp.MustCompile(`\d{4}-\d{4}-\d{4}-\d{3}[\dX]`)

func oneLine(s string) string { return strings.Join(strings.Fields(text.MendEncoding(s)), " ") }

// cleanCredential tidies what a source says of a speaker, and takes any post off the front of the name.
func cleanCredential(s *corpus.Speaker) {
	var post string
	post, s.Name = credential.SplitPost(s.Name)
	s.Credential = cmp.Or(strings.Trim(oneLine(s.Credential), " ,;:"), post)
	s.ORCID = orcid.FindString(strings.ToUpper(s.ORCID))
}

// keepVote saves a declared side whose words are too slight to be a statement. A survey's comment stays with it.
func keepVote(u *corpus.Utterance) {
	if u.Kind != corpus.Survey {
		u.Text, u.Context, u.Kind = "", "", corpus.Survey
	}
}

// IsStatement is false for an utterance that Clean kept only for its declared side.
func IsStatement(u corpus.Utterance) bool {
	return !u.Declared.Given() || u.Kind != corpus.Survey || checkWords(&u) == ""
}
