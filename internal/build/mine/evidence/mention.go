package evidence

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/build/mine/biography"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

var (
	// linkingWords are neither names nor verbs, even with a capital.
	linkingWords = text.WordSet(`the a an and or but nor as while whilst although though when whenever where whereas because since if unless until once that
		this these those which what how why whether however thus hence yet so then later also now here there today still instead indeed both neither either only
		even nevertheless nonetheless moreover furthermore meanwhile therefore thereafter afterwards first during throughout such perhaps it they we i its their
		some many others most one critics scholars historians others supporters opponents`)
	// personalVerbs take a person as their subject.
	personalVerbs = text.WordSet(`said says wrote writes argued argues stated states claimed claims noted notes believed believes thought thinks described
		describes called calls suggested suggests observed observes told asked replied recalled concluded concludes explained explains maintained maintains
		asserted asserts contends criticized criticised accused considered considers regarded saw sees commented remarked declared insisted died married voted
		supported supports opposed opposes advocated rejected`)
	relatives = func() map[string]biography.Gender {
		m := map[string]biography.Gender{}
		for g, words := range map[biography.Gender]string{
			biography.Masculine: `father grandfather stepfather brother half-brother son grandson uncle nephew husband father-in-law brother-in-law son-in-law`,
			biography.Feminine:  `mother grandmother stepmother sister half-sister daughter granddaughter aunt niece wife widow`,
			biography.NoGender: `parents grandparents family children brothers sisters sons daughters cousin partner friend friends teacher mentor student students pupil
				colleague opponent opponents rival challenger successor predecessor biographer critics`,
		} {
			for w := range strings.FieldsSeq(words) {
				m[w] = g
			}
		}
		return m
	}()
)

// token is a word, a mark, or a whole link to a person.
type token struct {
	text       string
	start, end int
	// person is the target of a link that could be a person's.
	person     string
	possessive bool
	// inert is true in a link to something else, in italics and in quotation
	// marks. Names and pronouns there are not the page's own mentions.
	inert bool
	// term is true within a topic's term, so that "Islam" is nobody's surname.
	term bool
}

func (t token) lower() string { return strings.ToLower(t.text) }

// wordEnd is where the word or mark at i ends. Hyphens and apostrophes join.
func wordEnd(s string, i int) int {
	r, n := utf8.DecodeRuneInString(s[i:])
	if i += n; !text.IsWordRune(r) {
		return i
	}
	for i < len(s) {
		r, n = utf8.DecodeRuneInString(s[i:])
		if !text.IsWordRune(r) {
			if next, _ := utf8.DecodeRuneInString(s[i+n:]); !strings.ContainsRune("-–'’", r) || !text.IsWordRune(next) {
				break
			}
		}
		i += n
	}
	return i
}

func tokenise(t wikitext.Text, sentence text.Span, terms []topic.Match) []token {
	s := t.Plain[:sentence.End]
	quoted := text.QuotedSpans(s[sentence.Start:])
	tokens := make([]token, 0, (sentence.End-sentence.Start)/4)
	first, _ := slices.BinarySearchFunc(t.Links, sentence.Start+1, func(l wikitext.Link, at int) int {
		return l.End - at
	})
	links := t.Links[first:]
	for i := sentence.Start; i < len(s); {
		if s[i] <= ' ' {
			i++
			continue
		}
		for len(links) > 0 && links[0].End <= i {
			links = links[1:]
		}
		tok := token{start: i, end: wordEnd(s, i)}
		if len(links) > 0 && links[0].Start <= i {
			l := links[0]
			isTerm := slices.ContainsFunc(terms, func(m topic.Match) bool { return m.Start < l.End && l.Start < m.End })
			if tok.inert = l.Start < i || l.End > len(s) || isTerm || !biography.LinksPerson(t, l); !tok.inert {
				tok.person, tok.end = l.Target, l.End
				if text.HasAnyPrefix(s[l.End:], "'s", "’s") {
					tok.end += strings.IndexByte(s[l.End:], 's') + 1
				}
			}
		}
		tok.text = s[i:tok.end]
		tok.term = slices.ContainsFunc(terms, func(m topic.Match) bool { return m.Start < tok.end && i < m.End })
		if bare := names.WithoutPossessive(tok.text); bare != "" && bare != tok.text {
			tok.text, tok.possessive = bare, true
		}
		if !text.StartsUpper(tok.text) || tok.person != "" || biography.PronounGender(tok.text) != biography.NoGender {
			// "Lind's views" in quotation marks still names Lind; "he" there may be anyone.
			tok.inert = tok.inert || text.OverlapsAny(quoted, i-sentence.Start, tok.end-sentence.Start)
		}
		tok.inert = tok.inert || text.OverlapsAny(t.Italic, i, tok.end)
		if tok.text != "." || len(tokens) == 0 || !isShortForm(tokens[len(tokens)-1].text) {
			tokens = append(tokens, tok)
		}
		i = tok.end
	}
	return tokens
}

// isShortForm reports whether a stop after the word is part of a name: "J.", "Sen.".
func isShortForm(w string) bool {
	return text.StartsUpper(w) && (utf8.RuneCountInString(w) == 1 || w == "Mrs" || names.IsGeneration(w) ||
		len(w) <= 4 && names.Precedes(strings.ToLower(w)))
}

// mention is a reference to somebody, in the tokens [from, to).
type mention struct {
	from, to int
	// title is "" for somebody whom the page does not identify.
	title string
	// pronoun is the pronoun, if that is all the mention is.
	pronoun string
	gender  biography.Gender
	// sure is true where the words can hardly be anything but a person.
	sure bool
}

// sentenceTokens is a tokenised sentence.
type sentenceTokens []token

// at is the token at i, or an empty one beyond the ends.
func (s sentenceTokens) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{}
	}
	return s[i]
}

// mentions finds the people in a sentence. Pronouns are left unresolved.
func (f *Finder) mentions(s sentenceTokens) []mention {
	var found []mention
	for i := 0; i < len(s); {
		t := s[i]
		m := mention{from: i, to: i + 1}
		switch {
		case t.inert:
			i++
			continue
		case t.person != "":
			f.noteLink(t.person)
			m.title, m.sure = t.person, strings.Contains(t.person, " ")
			if f.subject.title != "" && len(names.Words(t.person)) == 1 && t.person == names.Surname(f.subject.title) {
				m.title = f.subject.title
			}
		case biography.PronounGender(t.text) != biography.NoGender:
			m.pronoun, m.gender = t.lower(), biography.PronounGender(t.text)
		case names.IsNameWord(t.text) && !isOpener(t, i, f):
			m = f.nameAt(s, i)
		default:
			i++
			continue
		}
		i = m.to
		m.sure = m.sure || personalVerbs[s.at(m.to).text] || s.relativeClause(m.to)
		if kin, ok := s.relativeOf(m); ok {
			m, i = kin, kin.to
		}
		if m.title != "" || m.pronoun != "" || m.sure {
			found = append(found, m)
		}
	}
	return found
}

// isOpener reports whether a word has its capital only for starting a sentence.
func isOpener(t token, i int, f *Finder) bool {
	w := t.lower()
	if linkingWords[w] && len(w) > 1 || text.IsPreposition(w) {
		return true
	}
	return i == 0 && (w == "a" || text.HasAnySuffix(w, "lly", "tly", "ely", "sly", "rly", "gly", "ing") &&
		f.Resolve([]string{t.text}) == "")
}

// nameAt reads the run of capitalised words at i. The whole run must be one
// person's name, so "Jenny Marx" and "Marx Memorial Library" are not Marx.
func (f *Finder) nameAt(s sentenceTokens, i int) mention {
	m := mention{from: i, to: i}
	var name []string
	for {
		n := 0
		for len(name) > 0 && n < 2 && names.IsParticle(s.at(m.to+n).text) {
			n++
		}
		t := s.at(m.to + n)
		if t.inert || t.person != "" || !names.IsNameWord(t.text) ||
			biography.PronounGender(t.text) != biography.NoGender {
			break
		}
		if m.to += n + 1; names.Precedes(t.lower()) && names.IsNameWord(s.at(m.to).text) && !t.possessive &&
			!slices.Contains(f.subject.surnames, t.text) {
			name = name[:0]
		} else {
			name = append(name, t.text)
		}
		if t.possessive {
			break
		}
	}
	// After an article a name describes a thing: "the Lind family".
	if before := s.at(i - 1).lower(); len(name) > 0 &&
		(before != "the" && before != "a" || s[m.to-1].possessive && len(name) < m.to-i) {
		if m.title = f.Resolve(name); s[m.to-1].term && m.title != f.subject.title {
			m.title = ""
		}
		m.sure = m.title != "" && strings.Contains(m.title, " ") ||
			len(name) > 1 && f.subject.matches(name[len(name)-1:]) && names.CouldBePerson(strings.Join(name, " "))
	}
	return m
}

// relativeOf turns "his father" and "Lind's elder brother" into somebody else.
func (s sentenceTokens) relativeOf(m mention) (mention, bool) {
	if m.pronoun != "his" && m.pronoun != "her" && !s[m.to-1].possessive {
		return m, false
	}
	for i := m.to; i < m.to+2; i++ {
		w := s.at(i).lower()
		if g, ok := relatives[w]; ok && s.at(i+1).text != "planning" && s.at(i+1).text != "values" {
			return mention{from: m.from, to: i + 1, gender: g, sure: true}, true
		}
		if text.IsPreposition(w) || linkingWords[w] && w != "first" {
			break
		}
	}
	return m, false
}

func (s sentenceTokens) relativeClause(i int) bool {
	return s.at(i).text == "who" || s.at(i).text == "," && s.at(i+1).text == "who"
}
