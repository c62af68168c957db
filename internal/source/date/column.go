package date

import (
	"fmt"

	"ethos/internal/corpus"
)

// Column settles whether the day or the month comes first in a file's dates.
type Column struct {
	// Order is the user's: "dmy", "mdy" or "".
	Order string
	// sawDMY and sawMDY say that some date could be read in that order only.
	sawDMY, sawMDY bool
}

// Note takes in what one date shows of the order.
func (c *Column) Note(w Written) {
	c.sawDMY = c.sawDMY || w.dmy != "" && w.mdy == ""
	c.sawMDY = c.sawMDY || w.mdy != "" && w.dmy == ""
}

// Read gives a cell's date by what has been noted, and "" where it has none.
func (c *Column) Read(cell string) (string, error) {
	w, err := Parse(cell)
	if err != nil {
		return "", err
	}
	return c.Settle(cell, w)
}

// Settle is Read for a cell that has been parsed.
func (c *Column) Settle(cell string, w Written) (string, error) {
	switch {
	case w.dmy == w.mdy:
		return w.dmy, nil
	case c.Order == "dmy" && w.dmy == "", c.Order == "mdy" && w.mdy == "":
		return "", orderError("the date %.40q does not fit the date order %s", cell, c.Order)
	case c.Order == "dmy", w.mdy == "":
		return w.dmy, nil
	case c.Order == "mdy", w.dmy == "":
		return w.mdy, nil
	case c.sawDMY && c.sawMDY:
		return "", orderError("the date %.40q could be %s or %s, and its column has both orders: "+
			"write dates as 2020-03-25, or give the date order, dmy or mdy", cell, w.dmy, w.mdy)
	case c.sawDMY:
		return w.dmy, nil
	case c.sawMDY:
		return w.mdy, nil
	}
	return "", orderError("the date %.40q could be %s or %s: give the date order, dmy or mdy", cell, w.dmy, w.mdy)
}

func orderError(format string, args ...any) error {
	return corpus.WithField(fmt.Errorf(format, args...), "date-order")
}
