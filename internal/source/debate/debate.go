// Package debate reads formal debates in JSON: a motion, and turns that each have a speaker, a side and a text.
//
// Only those who took a side are kept, so not the moderator or the audience. A speech carries its speaker's side as
// declared. A short turn is often cross-talk, and carries none. One debate may have source.MaxRecord bytes.
package debate

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/document"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/speech"
	"ethos/internal/text/names"
	"ethos/internal/text/weblink"
)

// Format reads one debate, an array of them, or one a line.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "debate" }

func isDebate(o gjson.Result) bool {
	return o.Get("motion").Type == gjson.String && o.Get("turns.0.speaker").Exists()
}

func (format) Recognise(head []byte) source.Score {
	_, found := jsonrecord.Find(head, isDebate)
	return source.Schema.If(found)
}

var errNoDebate = errors.New(`no debate: it needs a "motion", and "turns" with a "speaker", a "side" and a "text"`)

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	return jsonrecord.Each(f, isDebate, func(r jsonrecord.Record) error {
		o := gjson.ParseBytes(r.JSON)
		if r.Bad != nil || !isDebate(o) {
			return emit(corpus.Item{Line: r.Line, Bad: cmp.Or(r.Bad, errNoDebate)})
		}
		doc := read(o, r.Line)
		if len(doc.Turns) == 0 {
			return emit(source.Skipped(r.Line, "a debate in which nobody has a side"))
		}
		doc.Source = cmp.Or(doc.Source, f.Origin())
		return doc.Emit(ctx, emit)
	})
}

var sides = map[string]corpus.Label{
	"for": corpus.Pro, "pro": corpus.Pro, "proposition": corpus.Pro, "affirmative": corpus.Pro,
	"against": corpus.Con, "con": corpus.Con, "opposition": corpus.Con, "negative": corpus.Con,
}

// shortestSpeech is the fewest words of a turn that is taken to argue for the speaker's side.
const shortestSpeech = 50

func read(o gjson.Result, line int) document.Document {
	motion, cited := strings.Join(strings.Fields(o.Get("motion").Str), " "), o.Get("source").Str
	doc := document.Document{Omit: asksForVotes.MatchString, Words: corpus.Words{
		Kind: corpus.Speech, Work: motion, Source: cited, Cited: cited != "",
		URL: weblink.Completed(o.Get("url").Str), Date: dayOf(o.Get("date")),
	}}
	turns := o.Get("turns").Array()
	labels := map[string]bool{}
	for _, t := range turns {
		labels[names.MixedCase(t.Get("speaker").Str)] = true
	}
	for _, t := range turns {
		side := t.Get("side").Str
		stance, hasSide := sides[strings.ToLower(side)]
		if !hasSide {
			continue
		}
		var turn document.Turn
		turn.Speaker.Name = document.PlainName(t.Get("speaker").Str)
		turn.Speaker.Credential = cmp.Or(t.Get("credential").Str, t.Get("affiliation").Str)
		if turn.Speaker.Credential == "" {
			turn.Speaker.Role = corpus.OtherRole
		}
		said := untilNextLabel(t.Get("text").Str, labels)
		if len(strings.Fields(said)) >= shortestSpeech {
			turn.Declared = corpus.Declared{Claim: motion, Stance: stance, Vote: side}
		}
		turn.Paragraphs = document.Split(speech.WithoutDirections(said), line)
		doc.Turns = append(doc.Turns, turn)
	}
	return doc
}

var asksForVotes = regexp.MustCompile(`\bvote (?:for|against|yes|no|with) (?:the motion|this motion|us|our side)`)

// untilNextLabel cuts a turn where the transcript ran the next one into it: "... is required. Tomas Lind: Is it?"
func untilNextLabel(s string, labels map[string]bool) string {
	for label := range labels {
		for from := 0; strings.Contains(label, " "); {
			i := strings.Index(s[from:], label)
			if i < 0 {
				break
			}
			before, after := strings.TrimSpace(s[:from+i]), s[from+i+len(label):]
			if strings.HasPrefix(after, ":") ||
				opensTurn.MatchString(after) && strings.ContainsAny(before[max(len(before)-1, 0):], ".?!-]") {
				s = before
				break
			}
			from += i + len(label)
		}
	}
	return s
}

var opensTurn = regexp.MustCompile(`^;? (?:\p{Lu}|--)`)

// dayOf reads a date, or its year, month and day. A month in figures may have been swapped with the day.
func dayOf(o gjson.Result) string {
	if !o.IsObject() {
		return date.Of(o.String())
	}
	year, month, day := o.Get("year").String(), o.Get("month").String(), o.Get("day").String()
	if len(year) != len("2006") {
		return ""
	}
	return cmp.Or(date.Of(day+" "+month+" "+year), date.Of(day+"/"+month+"/"+year), date.Of(year))
}
