package correct

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
)

// The most characters of a note or a claim, and of a name.
const (
	MaxNote = 1000
	MaxName = 200
)

// anchors is how many statements a correction notes, to follow their speaker by.
const anchors = 5

// Request is a correction as a user gives it.
type Request struct {
	// Kind is side, no-argument, speaker or stance.
	Kind corpus.Fault `json:"kind"`
	// Argument is the id of an argument, or with Topic that of a statement. Every
	// kind but stance needs it.
	Argument string `json:"argument,omitempty"`
	// Person is whose stance it is.
	Person string `json:"person,omitempty"`
	// Topic is needed for a stance. For an argument outside the catalogue it is the
	// topic of the search result, and Claim its claim.
	Topic string `json:"topic,omitempty"`
	Claim string `json:"claim,omitempty"`
	// Label is the right side, pro or con. A stance may also be none.
	Label corpus.Label `json:"label,omitempty"`
	// Speaker is who did say the words. Left out, they are only not this person's.
	Speaker string `json:"speaker,omitempty"`
	Note    string `json:"note,omitempty"`
	Author  string `json:"author,omitempty"`
}

func (r Request) correction(ctx context.Context, e *search.Engine) (c corpus.Correction, err error) {
	c = corpus.Correction{Fault: r.Kind, Label: r.Label, Note: clean(r.Note), Author: clean(r.Author)}
	if c.Fault == corpus.NoArgument {
		c.Label = cmp.Or(c.Label, corpus.None)
	}
	if err := checkWords(c); err != nil {
		return c, err
	}
	if r.Speaker = clean(r.Speaker); r.Speaker != "" && c.Fault != corpus.WrongSpeaker {
		return c, mistake("only a correction of the speaker names one")
	}
	topics, err := e.Topics(ctx)
	if err != nil {
		return c, err
	}
	r.Topic, r.Claim = clean(r.Topic), clean(r.Claim)
	if c.Fault == corpus.WrongStance {
		err = r.ofStance(ctx, e, topics, &c)
	} else {
		err = r.ofWords(ctx, e, topics, &c)
	}
	if err != nil {
		return c, err
	}
	return c, check(c)
}

func (r Request) ofStance(ctx context.Context, e *search.Engine, topics *topic.Catalogue, c *corpus.Correction) error {
	if strings.TrimSpace(r.Person) == "" || r.Topic == "" {
		return mistake("a stance needs a person and a topic")
	}
	t := catalogued(topics, r.Topic)
	if t == nil {
		return missing("%.80q is no topic of the catalogue, and stances are kept only on those", r.Topic)
	}
	if r.Claim != "" && !SameClaim(r.Claim, t.Claim) {
		return mistake("the claim of %s is now “%s”; look at the stance again", t.Name, t.Claim)
	}
	c.Topic, c.Claim = t.Name, t.Claim
	p, found, err := personNamed(ctx, e, clean(r.Person))
	if err != nil || !found {
		return cmp.Or(err, missing("nobody in the store is named %.80q", r.Person))
	}
	c.Identity, err = identify(ctx, e.Store(), p)
	return err
}

func (r Request) ofWords(ctx context.Context, e *search.Engine, topics *topic.Catalogue, c *corpus.Correction) error {
	id, slug, _ := strings.Cut(strings.TrimSpace(r.Argument), "-")
	if id == "" {
		return mistake("give the id of the argument")
	}
	s := e.Store()
	st, found, err := s.Credited(ctx, id)
	if err != nil || !found {
		return cmp.Or(err, missing("there is no argument %.80q in the store", r.Argument))
	}
	c.Text, c.Copies = st.Text, append([]string{st.ID}, st.Copies...)
	holders, err := store.Collect(s.People(ctx, store.Filter{People: []string{st.Person}}))
	if err != nil || len(holders) == 0 {
		return cmp.Or(err, mistake("a build is changing this speaker; try again"))
	}
	if c.Identity, err = identify(ctx, s, holders[0]); err != nil {
		return err
	}
	if c.Fault == corpus.WrongSpeaker {
		return r.ofSpeaker(ctx, e, c)
	}
	t, err := r.topic(topics, slug)
	if err != nil {
		return err
	}
	c.Topic, c.Claim = t.Name, cmp.Or(r.Claim, t.Claim)
	c.OwnClaim = topics.Lookup(t.Name) != t || !SameClaim(c.Claim, t.Claim)
	if !c.OwnClaim && !slices.ContainsFunc(st.Mentions, func(m store.Mention) bool { return m.Topic == t.Name }) {
		return mistake("the statement holds none of the terms of %s, so it is no argument on that topic", t.Name)
	}
	return nil
}

func (r Request) ofSpeaker(ctx context.Context, e *search.Engine, c *corpus.Correction) error {
	if r.Speaker == "" {
		return nil
	}
	p, found, err := personNamed(ctx, e, r.Speaker)
	switch {
	case err != nil:
		return err
	case !found:
		c.Speaker = &corpus.Identity{Person: r.Speaker}
		return nil
	case p.Name == c.Person:
		return mistake("the sources already give these words to %s; if a correction took them away, undo it", p.Name)
	}
	speaker, err := identify(ctx, e.Store(), p)
	c.Speaker = &speaker
	return err
}

// topic is the one that an argument's id ends in. An id does not hold a phrase
// as it was typed, nor its claim, so those must be given.
func (r Request) topic(topics *topic.Catalogue, slug string) (*topic.Topic, error) {
	if r.Topic == "" {
		for _, t := range topics.Topics() {
			if slugOf(t.Name) == slug {
				return t, nil
			}
		}
		return nil, mistake("the id names no topic of the catalogue; give the topic and the claim that the search showed")
	}
	t := catalogued(topics, r.Topic)
	if t == nil || slug == slugOf(r.Topic) && slug != slugOf(t.Name) {
		t = topic.Phrase(r.Topic, r.Claim)
	}
	if slug != "" && slug != slugOf(t.Name) {
		return nil, mistake("the argument %.80q is not on the topic %.80q", r.Argument, t.Name)
	}
	return t, nil
}

func catalogued(topics *topic.Catalogue, phrase string) *topic.Topic {
	if t, rest := topics.Interpret(phrase); t != nil && rest == "" {
		return t
	}
	return topics.Lookup(phrase)
}

func slugOf(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "-")
}

// personNamed takes no surname and guesses between no namesakes, since a
// correction puts words or a view beside the name.
func personNamed(ctx context.Context, e *search.Engine, name string) (corpus.Person, bool, error) {
	named, err := e.People(ctx, name)
	if err != nil || len(named) == 0 {
		return corpus.Person{}, false, err
	}
	if at := slices.IndexFunc(named, func(p corpus.Person) bool { return p.Name == name }); at >= 0 {
		return named[at], true, nil
	}
	whole, err := e.Store().Named(ctx, names.Key(name), true)
	if err != nil {
		return corpus.Person{}, false, err
	}
	if len(named) == 1 && len(whole) > 0 {
		return named[0], true, nil
	}
	var names []string
	for _, p := range named[:min(len(named), 8)] {
		names = append(names, "“"+p.Name+"”")
	}
	return corpus.Person{}, false, mistake("%.80q could mean %s; give the whole name as it is written here", name, strings.Join(names, " or "))
}

func identify(ctx context.Context, s *store.Store, p corpus.Person) (corpus.Identity, error) {
	said, err := s.Said(ctx, p.Name, anchors)
	return corpus.Identity{Person: p.Name, Wikidata: p.Wikidata, Born: p.Born, Expert: p.Expert, Said: said}, err
}

// clean makes typed words one line of valid text.
func clean(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(s, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// labels are those that each kind of correction may have.
var labels = map[corpus.Fault][]corpus.Label{
	corpus.WrongSide:    {corpus.Pro, corpus.Con},
	corpus.NoArgument:   {corpus.None},
	corpus.WrongSpeaker: {""},
	corpus.WrongStance:  {corpus.Pro, corpus.Con, corpus.None},
}

// checkWords checks what a correction says.
func checkWords(c corpus.Correction) error {
	switch allowed, known := labels[c.Fault]; {
	case !known:
		return mistake("a correction's kind is side, no-argument, speaker or stance, not %.40q", c.Fault)
	case !slices.Contains(allowed, c.Label):
		return mistake("the label %.40q does not fit: a side is pro or con, a stance is pro, con or none, and the other kinds need no label", c.Label)
	case utf8.RuneCountInString(c.Note) > MaxNote || utf8.RuneCountInString(c.Author) > MaxName:
		return mistake("a note has at most %d characters, and an author %d", MaxNote, MaxName)
	}
	return nil
}

// check checks what a correction is about.
func check(c corpus.Correction) error {
	switch {
	case c.Person == "":
		return mistake("it names no person")
	case c.Fault != corpus.WrongStance && strings.TrimSpace(c.Text) == "":
		return mistake("it has no text")
	case c.Fault != corpus.WrongSpeaker && (c.Topic == "" || text.Normalise(c.Claim) == ""):
		return mistake("it needs a topic and a claim")
	case c.Fault == corpus.WrongStance && c.OwnClaim:
		return mistake("a stance is on a claim of the catalogue")
	case utf8.RuneCountInString(c.Topic) > MaxNote || utf8.RuneCountInString(c.Claim) > MaxNote:
		return mistake("a topic and a claim have at most %d characters", MaxNote)
	case c.Speaker != nil && (names.Key(c.Speaker.Person) == "" || utf8.RuneCountInString(c.Speaker.Person) > MaxName):
		return mistake("the speaker needs a name, of at most %d characters", MaxName)
	}
	return nil
}
