package court

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/source/sourcetest"
)

const slip = `              Cite as: 591 U. S. ____ (2020)            1
                    OKAFOR, J., dissenting
SUPREME COURT OF THE UNITED STATES
                   _________________
                      No. 19–1
                   _________________
        TOMAS LIND, PETITIONER v. OHIO
 ON WRIT OF CERTIORARI TO THE SUPREME COURT OF OHIO
                     [July 9, 2020]
   JUSTICE OKAFOR, with whom JUSTICE DOYLE joins, dissenting.
   The majority argues that grain is no commodity. See Lind
v. Iowa, 500 U. S. 1, 4 (1991). Congress may tax the
——————
   1 A footnote is left out of the opinion.
2                  LIND v. OHIO
                    OKAFOR, J., dissenting
sale of grain in every State of the Union.1
   The statute says nothing of any ex-
ception for millers.
`

func TestAnOpinionLosesItsHeadsNotesAndCitations(t *testing.T) {
	const by = "Justice Okafor (Associate Justice of the Supreme Court of the United States): "
	want := []string{by + "Congress may tax the sale of grain in every State of the Union.",
		by + "The statute says nothing of any exception for millers."}
	for _, s := range []string{slip, strings.NewReplacer("-\n", "", "\n", " ").Replace(slip)} {
		if diff := cmp.Diff(want, sourcetest.Credits(t, Format, s)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestUnsignedTextsAreNobodys(t *testing.T) {
	for _, s := range []string{
		strings.Replace(slip, "JUSTICE OKAFOR, with whom JUSTICE DOYLE joins, dissenting.", "PER CURIAM.", 1),
		strings.Replace(slip, "No. 19–1", "Syllabus", 1),
	} {
		if diff := cmp.Diff([]string{"a syllabus, or an opinion that no justice signed"},
			sourcetest.Credits(t, Format, s)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnEarlierJusticeIsNotTakenForANamesake(t *testing.T) {
	if then, now := justice("JACKSON", 1943), justice("JACKSON", 2023); then != "Justice Jackson" ||
		now != "Ketanji Brown Jackson" {
		t.Error(then, now)
	}
}

func FuzzOpinion(f *testing.F) { sourcetest.FuzzFormat(f, Format, slip) }
