package store

import (
	"context"

	"ethos/internal/corpus"
)

// Judge is the language model that a build asked. Its address is not kept, so the store alone can never reach it.
type Judge struct {
	Model string `json:"model"`
	// Prompt is the version of the prompt that it answered.
	Prompt int `json:"prompt"`
}

// Judgements returns those of a language model's answers that are kept. Keys are digests.
func (s *Store) Judgements(ctx context.Context, keys []string) (map[string]corpus.Judgement, error) {
	return recallRecords[corpus.Judgement](ctx, s, "judgements", keys)
}

// PutJudgement keeps one answer. It waits for a build's transaction to end, since the answer cost a call.
func (s *Store) PutJudgement(ctx context.Context, key string, j corpus.Judgement) error {
	return s.writeKeepingRevision(ctx, func(w *writer) {
		w.exec(`REPLACE INTO judgements VALUES (unhex(?), ?)`, key, toJSON(j))
	})
}

func judgedColumn(j corpus.Judgement) string {
	if !j.Given() {
		return ""
	}
	return toJSON(j)
}
