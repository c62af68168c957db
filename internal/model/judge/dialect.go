package judge

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
)

// maxTokens leaves room for a reasoning model's thinking, which counts toward it.
const maxTokens = 4096

// dialect is the form of request that a server takes. The zero value asks for most, and each refusal gives up the
// part that was refused.
type dialect struct {
	// format indexes responseFormats, and limit indexes limitFields.
	format, limit int
	// noTemperature is for OpenAI's reasoning models, which take only their default.
	noTemperature bool
	// noSystem is for chat templates that have no system role.
	noSystem bool
	// noVersion is for an API that is not under /v1.
	noVersion bool
}

type object = map[string]any

var (
	responseFormats = []object{
		{"type": "json_schema", "json_schema": object{
			"name": "judgement", "strict": true, "schema": json.RawMessage(answerSchema),
		}},
		{"type": "json_object"},
		nil,
	}
	// Ollama knows only the first field, and OpenAI's reasoning models only the second.
	limitFields = []string{"max_tokens", "max_completion_tokens", ""}
)

func (d dialect) request(model, system, user string) object {
	messages := []object{{"role": "system", "content": system}, {"role": "user", "content": user}}
	if d.noSystem {
		messages = []object{{"role": "user", "content": system + "\n\n" + user}}
	}
	r := object{"model": model, "messages": messages, "stream": false}
	if format := responseFormats[d.format]; format != nil {
		r["response_format"] = format
	}
	if field := limitFields[d.limit]; field != "" {
		r[field] = maxTokens
	}
	if !d.noTemperature {
		r["temperature"] = 0
	}
	return r
}

// What the servers' refusals say, in lower case.
var (
	saysContextFull = regexp.MustCompile(`context[ _](length|size|window)|prompt is too long`)
	saysDeclined    = regexp.MustCompile(`content_filter|content_policy|invalid_prompt`)
	saysFormat      = regexp.MustCompile(`response_format|json_schema|json_object|grammar|structured output`)
	saysSystemRole  = regexp.MustCompile(`system role|role.*'system'|roles must alternate`)
	saysLimit       = regexp.MustCompile(`max_tokens|max_completion_tokens`)
)

// after is the dialect to try after a refusal. It is d itself where no other would help.
func (d dialect) after(r *refusal) dialect {
	says := r.says()
	switch {
	case r.status == http.StatusNotFound || r.status == http.StatusMethodNotAllowed:
		d.noVersion = d.noVersion || !strings.Contains(says, "model")
	case r.status >= http.StatusInternalServerError && saysFormat.MatchString(says):
		d.format = min(d.format+1, len(responseFormats)-1)
	case r.status != http.StatusBadRequest && r.status != http.StatusUnprocessableEntity,
		saysDeclined.MatchString(says):
	case saysContextFull.MatchString(says): // vLLM counts the tokens that the answer may take
		d.limit = len(limitFields) - 1
	case saysLimit.MatchString(says) && d.limit < len(limitFields)-1:
		d.limit++
	case strings.Contains(says, "temperature") && !d.noTemperature:
		d.noTemperature = true
	case saysSystemRole.MatchString(says) && !d.noSystem:
		d.noSystem = true
	default: // not every server says that it is the format which it does not know
		d.format = min(d.format+1, len(responseFormats)-1)
	}
	return d
}

// concessions tells the user what was given up that may change answers.
func (d dialect) concessions() (notes []string) {
	if d.format > 0 {
		notes = append(notes, "The judge's server refuses a JSON schema, so the prompt alone describes the answer. "+
			"Answers in another form are dropped.")
	}
	if d.noTemperature {
		notes = append(notes, "The judge's model refuses a temperature of 0, so its answers may vary.")
	}
	return notes
}
