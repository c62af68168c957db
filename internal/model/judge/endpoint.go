package judge

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

const chatPath = "/chat/completions"

var versioned = regexp.MustCompile(`/v\d[^/]*(/|$)`)

// endpoint is where a server is, and how to sign in to it.
type endpoint struct {
	// base has no user and no password. Its query may hold a key, so only its host is ever shown.
	base url.URL
	// exact is true where the user's address leaves no doubt about /v1.
	exact         bool
	authorization string
	secrets       []string
}

func newEndpoint(address, key string) (*endpoint, error) {
	u, err := url.Parse(address)
	// The address is not repeated, since a mistyped one may hold a password anywhere.
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" ||
		strings.Contains(u.Path+u.RawQuery, "@") || u.Fragment != "" {
		return nil, invalid("judge", "the judge's address is not like http://localhost:11434 or "+
			"https://api.example.org/v1; a key belongs in %s", KeyVariable)
	}
	e := &endpoint{}
	switch key = strings.TrimSpace(key); {
	case strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }):
		return nil, invalid("judge", "the judge's key (%s) must be one line of ASCII", KeyVariable)
	case key != "" && u.User != nil:
		return nil, invalid("judge", "the judge takes a user in its address or a key (%s), not both", KeyVariable)
	case key != "":
		e.authorization, e.secrets = "Bearer "+key, []string{key}
	case u.User != nil:
		password, _ := u.User.Password()
		token := base64.StdEncoding.EncodeToString([]byte(u.User.Username() + ":" + password))
		e.authorization, e.secrets = "Basic "+token, []string{token, password}
	}
	for _, values := range u.Query() {
		e.secrets = append(e.secrets, values...)
	}
	e.secrets = slices.DeleteFunc(e.secrets, func(s string) bool { return s == "" })
	path, whole := strings.CutSuffix(strings.TrimRight(u.Path, "/"), chatPath)
	e.base = url.URL{Scheme: u.Scheme, Host: u.Host, Path: path, RawQuery: u.RawQuery}
	e.exact = whole || versioned.MatchString(path)
	return e, nil
}

func (e *endpoint) url(d dialect) string {
	u := e.base
	if !e.exact && !d.noVersion {
		u.Path += "/v1"
	}
	u.Path += chatPath
	return u.String()
}

// String is the server's address as it may be shown.
func (e *endpoint) String() string { return e.base.Scheme + "://" + e.base.Host }

// quote makes a server's words fit for a message. Some servers repeat the key that they refuse.
func (e *endpoint) quote(said string) string {
	for _, secret := range e.secrets {
		said = strings.ReplaceAll(said, secret, "[hidden]")
	}
	return text.Head(strings.Join(strings.Fields(said), " "), 300)
}
