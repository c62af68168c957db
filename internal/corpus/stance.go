package corpus

// Source is where a stance comes from.
type Source string

// The sources of a stance, strongest first.
const (
	FromCorrection Source = "correction"
	FromSeed       Source = "seed"
	FromDeduction  Source = "deduction"
	FromPrediction Source = "prediction"
	FromStatements Source = "statements"
	FromIndirect   Source = "indirect"
)

// Uncovered marks evidence on which neither a seed nor a deduction gives a side.
const Uncovered Source = "neither"

// Sources lists every source, strongest first.
var Sources = []Source{FromCorrection, FromSeed, FromDeduction, FromPrediction, FromStatements, FromIndirect}

// Seed is a stance taken as given.
type Seed struct {
	// Person is a Wikipedia title or, in a seeds file, any name.
	Person string `json:"person"`
	Topic  string `json:"topic"`
	// Stance is None where Origin says that the person gave up a side.
	Stance Label `json:"stance"`
	// Origin is what says so: "Category:American atheists", a list's title or
	// the name of a seeds file.
	Origin string `json:"origin"`
	URL    string `json:"url,omitempty"`
}

// Evidence is a sentence about a person that may show their stance.
type Evidence struct {
	// Person is a link target until it is resolved, and may turn out to be no person.
	Person string `json:"person"`
	Topic  string `json:"topic"`
	Term   string `json:"term"`
	Text   string `json:"text"`
	URL    string `json:"url,omitempty"`
	Label  Label  `json:"label"`
	Scores Scores `json:"scores"`
	// Covered is FromSeed or FromDeduction where one of them gives the person's
	// side on the topic, and Uncovered otherwise.
	Covered Source `json:"covered"`
}

// Stance is a person's side on a topic.
type Stance struct {
	Person   string  `json:"person"`
	Wikidata string  `json:"wikidata,omitempty"`
	Topic    string  `json:"topic"`
	Stance   Label   `json:"stance"`
	Score    float64 `json:"score"`
	Source   Source  `json:"source"`
	// Origin names the seeds, where they are the source.
	Origin string `json:"origin,omitempty"`
}

// Correlation is how stances on two topics go together across people. A sorts
// before B.
type Correlation struct {
	A       string  `json:"a"`
	B       string  `json:"b"`
	Score   float64 `json:"score"`
	Support int     `json:"support"`
	People  int     `json:"people"`
}
