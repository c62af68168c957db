package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"ethos/internal/app/analyse"
	"ethos/internal/app/classify"
	"ethos/internal/model"
)

func (a *API) addTexts() {
	const group = "Your own texts"
	handle(a, route(group, "analyse", "POST /api/v1/analyse", "A text's argument spans, and its quotations with their speakers"), a.analyse)
	handle(a, route(group, "classify", "POST /api/v1/classify", "Label texts pro, con or none"), a.classify)
}

func (a *API) analyse(ctx context.Context, in *struct{ Body analyse.Request }) (analyse.Analysis, error) {
	analysis, err := analyse.Text(ctx, a.engine, in.Body)
	if refusal, ok := errors.AsType[*analyse.Refusal](err); ok {
		if err = mistake(err); refusal.TooLong {
			err = fault(http.StatusRequestEntityTooLarge, refusal.Message)
		}
	}
	return analysis, err
}

// Batch is some texts to label.
type Batch struct {
	Task    model.Task `json:"task,omitempty" default:"statement" enum:"statement,evidence,sentence,spans" doc:"As in ethos classify."`
	Records []Record   `json:"records" minItems:"1" maxItems:"200"`
}

// Record is a line of the input of ethos classify.
type Record struct {
	ID     json.RawMessage `json:"id,omitempty" doc:"Any value. It comes back with the label."`
	Text   string          `json:"text"`
	Topic  string          `json:"topic" minLength:"1" maxLength:"300" doc:"A catalogue name, or any phrase or claim."`
	Claim  string          `json:"claim,omitempty" maxLength:"300" doc:"Replaces the topic's."`
	Person string          `json:"person,omitempty" maxLength:"300" doc:"Whom evidence is about."`
}

// Labels has a result for each record, in order.
type Labels struct {
	Results []classify.Result `json:"results"`
}

func (a *API) classify(ctx context.Context, in *struct{ Body Batch }) (out Labels, err error) {
	// Together the texts may cost what one text of the analysis may.
	all := strings.Join(each(in.Body.Records, func(r Record) string { return r.Text }), "\n")
	if refusal, ok := errors.AsType[*analyse.Refusal](analyse.Request{Text: all, Topic: "any"}.Check()); ok && refusal.TooLong {
		return out, fault(http.StatusRequestEntityTooLarge, fmt.Sprintf(
			"the texts may have %d characters and %d sentences in all; send them in parts, or use ethos classify", analyse.MaxCharacters, analyse.MaxSentences))
	}
	job := classify.Job{Task: in.Body.Task}
	if job.Topics, err = a.engine.Topics(ctx); err != nil {
		return out, err
	}
	if job.Task == model.Sentence || job.Task == model.Spans {
		job.Finder, err = a.engine.Finder(ctx)
	} else {
		job.Model, err = a.engine.Classifier(ctx)
	}
	if err != nil {
		return out, err
	}
	var lines bytes.Buffer
	for _, r := range in.Body.Records {
		if err := json.NewEncoder(&lines).Encode(r); err != nil {
			return out, err
		}
	}
	err = job.Run(ctx, &lines, func(r classify.Result) error {
		out.Results = append(out.Results, r)
		return nil
	})
	return out, err
}
