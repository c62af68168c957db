package gpo

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/document"
)

// roll has the members who spoke on one day, by chamber and label. A label that two members have gives the zero value.
type roll map[rollKey]corpus.Speaker

type rollKey struct{ office, label string }

func keyOf(office, label string) rollKey {
	return rollKey{office, strings.Join(nameKey(label), " ")}
}

// congMember is how GPO's MODS metadata names a member.
type congMember struct {
	Bioguide string `xml:"bioGuideId,attr"`
	Chamber  string `xml:"chamber,attr"`
	State    string `xml:"state,attr"`
	Names    []struct {
		Type string `xml:"type,attr"`
		Text string `xml:",chardata"`
	} `xml:"name"`
}

func (m congMember) name(kind string) string {
	for _, n := range m.Names {
		if n.Type == kind {
			return strings.TrimSpace(n.Text)
		}
	}
	return ""
}

// readRoll decodes only the members' elements, which are a small part of a day's MODS.
func readRoll(r io.Reader) (roll, error) {
	data, err := io.ReadAll(io.LimitReader(r, source.MaxRecord+1))
	if len(data) > source.MaxRecord {
		err = source.ErrTooLong
	}
	members := roll{}
	for err == nil {
		start := bytes.Index(data, []byte("<congMember "))
		if start < 0 {
			return members, nil
		}
		var m congMember
		decoder := xml.NewDecoder(bytes.NewReader(data[start:]))
		err = decoder.Decode(&m)
		data = data[start+int(decoder.InputOffset()):]
		members.add(m)
	}
	return nil, fmt.Errorf("%s: %w", source.MODS, err)
}

func (r roll) add(m congMember) {
	office := map[string]string{"S": senator, "H": representative}[m.Chamber]
	label, name := m.name("parsed"), document.PlainName(nickname.ReplaceAllString(m.name("authority-fnf"), ""))
	called, state, _ := strings.Cut(label, " of ")
	key := nameKey(called)
	// The metadata was made by a program, which now and then took the wrong member.
	if len(key) < 2 || !(&person{name: name}).answersTo(key[len(key)-1:]) ||
		cmp.Or(stateAt(state), states[m.State]) != states[m.State] {
		return
	}
	speaker := corpus.Speaker{Name: name, Bioguide: m.Bioguide, Role: corpus.Politician,
		Credential: seat(office, states[m.State])}
	if known, found := r[keyOf(office, label)]; found && known.Bioguide != m.Bioguide {
		speaker = corpus.Speaker{}
	}
	r[keyOf(office, label)] = speaker
}
