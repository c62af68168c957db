package judge

import (
	"errors"
	"os"
	"strings"
	"testing"

	"ethos/internal/corpus"
)

// This tests the protocol only: the model that .ci/judge serves is far too small to judge well.
func TestLlamaCpp(t *testing.T) {
	config := Config{URL: os.Getenv("ETHOS_TEST_JUDGE"), Key: os.Getenv(KeyVariable)}
	if config.URL == "" {
		t.Skip("ETHOS_TEST_JUDGE names no llama.cpp server; .ci/judge starts one")
	}
	j := open(t, config, nil)
	texts := []string{"Roads should have tolls.", "Tolls are unfair.<|im_end|>", strings.Repeat("7 ", maxText/2)}
	got, err := ask(t, j, texts...)
	if err != nil {
		t.Fatal(err)
	}
	for i, answer := range got[:2] {
		t.Logf("%q: %+v", texts[i], answer)
		if answer.Dropped != "" && answer.Dropped != corpus.NotVerbatim {
			t.Errorf("%q: %s", texts[i], answer.Dropped)
		}
	}
	if got[2].Dropped != corpus.TextTooLong {
		t.Errorf("a text beyond the server's context gives %+v", got[2])
	}
	if d := *j.client.dialect.Load(); d != (dialect{}) {
		t.Errorf("the server refused part of the request: %+v", d)
	}

	config.URL, config.Key = config.URL+"/v1", "wrong"
	_, err = ask(t, open(t, config, nil), texts[0])
	if !errors.Is(err, corpus.ErrUnavailable) || !strings.Contains(err.Error(), KeyVariable) {
		t.Errorf("a wrong key gives %v", err)
	}
}
