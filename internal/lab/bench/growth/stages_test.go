//go:build unix

package growth

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/build/mine"
	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
	"ethos/internal/lab/vectors"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/sameside"
	"ethos/internal/model/transformer"
	"ethos/internal/nn/tokenizer"
	"ethos/internal/source"
	"ethos/internal/source/formats"
	"ethos/internal/text"
	"ethos/internal/text/passage"
	"ethos/internal/text/quotes"
	"ethos/internal/text/topic"
)

func page(site, title, lead string, plain bool) func(*testing.B, string) {
	return func(_ *testing.B, s string) {
		mine.Page(corpus.Page{Site: site, Title: title, Wikitext: lead + s, Plain: plain}, topic.Builtin())
	}
}

const biography = "Ada Okafor (born 1950) is a judge. She is known for her rulings.\n\n"

func BenchmarkBiography(b *testing.B) {
	grow(b, slices.Concat(markup, prose), page("", "Ada Okafor", "[[Category:1950 births]]\n"+biography, false))
}

func BenchmarkPlainBiography(b *testing.B) { grow(b, prose, page("", "Ada Okafor", biography, true)) }

func BenchmarkList(b *testing.B) { grow(b, markup, page("", "List of atheists", "", false)) }

func BenchmarkWikiquote(b *testing.B) {
	const site, lead = "https://en.wikiquote.org/wiki/", "'''Ada Okafor''' (born 1950) is a judge.\n[[Category:1950 births]]\n== Quotes ==\n"
	b.Run("person", func(b *testing.B) { grow(b, markup, page(site, "Ada Okafor", lead, false)) })
	b.Run("theme", func(b *testing.B) { grow(b, markup, page(site, "Abortion", "== Quotes ==\n", false)) })
	b.Run("entry", func(b *testing.B) { grow(b, prose, page(site, "Ada Okafor", lead+"* ", false)) })
}

func BenchmarkArticle(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) {
		mine.Shard([]corpus.Item{{Document: &corpus.Document{Text: s}}}, topic.Builtin())
	})
}

func BenchmarkPost(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) {
		utterance.Clean(corpus.Utterance{Speaker: corpus.Speaker{Name: "Ada Okafor"}, Words: corpus.Words{Text: s, Kind: corpus.Post}})
	})
}

func BenchmarkSentences(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) { passage.Sentences(s) })
}

func BenchmarkTerms(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) { topic.Builtin().Match(s) })
}

func BenchmarkQuotations(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) { quotes.Records(s, 0) })
}

func BenchmarkModel(b *testing.B) { classify(b, registry.Linear, topic.Builtin().Lookup("abortion")) }

// BenchmarkEncoder and BenchmarkTokens download their models. On a claim of its own,
// the first pass spares the encoder no text.
func BenchmarkEncoder(b *testing.B) {
	classify(b, registry.Default, topic.Phrase("abortion", "Abortion is a private matter"))
}

func BenchmarkTokens(b *testing.B) {
	for kind, base := range map[string]string{"byte-level": transformer.DefaultBase, "WordPiece": vectors.Default} {
		name, revision, _ := strings.Cut(base, "@")
		dir, err := transformer.FetchBase(b.Context(), name, revision)
		if err != nil {
			b.Fatal(err)
		}
		tokens, err := tokenizer.Load(dir)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(kind, func(b *testing.B) { grow(b, prose, func(_ *testing.B, s string) { tokens.Encode(s) }) })
	}
}

// A byte of the input stands for a pair.
func BenchmarkPaths(b *testing.B) {
	for name, arguments := range map[string]func(pairs int) int{
		"ten pairs an argument": func(pairs int) int { return pairs / 5 },
		"all pairs":             func(pairs int) int { return int(math.Sqrt(2 * float64(pairs))) },
	} {
		grow(b, []shape{{name, "‹.›"}}, func(_ *testing.B, s string) {
			random, n := rand.New(rand.NewPCG(1, 1)), arguments(len(s))
			edges := make([]sameside.Edge, len(s))
			for i := range edges {
				edges[i] = sameside.Edge{A: word(random.IntN(n)), B: word(random.IntN(n)), Score: random.Float64()}
			}
			sameside.Decide(edges, sameside.Paths{Length: 4})
		})
	}
}

func classify(b *testing.B, name string, t *topic.Topic) {
	classifier, err := registry.Open(b.Context(), name)
	if err != nil {
		b.Fatal(err)
	}
	grow(b, prose, func(b *testing.B, s string) {
		if _, err := classifier.Predict(b.Context(), model.Evidence, []model.Input{{Topic: t, Person: "Ada Okafor", Text: s}}); err != nil {
			b.Fatal(err)
		}
	})
}

func BenchmarkCopies(b *testing.B) {
	grow(b, prose, func(_ *testing.B, s string) { text.NearDuplicates([]string{s, s + " And more."}) })
}

func BenchmarkFile(b *testing.B) {
	path := filepath.Join(b.TempDir(), "input")
	grow(b, files, func(b *testing.B, s string) {
		if err := os.WriteFile(path, []byte(s), 0o600); err != nil {
			b.Fatal(err)
		}
		// Many of the shapes are refused, which has to be as quick.
		_ = source.Read(b.Context(), path, formats.All(), source.Options{}, func(_, _ string, it corpus.Item) error {
			mine.Shard([]corpus.Item{it}, topic.Builtin())
			return nil
		})
	})
}
