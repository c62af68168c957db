package opensearch

import (
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"ethos/internal/corpus"
)

// Error is a failure of the server, or of the way to it. It holds no secret.
type Error struct {
	// Status is the reply's, and 0 where there was none.
	Status int
	// Type is the server's name for the failure, such as index_not_found_exception.
	Type    string
	message string
}

func (e *Error) Error() string { return e.message }

// Public words the failure for the readers of a site, who are told no address.
func (e *Error) Public() (title, advice string) {
	const rest = " The terminal that runs ethos shows the cause. People’s arguments on the topics of the catalogue need no OpenSearch."
	if isTransient(e.Status) {
		return "OpenSearch is not answering", "This search needs the OpenSearch server, which is down or overloaded. Try again later." + rest
	}
	return "OpenSearch refused the search", "This search needs an index on the OpenSearch server, which ethos cannot read." + rest
}

func (c *Client) failure(status int, format string, args ...any) *Error {
	return &Error{Status: status, message: "OpenSearch at " + c.address + " " + fmt.Sprintf(format, args...)}
}

// foreign is for a reply that no search server would give.
func (c *Client) foreign(status int) *Error {
	return &Error{Status: status, message: fmt.Sprintf(
		"%s does not answer as OpenSearch does (status %d); give the address of its REST API, usually on port 9200", c.address, status)}
}

// silence is how long a server gave no sign of life.
type silence time.Duration

func (s silence) Error() string { return fmt.Sprintf("no answer in %v", time.Duration(s)) }

func (c *Client) unreachable(cause error) error {
	var options []string
	advice := "check that it is running, and the address"
	if request, ok := errors.AsType[*url.Error](cause); ok {
		cause = request.Err
	}
	connection, isNetwork := errors.AsType[*net.OpError](cause)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](cause); untrusted {
		advice = "name the authority that signed its certificate, and use the host name that the certificate has"
		options = []string{"ca-cert"}
	} else if _, silent := errors.AsType[silence](cause); silent {
		advice = "check that it is running, or allow more time"
		options = []string{"timeout"}
	} else if isNetwork && connection.Op == "dial" {
		cause = connection.Err
	} else {
		advice += ", with http or https"
	}
	return corpus.WithField(c.failure(0, "cannot be reached (%s); %s", c.quoted(cause.Error()), advice), options...)
}

// cause is a failure as the server explains it.
type cause struct {
	Type, Reason string
	CausedBy     *cause  `json:"caused_by"`
	RootCause    []cause `json:"root_cause"`
}

// UnmarshalJSON also takes the bare text that some failures come as.
func (c *cause) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.Reason) == nil {
		return nil
	}
	type plain cause
	return json.Unmarshal(data, (*plain)(c))
}

// String goes down to the first failure, since "all shards failed" explains nothing.
func (c cause) String() string {
	said := strings.Trim(c.Type+": "+c.Reason, ": ")
	deeper := c.CausedBy
	if len(c.RootCause) > 0 && c.RootCause[0].Reason != c.Reason {
		deeper = &c.RootCause[0]
	}
	if deeper != nil && !strings.Contains(said, deeper.Reason) {
		said += ": " + deeper.String()
	}
	return said
}

func (c *Client) refused(status int, answer []byte) *Error {
	const credentials = "ETHOS_OPENSEARCH_USER and ETHOS_OPENSEARCH_PASSWORD, or ETHOS_OPENSEARCH_API_KEY"
	var reply struct{ Error cause }
	_ = json.Unmarshal(answer, &reply) // a proxy's page is not worth showing
	reason := c.quoted(cmp.Or(reply.Error.String(), http.StatusText(status)))
	var e *Error
	switch {
	case status == http.StatusUnauthorized && c.authorization == "":
		e = c.failure(status, "asks who you are; set %s", credentials)
	case status == http.StatusUnauthorized:
		e = c.failure(status, "does not accept the credentials; check %s", credentials)
	case status/100 == 3:
		e = c.failure(status, "redirects elsewhere (status %d), and ethos does not follow; give the final address", status)
	case status == http.StatusNotFound && reply.Error.Type == "":
		e = c.foreign(status)
	case isTransient(status):
		e = c.failure(status, "is down or overloaded (status %d, %s); try again later", status, reason)
	default:
		e = c.failure(status, "refused a request (status %d, %s)", status, reason)
	}
	e.Type = reply.Error.Type
	return e
}

// quoted makes the server's words fit to show. It or a proxy may repeat the credentials.
func (c *Client) quoted(said string) string {
	for _, secret := range c.secrets {
		if secret != "" {
			said = strings.ReplaceAll(said, secret, "[secret]")
		}
	}
	return fmt.Sprintf("%.400s", strings.Join(strings.Fields(said), " "))
}

func isMissing(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Type == "index_not_found_exception"
}
