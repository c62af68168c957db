package search

import (
	"fmt"
	"slices"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/store"
)

const tolls, nearTolls = "Harbour tolls would reduce trade.", "Harbour tolls would pay for new piers."

// voter has declared a side, and commented on it under an id unless that is empty.
func voter(name, id, claim string, side corpus.Label, role corpus.Role) store.PersonData {
	d := resident(name, "", []string{})
	p := store.PositionData{Position: corpus.Position{Declared: corpus.Declared{Claim: claim, Stance: side}, Date: "2021"}}
	if id != "" {
		words := corpus.Words{Text: "Ships can always call elsewhere.", Kind: corpus.Survey, Declared: p.Declared}
		d.Statements = []store.StatementData{{Statement: corpus.Statement{ID: id, Words: words}}}
		p.Comment, p.Commented, p.Statements = words.Text, id, []string{id}
	}
	d.Role, d.Positions = role, []store.PositionData{p}
	return d
}

func splits(panels []Panel) (all []string) {
	for _, p := range panels {
		all = append(all, fmt.Sprint(p.Claim, " ", p.Split(), " ", p.Reversed))
	}
	return all
}

func TestDeclaredPositionsAnswerTheirOwnClaim(t *testing.T) {
	w := newTown(t)
	w.check(w.store.PutPeople(t.Context(), []store.PersonData{
		voter("Dara Yes", "d1", tolls, corpus.Pro, corpus.Researcher),
		voter("Eli No", "e1", tolls, corpus.Con, corpus.Official),
		voter("Gus Unsure", "g1", tolls, corpus.Uncertain, corpus.Researcher),
		voter("Hana Silent", "", tolls, corpus.Pro, corpus.Researcher),
		voter("Ivo Near", "i1", nearTolls, corpus.Pro, corpus.Researcher),
	}))
	ask := func(q Query) *Result { return must(w.Search(t.Context(), q)) }
	sides := func(r *Result) string { return idsOf(r.Pro) + "/" + idsOf(r.Con) }
	for _, query := range []string{tolls, "Would harbour tolls reduce trade"} {
		r := ask(Query{Text: query})
		w.same(sides(r), "d1/e1")
		w.same(splits(r.Panels), []string{tolls + " 2 for, 1 against, 1 uncertain false"})
		w.same(splits(r.NearPanels), []string{nearTolls + " 1 for, 0 against, 0 uncertain false"})
	}

	const reverse = "Harbour tolls would not reduce trade"
	r := ask(Query{Text: reverse})
	w.same(sides(r), "e1/d1")
	w.same(splits(r.Panels), []string{tolls + " 2 for, 1 against, 1 uncertain true"})
	why := must(w.Why(t.Context(), r.Pro[0].ID, Query{Text: reverse}))
	w.same([]any{why.Stance, why.Basis}, []any{corpus.Pro, corpus.BasisDeclared})

	w.same(sides(ask(Query{Text: tolls, Roles: []corpus.Role{corpus.Official}})), "/e1")
	w.same(sides(ask(Query{Text: tolls, Method: graph.Text})), "/")
	r = ask(Query{Text: "Harbour tolls would increase trade"})
	w.same([]any{sides(r), len(r.Panels), len(r.NearPanels)}, []any{"/", 0, 2})
}

func TestExpertiseInTheSubjectComesFirst(t *testing.T) {
	w := newTown(t)
	speaker := func(name, id, credential string, role corpus.Role, score float64) store.PersonData {
		d := resident(name, "", []string{},
			said(id+"1", "minimum wage", "2020", corpus.Testimony, score, name+" on pay."),
			said(id+"2", "vaccination", "2020", corpus.Testimony, score, name+" on jabs."))
		for i := range d.Statements {
			d.Statements[i].Credential, d.Statements[i].Role = credential, role
		}
		return d
	}
	w.check(w.store.PutPeople(t.Context(), []store.PersonData{
		speaker("Sam Senator", "s", "Senator, Committee on Finance", corpus.Politician, -0.99),
		speaker("Eve Economist", "e", "Professor of Economics, Tarn University", corpus.Researcher, -0.9),
		speaker("Pia Physician", "p", "Tarn School of Medicine", corpus.Researcher, -0.8),
	}))
	wage := w.wage(Query{}).Con
	w.same(idsOf(wage), "e1 s1 c2 p1")
	w.same(wage[0].Reason, "economics (“economics” in the credential)")
	w.same(idsOf(must(w.Search(t.Context(), Query{Text: "vaccination"})).Con), "p2 s2 e2")
}

func TestAnyClaimFindsItsFields(t *testing.T) {
	v := must(newTown(t).view(t.Context()))
	for claim, want := range map[string]string{
		"Should the biggest banks be broken up?": "economics", "Do statins help healthy patients?": "medicine",
	} {
		r := must(v.interpret(t.Context(), Query{Text: claim}, false))
		if all := v.subjectOf(r.Topic).disciplines; len(all) != 1 || all[0].name != want {
			t.Errorf("%q is in %v, want %s", claim, all, want)
		}
	}
	for _, d := range disciplines() {
		if slices.Contains(d.about, "") || slices.Contains(d.posts, "") {
			t.Errorf("%s lacks its words in expertise.yaml, or one is a stop word", d.name)
		}
	}
}
