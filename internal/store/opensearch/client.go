// Package opensearch is the other search back end. It publishes a store to an
// OpenSearch server and searches it there, and it reads an index of the user's
// own as documents. It sends only requests that Elasticsearch also documents.
//
// It needs about a dozen REST calls, so it does without the official client,
// which would add some 50,000 lines to what ethos compiles.
package opensearch

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/sys/retry"
)

// Config says how to reach a server.
type Config struct {
	// URL may hold a user and a password, which go before those below.
	URL            string
	User, Password string
	// APIKey is the encoded key, as Elasticsearch hands it out.
	APIKey string
	// CACert is a PEM file of authorities to trust besides the system's.
	CACert string
	// Timeout is how long the server may give no sign of life; 0 is DefaultTimeout.
	// A request may take longer, as long as the server answers others.
	Timeout time.Duration
}

// DefaultTimeout is about as long as a user waits before calling a program hung.
const DefaultTimeout = 3 * time.Second

const (
	// longestRequest ends a request that a living server never finishes.
	longestRequest = 5 * time.Minute
	largestReply   = 256 << 20
)

// Client talks to one server. It is safe for concurrent use.
type Client struct {
	// address has no credentials, so it may be shown.
	address       string
	authorization string
	secrets       []string
	timeout       time.Duration
	// retry holds for a write that makes no headway.
	retry retry.Policy
	http  *http.Client
}

// The address is not repeated, since a mistyped one may hold a password anywhere.
var errAddress = errors.New("the address of OpenSearch is not like http://localhost:9200 or https://search.example.org/prefix; " +
	"a password belongs in ETHOS_OPENSEARCH_PASSWORD")

// New checks a configuration. It sends nothing.
func New(config Config) (*Client, error) {
	u, err := url.Parse(config.URL)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery+u.Fragment != "" || strings.Contains(u.Path, "@") {
		return nil, errAddress
	}
	if u.User != nil {
		password, _ := u.User.Password()
		config.User, config.Password, u.User = u.User.Username(), cmp.Or(password, config.Password), nil
	}
	c := &Client{address: strings.TrimRight(u.String(), "/?"), timeout: cmp.Or(config.Timeout, DefaultTimeout)}
	c.retry = retry.Policy{Tries: attempts, First: 250 * time.Millisecond}
	switch key := strings.TrimSpace(config.APIKey); {
	case key != "" && config.User != "":
		return nil, errors.New("OpenSearch takes a user or an API key, and both are given; leave out one")
	case config.User == "" && config.Password != "":
		return nil, errors.New("there is a password for OpenSearch and no user; set ETHOS_OPENSEARCH_USER")
	case key != "":
		c.authorization, c.secrets = "ApiKey "+key, []string{key}
	case config.User != "":
		token := base64.StdEncoding.EncodeToString([]byte(config.User + ":" + config.Password))
		c.authorization, c.secrets = "Basic "+token, []string{token, config.Password}
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Minute}
	if config.CACert != "" {
		roots, err := authorities(config.CACert)
		if err != nil {
			return nil, corpus.WithField(err, "ca-cert")
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	}
	// A redirect would take the store's words, and perhaps the credentials, elsewhere.
	c.http = &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return c, nil
}

func authorities(path string) (*x509.CertPool, error) {
	pem, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no certificate in PEM", path)
	}
	return roots, nil
}

// String is the server's address, without credentials.
func (c *Client) String() string { return c.address }

// Close ends the idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// object is a part of a request. Users' text goes only into its values.
type object = map[string]any

// lines is a body of JSON Lines, ready to send.
type lines []byte

// call sends a request and decodes the reply. Any failure but the end of ctx is an *Error.
func (c *Client) call(ctx context.Context, method, path string, body, reply any) error {
	watched, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go c.watch(watched, stop)
	status, answer, err := c.exchange(watched, method, path, body)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return c.unreachable(cmp.Or(context.Cause(watched), err))
	case status/100 != 2:
		return c.refused(status, answer)
	case len(answer) > largestReply:
		return c.failure(status, "sent a reply of more than %d MiB", largestReply>>20)
	case json.Unmarshal(answer, reply) != nil:
		return c.foreign(status)
	}
	return nil
}

// watch tells a slow request from a dead server, which may accept connections
// all the same: while the request waits, the server has to answer a trivial one.
func (c *Client) watch(ctx context.Context, stop context.CancelCauseFunc) {
	for start := time.Now(); retry.Sleep(ctx, c.timeout/3) == nil; {
		if time.Since(start) > longestRequest {
			stop(fmt.Errorf("a request has gone unanswered for %v", longestRequest))
			return
		}
		probe, done := context.WithTimeout(ctx, c.timeout*2/3)
		_, _, err := c.exchange(probe, http.MethodHead, "/", nil) // a refusal is a sign of life too
		done()
		// One that is shutting down takes no new connection, and still finishes the request.
		if errors.Is(err, context.DeadlineExceeded) {
			stop(silence(c.timeout))
		}
	}
}

func (c *Client) exchange(ctx context.Context, method, path string, body any) (status int, answer []byte, err error) {
	data, isLines := body.(lines)
	if body != nil && !isLines {
		if data, err = json.Marshal(body); err != nil {
			return 0, nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.address+path, bytes.NewReader(data))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Accept", "application/json")
	if isLines {
		request.Header.Set("Content-Type", "application/x-ndjson")
	} else if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.authorization != "" {
		request.Header.Set("Authorization", c.authorization)
	}
	// This is not sent. It lets net/http repeat a request whose kept connection had been closed.
	request.Header["Idempotency-Key"] = nil
	response, err := c.http.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err = io.ReadAll(io.LimitReader(response.Body, largestReply+1))
	return response.StatusCode, answer, err
}

// attempts is how often a write is tried without headway: for half a minute in all.
const attempts = 8

// callWithRetries repeats a request that does no harm twice, while its failure may pass.
func (c *Client) callWithRetries(ctx context.Context, method, path string, body, reply any) error {
	return c.retry.Do(ctx, func() error {
		err := c.call(ctx, method, path, body, reply)
		if failure, ok := errors.AsType[*Error](err); ok && isTransient(failure.Status) {
			return retry.Later(err, 0)
		}
		return err
	})
}

// isTransient reports whether a status says that the server is busy or away. 0 is no reply at all.
func isTransient(status int) bool {
	switch status {
	case 0, http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return false
}
