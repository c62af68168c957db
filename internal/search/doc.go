// Package search answers queries from a store: the arguments on a claim, and a person's stances with the
// reasons for them.
//
// A search has four stages, and the files of each start with its name:
//
//   - interpret turns the query into a claim, and perhaps some people;
//   - retrieve finds the statements or sentences that may answer the claim, each with a score;
//   - judge gives each a side, and drops those that the model is unsure of;
//   - rank filters, orders and counts what is left.
//
// A build has already retrieved and judged the statements on each catalogue topic, so a search for one
// reads those labels from the store and only ranks them.
//
// Words from a work may be a character's. On a sensitive topic they are shown only on the side that their author
// takes by other sources, and never for a user's own claim.
//
// For documents, the candidates are sentences that mention the subject, and reasons that follow one. Headings, lists,
// questions, fragments and boilerplate are dropped. A document gets two places in a column before any gets a third.
package search
