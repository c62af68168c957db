package linear

import (
	"cmp"
	"slices"
)

// A key is the hash that names a feature.
type key uint32

// hash is FNV-1a over the parts, with a separator.
func hash(parts ...string) key {
	k := key(2166136261)
	for _, part := range parts {
		k = k.with(part)
	}
	return k
}

func (k key) with(part string) key {
	const prime = 16777619
	for i := range len(part) {
		k = (k ^ key(part[i])) * prime
	}
	return (k ^ 0xff) * prime
}

type feature struct {
	key   key
	value float32
}

// A vector is a text's features.
type vector []feature

func (v *vector) add(value float32, parts ...string) {
	if value != 0 {
		*v = append(*v, feature{hash(parts...), value})
	}
}

// merged leaves one feature a key, with the mean of its values, so that saying
// a thing twice counts no more than saying it once. It reorders v.
func (v vector) merged() vector {
	slices.SortFunc(v, func(a, b feature) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return cmp.Compare(a.value, b.value)
	})
	out := v[:0]
	for i := 0; i < len(v); {
		sum, n := v[i], 1
		for ; i+n < len(v) && v[i+n].key == sum.key; n++ {
			sum.value += v[i+n].value
		}
		out = append(out, feature{sum.key, sum.value / float32(n)})
		i += n
	}
	return out
}

// weights are one logistic model. They are kept as whole numbers of
// 1/weightScale, as in the file, so a model predicts the same once saved.
type weights map[key]int16

const weightScale = 1024

// score is the log odds that the model gives a vector.
func (w weights) score(v vector) float64 {
	sum := 0.0
	for _, f := range v {
		sum += float64(w[f.key]) * float64(f.value)
	}
	return sum / weightScale
}
