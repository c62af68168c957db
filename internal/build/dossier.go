package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/store"
	"ethos/internal/text/names"
)

// dossiers loads and merges the texts of some people.
func (b *builder) dossiers(ctx context.Context, batch []*holdings) ([]store.Dossier, error) {
	var evidenceIDs, utteranceIDs []int64
	for _, h := range batch {
		evidenceIDs = append(evidenceIDs, h.Evidence...)
		for _, u := range slices.Concat(h.Utterances, h.Withheld) {
			utteranceIDs = append(utteranceIDs, u.ID)
		}
	}
	evidence, err := b.store.RawEvidence(ctx, evidenceIDs)
	if err != nil {
		return nil, err
	}
	utterances, err := b.store.RawUtterances(ctx, utteranceIDs)
	if err != nil {
		return nil, err
	}
	dossiers := make([]store.Dossier, len(batch))
	for i, h := range batch {
		dossiers[i] = store.Dossier{
			Person: *h.Person, Digest: h.digest, Names: nameKeys(h),
			Seeds:      h.Seeds,
			Evidence:   b.sentences(h, evidence),
			Statements: b.statements(h, utterances),
			Blocklist:  h.Blocklist,
			Withheld:   b.withMentions(merge(h.Person, occurrences(h.Person, h.Withheld, utterances))),
		}
	}
	return dossiers, nil
}

func (b *builder) sentences(h *holdings, raw map[int64]corpus.Evidence) []corpus.Evidence {
	var all []corpus.Evidence
	for _, id := range h.Evidence {
		if e := raw[id]; b.topics.Lookup(e.Topic) != nil {
			all = append(all, e)
		}
	}
	slices.SortFunc(all, func(x, y corpus.Evidence) int {
		return cmp.Or(cmp.Compare(x.Topic, y.Topic), cmp.Compare(x.Text, y.Text), cmp.Compare(x.URL, y.URL), cmp.Compare(x.Term, y.Term))
	})
	return slices.CompactFunc(all, func(x, y corpus.Evidence) bool { return x.Topic == y.Topic && x.Text == y.Text })
}

func (b *builder) statements(h *holdings, raw map[int64]*corpus.Utterance) []store.Filed {
	copies := occurrences(h.Person, h.Utterances, raw)
	return b.withMentions(b.capped(merge(h.Person, copies), copies))
}

func occurrences(p *corpus.Person, all []held, raw map[int64]*corpus.Utterance) []occurrence {
	copies := make([]occurrence, len(all))
	for i, held := range all {
		u := held.Listing.Complete(*raw[held.ID])
		id := occurrenceID(u)
		if held.Wikiquote {
			u = settle(u, p)
		}
		if held.Doubt != nil {
			u.Doubt = *held.Doubt
		}
		if held.Disputed {
			u.Cautions = append(u.Cautions, corpus.Disputed)
		}
		copies[i] = occurrence{u, id}
	}
	return copies
}

func (b *builder) withMentions(filed []store.Filed) []store.Filed {
	for i := range filed {
		s := &filed[i]
		for _, match := range b.topics.Match(s.Text) {
			if !slices.ContainsFunc(s.Mentions, func(m store.Mention) bool { return m.Topic == match.Topic.Name }) {
				s.Mentions = append(s.Mentions, store.Mention{Topic: match.Topic.Name})
			}
		}
	}
	return filed
}

// label classifies every evidence sentence and every mention, from the text alone.
func (b *builder) label(ctx context.Context, dossiers []store.Dossier) error {
	var sentences, statements []model.Input
	var evidence []*corpus.Evidence
	var mentions []*store.Mention
	for _, d := range dossiers {
		for i, e := range d.Evidence {
			sentences = append(sentences, model.Input{Topic: b.topics.Lookup(e.Topic), Person: names.Unbracketed(d.Person.Name), Text: e.Text})
			evidence = append(evidence, &d.Evidence[i])
		}
		for _, s := range d.Statements {
			for i, m := range s.Mentions {
				statements = append(statements, model.Input{Topic: b.topics.Lookup(m.Topic), Text: s.Text})
				mentions = append(mentions, &s.Mentions[i])
			}
		}
	}
	predictions, err := b.evidenceModel.Predict(ctx, model.Evidence, sentences)
	if err != nil {
		return err
	}
	for i, p := range predictions {
		evidence[i].Scores = p.Scores
	}
	predictions, err = b.model.Predict(ctx, model.Statement, statements)
	for i, p := range predictions {
		mentions[i].Text = p
	}
	return err
}

// nameKeys are the keys under which a query finds a person.
func nameKeys(h *holdings) map[string]bool {
	p := h.Person
	keys := map[string]bool{}
	words := strings.Fields(names.Key(names.Unbracketed(p.Name)))
	words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains([]string{"jr", "sr", "ii", "iii", "iv"}, w) })
	for i := 1; i < len(words); i++ { // "cortez", "ocasio cortez"
		keys[strings.Join(words[i:], " ")] = false
	}
	// A redirect may come from a book or a deed, so like a surname it counts only
	// where a person is asked for.
	for _, title := range h.Redirects {
		if key := names.Key(title); key != "" {
			keys[key] = false
		}
	}
	for _, name := range slices.Concat([]string{p.Name, names.Unbracketed(p.Name), p.Wikidata}, p.Aliases, p.OtherTitles) {
		if key := names.Key(name); key != "" {
			keys[key] = true
		}
	}
	return keys
}
