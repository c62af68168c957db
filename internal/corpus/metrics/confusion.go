// Package metrics scores predictions against gold labels. A share of nothing is 0.
package metrics

import "ethos/internal/corpus"

// Confusion counts predictions by their gold class, and then by the class predicted.
type Confusion [3][3]int

// Add counts one prediction. The classes are those of corpus.Labels.
func (c *Confusion) Add(gold, predicted corpus.Label) { c[gold.Index()][predicted.Index()]++ }

// Class is the quality of one class.
type Class struct {
	// Rows counts the texts that have this gold label.
	Rows      int     `json:"rows"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
}

// Class scores one class.
func (c *Confusion) Class(class int) Class {
	right, rows, predicted := c[class][class], 0, 0
	for other := range c {
		rows += c[class][other]
		predicted += c[other][class]
	}
	return Class{rows, Share(right, predicted), Share(right, rows), Share(2*right, rows+predicted)}
}

// MacroF1 is the mean F1 of the first so many classes.
func (c *Confusion) MacroF1(classes int) float64 {
	sum := 0.0
	for class := range classes {
		sum += c.Class(class).F1
	}
	return sum / float64(classes)
}

// Share is part divided by whole, or 0.
func Share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
