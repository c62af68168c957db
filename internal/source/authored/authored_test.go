package authored

import (
	"fmt"
	"testing"
)

func TestByline(t *testing.T) {
	for line, want := range map[string]string{
		"By Ada Okafor and Tom Lind":                    "Ada Okafor();Tom Lind();",
		"ADA OKAFOR, Ph.D.":                             "Ada Okafor();",
		"Tom Lind, Jr.":                                 "Tom Lind Jr.();",
		"Dr. Ada Okafor, Professor of Law, Elm College": "Ada Okafor(Professor of Law, Elm College);",
		"Dr. Quill":                                     "",
		"ada":                                           "",
		"The Editorial Board":                           "",
		"Courier Staff and Ada Okafor":                  "",
		"":                                              "",
	} {
		got := ""
		for _, a := range Byline(line) {
			got += fmt.Sprintf("%s(%s);", a.Name, a.Credential)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestAffiliation(t *testing.T) {
	for address, want := range map[string]string{
		"1 Department of Law, Elm University, 4 High St, Elm, College Park, USA. a@example.org": "Department of Law, Elm University",
		"Department of Soil, Air, and Water, Elm University, Elm":                               "Department of Soil, Air, and Water, Elm University",
		"Elm Hospital, Elm; Oak University, Oak":                                                "Elm Hospital",
		"Executive Director, Fair Rents, Elm, Norway":                                           "Executive Director, Fair Rents",
		"(Elm University)": "Elm University",
		"[Elm University]": "Elm University",
		"ada@example.org":  "",
	} {
		if got := Affiliation(address); got != want {
			t.Errorf("%q gives %q, want %q", address, got, want)
		}
	}
}

func TestBiographyIsOnlyTheAuthorsOwn(t *testing.T) {
	for note, want := range map[string]string{
		"Ada Okafor is a professor of law at Elm College. She lives in Elm.": "Professor of law at Elm College",
		"Dr. Okafor (@ada) is the director of Fair Rents.":                   "Director of Fair Rents",
		"Tom Okafor is a professor of law.":                                  "",
		"A critic of Ada Okafor is a professor of law.":                      "",
		"Ada Okafor is tired of all this.":                                   "",
	} {
		if got := Biography("Ada Okafor", note); got != want {
			t.Errorf("%q gives %q, want %q", note, got, want)
		}
	}
}

func TestAffiliationAt(t *testing.T) {
	for _, c := range []struct{ address, name, want string }{
		{"Department of Law", "KU Elm", "Department of Law, KU Elm"},
		{"Department of Law", "", "Department of Law"},
		{"Elm University, Oak, Norway", "Elm University, Oak", "Elm University, Oak"},
		{"Elm University, Ash, Norway", "Elm University, Oak", "Elm University"},
		{"Department of Law, Ash Branch", "Elm University, Oak", "Department of Law, Elm University"},
		{"Elm University, Department of Law", "University of Elm", "Elm University, Department of Law"},
		{"Fair Rents", "Elm University", "Fair Rents"},
		{"", "Elm University", ""},
	} {
		if got := AffiliationAt(c.address, c.name); got != c.want {
			t.Errorf("%q at %q gives %q, want %q", c.address, c.name, got, c.want)
		}
	}
}
