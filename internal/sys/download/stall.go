package download

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Do sends a request, and gives up once nothing has come for some time. A large
// file may take any time in all.
func Do(client *http.Client, req *http.Request, patience time.Duration) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(req.Context())
	body := &watched{cancel: cancel, patience: patience}
	body.stall = time.AfterFunc(patience, func() { cancel(fmt.Errorf("nothing came for %s", patience)) })
	resp, err := client.Do(req.WithContext(ctx))
	if err != nil {
		body.stop()
		return nil, err
	}
	body.ReadCloser, resp.Body = resp.Body, body
	return resp, nil
}

type watched struct {
	io.ReadCloser
	stall    *time.Timer
	patience time.Duration
	cancel   context.CancelCauseFunc
}

func (w *watched) Read(p []byte) (int, error) {
	defer w.stall.Reset(w.patience)
	return w.ReadCloser.Read(p)
}

func (w *watched) Close() error {
	defer w.stop()
	return w.ReadCloser.Close()
}

func (w *watched) stop() {
	w.stall.Stop()
	w.cancel(nil)
}
