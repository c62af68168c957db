package passage

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/weblink"
)

// Document is a document's own text, cut and ready for the index. It reports false where there is none.
func Document(d corpus.Document, stemmer *Stemmer) (corpus.MinedDocument, bool) {
	body := text.MendEncoding(d.Text)
	kept := corpus.MinedDocument{
		Origin:   corpus.Origin{Title: text.MendEncoding(d.Title), Source: d.Source, Date: d.Date},
		Passages: Cut(body),
	}
	if len(kept.Passages) == 0 {
		return kept, false
	}
	kept.URL = weblink.Checked(d.URL)
	wording := sha256.Sum256([]byte(text.Normalise(body)))
	kept.Wording = hex.EncodeToString(wording[:12])
	for _, p := range kept.Passages {
		kept.Stems = append(kept.Stems, strings.Join(stemmer.Stems(p), " "))
	}
	return kept, true
}
