// Package text has what all of ethos knows about English text: sentences, words, stems, stop words, whether a text is
// English, and when two texts are copies or retellings of each other.
package text
