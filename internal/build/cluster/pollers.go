package cluster

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"go.temporal.io/api/enums/v1"

	"ethos/internal/corpus"
	"ethos/internal/sys/retry"
)

// Temporal keeps a task for as long as nobody takes it, so without a look at who
// is polling, a build with no worker would wait in silence.

const (
	pollersEvery   = time.Second
	pollersTimeout = 5 * time.Second
)

// pollers is the server's last list of workers, which all waiting shards share.
type pollers struct {
	mu      sync.Mutex
	taken   time.Time
	workers []member
	err     error
}

// watch returns once a need has gone unmet for too long, or ctx ends.
func (c *Coordinator) watch(ctx context.Context, n need) error {
	for met := time.Now(); ctx.Err() == nil; _ = retry.Sleep(ctx, pollersEvery) {
		brief, err := c.unmet(ctx, n)
		switch {
		case err == nil:
			met = time.Now()
		case time.Since(met) >= c.opts.Wait:
			return fmt.Errorf("%w\nThe same command then goes on from here", err)
		case ctx.Err() == nil:
			c.warnOnce("Waiting up to %v for %s.", c.opts.Wait, brief)
		}
	}
	return ctx.Err()
}

// unmet says what is missing for a need to be met: in brief, and with the remedy.
func (c *Coordinator) unmet(ctx context.Context, n need) (string, error) {
	workers, err := c.workers(ctx)
	if err != nil {
		return "the Temporal server at " + c.Address, c.unreachable(err)
	}
	var sameVersion []member
	for _, w := range workers {
		if w.version != n.version {
			c.warnOnce("The worker %s gets no shards: its version is %s and this build's is %s.", w.name, w.version, n.version)
			continue
		}
		if sameVersion = append(sameVersion, w); !n.metBy(w) {
			c.warnOnce("The worker %s does not classify: its kernels are %s and this build's are %s.", w.name, w.kernels, n.kernels)
		}
	}
	switch {
	case slices.ContainsFunc(workers, n.metBy):
		return "", nil
	case len(sameVersion) > 0:
		err := fmt.Errorf("no worker runs the kernels %s, and others give slightly other scores\n"+
			"Build with the kernels %s, or start workers with ETHOS_KERNELS=%[1]s", n.kernels, sameVersion[0].kernels)
		return "a worker with the kernels " + n.kernels, corpus.WithField(err, "kernels")
	case len(workers) > 0:
		return "a worker of version " + n.version, fmt.Errorf("no worker has this build's version, %s, and others would give other results\n"+
			"Run the same release of ethos-cluster on all machines", n.version)
	}
	return "a worker", fmt.Errorf("no worker is polling the task queue %q in the namespace %q at %s\n"+
		"Start `ethos-cluster worker` with the same address, namespace, task queue and exchange",
		c.TaskQueue, c.Namespace, c.Address)
}

// workers asks who polls for workflows, which a worker does even when all its
// slots are busy. The server lists one for five minutes after its last poll.
func (c *Coordinator) workers(ctx context.Context) ([]member, error) {
	c.pollers.mu.Lock()
	defer c.pollers.mu.Unlock()
	if time.Since(c.pollers.taken) >= pollersEvery {
		// The answer serves other shards too, so it must not end with this one.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), pollersTimeout)
		defer cancel()
		queue, err := c.temporal.DescribeTaskQueue(ctx, c.TaskQueue, enums.TASK_QUEUE_TYPE_WORKFLOW)
		c.pollers.taken, c.pollers.workers, c.pollers.err = time.Now(), nil, err
		for _, poller := range queue.GetPollers() {
			c.pollers.workers = append(c.pollers.workers, parseMember(poller.GetIdentity()))
		}
	}
	return c.pollers.workers, c.pollers.err
}
