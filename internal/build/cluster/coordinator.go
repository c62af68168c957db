package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/store"
)

// Options say how a Coordinator hands out work.
type Options struct {
	// Store is the path of the store that is built.
	Store string
	// ShardSize is about how many bytes of input a shard has.
	ShardSize int64
	// Parallel is the most shards that are out at once.
	Parallel int
	Attempts int
	// Heartbeat is how long a worker may be silent before its shard goes to another.
	Heartbeat time.Duration
	// Wait is how long the build goes on with no server, or no worker of use.
	Wait time.Duration
	// Kernels is the kernel path that an encoder must run on. Empty means this machine's.
	Kernels string
}

// How many shards are sent, and how many merged, at once. Each holds buffers.
const uploads, merges = 4, 2

// Coordinator is the build.Workers of one build.
type Coordinator struct {
	*link
	opts Options
	// prefix starts this store's keys, so that builds can share an exchange.
	prefix string

	out, uploading, merging *semaphore.Weighted
	batches                 singleflight.Group
	pollers                 pollers

	sharing sync.Mutex
	shared  map[string]bool

	mu sync.Mutex
	// spared are results that the next build can use, and told the notices given.
	spared, told map[string]bool
}

var _ build.Workers = (*Coordinator)(nil)

// NewCoordinator connects to the server and the exchange.
func NewCoordinator(ctx context.Context, config Config, opts Options) (*Coordinator, error) {
	host, hostErr := os.Hostname()
	path, err := filepath.Abs(opts.Store)
	if err = errors.Join(hostErr, err); err != nil {
		return nil, err
	}
	l, err := connect(ctx, config, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	opts.Kernels = cmp.Or(opts.Kernels, l.self.kernels)
	return &Coordinator{
		link: l, opts: opts, prefix: fmt.Sprintf("ethos-%.12s-", corpus.Digest(host, path)),
		out: semaphore.NewWeighted(int64(opts.Parallel)), uploading: semaphore.NewWeighted(uploads), merging: semaphore.NewWeighted(merges),
		shared: map[string]bool{}, spared: map[string]bool{}, told: map[string]bool{},
	}, nil
}

// Parallel is the most shards that are out at once.
func (c *Coordinator) Parallel() int { return c.opts.Parallel }

// Done clears the exchange of this store's objects, also of those that killed
// processes left. Only the finished ranges of an unfinished dump stay.
func (c *Coordinator) Done(ctx context.Context) {
	err := c.exchange.clear(ctx, c.prefix, func(key string) bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.spared[key]
	})
	if err != nil {
		c.warnOnce("The build is whole, but objects named %s* are left over and can be deleted: %v", c.prefix, err)
	}
}

// key names an object by all that it depends on.
func (c *Coordinator) key(kind string, depends ...any) string {
	return c.prefix + kind + "-" + corpus.Digest(c.self.version, depends)
}

// share puts what many tasks need into the exchange, once. It overwrites an
// earlier run's copy, which nothing else would mend if it were damaged.
func (c *Coordinator) share(ctx context.Context, key string, value any, files []attachment) error {
	c.sharing.Lock()
	defer c.sharing.Unlock()
	if c.shared[key] {
		return nil
	}
	err := c.exchange.put(ctx, key, 0, func(w io.Writer) error { return writeTask(w, value, files) })
	c.shared[key] = err == nil
	return err
}

// shareTopics returns a function that sends a store's topics on its first call,
// so that a build with nothing to do sends nothing.
func (c *Coordinator) shareTopics(settings store.Settings) func(context.Context) (topicsRef, error) {
	added := additions{settings.Topics, settings.Categories}
	name := sync.OnceValues(func() (topicsRef, error) {
		topics, err := settings.Catalogue()
		if err != nil {
			return topicsRef{}, err
		}
		return topicsRef{c.key("topics", added), topics.Digest()}, nil
	})
	return func(ctx context.Context) (topicsRef, error) {
		ref, err := name()
		if err != nil {
			return ref, err
		}
		return ref, c.share(ctx, ref.Key, added, nil)
	}
}

// warnOnce gives a notice, but not the same one twice.
func (c *Coordinator) warnOnce(format string, args ...any) {
	notice := fmt.Sprintf(format, args...)
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.told[notice] {
		c.told[notice] = true
		slog.Warn(notice)
	}
}

func limited(ctx context.Context, limit *semaphore.Weighted, do func() error) error {
	if err := limit.Acquire(ctx, 1); err != nil {
		return err
	}
	defer limit.Release(1)
	return do()
}
