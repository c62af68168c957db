// Package tfidf compares short texts by the terms that they share, each weighted by its rarity among the texts.
package tfidf

import (
	"cmp"
	"math"
	"slices"
)

// IDF is the weight of a term that some of the texts hold.
type IDF func(texts, holders int) float64

// Smooth is scikit-learn's IDF. A term that every text holds still weighs 1.
func Smooth(texts, holders int) float64 { return 1 + math.Log(float64(1+texts)/float64(1+holders)) }

// Plain gives a term that every text holds almost no weight.
func Plain(texts, holders int) float64 { return math.Log(float64(1+texts) / float64(holders)) }

// Vector has length 1, or no terms. It is sorted by term.
type Vector []weighted

type weighted struct {
	term   int
	weight float64
}

// Vectors takes the distinct terms of each text. A sentence seldom repeats a word, so each counts once.
func Vectors(texts [][]string, idf IDF) []Vector {
	ids := map[string]int{}
	var holders []int
	all := make([]Vector, len(texts))
	for i, terms := range texts {
		all[i] = make(Vector, len(terms))
		for k, term := range terms {
			id, known := ids[term]
			if !known {
				id, holders = len(holders), append(holders, 0)
				ids[term] = id
			}
			holders[id]++
			all[i][k].term = id
		}
	}
	for _, v := range all {
		squares := 0.0
		for i, w := range v {
			v[i].weight = idf(len(texts), holders[w.term])
			squares += v[i].weight * v[i].weight
		}
		for i := range v {
			v[i].weight /= math.Sqrt(squares)
		}
		slices.SortFunc(v, func(a, b weighted) int { return cmp.Compare(a.term, b.term) })
	}
	return all
}

// Cosine compares two vectors from one call of Vectors.
func (v Vector) Cosine(other Vector) (sum float64) {
	for len(v) > 0 && len(other) > 0 {
		switch cmp.Compare(v[0].term, other[0].term) {
		case -1:
			v = v[1:]
		case 1:
			other = other[1:]
		default:
			sum += v[0].weight * other[0].weight
			v, other = v[1:], other[1:]
		}
	}
	return sum
}
