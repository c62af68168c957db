package utterance

import (
	"strings"

	"ethos/internal/text"
)

// phraseIndex holds phrases, in text.Normalise's spelling, by their first word.
type phraseIndex map[string][]string

func indexPhrases(list string) phraseIndex {
	index := phraseIndex{}
	for phrase := range strings.SplitSeq(list, ",") {
		words := strings.Fields(phrase)
		index[words[0]] = append(index[words[0]], strings.Join(words, " "))
	}
	return index
}

// in reports whether normalised words hold one of the phrases. A phrase that
// starts with "^" counts only as their opening.
func (p phraseIndex) in(words string) bool {
	first, _, _ := strings.Cut(words, " ")
	if p.opens("^"+first, "^"+words) {
		return true
	}
	for words != "" {
		word, rest, _ := strings.Cut(words, " ")
		if p.opens(word, words) {
			return true
		}
		words = rest
	}
	return false
}

func (p phraseIndex) opens(word, words string) bool {
	for _, phrase := range p[word] {
		if rest, ok := strings.CutPrefix(words, phrase); ok && (rest == "" || rest[0] == ' ') {
			return true
		}
	}
	return false
}

var (
	// promotions ask the reader to attend, pay or watch.
	promotions = indexPhrases(`tune in, tuning in, rsvp, chip in, chipping in, pitch in $5, ^donate, donate anything, donate to help, donate to join, please donate,
		donate now, donate today, donate here, you donate, donate to my, donate to our campaign, ^contribute,
		make a contribution, make a donation, rush a, fundraising deadline, fundraising goal,
		join me at, join me live, join me on, join me for, join me tonight, join me tomorrow, join me today, join me this,
		join us at, join us live, join us on, join us for, join us tonight, join us tomorrow, join us today, join us this,
		join us now, join us here, join my town hall, join my telephone, join my virtual, join our virtual,
		ill be joining, i will be joining, ill be live, ill be speaking, ill be hosting, ill be on with,
		im live, i am live, were live, we are live, going live, watch live, listen live, live now, catch me on,
		watch my interview, catch my interview, register here, register now, sign up here, sign up now,
		sign up today, sign up for my, sign up for our, sign up to volunteer, sign up to join, sign up to receive,
		^subscribe, follow me on, get your tickets, get tickets, yard sign, yard signs, merch, grab your, get yours,
		enter to win, chance to win, enter our giveaway, giveaway alert, ^giveaway, rt to win, retweet to win,
		order now, order your copy, preorder, pre order, buy now, shop now, promo code, discount code, use code,
		free shipping, on sale now, buy my book, my new book`)

	// advertisements are the promotions that a quotation cannot innocently hold.
	advertisements = indexPhrases(`promo code, discount code, coupon code, free shipping, order your copy,
		visit our website, visit my website, visit us at, call us today, call us at, contact us at, contact us today,
		available on amazon, available now on, buy now at, click here to, subscribe to my, enter to win,
		we offer the best, best prices guaranteed, free quote, our services include`)

	// notices say when and where something takes place.
	notices = indexPhrases(`pm, p m, a m, tonight, tomorrow, town hall, townhall, roundtable, webinar, hearing,
		fundraiser, fundraising, to discuss, talking about, livestream, facebook live, instagram live`)

	// viewpoints show that a sentence says what ought to be, or judges.
	viewpoints = indexPhrases(`must, should, shouldnt, ought, deserve, deserves, cannot, cant afford, we need to,
		i believe, i support, i oppose, i voted, is a right, human right, is wrong, is murder, its time to, it is time to,
		unconstitutional, saves lives, save lives, kills, is real, to ban, to repeal, to abolish, to legalize`)
)

var clauseMarks = strings.NewReplacer(" - ", ",", "—", ",", "--", ",", ";", ",")

// A post with this many words outside its promotion and notices has something else to say.
const minWordsBesidePromotion = 18

// isPromotion reports whether a post only asks the reader to attend, pay or
// watch. One that also argues is kept whole.
func isPromotion(s string) bool {
	promotes, argues, others := false, false, 0
	for sentence := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(".!?\n", r) }) {
		words := text.Normalise(sentence)
		if promotions.in(words) {
			promotes = true
			// "We must ban them, so chip in" argues first. "Tune in to hear why we must" does not.
			head, _, cut := strings.Cut(clauseMarks.Replace(sentence), ",")
			head = text.Normalise(head)
			argues = argues || cut && viewpoints.in(head) && !promotions.in(head)
			continue
		}
		if !notices.in(words) {
			others += text.CountWords(words)
		}
		argues = argues || viewpoints.in(words)
	}
	return promotes && !argues && others < minWordsBesidePromotion
}

// isAdvertisement reports whether a supposed quotation sells something.
func isAdvertisement(s string) bool {
	return advertisements.in(text.Normalise(s))
}
