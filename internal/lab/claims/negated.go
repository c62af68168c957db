package claims

import (
	"slices"

	"ethos/internal/text/claim"
)

// negatedShare is how many in a hundred rows are trained under claim.Negate's wording.
const negatedShare = 12

// longClaims are the sets whose claims have too many clauses to be negated by rule.
var longClaims = []string{ezStance, healthVer, "climate-fever", "economists"}

// negateSome trains on the wording in which a search checks each claim against its negation.
func negateSome(rows []Row) []Row {
	for i, r := range rows {
		if !slices.Contains(longClaims, r.Source) && r.draw("negation", 100) < negatedShare {
			rows[i].Claim, rows[i].Opposites, rows[i].Label = claim.Negate(r.Claim), []string{r.Claim}, r.Label.Opposite()
		}
	}
	return rows
}
