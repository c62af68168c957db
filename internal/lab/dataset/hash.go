package dataset

import "ethos/internal/model"

// hashedSplit splits a set that has no usable splits of its own, 7:1:2, by a key that related items share. Case and
// punctuation do not count.
func hashedSplit(key string) string {
	switch model.Fold(TextKey(key), 10) {
	case 0, 1:
		return Test
	case 2:
		return Dev
	}
	return Train
}
