package ethos

import (
	"context"

	"ethos/internal/app"
	"ethos/internal/corpus"
)

// Judge is a language model behind an OpenAI-compatible API, such as Ollama, llama.cpp or vLLM. It is sent claims and
// texts, and an answer counts only if its deciding words are in the text. Nothing is sent anywhere without a Judge.
type Judge struct {
	// URL is the API's base address, with or without /v1, and Model the name that it knows the model by.
	URL, Model string
	// Key is the API key. Where it is empty, the environment's ETHOS_JUDGE_KEY is used, if set.
	Key string
	// Candidates is how many of a search's best texts are sent. No others are shown. 0 is the default, 40.
	Candidates int
	// CallsPerHour caps the calls that a Store's searches make together, and 0 does not. A build has no cap.
	CallsPerHour int
}

// UseJudge has every search of the store ask a language model. Answers are kept in the store, so none is paid for
// twice. A build takes its own, in [BuildOptions].
func (s *Store) UseJudge(j Judge) error { return s.app.UseJudge(app.JudgeRequest(j)) }

// Classify is the package's [Classify] with the language model in place of a local one. It keeps no answers.
func (j Judge) Classify(ctx context.Context, texts []Text) ([]Label, error) {
	if j.URL == "" {
		return nil, corpus.ErrInvalid.Errorf("a judge needs the address of its server")
	}
	return classifyWith(ctx, "", j, texts)
}
