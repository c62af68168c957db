package export

import (
	"bufio"
	"cmp"
	"strconv"

	"ethos/internal/corpus"
)

type aifNode struct {
	ID        string `json:"nodeID"`
	Text      string `json:"text"`
	Type      string `json:"type"`
	Timestamp string `json:"timestamp"`
	// The other fields are ethos's own.
	Argument string           `json:"argument,omitempty"`
	Cautions []corpus.Caution `json:"cautions,omitempty"`
	corpus.JudgedBy
}

type aifEdge struct {
	ID   string  `json:"edgeID"`
	From string  `json:"fromID"`
	To   string  `json:"toID"`
	Form *string `json:"formEdgeID"`
}

type aifLocution struct {
	Node      string  `json:"nodeID"`
	Person    string  `json:"personID"`
	Timestamp string  `json:"timestamp"`
	Start     *string `json:"start"`
	End       *string `json:"end"`
	Source    string  `json:"source"`
}

// aifParticipant has the whole name in firstname, since no rule splits all names.
type aifParticipant struct {
	ID      string `json:"participantID"`
	Name    string `json:"firstname"`
	Surname string `json:"surname"`
}

// aifTime stands for when a node was made. The clock would make two exports differ.
const aifTime = "1970-01-01 00:00:00"

// writeAIF writes AIFdb's JSON. An argument is a chain: a locution (L) asserts
// (YA) the words (I), which support (RA) or attack (CA) the claim (I). The nodes are
// written as they come, and the other lists are held in memory until the end.
func (d argumentSet) writeAIF(w *bufio.Writer) error {
	out := jsonArray{w: w}
	out.next(`{"nodes":[`)
	nodes := 0
	add := func(n aifNode) string {
		nodes++
		n.ID, n.Timestamp = strconv.Itoa(nodes), aifTime
		out.add(n)
		return n.ID
	}
	var chains [][5]string
	var locutions []aifLocution
	var participants []aifParticipant
	claims, people := map[string]string{}, map[string]string{}
	if d.topic != nil {
		claims[d.topic.Name] = add(aifNode{Type: "I", Text: d.topic.Claim})
	}
	for h, err := range d.hits {
		if err = cmp.Or(err, out.err); err != nil {
			return err
		}
		if claims[h.Topic] == "" {
			claims[h.Topic] = add(aifNode{Type: "I", Text: h.Claim})
		}
		if people[h.Person] == "" {
			people[h.Person] = strconv.Itoa(len(people) + 1)
			participants = append(participants, aifParticipant{ID: people[h.Person], Name: h.Person})
		}
		// The warnings are in the locution's text, since readers drop keys that they do not know.
		c := d.cite(h)
		said := h.Person + ": " + h.Text
		for _, warning := range c.Warnings {
			said += " [" + warning + "]"
		}
		relation := aifNode{Type: "RA", Text: "Default Inference"}
		if h.Stance == corpus.Con {
			relation = aifNode{Type: "CA", Text: "Default Conflict"}
		}
		chain := [5]string{
			add(aifNode{Type: "L", Text: said}), add(aifNode{Type: "YA", Text: "Asserting"}),
			add(aifNode{Type: "I", Text: h.Text, Argument: h.ID, Cautions: h.Cautions, JudgedBy: h.JudgedBy}),
			add(relation), claims[h.Topic],
		}
		chains = append(chains, chain)
		locutions = append(locutions, aifLocution{Node: chain[0], Person: people[h.Person],
			Timestamp: aifTime, Source: c.Reference()})
	}
	out.next(`],"edges":[`)
	edges := 0
	for _, chain := range chains {
		for i, to := range chain[1:] {
			edges++
			out.add(aifEdge{ID: strconv.Itoa(edges), From: chain[i], To: to})
		}
	}
	out.next(`],"locutions":[`)
	for _, l := range locutions {
		out.add(l)
	}
	out.next(`],"participants":[`)
	for _, p := range participants {
		out.add(p)
	}
	out.next("]}")
	return out.err
}
