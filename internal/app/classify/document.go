package classify

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/source"
	"ethos/internal/text"
)

// unwrap keeps every byte's place, so that offsets into its result hold for the original.
var unwrap = strings.NewReplacer("\r", " ", "\n", " ", "\t", " ")

// maxParagraph is the length at which a paragraph is cut, at the end of a line.
const maxParagraph = corpus.MaxText

// document labels each sentence.
func (j Job) document(ctx context.Context, in io.Reader, emit func(Result) error) error {
	lines := source.Lines(in)
	scan := func() bool { return lines.Scan() && len(lines.Bytes()) <= corpus.MaxText }
	t := j.Topics.Resolve(j.Topic, "")
	var batch []pending
	var paragraph strings.Builder
	sentences, offset := 0, 0
	for n, more := 1, scan(); more; n++ {
		if !utf8.Valid(lines.Bytes()) {
			return fmt.Errorf("line %d: %w", n, source.ErrNotUTF8)
		}
		paragraph.Write(lines.Bytes())
		if more = scan(); more && strings.TrimSpace(lines.Text()) != "" && paragraph.Len() < maxParagraph {
			continue
		}
		prose, counted := paragraph.String(), 0
		paragraph.Reset()
		for _, span := range text.Sentences(unwrap.Replace(prose)) {
			sentences++
			s, start := prose[span.Start:span.End], offset+utf8.RuneCountInString(prose[counted:span.Start])
			offset, counted = start+utf8.RuneCountInString(s), span.End
			s = strings.Join(strings.Fields(s), " ")
			result := Result{ID: json.RawMessage(strconv.Itoa(sentences)), Text: s, Sentence: s,
				Start: &start, End: offset}
			batch = append(batch, pending{result, model.Input{Topic: t, Person: j.Person, Text: s}})
		}
		offset += utf8.RuneCountInString(prose[counted:])
		if len(batch) >= batchSize || !more {
			if err := j.label(ctx, batch, emit); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	if len(lines.Bytes()) > corpus.MaxText {
		return fmt.Errorf("%w: a line is longer than %d MiB; break it", source.ErrLimit, corpus.MaxText>>20)
	}
	return lines.Err()
}
