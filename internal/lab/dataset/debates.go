package dataset

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"ethos/internal/model"
	"ethos/internal/text"
)

// motionForms rewrite the usual openings of a debate's motion. The first that matches is used.
var motionForms = []struct {
	opening *regexp.Regexp
	claim   string
}{
	{regexp.MustCompile(`(?i)^this house would, as ([^,]+), `), "$1 should "},
	{regexp.MustCompile(`(?i)^(this house would|t?thw) `), "We should "},
	{regexp.MustCompile(`(?i)^this house (believes in|supports|favours|calls for|wants) `), "We should support "},
	{regexp.MustCompile(`(?i)^this house opposes `), "We should oppose "},
	{regexp.MustCompile(`(?i)^this house prefers `), "We should prefer "},
	{regexp.MustCompile(`(?i)^(this house believes|thbt?|resolved:|obama vs\. romney:)( that)? |^that `), ""},
}

var juniorMark = regexp.MustCompile(`\s*(\(Junior\)|- Junior|\*)$`)

// thesisClaim words one of idebate's theses as a plain claim.
func thesisClaim(thesis string) string {
	claim := strings.TrimSuffix(juniorMark.ReplaceAllString(strings.TrimSpace(thesis), ""), ".")
	for _, form := range motionForms {
		if form.opening.MatchString(claim) {
			claim = form.opening.ReplaceAllString(claim, form.claim)
			break
		}
	}
	if claim == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(claim)
	return string(unicode.ToUpper(first)) + claim[size:]
}

var citationMark = regexp.MustCompile(`\s*\[(\d+|[ivx]+)\]`)

// opening is a point's headline and the two sentences after it.
func opening(point string) string {
	headline, body, _ := strings.Cut(strings.TrimSpace(citationMark.ReplaceAllString(point, "")), "\n")
	headline = strings.TrimSpace(headline)
	if last, _ := utf8.DecodeLastRuneInString(headline); text.IsWordRune(last) {
		headline += "."
	}
	all := strings.Join(strings.Fields(headline+" "+body), " ")
	if sentences := text.Sentences(all); len(sentences) > 3 {
		return all[:sentences[2].End]
	}
	return all
}

var isArguAna = starts(`\{[^\n]*"debate":[^\n]*"thesis":[^\n]*"points":`)

// arguAna reads each debate's points. The published splits share theses, so the set is split again by thesis, and a
// debate that is filed under several themes is read once.
func (r *reading) arguAna(f file) error {
	seen := map[string]bool{}
	return r.jsonLines(f, func(debate gjson.Result) error {
		claim := thesisClaim(debate.Get("thesis").Str)
		for _, point := range debate.Get("points").Array() {
			words := strings.TrimSpace(point.Get("point").Str)
			id := contentID(TextKey(claim), TextKey(opening(words)))
			if seen[id] || words == "" {
				continue
			}
			seen[id] = true
			if r.Part == "opening" {
				words = opening(words)
			}
			it := item(id, r.claimTopic(claim), words)
			if err := r.add(it, point.Get("side").Str, hashedSplit(claim)); err != nil {
				return err
			}
		}
		return nil
	})
}

// substantialComment is the fewest words of an economist's comment that is likely to show the side of the vote.
const substantialComment = 12

var isEconomists = starts(`\{[^\n]*"panel":[^\n]*"statement":[^\n]*"vote":[^\n]*"side":`)

// economists reads the comments that go with a vote for or against. A poll's statements are related, so it is split by
// poll.
func (r *reading) economists(f file) error {
	seen := map[string]int{}
	return r.jsonLines(f, func(response gjson.Result) error {
		claim, side := response.Get("statement").Str, response.Get("side").Str
		comment := strings.TrimSpace(response.Get("comment").Str)
		words := len(strings.Fields(comment))
		if side != "pro" && side != "con" || words == 0 {
			return nil
		}
		it := item(numbered(seen, contentID(claim, comment)), r.claimTopic(claim), comment)
		if r.Part == "substantial" && words < substantialComment {
			return nil
		}
		it.Person = response.Get("name").Str
		return r.add(it, side, hashedSplit(cmp.Or(response.Get("topic").Str, claim)))
	})
}

// leansOnTitle matches a side that is no claim without its debate's title: "Yes, it can", or one or two words.
var leansOnTitle = regexp.MustCompile(`(?i)^(yes|no|it|they)\b|^\S+( \S+)?$`)

var isRoomForDebate = headed("text", "stance1", "stance2", "annotatedstance")

// roomForDebate puts each comment under one of its debate's two sides, chosen by a hash of its id.
func (r *reading) roomForDebate(f file) error {
	return r.rows(f, bare, nil, func(row row) error {
		claim := row.get([]string{"stance1", "stance2"}[model.Fold(row.get("id"), 2)])
		if leansOnTitle.MatchString(claim) || r.Part == "sincere" && row.get("annotatedsarcastic") == "true" {
			return nil
		}
		side := "con"
		if row.get("annotatedstance") == claim {
			side = "pro"
		}
		return r.add(item(row.get("id"), r.claimTopic(claim), row.get("text")), side, hashedSplit(row.get("url")))
	})
}

var isValueEval = headed("argumentid", "conclusion", "stance", "premise")

func (r *reading) valueEval(f file) error {
	return r.rows(f, bare, nil, func(row row) error {
		it := item(row.get("argumentid"), r.claimTopic(row.get("conclusion")), row.get("premise"))
		return r.add(it, strings.TrimSuffix(row.get("stance"), " of"), f.split())
	})
}
