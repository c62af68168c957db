package corpus

import "cmp"

// File identifies a transcript, so that a table of speakers can name it.
type File struct {
	// Path is the file's name after its folder's: "2019/rally.txt".
	Path string `json:"path"`
	// Digest tells different texts of one name apart.
	Digest string `json:"digest,omitempty"`
	// Turn is true for words under a label in the transcript, which no table overrides.
	Turn bool `json:"turn,omitempty"`
}

// Listing is a row of a table of speakers. It says whose speech a file holds.
type Listing struct {
	// File is the file's name or path, as the table has it.
	File    string  `json:"file"`
	Speaker Speaker `json:"speaker"`
	Date    string  `json:"date,omitempty"`
	Source  string  `json:"source,omitempty"`
	URL     string  `json:"url,omitempty"`
	// Work is the title of the speech, where Source is its publisher.
	Work      string   `json:"work,omitempty"`
	Coauthors []string `json:"coauthors,omitempty"`
}

// Complete gives u what the listing knows of it. A nil listing knows nothing.
func (l *Listing) Complete(u Utterance) Utterance {
	if l == nil {
		return u
	}
	if file := u.Speaker.File; !file.Turn && !u.Speaker.Guessed && l.Speaker.Name != "" {
		u.Speaker = l.Speaker
		u.Speaker.File = file
		u.Coauthors = l.Coauthors
	}
	u.Date, u.URL = cmp.Or(l.Date, u.Date), cmp.Or(l.URL, u.URL)
	u.Work = cmp.Or(l.Work, u.Work)
	if l.Source != "" {
		u.Source, u.Cited = l.Source, true
	}
	return u
}
