// Package ethos finds who argues for and against a claim, in their own words and with their sources.
//
// A [Store] is one SQLite file, the same that the ethos command uses. Build it from files, then search it:
//
//	store, err := ethos.Create(ctx, "ethos.db")
//	if err != nil {
//		return err
//	}
//	defer store.Close()
//	if _, err := store.Build(ctx, ethos.BuildOptions{Inputs: []string{"quotes.csv"}, Model: ethos.Linear}); err != nil {
//		return err
//	}
//	found, err := store.Search(ctx, ethos.Query{Text: "death penalty", Limit: 10})
//
// [Pro] always means "agrees with the claim", and every result states its claim. A model assigns the sides and can be
// wrong, so show an argument's source and cautions with it.
//
// # Models
//
// The default model is downloaded on first use. [Linear] is built in and works offline. [RegisterModel] adds one of
// your own, and a [Judge] is a language model on a server.
//
// # Errors and logging
//
// A mistake that the caller can mend matches one of this package's Err values under [errors.Is].
//
// Warnings go to the default logger of [log/slog]. Progress is logged at the Info level, but only once the program has
// called [log/slog.SetDefault].
package ethos
