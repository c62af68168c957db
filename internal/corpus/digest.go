package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Digest is a short name for the content of some plain values.
func Digest(values ...any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(values); err != nil {
		panic(err) // plain values always encode
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}
