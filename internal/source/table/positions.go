package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

var (
	claimKeys   = []string{"claim", "motion", "question", "statement"}
	voteKeys    = []string{"side", "vote", "stance"}
	commentKeys = slices.Concat([]string{"comment", "comments"}, textKeys)
)

// votes adds the answers of surveys and divisions to the usual words for a side. None is no answer.
var votes = func() map[string]corpus.Label {
	all := map[string]corpus.Label{}
	for label, list := range map[corpus.Label]string{
		corpus.Pro:       `agree stronglyagree somewhatagree agreestrongly yes aye yea infavor infavour`,
		corpus.Con:       `disagree stronglydisagree somewhatdisagree disagreestrongly no nay`,
		corpus.Uncertain: `uncertain unsure notsure undecided neutral neitheragreenordisagree`,
		corpus.None:      `noopinion didnotanswer didnotvote noanswer notvoting absent abstain abstained dontknow`,
	} {
		for word := range strings.FieldsSeq(list) {
			all[word] = label
		}
	}
	return all
}()

func voteIn(cell string) (corpus.Label, error) {
	key := ValueKey(cell)
	if label := cmp.Or(sides[key], votes[key]); label != "" {
		return label, nil
	}
	if given(cell) == "" {
		return corpus.None, nil
	}
	return "", fmt.Errorf("the vote %.40q is none of pro, con and uncertain, or agree and disagree", cell)
}

// filled is the first cell under some keys that is not empty.
func (r row) filled(keys ...string) string {
	for _, key := range keys {
		if cell := given(r.get(key)); cell != "" {
			return cell
		}
	}
	return ""
}

// positionKeys finds the columns of a table of declared positions. claim is empty for any other table.
func (t *reader) positionKeys(c columns, sample []row) (claim, comment string) {
	claim = c.pick(claimKeys)
	comment = chosen(c, t.file.Options.TextColumn,
		slices.DeleteFunc(slices.Clone(commentKeys), func(key string) bool { return key == claim }))
	unread := 0
	for _, r := range sample {
		if _, err := voteIn(r.filled(voteKeys...)); err != nil {
			unread++
		}
	}
	switch {
	case c.pick(voteKeys) == "" || t.speakerKey(c) == "" || claim == comment || 2*unread > len(sample):
		return "", ""
	case comment == "" && (claim == "statement" || isSeeds(c) || t.file.Options.TextColumn != ""):
		return "", ""
	}
	return claim, comment
}

// positions is the schema of a table with a row for each person and claim.
func (t *reader) positions(claim, comment, speaker string) schema {
	return func(r row) record {
		u := statement(r, cmp.Or(given(r.get("panel")), t.file.Name))
		u.Speaker.Name = nameIn(r.get(speaker))
		if comment != "" {
			u.Text = given(r.get(comment))
		}
		rec := record{Item: corpus.Item{Utterance: u}, date: r.get(dateKeys...)}
		switch {
		case u.Speaker.Name == "":
			return bad(errNoSpeaker)
		case r.get("basis") != "" && u.Text == "":
			return bad(errNoText)
		case r.get("basis") != "": // ethos gave this side, and not the speaker
			return rec
		}
		if r.get("kind") == "" {
			u.Kind, u.Work = corpus.Survey, cmp.Or(u.Work, r.filled("topic", "title"))
		}
		if given(r.get("panel")) != "" {
			u.Speaker.IDs = panellist(u.Speaker.Name)
		}
		return declare(rec, r.get(claim), r.filled(voteKeys...), given(r.get("vote")))
	}
}

// panellist is the id of a member of a standing panel, who stays one person from poll to poll and post to post.
func panellist(name string) []string {
	words := strings.Fields(names.Key(name))
	if len(words) < 2 {
		return nil
	}
	return []string{"panel:" + words[0] + " " + names.Key(names.Surname(name))}
}

// declare gives a record its declared side. Without an answer, only a comment is left to keep.
func declare(rec record, claim, side, vote string) record {
	stance, err := voteIn(side)
	switch claim = nameIn(claim); {
	case err != nil:
		return bad(err)
	case stance == corpus.None && rec.Utterance.Text == "":
		return record{}
	case stance == corpus.None:
		return rec
	case claim == "":
		return bad(errors.New("a vote without a claim"))
	}
	rec.Utterance.Declared = corpus.Declared{Claim: claim, Stance: stance, Vote: vote}
	return rec
}

// pollQuestion is a statement in a poll's header, with the places of its votes and comments. comment may be -1.
type pollQuestion struct {
	claim         string
	vote, comment int
}

var (
	// pollNotes are a heading before the statement, and a pointer to further reading after it.
	pollNotes = regexp.MustCompile(`^[^\n]*[^\s.?!:][ \t\r]*\n\s*\n|[^.?!\n]*:\s*https?://\S+\s*$`)
	pollDate  = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
)

// pollQuestions reads the header of a poll that has a row for each person: two columns of names, and then for each
// statement the vote, with the confidence or the comment after it.
func pollQuestions(c columns) (questions []pollQuestion) {
	const fewestWords = 4
	if !c.has("lastname", "firstname") {
		return nil
	}
	isComment := func(key string) bool { return text.HasAnyPrefix(key, "pleaseexplain", "comment") }
	follows := func(key string) bool {
		return isComment(key) || strings.HasPrefix(key, "confidencein") || key == "confidence"
	}
	for i, key := range c.keys[:len(c.keys)-1] {
		if follows(key) || !follows(c.keys[i+1]) || text.CountWords(c.names[i]) < fewestWords {
			continue
		}
		q := pollQuestion{claim: pollNotes.ReplaceAllString(c.names[i], ""), vote: i, comment: -1}
		for j := i + 1; j < len(c.keys) && follows(c.keys[j]); j++ {
			if isComment(c.keys[j]) {
				q.comment = j
			}
		}
		questions = append(questions, q)
	}
	return questions
}

// poll is the schema of such a table. A date may open the file's name.
func (t *reader) poll(questions []pollQuestion) schema {
	return func(r row) (all record) {
		cell := func(i int) string {
			if i < 0 || i >= len(r.cells) {
				return ""
			}
			r.use(i)
			return given(strings.TrimFunc(r.cells[i], padding))
		}
		name := nameIn(r.get("firstname") + " " + r.get("lastname"))
		if name == "" {
			return bad(errNoSpeaker)
		}
		for _, q := range questions {
			u := statement(r, t.file.Name)
			u.Kind, u.Text = corpus.Survey, cell(q.comment)
			u.Speaker.Name, u.Speaker.IDs = name, panellist(name)
			rec := record{Item: corpus.Item{Utterance: u}, date: cmp.Or(r.get(dateKeys...), pollDate.FindString(t.file.Name))}
			all.more = append(all.more, declare(rec, q.claim, cell(q.vote), cell(q.vote)))
		}
		return all
	}
}
