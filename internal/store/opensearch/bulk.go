package opensearch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"ethos/internal/sys/retry"
)

const (
	// batchBytes and senders bound the memory of a load, whatever the store's size.
	batchBytes = 2 << 20
	senders    = 2
	// reasonsShown is the most kinds of rejection that an error spells out.
	reasonsShown = 5
)

// record is what is indexed under an id. The id makes it harmless to send twice.
type record struct {
	id     string
	source any
}

// item is a record as its two lines of a bulk request.
type item struct {
	id    string
	lines []byte
}

// load indexes all of some records or fails, and returns how many there were.
// progress is told the count after each batch that was handed to a sender.
func (c *Client) load(ctx context.Context, index string, records iter.Seq2[record, error], progress func(int)) (int, error) {
	sending, sendingCtx := errgroup.WithContext(ctx)
	sending.SetLimit(senders)
	var batch []item
	total, size := 0, 0
	flush := func() {
		full := batch
		sending.Go(func() error { return c.send(sendingCtx, index, full) })
		batch, size = nil, 0
	}
	for r, err := range records {
		var it item
		if err == nil {
			it, err = encode(r)
		}
		if err != nil {
			sending.Go(func() error { return err })
		}
		if err != nil || sendingCtx.Err() != nil {
			batch = nil
			break
		}
		batch, total, size = append(batch, it), total+1, size+len(it.lines)
		if size >= batchBytes {
			flush()
			progress(total)
		}
	}
	if len(batch) > 0 {
		flush()
	}
	if err := sending.Wait(); err != nil {
		return 0, err
	}
	return total, ctx.Err()
}

func encode(r record) (item, error) {
	action, _ := json.Marshal(object{"index": object{"_id": r.id}}) // a string always encodes
	source, err := json.Marshal(r.source)
	return item{r.id, slices.Concat(action, []byte{'\n'}, source, []byte{'\n'})}, err
}

// rejection is an item that the server did not take.
type rejection struct {
	item
	status int
	cause  cause
}

// send repeats the items that a busy server turns away, for as long as it takes
// some. Any other rejection ends the load.
func (c *Client) send(ctx context.Context, index string, batch []item) error {
	for stalled := 0; ; {
		rejected, err := c.post(ctx, index, batch)
		if err != nil || len(rejected) == 0 {
			return err
		}
		stalled++
		if len(rejected) < len(batch) {
			stalled = 1
		}
		final := slices.DeleteFunc(slices.Clone(rejected), func(r rejection) bool { return isTransient(r.status) })
		switch {
		case len(final) > 0:
			return c.report(final, "")
		case stalled == attempts:
			return c.report(rejected, fmt.Sprintf(", %d times over", attempts))
		}
		batch = nil
		for _, r := range rejected {
			batch = append(batch, r.item)
		}
		if err := retry.Sleep(ctx, c.retry.First<<(stalled-1)); err != nil {
			return err
		}
	}
}

// post makes one bulk request, or several where the server finds that too large.
func (c *Client) post(ctx context.Context, index string, batch []item) (rejected []rejection, err error) {
	var body lines
	for _, it := range batch {
		body = append(body, it.lines...)
	}
	var reply struct {
		Items []struct {
			Index struct {
				Status int
				Error  *cause
			}
		}
	}
	err = c.callWithRetries(ctx, http.MethodPost, under(index, "/_bulk?filter_path=items.*.status,items.*.error"), body, &reply)
	if failure, ok := errors.AsType[*Error](err); ok && failure.Status == http.StatusRequestEntityTooLarge {
		if len(batch) == 1 {
			return []rejection{{batch[0], failure.Status, cause{Reason: fmt.Sprintf("%d bytes are more than a request may hold", len(body))}}}, nil
		}
		if rejected, err = c.post(ctx, index, batch[:len(batch)/2]); err != nil {
			return nil, err
		}
		more, err := c.post(ctx, index, batch[len(batch)/2:])
		return append(rejected, more...), err
	}
	if err != nil {
		return nil, err
	}
	if len(reply.Items) != len(batch) {
		return nil, c.failure(http.StatusOK, "was sent %d items and answered for %d", len(batch), len(reply.Items))
	}
	for i, answer := range reply.Items {
		r := rejection{item: batch[i], status: answer.Index.Status}
		if answer.Index.Error != nil {
			r.cause = *answer.Index.Error
		} else if r.status/100 == 2 {
			continue
		}
		rejected = append(rejected, r)
	}
	return rejected, nil
}

// report counts rejections by kind, and gives the first of each with its reason.
func (c *Client) report(rejected []rejection, how string) error {
	kindOf := func(r rejection) string { return fmt.Sprint(r.status, r.cause.Type) }
	counts := map[string]int{}
	var firsts []rejection
	for _, r := range rejected {
		counts[kindOf(r)]++
		if counts[kindOf(r)] == 1 {
			firsts = append(firsts, r)
		}
	}
	var reasons strings.Builder
	for _, r := range firsts[:min(len(firsts), reasonsShown)] {
		fmt.Fprintf(&reasons, "\n  %d with status %d, such as %s: %s", counts[kindOf(r)], r.status, r.id, c.quoted(r.cause.String()))
	}
	if more := len(firsts) - reasonsShown; more > 0 {
		fmt.Fprintf(&reasons, "\n  and others, for %d more reasons", more)
	}
	return c.failure(rejected[0].status, "rejected %d of a batch's items%s:%s", len(rejected), how, reasons.String())
}
