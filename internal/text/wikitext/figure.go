package wikitext

import (
	"strconv"
	"strings"
	"time"
)

func ordinal(s string) string {
	n, err := strconv.Atoi(s)
	switch {
	case err != nil:
		return s
	case n/10%10 == 1 || n%10 < 1 || n%10 > 3:
		return s + "th"
	}
	return s + [...]string{"st", "nd", "rd"}[n%10-1]
}

func isDateTemplate(name string) bool {
	for _, event := range [...]string{"birth", "death", "start", "end"} {
		if rest, ok := strings.CutPrefix(name, event); ok {
			rest = strings.TrimLeft(rest, " -")
			return strings.HasPrefix(rest, "date") || strings.HasPrefix(rest, "year")
		}
	}
	return name == "bda" || name == "dob" || name == "dda"
}

// date writes year, month and day in words, as far as they are given.
func date(w []string) string {
	if len(w) == 0 {
		return ""
	}
	if len(w) > 1 {
		if m, err := strconv.Atoi(w[1]); err == nil && m >= 1 && m <= 12 {
			s := time.Month(m).String() + " " + w[0]
			if len(w) > 2 && len(w[2]) <= 2 {
				return strings.TrimPrefix(w[2], "0") + " " + s
			}
			return s
		}
	}
	return w[0]
}

func fraction(w []string) string {
	switch len(w) {
	case 1:
		return "1/" + w[0]
	case 3:
		return w[0] + " " + w[1] + "/" + w[2]
	}
	return strings.Join(w, "/")
}

var (
	rangeWords = set(`-, –, to, and, or, by, x, ×, +/-, to(-), and(-)`)
	unitNames  = map[string]string{"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi", "sqft": "sq ft", "acre": "acres"}
)

// quantity keeps the figure of {{convert}} as its author gave it, unconverted.
func quantity(w []string) string {
	var out []string
	for len(w) > 1 {
		unit := w[1]
		if name, ok := unitNames[unit]; ok {
			unit = name
		}
		if len(w[0]) > len("1200") {
			w[0] = thousands(w[0])
		}
		out = append(out, w[0], strings.TrimSuffix(unit, "(-)"))
		// "6|ft|2|in" goes on with a number and a unit, "6|ft|2" only with a precision.
		if w = w[2:]; !rangeWords[unit] && (len(w) < 2 || w[0] == "" || !isDigit(w[0][0])) {
			break
		}
	}
	return strings.Join(out, " ")
}

func thousands(s string) string {
	digits := len(s) - len(strings.TrimLeft(s, "0123456789"))
	var out strings.Builder
	for i := range digits {
		if i > 0 && (digits-i)%3 == 0 {
			out.WriteByte(',')
		}
		out.WriteByte(s[i])
	}
	return out.String() + s[digits:]
}
