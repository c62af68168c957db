package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/ui/guard"
)

// shutdownGrace is how long requests under way may take once Serve is told to stop.
const shutdownGrace = 5 * time.Second

// Serve serves the pages and the API on addr until ctx ends, and then returns nil. Once it
// is listening it calls ready, if not nil, with the address to open. On a
// loopback address it sets opts.Loopback itself.
func Serve(ctx context.Context, addr string, service *app.App, opts Options, ready func(url string)) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		err = fmt.Errorf("%w; choose another HOST:PORT, or 127.0.0.1:0 for any free port", err)
		return corpus.WithField(err, "addr")
	}
	bound := *listener.Addr().(*net.TCPAddr)
	opts.Loopback = opts.Loopback || bound.IP.IsLoopback()
	server := &http.Server{
		Handler:           New(service, opts),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      guard.Timeout + 10*time.Second, // leaves time to say that it took too long
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	if ready != nil {
		if bound.IP.IsUnspecified() {
			bound.IP = net.IPv4(127, 0, 0, 1)
		}
		ready("http://" + bound.String())
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
