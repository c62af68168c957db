package table

import (
	"fmt"

	"ethos/internal/corpus"
)

// The most rows, and bytes of text, that wait for later dates to show their order.
const (
	maxWaitingRows  = 50_000
	maxWaitingBytes = 64 << 20
)

// dater gives utterances their dates. From the first date like 01/02/2024 it
// holds rows back, in order, so that the rest of the column can show whether
// the day or the month comes first.
type dater struct {
	emit func(corpus.Item) error
	// order is the user's: "dmy", "mdy" or "".
	order string
	// sawDMY and sawMDY say that some date could be read in that order only.
	sawDMY, sawMDY bool
	waiting        []dated
	waitingBytes   int
}

type dated struct {
	record
	parsed date
}

func (d *dater) put(rec record) error {
	next := dated{record: rec}
	if rec.date != "" {
		var err error
		if next.parsed, err = parseDate(rec.date); err != nil {
			next.Item = corpus.Item{Line: rec.Line, Bad: err}
		}
	}
	dmy, mdy := next.parsed.dmy, next.parsed.mdy
	d.sawDMY = d.sawDMY || dmy != "" && mdy == ""
	d.sawMDY = d.sawMDY || mdy != "" && dmy == ""
	ambiguous := dmy != "" && mdy != "" && dmy != mdy && d.order == ""
	if len(d.waiting) == 0 && !ambiguous {
		return d.emit(d.settle(next))
	}
	d.waiting = append(d.waiting, next)
	if next.Utterance != nil {
		d.waitingBytes += len(next.Utterance.Text)
	}
	if len(d.waiting) >= maxWaitingRows || d.waitingBytes >= maxWaitingBytes {
		return d.flush()
	}
	return nil
}

// flush emits the waiting rows by what the column has shown so far.
func (d *dater) flush() error {
	waiting := d.waiting
	d.waiting, d.waitingBytes = nil, 0
	for _, next := range waiting {
		if err := d.emit(d.settle(next)); err != nil {
			return err
		}
	}
	return nil
}

func (d *dater) settle(next dated) corpus.Item {
	if next.Utterance == nil && next.Listing == nil || next.parsed == (date{}) {
		return next.Item
	}
	day, err := d.choose(next.parsed)
	if err != nil {
		return corpus.Item{Line: next.Line, Bad: fmt.Errorf("the date %.40q %w", next.date, err)}
	}
	if next.Listing != nil {
		next.Listing.Date = day
	} else {
		next.Utterance.Date = day
	}
	return next.Item
}

func (d *dater) choose(parsed date) (string, error) {
	dmy, mdy := parsed.dmy, parsed.mdy
	switch {
	case d.order == "dmy" && dmy == "", d.order == "mdy" && mdy == "":
		return "", fmt.Errorf("does not fit --date-order %s", d.order)
	case d.order == "dmy", dmy == mdy, mdy == "":
		return dmy, nil
	case d.order == "mdy", dmy == "":
		return mdy, nil
	case d.sawDMY && d.sawMDY:
		return "", fmt.Errorf("could be %s or %s, and its column has both orders: write dates as 2020-03-25, or pass --date-order dmy or mdy", dmy, mdy)
	case d.sawDMY:
		return dmy, nil
	case d.sawMDY:
		return mdy, nil
	}
	return "", fmt.Errorf("could be %s or %s: pass --date-order dmy or --date-order mdy", dmy, mdy)
}
