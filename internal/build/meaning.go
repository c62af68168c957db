package build

import (
	"context"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model/bundled"
	"ethos/internal/model/embed"
	"ethos/internal/model/registry"
	"ethos/internal/store"
	"ethos/internal/sys/cache"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// embedder is nil for a linear model, which never embeds.
func (b *builder) embedder() store.Embedder {
	if registry.IsLinear(b.settings.Model) {
		return nil
	}
	return embed.Bundled()
}

// withEmbedding adds to a digest of the rules what depends on embeddings, if anything does.
func (b *builder) withEmbedding(rules string) string {
	if e := b.embedder(); e != nil {
		return corpus.Digest(rules, e.ID(), embed.RerankerID, b.byMeaning != nil)
	}
	return rules
}

// A statement with none of a topic's terms is a candidate for it if it passes three tests, the cheapest first.
// About one statement in sixty passes the first two, and so costs a run of the reranker.
const (
	// Its code is within farthestCode bits of the topic's.
	farthestCode = 104
	// The topic is the one that it is most similar to, by leastSimilarity or more.
	leastSimilarity = 0.5
	// The reranker finds that it answers both the topic's name and its claim.
	leastForName, leastForClaim = 1, -2
)

// topicFinder finds the catalogue topic that a statement is on by its meaning.
type topicFinder struct {
	store    *store.Store
	topics   []embeddedTopic
	reranker func(context.Context) (*embed.Reranker, error)
}

type embeddedTopic struct {
	*topic.Topic
	meaning *embed.Sum
	code    corpus.Code
}

// newTopicFinder is nil unless the model is a bundled encoder, since any other may have to build offline.
func newTopicFinder(s *store.Store, model string, topics *topic.Catalogue) *topicFinder {
	if _, isBundled := bundled.Folder(model); !isBundled {
		return nil
	}
	f := &topicFinder{store: s, reranker: cache.Lazy(embed.OpenReranker)}
	for _, t := range topics.Topics() {
		meaning := embed.Bundled().Embed("", embed.Describe(t))
		f.topics = append(f.topics, embeddedTopic{t, meaning, meaning.Code()})
	}
	return f
}

// nearest is the topic that a text is most similar to, or nil.
func (f *topicFinder) nearest(words string) (best *topic.Topic) {
	meaning := embed.Bundled().Embed("", words)
	code, least := meaning.Code(), leastSimilarity
	for i := range f.topics {
		t := &f.topics[i]
		if code.Distance(&t.code) > farthestCode {
			continue
		}
		if similarity := meaning.Cosine(t.meaning); similarity > least {
			best, least = t.Topic, similarity
		}
	}
	return best
}

// addMentions gives statements a mention of the topic that they are on by meaning. A sensitive topic needs its
// own terms, since a faith must not be put to somebody for words that only resemble it.
func (f *topicFinder) addMentions(ctx context.Context, people []store.PersonData) error {
	near := map[*topic.Topic][]*store.StatementData{}
	for _, p := range people {
		for i := range p.Statements {
			s := &p.Statements[i]
			t := f.nearest(s.Text)
			onTopic := func(m store.Mention) bool { return m.Topic == t.Name }
			if t != nil && !t.Sensitive && !slices.ContainsFunc(s.Mentions, onTopic) {
				near[t] = append(near[t], s)
			}
		}
	}
	for t, statements := range near {
		statements, err := f.answering(ctx, t.Name, statements, leastForName)
		if err == nil {
			statements, err = f.answering(ctx, t.Claim, statements, leastForClaim)
		}
		if err != nil {
			return fmt.Errorf("finding statements on %s by their meaning: %w", t.Name, err)
		}
		for _, s := range statements {
			s.Mentions = append(s.Mentions, store.Mention{Topic: t.Name})
		}
	}
	return nil
}

// answering keeps the statements to which the reranker gives at least some logit for a query.
func (f *topicFinder) answering(
	ctx context.Context, query string, statements []*store.StatementData, least float64,
) (kept []*store.StatementData, err error) {
	if len(statements) == 0 {
		return nil, nil
	}
	texts := make([]string, len(statements))
	for i, s := range statements {
		texts[i] = text.WithoutLinks(s.Text, " ")
	}
	logits, err := f.store.Relevance(ctx, embed.RerankerID, query, texts, func(unknown []string) ([]float64, error) {
		reranker, err := f.reranker(ctx)
		if err != nil {
			return nil, err
		}
		return reranker.Logits(ctx, query, unknown)
	})
	for i, logit := range logits {
		if logit >= least {
			kept = append(kept, statements[i])
		}
	}
	return kept, err
}
