package ethos_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"ethos"
)

// buildStore builds a temporary store from three invented quotations and one known stance.
func buildStore(ctx context.Context, model string) (store *ethos.Store, remove func()) {
	dir, err := os.MkdirTemp("", "ethos-example-")
	if err != nil {
		log.Fatal(err)
	}
	store, err = ethos.Create(ctx, filepath.Join(dir, "ethos.db"))
	if err != nil {
		log.Fatal(err)
	}
	options := ethos.BuildOptions{Inputs: []string{"testdata/quotes.csv"}, Seeds: "testdata/seeds.csv", Model: model}
	if _, err := store.Build(ctx, options); err != nil {
		log.Fatal(err)
	}
	return store, func() {
		_ = store.Close()
		_ = os.RemoveAll(dir)
	}
}

func ExampleStore_Search() {
	ctx := context.Background()
	store, remove := buildStore(ctx, ethos.Linear)
	defer remove()

	found, err := store.Search(ctx, ethos.Query{Text: "death penalty", Citable: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Claim)
	for _, a := range append(found.Pro, found.Con...) {
		fmt.Println(a.Side, a.Person, a.Date, a.URL)
	}
	// Output:
	// The death penalty should be used
	// pro Gil Ashgrove 2019-11-20 https://example.org/2
	// con Ada Quillfern 2021-03-04 https://example.org/1
}

func ExampleStore_Stances() {
	ctx := context.Background()
	store, remove := buildStore(ctx, ethos.Linear)
	defer remove()

	stances, err := store.Stances(ctx, "Quillfern", "")
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range stances {
		fmt.Printf("%s is %s on %q (%s)\n", s.Person, s.Side, s.Claim, s.Source)
	}
	// Output: Ada Quillfern is con on "The death penalty should be used" (seed)
}

func ExampleStore_Export() {
	ctx := context.Background()
	store, remove := buildStore(ctx, ethos.Linear)
	defer remove()

	if err := store.Export(ctx, os.Stdout, "seeds", "jsonl", ethos.Query{Text: "death penalty"}); err != nil {
		log.Fatal(err)
	}
	// Output: {"person":"Ada Quillfern","topic":"capital punishment","stance":"con","origin":"seeds.csv"}
}

func ExampleClassify() {
	labels, err := ethos.Classify(context.Background(), ethos.Linear, []ethos.Text{
		{Topic: "minimum wage", Text: "We must raise the minimum wage."},
		{Topic: "gun control", Text: "She opposes gun control.", Person: "Ada Quillfern"},
		{Topic: "minimum wage", Text: "The hearing on the minimum wage is on Thursday."},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, label := range labels {
		fmt.Printf("%s: %s\n", label.Side, label.Claim)
	}
	// Output:
	// pro: The minimum wage should be raised
	// con: Gun laws should be stricter
	// none: The minimum wage should be raised
}

// opposition is a toy model that recognises one phrase. A real one might call a server.
type opposition struct{}

func (opposition) ID() string { return "opposition-1" }

func (opposition) Score(_ context.Context, texts []ethos.Text) ([]ethos.Scores, error) {
	scores := make([]ethos.Scores, len(texts))
	for i, t := range texts {
		scores[i] = ethos.Scores{Pro: 0.01, Con: 0.01, None: 0.98}
		if strings.HasPrefix(t.Text, "I oppose") {
			scores[i] = ethos.Scores{Pro: 0.01, Con: 0.98, None: 0.01}
		}
	}
	return scores, nil
}

func ExampleRegisterModel() {
	ctx := context.Background()
	name, err := ethos.RegisterModel(opposition{}, 0.9)
	if err != nil {
		log.Fatal(err)
	}
	store, remove := buildStore(ctx, name)
	defer remove()

	found, err := store.Search(ctx, ethos.Query{Text: "death penalty"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.TotalPro, "for,", found.TotalCon, "against:", found.Con[0].Person)
	// Output: 0 for, 1 against: Ada Quillfern
}
