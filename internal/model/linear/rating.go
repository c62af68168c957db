package linear

import (
	"slices"
	"strconv"
)

// addRatings adds an interest group's rating of a person, as the words around
// it signed by the grade. "An A from the NRA" and "an F from the NRA" have the
// same words and opposite sides, which words alone cannot learn.
func (r reading) addRatings(v *vector, name string, value float32) {
	for i := range r.tokens {
		grade := r.gradeAt(i)
		if grade == 0 {
			continue
		}
		v.add(grade*value, name, "rating")
		from, to := r.sentence(i)
		for j := max(from, i-2*window); j < min(to, i+2*window); j++ {
			if j > i && r.gradeAt(j) != 0 {
				break
			}
			if t := r.tokens[j]; t.capital && t.class == "" {
				v.add(grade*value, name, "rater", t.stem)
			}
			for _, m := range r.mentions {
				if m.at == j {
					v.add(grade*value, name, "rater", m.term)
				}
			}
		}
	}
}

// gradeAt is +1 where a token is a high grade, -1 where it is a low one, and 0
// otherwise.
func (r reading) gradeAt(i int) float32 {
	t := r.tokens[i]
	var grade float32
	n, err := strconv.Atoi(t.word)
	switch {
	case err == nil && 75 <= n && n <= 100, t.word == "perfect", t.word == "a" && t.capital && i > 0:
		grade = 1
	case err == nil && n <= 25, t.word == "zero", t.word == "f", t.word == "d":
		grade = -1
	default:
		return 0
	}
	near := r.tokens[max(0, i-2*window):min(len(r.tokens), i+window)]
	if !slices.ContainsFunc(near, func(t token) bool { return t.stem == "rate" || t.stem == "grade" || t.stem == "score" }) {
		return 0
	}
	return grade
}
