package people

import (
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func TestIdentifiedSpeakers(t *testing.T) {
	d := NewDirectory([]corpus.Person{
		{Title: "Imre Vasko", Description: "Economist at Tarn University", Occupations: []string{"economist"}},
		{Title: "Odile Brandt", Occupations: []string{"footballer"}},
		{Title: "Adam Smith", Born: 1723, Died: 1790, Occupations: []string{"economist"}},
		{Name: "Lena Quillfern", Bioguide: "Q000001"},
	}, nil, nil, nil)
	type speaker = corpus.Speaker
	cases := []struct {
		speaker
		want string
	}{
		{speaker{Name: "Ada B. Okafor", Credential: "Chair, Federal Reserve Board"}, "Ada B. Okafor"},
		{speaker{Name: "Ada Okafor", Credential: "Governor, Federal Reserve System"}, "Ada B. Okafor"},
		{speaker{Name: "Ada Okafor", Role: corpus.OtherRole}, "Ada B. Okafor"},
		{speaker{Name: "Ada Okafor"}, "Ada Okafor"},
		{speaker{Name: "Mark Johnson", Credential: "Professor, Tarn University"}, "Mark Johnson (Tarn University)"},
		{speaker{Name: "Mark Johnson", Credential: "President, Acme Inc."}, "Mark Johnson (Acme Inc.)"},
		{speaker{Name: "Mark Johnson", Role: corpus.OtherRole}, "Mark Johnson (no institution given)"},
		{speaker{Name: "Mark Johnson"}, "Mark Johnson"},
		{speaker{Name: "Ruth Johnson", Credential: "Professor, Tarn University"}, "Ruth Johnson"},
		{speaker{Name: "Ruth Johnson"}, "Ruth Johnson (unidentified)"},
		{speaker{Name: "W. Chen", Credential: "Verrand College", ORCID: "1"}, "Wei Chen (Verrand College)"},
		{speaker{Name: "Wei Chen", Credential: "Tarn University", ORCID: "1"}, "Wei Chen (Verrand College)"},
		{speaker{Name: "Wei Chen", Credential: "Dean, Tarn College", ORCID: "2"}, "Wei Chen (Tarn College)"},
		{speaker{Name: "Imre Vasko", Credential: "Professor, Tarn University"}, "Imre Vasko"},
		{speaker{Name: "Odile Brandt", Credential: "Tarn University"}, "Odile Brandt (Tarn University)"},
		{speaker{Name: "Adam Smith", Credential: "Tarn University"}, "Adam Smith (Tarn University)"},
		{speaker{Name: "Tomas H. Verrand", Credential: "Governor, Federal Reserve Board"}, "Tomas H. Verrand"},
		{speaker{Name: "Tomas H. Verrand", Credential: "Professor, Tarn University"}, "Tomas H. Verrand"},
		{speaker{Name: "Ilse K. Marrow", Credential: "Tarn University"}, "Ilse K. Marrow (Tarn University)"},
		{speaker{Name: "Ilse K. Marrow", Credential: "Senator from Ohio"}, "Ilse K. Marrow (Senator from Ohio)"},
		{speaker{Name: "John A. Smith", Credential: "Tarn University"}, "John A. Smith (Tarn University)"},
		{speaker{Name: "John A. Smith", Credential: "Elm College"}, "John A. Smith (Elm College)"},
		{speaker{Name: "Piet Oram", Credential: "Managing Director, Holm Brothers"}, "Piet Oram"},
		{speaker{Name: "Piet Oram", Credential: "Chief Economist, Holm Brothers"}, "Piet Oram"},
		{speaker{Name: "Quillfern", Bioguide: "Q000001"}, "Lena Quillfern"},
	}
	for range 2 {
		var us []corpus.Utterance
		for _, c := range cases {
			us = append(us, corpus.Utterance{Speaker: c.speaker, Words: corpus.Words{Date: "2020"}})
		}
		for i, j := range d.Join(us) {
			if c := cases[i]; j.Person.Name != c.want || j.Person.Expert != c.Identified() {
				t.Errorf("%s, %s is %+v, want %s", c.Name, c.Credential, j.Person, c.want)
			}
		}
		slices.Reverse(cases)
	}
}
