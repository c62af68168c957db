package main

import "strings"

type topicsVerb struct {
	settingsFlags
	jsonFlag
}

func (*topicsVerb) Help() string { return "Example:\n  ethos topics --topics mine.yaml --json" }

func (v *topicsVerb) Run(c *console) error {
	_, topics, err := v.settings(c)
	if err != nil {
		return err
	}
	if v.JSON {
		return printJSON(c, topics.Topics()...)
	}
	rows := []string{"TOPIC\tCLAIM (what pro agrees with)\tMARKS"}
	for _, t := range topics.Topics() {
		marks := []string{"expanded"}
		if t.Key {
			marks[0] = "key"
		}
		if t.Sensitive {
			marks = append(marks, "sensitive")
		}
		rows = append(rows, t.Name+"\t"+t.Claim+"\t"+strings.Join(marks, ", "))
	}
	c.table(rows)
	return nil
}
