package app

import (
	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

// The structs in this file declare each filter once, for every front end. A field is a flag of the command line, the
// tag query names it in the addresses of the pages and the API, and the tag doc is its help in all of them.

// SourceFilters apply to documents and to people's words alike.
type SourceFilters struct {
	Since string `query:"since" placeholder:"DATE" doc:"Only words from this date on: 2020, 2020-03 or 2020-03-25."`
	Until string `query:"until" placeholder:"DATE" doc:"Only words up to and including this year, month or day."`

	Citable bool `query:"citable" doc:"Only words with a date, and a link or a cited source."`

	MinConfidence float64 `query:"min_confidence" placeholder:"P" doc:"The least confidence, from 0 to 1."`
}

// SpeakerFilters apply to people's words only.
type SpeakerFilters struct {
	Person string `query:"person" placeholder:"NAME" doc:"Only this person's. A surname means all who have it."`

	Occupation string `query:"occupation" placeholder:"WORD" doc:"Only speakers with this word in an occupation."`

	Role []string `query:"role,explode" placeholder:"ROLE" doc:"Only researcher, official, politician or other."`

	Kind []string `query:"kind,explode" placeholder:"KIND" doc:"Only this kind, such as testimony; may be repeated."`
	MethodChoice
}

// MethodChoice says how a statement gets its side. The default is the store's: combined, or graph under the thesis
// preset.
type MethodChoice struct {
	Method graph.Method `query:"method" placeholder:"M" doc:"What decides a side: combined (default), text or graph."`
}

// SortChoice orders each side.
type SortChoice struct {
	Sort Sort `query:"sort" placeholder:"ORDER" doc:"best (default), confidence, speciality, reputation or date."`
}

// Choices lists the values of the filters that take only a few, by the filter's name.
func Choices() map[string][]string {
	return map[string][]string{
		"kind":   convert[string](corpus.Kinds),
		"role":   convert[string](corpus.Roles),
		"method": convert[string](graph.Methods),
		"sort":   convert[string](Sorts),
	}
}

func convert[To, From ~string](values []From) (converted []To) {
	for _, value := range values {
		converted = append(converted, To(value))
	}
	return converted
}

// SearchRequest asks for the arguments on a topic or a claim.
type SearchRequest struct {
	// Text is a topic, an alias, a question, a name with a topic, or any phrase.
	Text string `query:"q"`
	// Claim replaces the claim that the sides refer to.
	Claim string `query:"claim"`
	SourceFilters
	SpeakerFilters
	SortChoice
	// Limit is the most arguments on each side, after the first Offset. 0 is no limit.
	Limit  int `query:"limit"`
	Offset int `query:"offset"`
}

// Check reports what is wrong with the request, without a store.
func (r SearchRequest) Check() error { return corpus.ErrInvalid.Wrap(r.query().Check()) }

// CheckForDocuments is Check for a search of documents, which have no speakers to filter by.
func (r SearchRequest) CheckForDocuments() error {
	return corpus.ErrInvalid.Wrap(r.query().CheckForDocuments())
}

// CheckFilters is Check for a request that may have no text.
func (r SearchRequest) CheckFilters() error {
	if r.Text == "" {
		r.Text = "any topic"
	}
	return r.Check()
}

func (r SearchRequest) query() search.Query {
	return search.Query{
		Text: r.Text, Claim: r.Claim,
		Since: r.Since, Until: r.Until, Citable: r.Citable, MinConfidence: r.MinConfidence,
		Person: r.Person, Occupation: r.Occupation, Kinds: convert[corpus.Kind](r.Kind), Method: r.Method,
		Roles: convert[corpus.Role](r.Role), Sort: r.Sort, Limit: r.Limit, Offset: r.Offset,
	}
}
