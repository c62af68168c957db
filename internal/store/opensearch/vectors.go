package opensearch

import (
	"context"
	"maps"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

// embedded is a text's binary code as four numbers. A script compares them exactly as the store does, so the server
// needs no plug-in for vectors. It is left out of a record that has no code.
type embedded struct {
	Embedder string `json:"embedder"`
	Code0    int64  `json:"code0"`
	Code1    int64  `json:"code1"`
	Code2    int64  `json:"code2"`
	Code3    int64  `json:"code3"`
}

func embeddedAs(embedder string, c corpus.Code) *embedded {
	return &embedded{embedder, int64(c[0]), int64(c[1]), int64(c[2]), int64(c[3])}
}

// withCode adds the mapping of embedded to some fields.
func withCode(fields object) object {
	word := object{"type": "long", "index": false}
	maps.Copy(fields, object{"embedder": keyword, "code0": word, "code1": word, "code2": word, "code3": word})
	return fields
}

// nearTo scores a record by the bits that its code shares with a probe's. path leads to the fields of embedded.
func nearTo(p corpus.Probe, path string, filters []object) object {
	source := "256"
	for _, field := range []string{"code0", "code1", "code2", "code3"} {
		source += " - Long.bitCount(doc['" + path + field + "'].value ^ (long) params." + field + ")"
	}
	return object{"script_score": object{
		"query":  narrowed(term(path+"embedder", p.Embedder), filters),
		"script": object{"source": source, "params": embeddedAs(p.Embedder, p.Code)},
	}}
}

// NearestStatements lists the statements whose codes are nearest to a probe's, in the store's own order.
func (p *Published) NearestStatements(
	ctx context.Context, probe corpus.Probe, f store.Filter, limit int,
) ([]corpus.Statement, error) {
	filters, some, err := p.ofStatements(ctx, f)
	if !some || err != nil {
		return nil, err
	}
	// An index that was published before there were vectors has no such field.
	byCode := object{"code0": object{"order": "asc", "unmapped_type": "long"}}
	request := object{"query": nearTo(probe, "", filters), "sort": []object{{"_score": "desc"}, byCode, {"id": "asc"}}}
	return p.statements(ctx, request, f, limit)
}

// NearestPassages lists the passages whose codes are nearest to a probe's. They are all in the documents with the
// nearest best passage, so the server finds those, and the store picks the passages.
func (p *Published) NearestPassages(
	ctx context.Context, probe corpus.Probe, f store.Filter, limit int,
) ([]corpus.Passage, error) {
	best := object{"nested": object{"path": "passages", "score_mode": "max", "query": nearTo(probe, "passages.", nil)}}
	request := object{"query": narrowed(best, dated(f)), "sort": []object{{"_score": "desc"}, {"id": "asc"}}}
	var digests []string
	// Twice as many are taken, so that the store decides between those at the same distance.
	err := p.pages(ctx, documents, request, 2*limit, func(hits []hit) (bool, error) {
		for _, h := range hits {
			digest, _, _ := strings.Cut(h.ID, "-")
			digests = append(digests, digest)
		}
		return true, nil
	})
	if err != nil {
		return nil, err
	}
	return p.store.NearestPassagesAmong(ctx, digests, probe, f, limit)
}

// NearestStatements lists the store's statements whose codes are nearest to a probe's.
func (c *Crawl) NearestStatements(
	ctx context.Context, probe corpus.Probe, f store.Filter, limit int,
) ([]corpus.Statement, error) {
	return c.store.NearestStatements(ctx, probe, f, limit)
}

// NearestPassages finds nothing, since an index of the user's own has no codes.
func (*Crawl) NearestPassages(context.Context, corpus.Probe, store.Filter, int) ([]corpus.Passage, error) {
	return nil, nil
}
