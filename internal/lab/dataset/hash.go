package dataset

import (
	"crypto/sha256"
	"encoding/binary"
)

// Bucket puts a key in one of n buckets, from 0 to n-1. The hash is fixed, so the bucket is the same in every run.
func Bucket(key string, n int) int {
	sum := sha256.Sum256([]byte(key))
	return int(binary.BigEndian.Uint64(sum[:]) % uint64(n))
}

// hashedSplit splits a set that has no usable splits of its own, 7:1:2, by a key that related items share. Case and
// punctuation do not count.
func hashedSplit(key string) string {
	switch Bucket(textKey(key), 10) {
	case 0, 1:
		return Test
	case 2:
		return Dev
	}
	return Train
}

// TextKey is the same for two copies of a text whatever their case, punctuation and tokenising.
func TextKey(s string) string { return textKey(s) }
