// Package growth holds only benchmarks. They measure how the cost of each parser
// grows from an input of the usual size to one of ten times that, for ordinary
// text and for the shapes that make careless parsers quadratic.
//
//	go test ./internal/lab/bench/growth -bench . -benchtime 1x
package growth
