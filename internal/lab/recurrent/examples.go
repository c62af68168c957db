package recurrent

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/tensor"
	"ethos/internal/sys/progress"
)

// example is a sample as rows of its set's tables.
type example struct {
	text, other []int
	// topic is the words of the topic's name or, for bilstm-kg, its entities.
	topic []int
	// labels are outputs: one for the text, or one for each word.
	labels []int
}

type exampleSet struct {
	examples        []example
	words, entities tensor.Matrix
}

func (s exampleSet) with(examples []example) exampleSet {
	s.examples = examples
	return s
}

func (s exampleSet) column(of func(example) []int) [][]int {
	column := make([][]int, len(s.examples))
	for i, e := range s.examples {
		column[i] = of(e)
	}
	return column
}

// answers counts the labels, over which the loss is a mean.
func (s exampleSet) answers() int {
	count := 0
	for _, e := range s.examples {
		count += len(e.labels)
	}
	return count
}

// read turns samples into examples without labels. It also lists their distinct words.
func (l *Learner) read(ctx context.Context, samples []model.Input) (exampleSet, []string, error) {
	var vocabulary []string
	rows, topics := map[string]int{}, map[string][]int{}
	number := func(text string) (numbers []int) {
		for _, word := range l.words(text) {
			row, seen := rows[word]
			if !seen {
				row, vocabulary = len(rows), append(vocabulary, word)
				rows[word] = row
			}
			numbers = append(numbers, row)
		}
		return numbers
	}
	set := exampleSet{examples: make([]example, len(samples))}
	link := number
	if l.graph != nil {
		set.entities = tensor.New(0, l.graph.Size)
		link = func(name string) []int { return l.link(name, &set.entities) }
	}
	for i, s := range samples {
		set.examples[i] = example{text: number(s.Text), other: number(s.Other)}
		if s.Topic == nil || l.options.Network != BiCLSTM && l.options.Network != BiLSTMKG {
			continue
		}
		name := cmp.Or(s.Topic.Name, s.Topic.Claim)
		if _, seen := topics[name]; !seen {
			topics[name] = link(name)
		}
		set.examples[i].topic = topics[name]
	}
	var err error
	set.words, err = l.vectors.Lookup(ctx, vocabulary)
	return set, vocabulary, err
}

func (l *Learner) words(text string) []string {
	var words []string
	for _, at := range model.Words(text) {
		word := text[at.Start:at.End]
		if !l.options.LettersOnly || strings.ContainsFunc(word, unicode.IsLetter) {
			words = append(words, strings.ToLower(word))
		}
	}
	if l.task == model.Spans {
		return words
	}
	return words[:min(len(words), l.options.MaxWords)]
}

// link adds the vectors of a topic's entities to a table, and gives their rows.
func (l *Learner) link(topic string, table *tensor.Matrix) (rows []int) {
	for _, entity := range l.graph.Link(topic) {
		rows = append(rows, table.Rows)
		table.Rows, table.Data = table.Rows+1, append(table.Data, make([]float32, table.Cols)...)
		// An entity has length 1, too faint for a layer's first weights.
		tensor.Axpy(table.Row(table.Rows-1), entity.Vector, entityGain)
	}
	if rows == nil {
		progress.Logf("the graph has no entity for the topic %q, so its texts are read without one", topic)
	}
	return rows
}

const entityGain = 4

// goldLabels gives a sample's label, or those of its words.
func (l *Learner) goldLabels(s model.Sample) (labels []corpus.Label) {
	if l.task != model.Spans {
		return []corpus.Label{s.Label}
	}
	for _, word := range s.Tagged() {
		labels = append(labels, word.Label)
	}
	return labels
}

// trainedLabels lists the labels that samples have, in a fixed order.
func (l *Learner) trainedLabels(samples []model.Sample) ([]corpus.Label, error) {
	var trainedLabels []corpus.Label
	for i, s := range samples {
		for _, label := range l.goldLabels(s) {
			if !slices.Contains(corpus.Labels[:], label) {
				return nil, fmt.Errorf("sample %d has the label %q; use pro, con or none", i+1, label)
			}
			if !slices.Contains(trainedLabels, label) {
				trainedLabels = append(trainedLabels, label)
			}
		}
	}
	slices.Sort(trainedLabels)
	return trainedLabels, nil
}

// labelled gives the examples with their samples' labels. It leaves out those
// with no label, or with one that is not in the training set.
func (l *Learner) labelled(examples []example, samples []model.Sample) (kept []example) {
	for i, e := range examples {
		for _, label := range l.goldLabels(samples[i]) {
			e.labels = append(e.labels, slices.Index(l.labels, label))
		}
		if e.labels != nil && !slices.Contains(e.labels, -1) {
			kept = append(kept, e)
		}
	}
	return kept
}
