package keypoint

import (
	"context"
	"slices"

	"ethos/internal/model/embed"
	"ethos/internal/text/tfidf"
	"ethos/internal/text/topic"
)

// Embedder turns texts into unit vectors. A text's does not depend on the others.
type Embedder interface {
	Embed(ctx context.Context, texts []string) ([]embed.Vector, error)
}

// Measure says how alike the reasons of two sentences are. The zero value is
// TF-IDF alone, which needs no download.
type Measure struct{ Embedder Embedder }

// These were chosen on the train and dev splits of IBM's KPA 2021.
const (
	// wordShare is the weight of TF-IDF beside the embeddings.
	wordShare = 0.4
	// runnerUpWeight is how much of the second-best key point's similarity counts against a match.
	runnerUpWeight = 0.75
	// The thresholds are the least, in steps of 0.05, from which three in four
	// pairs of dev arguments have a key point in common.
	embeddingThreshold, wordThreshold = 0.3, 0.2
)

// fewTexts is the number of texts at which their mean gets half its full weight as an estimate of the topic.
// The mean of only a few texts may be a reason that they share, which must not be removed.
const fewTexts = 30

// Name is what the measure is called in tables.
func (m Measure) Name() string {
	if m.Embedder == nil {
		return "TF-IDF"
	}
	return "embeddings and TF-IDF"
}

// Threshold is the similarity from which two sentences give the same reason.
func (m Measure) Threshold() float32 {
	if m.Embedder == nil {
		return wordThreshold
	}
	return embeddingThreshold
}

// Space holds some texts on one topic, with what all of them share taken out.
type Space struct {
	bags    []tfidf.Vector
	vectors []embed.Vector
}

// Place puts texts into a space, where they are known by their index.
func (m Measure) Place(ctx context.Context, t *topic.Topic, texts []string) (*Space, error) {
	s := &Space{bags: bags(t, texts)}
	if m.Embedder == nil || len(texts) == 0 {
		return s, nil
	}
	read := []string{t.Claim}
	for _, text := range texts {
		read = append(read, plain(text))
	}
	vectors, err := m.Embedder.Embed(ctx, read)
	if err != nil {
		return nil, err
	}
	s.vectors = vectors[1:]
	mean := make(embed.Vector, len(vectors[0]))
	for _, v := range s.vectors {
		mean.Add(1, v)
	}
	shared := vectors[0].Add(float32(len(texts))/float32(len(texts)+fewTexts), mean.Unit()).Unit()
	for _, v := range s.vectors {
		v.Add(-v.Dot(shared), shared).Unit()
	}
	return s, nil
}

// Similarity is a cosine: about 0 for two different reasons, and 1 for a copy.
func (s *Space) Similarity(a, b int) float32 {
	words := float32(s.bags[a].Cosine(s.bags[b]))
	if s.vectors == nil {
		return words
	}
	return wordShare*words + (1-wordShare)*s.vectors[a].Dot(s.vectors[b])
}

// Match returns the index among some key points of the one that a text is most
// like, and a score, which is lower where the text is also similar to another.
func (s *Space) Match(text int, points []int) (best int, score float32) {
	similarity := make([]float32, len(points))
	for i, p := range points {
		similarity[i] = s.Similarity(text, p)
	}
	score = slices.Max(similarity)
	best = slices.Index(similarity, score)
	if others := slices.Delete(similarity, best, best+1); len(others) > 0 {
		score -= runnerUpWeight * slices.Max(others)
	}
	return best, score
}
