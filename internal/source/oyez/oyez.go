// Package oyez reads the Supreme Court's oral arguments as the Oyez API gives them.
//
// A justice has that credential only while on the bench, since several argued there first. The summary of a case is
// by Oyez's editors, and is passed over. One transcript may have source.MaxRecord bytes.
package oyez

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/document"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/speech"
)

// Format reads transcripts and cases: one in a file, or many.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "oyez" }

func isRecord(o gjson.Result) bool {
	return slices.ContainsFunc([]string{"transcript", "docket_number", "advocates", "decisions", "heard_by",
		"decided_by"},
		func(key string) bool { return o.Get(key).Exists() })
}

var apiLink = regexp.MustCompile(`"href": ?"https:\\?/\\?/api\.oyez\.org\\?/`)

func (format) Recognise(head []byte) source.Score {
	return source.Schema.If(jsonrecord.Start(head) != nil && apiLink.Match(head))
}

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	return jsonrecord.Each(f, isRecord, func(r jsonrecord.Record) error {
		if r.Bad != nil {
			return emit(corpus.Item{Line: r.Line, Bad: r.Bad})
		}
		doc := argument(gjson.ParseBytes(r.JSON), r.Line)
		if len(doc.Turns) == 0 {
			return emit(source.Skipped(r.Line, "a case without a transcript"))
		}
		return doc.Emit(ctx, emit)
	})
}

// recording has the term and the docket number.
var recording = regexp.MustCompile(`/case_data/(\d{4})/([\w-]+)/`)

func argument(o gjson.Result, line int) document.Document {
	occasion, day, _ := strings.Cut(o.Get("title").Str, " - ")
	day, _, _ = strings.Cut(day, " (")
	transcript := o.Get("transcript")
	doc := document.Document{Words: corpus.Words{
		Kind: corpus.Speech, Work: strings.Join(strings.Fields(transcript.Get("title").Str), " "), Date: date.Of(day),
		Source: cmp.Or(occasion, "Transcript") + ", Supreme Court of the United States (Oyez)", Cited: true,
	}}
	if m := recording.FindStringSubmatch(o.Get("media_file.0.href").Str); m != nil {
		doc.URL = "https://www.oyez.org/cases/" + m[1] + "/" + m[2]
	}
	for _, section := range transcript.Get("sections").Array() {
		for _, turn := range section.Get("turns").Array() {
			// The blocks are stretches of the recording, and no paragraphs.
			var said strings.Builder
			for _, block := range turn.Get("text_blocks").Array() {
				said.WriteString(block.Get("text").Str + " ")
			}
			doc.Turns = append(doc.Turns, document.Turn{
				Speaker:    speaker(turn.Get("speaker"), doc.Date),
				Paragraphs: document.Split(speech.WithoutDirections(said.String()), line),
			})
		}
	}
	return doc
}

func speaker(o gjson.Result, day string) corpus.Speaker {
	s := corpus.Speaker{Name: document.PlainName(o.Get("name").Str), Role: corpus.OtherRole}
	if id := o.Get("identifier").Str; id != "" {
		s.IDs = []string{"oyez:" + id}
	}
	when, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return s
	}
	// A term of office starts at some hour of its first day.
	evening := when.Add(24 * time.Hour).Unix()
	for _, role := range o.Get("roles").Array() {
		start, end := role.Get("date_start").Int(), role.Get("date_end").Int()
		if role.Get("type").Str == "scotus_justice" && start < evening && (end == 0 || when.Unix() <= end) {
			s.Credential, s.Role = role.Get("role_title").Str, corpus.Official
		}
	}
	return s
}
