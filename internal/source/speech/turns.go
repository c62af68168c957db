package speech

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"ethos/internal/source/document"
	"ethos/internal/text"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\f", "", "\u00ad", "")

// Lines numbers the lines of a text, whatever ends them. Accents are joined to
// their letters, or a label that has one would be none.
func Lines(s string) []Line {
	var lines []Line
	for line := range strings.Lines(lineEnds.Replace(norm.NFC.String(s))) {
		lines = append(lines, Line{len(lines) + 1, strings.TrimRight(line, " \t\n")})
	}
	return lines
}

func parse(s string) *Transcript {
	lines := Lines(s)
	t := &Transcript{words: vocabularyOf(s), width: wrapWidth(lines)}
	speaker, end := speakerLine(lines, t.words)
	// Above a report, a name and a date are its byline.
	if speaker != "" {
		if own, reported := voice(s); own < reported || own == 0 && underHeadline(lines[:end], speaker) {
			speaker, end = "", 0
		}
	}
	t.speaker = speaker
	top, body := lines[:end], lines[end:]

	t.Opening, t.Turns = t.split(body, func(string) bool { return true })
	if len(t.Turns) > 0 {
		for _, l := range t.Opening {
			t.front = append(t.front, l.Text)
		}
	}
	if t.dialogue = t.isDialogue(); t.dialogue {
		top = slices.Concat(top, t.Opening)
		if t.speaker == "" {
			if leadLength(t.Opening) > 0 {
				t.dropAfterword()
			}
			t.Opening = nil
		}
	} else {
		// In a speech, "Tom: we owe you" is the speaker's. An interruption is not.
		t.front = nil
		isAcronym := acronymsOf(s)
		t.Opening, t.Turns = t.split(body, func(label string) bool { return interrupts(label) && !isAcronym(label) })
	}
	const frontLines = 60
	t.describe(top[:min(len(top), frontLines)])
	return t
}

// acronymsOf reports whether a label is a word that the text also has in capitals within a sentence. It then opens a
// heading, as in "NBFI: The Risks".
func acronymsOf(s string) func(label string) bool {
	used := sync.OnceValue(func() map[string]bool {
		words, before := map[string]bool{}, ""
		for word := range strings.FieldsSeq(s) {
			if text.StartsLower(before) && !text.EndsSentence(before) && word == strings.ToUpper(word) {
				words[strings.Trim(word, "(),.;")] = true
			}
			before = word
		}
		return words
	})
	return func(label string) bool { return used()[label] }
}

func interrupts(written string) bool {
	l := parseLabel(written)
	return l.shouted || l.isRole() && !strings.HasPrefix(written, "Mr") && !strings.HasPrefix(written, "Madam") && !strings.HasPrefix(written, "Members")
}

var (
	// insertion opens matter that the last speaker did not say.
	insertion = regexp.MustCompile(`^(?:(?i:[\[(](?:begin|end|start)\b.*\b(?:clip|video|audio|tape|videotape)|[\[(].*\b(?:follows?:|whereupon)|\[.*\b(?:prepared statement|material|letter)\b)|The (?:\w+ )?[Cc]lerk (?:read|will|proceeded)|(?:The|There being) .*(?:as|referred to) follows:$|(?:(?:OPENING |PREPARED )?STATEMENTS? OF|TESTIMONY OF|Prepared Statement|A ?P ?P ?E ?N ?D ?I ?X)|[_*=-]{5,}$|END$|(?:©|Copyright ))`)
	// runOn finds a label that follows a sentence on the same line.
	runOn = regexp.MustCompile(`(?:[\p{Ll}\d][.?!]["”]?|[)\]]|--|—) +((?:\p{Lu}[\pL.'’-]* ){0,3}\p{Lu}[\pL'’-]+(?: ?\([^()]*\))?:) `)
	// roster opens a list of who takes part.
	roster = regexp.MustCompile(`(?i)^(?:participants|moderators|speakers|guests|panelists|attendees|(?:members |also )?present|witnesses)$`)
)

// split cuts lines into turns at the labels that count.
func (t *Transcript) split(lines []Line, counts func(label string) bool) (opening []Line, turns []Turn) {
	add := func(l Line) {
		if len(turns) == 0 {
			opening = append(opening, l)
		} else {
			turns[len(turns)-1].Lines = append(turns[len(turns)-1].Lines, l)
		}
	}
	seen := map[string]bool{}
	previous, listing := "", false
	for _, l := range lines {
		for _, s := range cutRunOns(l.Text, seen) {
			trimmed := strings.TrimSpace(s)
			written, rest := CutLabel(s)
			// A wrapped sentence may bring "Senator Lind. He" to the start of a line.
			wrapped := t.width > 0 && isFull(previous, s, t.width) && !text.EndsSentence(previous) && !document.IsInterrupted(previous) && !isIndented(s)
			switch previous = s; {
			case written != "" && len(seen) == 0 && (field.MatchString(trimmed) && len(trimmed) < longestHeading && !text.EndsSentence(rest) || roster.MatchString(written)):
				add(Line{l.Number, s})
			case written != "" && counts(written) && (!wrapped || seen[written] && strings.Contains(s, ":") || parseLabel(written).shouted):
				seen[written], listing = true, false
				turns = append(turns, Turn{Label: written, Lines: []Line{{l.Number, rest}}})
			case trimmed != "" && len(trimmed) < 2*longestHeading && insertion.MatchString(trimmed) || strings.HasPrefix(trimmed, ">>"):
				listing = strings.Contains(trimmed, " OF ")
				if len(turns) > 0 || len(opening) > 0 && !listing && !strings.ContainsAny(trimmed[:1], "_*=-") {
					turns = append(turns, Turn{})
				}
				fallthrough
			case listing && trimmed == strings.ToUpper(trimmed):
				if listing {
					t.front = append(t.front, trimmed)
				}
			case withoutClock(trimmed) != trimmed:
				if s = withoutClock(trimmed); s != "" {
					add(Line{l.Number, s})
				}
			default:
				add(Line{l.Number, s})
			}
		}
	}
	return opening, turns
}

var clipMark = regexp.MustCompile(`(?i)[\[(](?:begin|end|start)\b[^()\[\]]*\b(?:clip|video|audio|tape|videotape)\b[^()\[\]]*[\])]`)

// cutRunOns cuts a line before each clip, and each label that is in capitals or
// has been seen.
func cutRunOns(line string, seen map[string]bool) []string {
	var cuts []int
	if strings.Contains(line, ": ") {
		for _, m := range runOn.FindAllStringSubmatchIndex(line, -1) {
			// A transcript that has lost its line breaks is one line, so only what is near is read.
			written, _ := CutLabel(text.Head(line[m[2]:], 2*longestHeading))
			near := text.Tail(strings.TrimSpace(line[:m[2]]), longestHeading)
			before := strings.Fields(near)
			if written != "" && !isOffice(before[len(before)-1]) && withoutClock(near) != "" && (seen[written] || parseLabel(written).shouted) {
				cuts = append(cuts, m[2])
			}
		}
	}
	if strings.ContainsAny(line, "([") {
		for _, m := range clipMark.FindAllStringIndex(line, -1) {
			cuts = append(cuts, m...)
		}
	}
	slices.Sort(cuts)
	var parts []string
	start := 0
	for _, cut := range append(cuts, len(line)) {
		if cut > start || line == "" {
			parts = append(parts, line[start:cut])
		}
		start = cut
	}
	return parts
}
