package warc

import (
	"regexp"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source/prose"
	"ethos/internal/source/webpage"
	"ethos/internal/text"
	"ethos/internal/text/weblink"
)

var (
	// commentsStart is the heading over what readers wrote.
	commentsStart = regexp.MustCompile(`(?i)^(?:(?:\d+|one|no|reader|readers') )?(?:comments?|responses?|replies|thoughts on .*|responses? to .*)(?: \(\d+\))?:?$|^(?:leave|post|add) a (?:reply|comment)\b`)
	notices       = []string{"©", "all rights reserved", "uses cookies", "use cookies", "privacy policy", "terms of use", "enable javascript", "our newsletter"}
)

// extractedArticle finds the article in a WET record, which has a page's title
// and then all its text, a block a line. With the markup gone, the article is
// the lines that are sentences, down to the comments.
func extractedArticle(content, address string) (doc *corpus.Document, useless string) {
	const shortestArticle = 300 // "3 comments" above that much text is a link to them
	var title string
	var paragraphs []string
	size := 0
	for line := range strings.Lines(strings.ToValidUTF8(content, "\uFFFD")) {
		line = prose.OneLine(line)
		if size >= shortestArticle && len(line) < 200 && commentsStart.MatchString(line) {
			break
		}
		switch {
		case title == "":
			title = line
		case strings.Count(line, " ") >= 2 && text.IsRunning(line) && !isNotice(line):
			paragraphs, size = append(paragraphs, line), size+len(line)
		}
	}
	if useless := prose.Useless(paragraphs); useless != "" {
		return nil, useless
	}
	return &corpus.Document{
		Title: title, Text: strings.Join(paragraphs, "\n"),
		Source: weblink.Host(address), URL: address, Date: webpage.DateInAddress(address),
	}, ""
}

func isNotice(line string) bool {
	lower := strings.ToLower(line)
	for _, notice := range notices {
		if strings.Contains(lower, notice) {
			return !prose.ReportsSpeech(line)
		}
	}
	return false
}
