package recurrent

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ethos/internal/lab/transe"
	"ethos/internal/model"
)

// The networks.
const (
	CNN      = "cnn"
	LSTM     = "lstm"
	GRU      = "gru"
	BiLSTM   = "bilstm"
	RCNN     = "rcnn"
	BiCLSTM  = "biclstm"
	BiLSTMKG = "bilstm-kg"
)

// Networks are the values of Options.Network.
var Networks = []string{CNN, LSTM, GRU, BiLSTM, RCNN, BiCLSTM, BiLSTMKG}

// Options describe a network and its training. The zero value is a BiLSTM.
type Options struct {
	Network string `json:"network,omitempty" yaml:"network"`
	// Vectors is a fastText or GloVe file, or an encoder's name or folder.
	Vectors string `json:"vectors,omitempty" yaml:"vectors"`
	// Hidden counts the units of each direction, or the CNN's filters.
	Hidden int `json:"hidden,omitempty" yaml:"hidden"`
	// Dropout is the share of the word vectors and of the features that training
	// drops. It is a pointer because 0 is a setting.
	Dropout *float64 `json:"dropout,omitempty" yaml:"dropout"`
	// CRF puts a conditional random field over the words' scores, for spans.
	CRF bool `json:"crf,omitempty" yaml:"crf"`

	// MaxWords is where a text is cut. The spans task reads every word.
	MaxWords int `json:"max_words,omitempty" yaml:"max_words"`
	// LettersOnly leaves out numbers and punctuation, as the thesis does.
	LettersOnly bool `json:"letters_only,omitempty" yaml:"letters_only"`

	// Epochs is the most passes over the samples. By default a small set gets more.
	Epochs int `json:"epochs,omitempty" yaml:"epochs"`
	// Patience is how many epochs without a lower loss on the check set end training.
	Patience  int     `json:"patience,omitempty" yaml:"patience"`
	Rate      float64 `json:"rate,omitempty" yaml:"rate"`
	BatchSize int     `json:"batch_size,omitempty" yaml:"batch_size"`
	Seed      uint64  `json:"seed,omitempty" yaml:"seed"`

	// Graph is bilstm-kg's knowledge graph: an N-Triples file or WordNet's folder.
	Graph       string `json:"graph,omitempty" yaml:"graph"`
	GraphSize   int    `json:"graph_size,omitempty" yaml:"graph_size"`
	GraphEpochs int    `json:"graph_epochs,omitempty" yaml:"graph_epochs"`
}

func (o Options) withDefaults() Options {
	o.Network = cmp.Or(strings.ToLower(o.Network), BiLSTM)
	if o.Network == CNN {
		o.Hidden = cmp.Or(o.Hidden, 128)
	}
	if o.Network == BiLSTMKG {
		o.Graph = cmp.Or(o.Graph, transe.WordNet)
	}
	o.Hidden = cmp.Or(o.Hidden, 64)
	o.Dropout = cmp.Or(o.Dropout, new(0.25))
	o.MaxWords = cmp.Or(o.MaxWords, 70)
	o.Patience = cmp.Or(o.Patience, 3)
	o.Rate = cmp.Or(o.Rate, 0.003)
	o.BatchSize = cmp.Or(o.BatchSize, 64)
	return o
}

func (o Options) check(task model.Task) error {
	switch {
	case !slices.Contains(model.Tasks, task):
		return fmt.Errorf("unknown task %q: use statement, evidence, sentence, spans or pair", task)
	case !slices.Contains(Networks, o.Network):
		return fmt.Errorf("unknown network %q: use one of %s", o.Network, strings.Join(Networks, ", "))
	case o.CRF && task != model.Spans:
		return errors.New("crf is for the spans task; leave it out")
	case o.LettersOnly && task == model.Spans:
		return errors.New("the spans task labels every word and mark; leave out letters_only")
	case o.Network != BiLSTMKG && (o.Graph != "" || o.GraphSize != 0 || o.GraphEpochs != 0):
		return errors.New("graph, graph_size and graph_epochs are for the network bilstm-kg; leave them out")
	case !(*o.Dropout >= 0 && *o.Dropout < 1):
		return fmt.Errorf("dropout is %v; it must be at least 0 and below 1", *o.Dropout)
	case !(o.Rate > 0) || min(o.Hidden, o.MaxWords, o.Epochs, o.Patience, o.BatchSize, o.GraphSize, o.GraphEpochs) < 0:
		return errors.New("hidden, max_words, epochs, patience, rate, batch_size, graph_size and graph_epochs must be positive")
	}
	return nil
}
