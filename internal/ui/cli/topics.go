package cli

import "strings"

type topicsVerb struct {
	SettingsFlags
	JSONFlag
}

func (*topicsVerb) Help() string { return "Example:\n  ethos topics --topics mine.yaml --json" }

func (v *topicsVerb) Run(c *Console) error {
	settings, err := v.Settings(c, "")
	if err != nil {
		return err
	}
	if v.JSON {
		return PrintJSON(c, settings.Topics.Topics()...)
	}
	rows := []string{"TOPIC\tCLAIM (what pro agrees with)\tMARKS"}
	for _, t := range settings.Topics.Topics() {
		marks := []string{"expanded"}
		if t.Key {
			marks[0] = "key"
		}
		if t.Sensitive {
			marks = append(marks, "sensitive")
		}
		rows = append(rows, t.Name+"\t"+t.Claim+"\t"+strings.Join(marks, ", "))
	}
	c.Table(rows)
	return nil
}
