package judge

import (
	"sync"
	"time"

	"ethos/internal/corpus"
)

// ErrCapped says that some texts were not sent, since the hour's calls are used up.
var ErrCapped = corpus.ErrBusy.Errorf("the cap on calls to the judge is reached for this hour")

// hourlyCap allows at most limit calls in any hour. A limit of 0 allows all.
type hourlyCap struct {
	limit int

	mu sync.Mutex
	// calls are the times of the last hour's calls, oldest first.
	calls []time.Time
}

// take counts a call, and reports false if it may not be made.
func (c *hourlyCap) take() bool {
	if c.limit == 0 {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.calls) > 0 && time.Since(c.calls[0]) >= time.Hour {
		c.calls = c.calls[1:]
	}
	if len(c.calls) == c.limit {
		return false
	}
	c.calls = append(c.calls, time.Now())
	return true
}
