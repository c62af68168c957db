package linear

import (
	"slices"
	"strings"
)

// A holder is whose attitude a clause gives.
type holder string

const (
	// bySelf is the speaker of a statement, or the person of an evidence sentence.
	bySelf holder = "self"
	// byDuty is a call to act: "Congress must ban it", "Ban it".
	byDuty  holder = "duty"
	byOther holder = "other"
	// byKin is a relative or rival of the person.
	byKin holder = "kin"
	// byNobody is a plain assertion: "It is wrong".
	byNobody holder = "nobody"
)

// holderOf finds the nearest subject before the cue or term at an index, and
// counts the words between them that are no mere filler.
func holderOf(tokens []token, from int) (h holder, distance int) {
	opening := true
	for i := from - 1; i >= 0 && tokens[i].class != classStop; i-- {
		t := tokens[i]
		switch {
		case (t.class == classSelf || t.class == classDuty) && isReported(tokens, i):
			return byOther, distance
		case t.class == classSelf:
			return bySelf, distance
		case t.class == classDuty:
			return byDuty, distance
		case t.class == classKin:
			return byKin, distance
		case t.class == classOther, t.class == "" && t.capital && isSubjectName(tokens, i):
			return byOther, distance
		case t.class != classFiller && t.class != classBe && t.class != classTail && t.class != classQuote:
			distance++
		}
		opening = opening && (t.class == classQuote || t.word == "do")
	}
	if opening && isImperative(tokens[from]) {
		return byDuty, 0
	}
	return byNobody, distance
}

// isImperative reports whether a sentence's first word is a cue in its bare form.
func isImperative(t token) bool {
	inflected := slices.ContainsFunc([]string{"ing", "ed", "s", "ion"}, func(ending string) bool { return strings.HasSuffix(t.word, ending) })
	return t.class.sign() != 0 && !t.class.judges() && (!inflected || strings.HasSuffix(t.word, "ss"))
}

// isSubjectName reports whether the capitalised word at an index could be a
// clause's subject, by the word that follows it.
func isSubjectName(tokens []token, i int) bool {
	next := tokens[i+1]
	return !next.capital && next.class != classComma && next.class != classTerm && next.word != "of"
}

// isReported reports whether a verb of saying, with a subject other than the
// holder, comes shortly before an index: "They say we must ban X".
func isReported(tokens []token, at int) bool {
	for i := at - 1; i > 0 && i >= at-4 && tokens[i].class != classStop; i-- {
		if isSaying(tokens[i].stem) {
			h, _ := holderOf(tokens, i)
			return h == byOther || h == byKin
		}
	}
	return false
}

// isAlleged reports whether an accusation comes shortly before an index.
func isAlleged(tokens []token, at int) bool {
	for i := at - 1; i >= 0 && i >= at-4 && tokens[i].class != classStop; i-- {
		if tokens[i].class == classAllege {
			return true
		}
	}
	return false
}

func isSaying(stem string) bool {
	switch stem {
	case "say", "said", "think", "thought", "believ", "claim", "argu", "insist", "tell", "told":
		return true
	}
	return false
}

// isDoubted reports whether the sentence around an index is a question, or has
// a word of doubt before that point or "until" after it.
func isDoubted(tokens []token, at int) bool {
	for i := at - 1; i >= 0 && tokens[i].class != classStop; i-- {
		if tokens[i].class == classDoubt {
			return true
		}
	}
	for _, t := range tokens[at:] {
		if t.class == classStop || t.word == "until" {
			return t.word == "?" || t.word == "until"
		}
	}
	return false
}
