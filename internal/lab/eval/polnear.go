package eval

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ethos/internal/text"
	"ethos/internal/text/quotes"
)

// attribution is what PolNeAR's annotators marked for one act of speech or belief.
type attribution struct{ source, content []text.Span }

// markedText pairs double quotation marks without the finder's help, so that
// what the finder overlooks counts against it. It is also the baseline.
var markedText = regexp.MustCompile(`(?m)(?:["“]|'')([^"“”\n]+?)(?:["”]|''|$)`)

// scorePolNeAR compares runs of three or more words between marks with the
// Content spans. Of an article's annotation files, it takes the first by name.
func scorePolNeAR(files map[string]string) ([]NewsScore, error) {
	var marked, gold, recalled, found, right, credited, sourceRight int
	done := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		stem := name[:max(0, strings.LastIndexByte(name, '_'))]
		article, ok := files[stem+".txt"]
		if !ok || !strings.HasSuffix(name, ".ann") || done[stem] {
			continue
		}
		done[stem] = true
		attributions, err := parseBrat(files[name], article)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		var parts []text.Span
		for _, q := range quotes.Find(article) {
			for _, part := range q.Parts {
				words, long := wordsIn(article, part.Span)
				if !long {
					continue
				}
				parts = append(parts, words)
				found++
				a := containing(attributions, words)
				if a == nil {
					continue
				}
				if right++; q.Speaker != "" {
					if credited++; slices.ContainsFunc(a.source, q.Mention.Overlaps) {
						sourceRight++
					}
				}
			}
		}
		for _, m := range markedText.FindAllStringSubmatchIndex(article, -1) {
			words, long := wordsIn(article, text.Span{Start: m[2], End: m[3]})
			if !long {
				continue
			}
			if marked++; containing(attributions, words) != nil {
				if gold++; slices.ContainsFunc(parts, func(p text.Span) bool { return covers(p, words) }) {
					recalled++
				}
			}
		}
	}
	if len(done) == 0 {
		return nil, ErrNotNews
	}
	return []NewsScore{
		share("quotation precision", right, found),
		share("quotation recall", recalled, gold),
		share("precision of a regular expression", gold, marked),
		share("given a speaker", credited, right),
		share("speaker overlaps the Source", sourceRight, credited),
	}, nil
}

// wordsIn trims a span to its first and last letter or digit, and reports whether it has three words.
func wordsIn(s string, span text.Span) (words text.Span, long bool) {
	rest := strings.TrimLeftFunc(s[span.Start:span.End], isSign)
	start := span.End - len(rest)
	rest = strings.TrimRightFunc(rest, isSign)
	return text.Span{Start: start, End: start + len(rest)}, len(strings.Fields(rest)) >= 3
}

func covers(outer, inner text.Span) bool { return outer.Start <= inner.Start && inner.End <= outer.End }

func containing(attributions []attribution, words text.Span) *attribution {
	for i, a := range attributions {
		if slices.ContainsFunc(a.content, func(c text.Span) bool { return covers(c, words) }) {
			return &attributions[i]
		}
	}
	return nil
}

// parseBrat reads standoff lines: "T3\tContent 15 90;95 120\t..." gives a span
// in pieces, and "E1\tAttribution:T4 Content:T3 Source:T1" ties spans together.
func parseBrat(standoff, article string) ([]attribution, error) {
	offsets := byteOffsets(article)
	spans := map[string][]text.Span{}
	var events []string
	for line := range strings.Lines(standoff) {
		id, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		rest, _, _ = strings.Cut(rest, "\t")
		switch kind, pieces, _ := strings.Cut(rest, " "); {
		case strings.HasPrefix(id, "E"):
			events = append(events, rest)
		case strings.HasPrefix(id, "T") && (kind == "Source" || kind == "Content"):
			for piece := range strings.SplitSeq(pieces, ";") {
				from, to, _ := strings.Cut(piece, " ")
				start, startErr := strconv.Atoi(from)
				end, endErr := strconv.Atoi(to)
				if startErr != nil || endErr != nil || start < 0 || start > end || end >= len(offsets) {
					return nil, fmt.Errorf("%s: %q is no span of the article", id, piece)
				}
				spans[id] = append(spans[id], text.Span{Start: offsets[start], End: offsets[end]})
			}
		}
	}
	attributions := make([]attribution, len(events))
	for i, event := range events {
		for argument := range strings.FieldsSeq(event) {
			switch role, id, _ := strings.Cut(argument, ":"); strings.TrimRight(role, "0123456789") {
			case "Source":
				attributions[i].source = append(attributions[i].source, spans[id]...)
			case "Content":
				attributions[i].content = append(attributions[i].content, spans[id]...)
			}
		}
		attributions[i].content = joinAdjacent(article, attributions[i].content)
	}
	return attributions, nil
}

// joinAdjacent joins the spans that no word parts. PolNeAR often marks one
// quotation a sentence at a time.
func joinAdjacent(article string, spans []text.Span) []text.Span {
	slices.SortFunc(spans, func(a, b text.Span) int { return a.Start - b.Start })
	var joined []text.Span
	for _, s := range spans {
		if n := len(joined) - 1; n >= 0 && strings.TrimFunc(article[min(joined[n].End, s.Start):s.Start], isSign) == "" {
			joined[n].End = max(joined[n].End, s.End)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func isSign(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
