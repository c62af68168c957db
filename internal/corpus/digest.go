package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Digest is a short hash of the JSON of some plain values. Stores keep digests to know what is up to date, so a
// struct that is hashed names each field in a tag, and the names never change.
func Digest(values ...any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(values); err != nil {
		panic(err) // plain values always encode
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}
