package linear

// A topicModel is what the model knows of a topic that it was trained on.
type topicModel struct {
	// Claim is what the labels referred to. Under another they do not hold.
	Claim     string     `json:"claim"`
	Relatives []relative `json:"relatives,omitempty"`
	// Polarities are the terms' polarities as estimated from the labels.
	Polarities map[string]float32 `json:"aims,omitempty"`
}

// A relative is a related topic, whose words a topic shares.
type relative struct {
	Topic string `json:"topic"`
	// Sign is +1 for a consistent topic and -1 for a contrastive one.
	Sign float32 `json:"sign"`
}

func (l topicModel) polarity(m mention, stated polarities) float32 {
	if polarity, ok := l.Polarities[m.term]; ok {
		return polarity
	}
	return stated.of(m)
}

// learnPolarities finds each term's polarity from how the attitudes to it went with the
// labels. That tells "gun violence" from "gun safety" where the catalogue does
// not. The stated polarity counts as much as a few texts.
func learnPolarities(samples []*sample) map[string]float32 {
	type tally struct{ agreement, weight float32 }
	const statedWeight = 4
	tallies := map[string]tally{}
	for _, s := range samples {
		for _, m := range s.mentions {
			t, ok := tallies[m.term]
			if !ok {
				t = tally{statedWeight * s.polarities.of(m), statedWeight}
			}
			if vote := m.sign * float32(s.Label.Sign()); vote != 0 && m.holder != byOther {
				t = tally{t.agreement + vote, t.weight + 1}
			}
			tallies[m.term] = t
		}
	}
	learned := map[string]float32{}
	for term, t := range tallies {
		// Cues are noisy, so three votes in four are enough for a full polarity.
		learned[term] = clamp(2 * t.agreement / t.weight)
	}
	return learned
}
