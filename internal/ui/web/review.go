package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"ethos/internal/app/correct"
	"ethos/internal/app/review"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func (s *site) addReview(mux *http.ServeMux) {
	mux.Handle("GET /review", s.page(explained(s.reviews)))
	mux.Handle("POST /review", s.page(explained(s.drawSample)))
	mux.Handle("GET /review/{id}", s.page(explained(s.reviewReport)))
	mux.Handle("GET /review/{id}/label", s.page(explained(s.reviewQuestion)))
	mux.Handle("POST /review/{id}/label", s.page(explained(s.reviewAnswer)))
}

// wholeNumber reads a field, which is 0 where it is empty.
func wholeNumber(name, value string) (int64, error) {
	n, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(value), "0"), 10, 32)
	if err != nil {
		return 0, &correct.Mistake{Message: fmt.Sprintf("the %s must be a whole number of up to nine digits", name)}
	}
	return n, nil
}

type reviewsBody struct {
	Permit  permit
	Samples []review.Sample
	Kinds   []review.Kind
	Topics  []*topic.Topic
	// Seed is new for each sample, so that two draws differ unless the user wants them not to.
	Seed, Size, MaxSize int
}

func (s *site) reviews(r *http.Request) (page, error) {
	samples, err := review.Samples(r.Context(), s.engine.Store())
	if err != nil {
		return page{}, err
	}
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	return page{template: "review", Title: "Review", Body: reviewsBody{
		s.permit(r), samples, review.Kinds, topics.Topics(), len(samples) + 1, review.DefaultSize, review.MaxSize,
	}}, nil
}

func (s *site) drawSample(r *http.Request) (page, error) {
	size, sizeErr := wholeNumber("size", r.PostFormValue("size"))
	seed, seedErr := wholeNumber("seed", r.PostFormValue("seed"))
	if err := cmp.Or(sizeErr, seedErr); err != nil {
		return page{}, err
	}
	kind, source, _ := strings.Cut(r.PostFormValue("of"), " ")
	sample, err := review.Draw(r.Context(), s.engine, review.Request{
		Kind: review.Kind(kind), Source: source, Size: int(size), Seed: seed, Topic: r.PostFormValue("topic"),
	})
	return page{redirect: fmt.Sprintf("/review/%d", sample.ID)}, err
}

type reviewReportBody struct {
	review.Report
	Permit permit
	// Thanked is the reviewer who has just finished.
	Thanked string
}

// Exactly is a share that may reach 100%, as a count can and a model's confidence cannot.
func (reviewReportBody) Exactly(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Figure is a measure that may be undefined.
func (reviewReportBody) Figure(x *float64) string {
	if x == nil {
		return "–"
	}
	return strings.Replace(fmt.Sprintf("%.2f", *x), "-", "−", 1)
}

func (s *site) reviewReport(r *http.Request) (page, error) {
	id, err := wholeNumber("sample", r.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	report, err := review.Measure(r.Context(), s.engine.Store(), id)
	body := reviewReportBody{Report: report, Permit: s.permit(r)}
	for _, reviewer := range report.Sample.Reviewers {
		if reviewer.Finished && reviewer.Name == r.FormValue("finished") {
			body.Thanked = reviewer.Name
		}
	}
	return page{template: "review_report", Title: fmt.Sprintf("Sample %d", id), Body: body, Assets: []string{"review.css"}}, err
}

type reviewQuestionBody struct {
	review.Question
	Permit permit
}

type reviewChoice struct {
	Key   int
	Label corpus.Label
	Words string
}

// Choices are in one order for every item.
func (b reviewQuestionBody) Choices() []reviewChoice {
	neither := "Neither"
	if b.Kind == review.Arguments {
		neither = "No argument"
	}
	return []reviewChoice{{1, corpus.Pro, "For"}, {2, corpus.Con, "Against"}, {3, corpus.None, neither}, {4, review.Unsure, "Cannot tell"}}
}

// Previous is the address of the item before, if there is one.
func (b reviewQuestionBody) Previous() string {
	if b.Item.Number == 1 {
		return ""
	}
	return questionURL(b.Sample, b.Reviewer.Name) + "&item=" + strconv.Itoa(b.Item.Number-1)
}

func questionURL(sample int64, reviewer string) string {
	return fmt.Sprintf("/review/%d/label?reviewer=%s", sample, url.QueryEscape(reviewer))
}

func (s *site) reviewQuestion(r *http.Request) (page, error) {
	id, idErr := wholeNumber("sample", r.PathValue("id"))
	item, itemErr := wholeNumber("item", r.FormValue("item"))
	if err := cmp.Or(idErr, itemErr); err != nil {
		return page{}, err
	}
	q, err := review.Ask(r.Context(), s.engine.Store(), id, r.FormValue("reviewer"), int(item))
	if err != nil || q.Item == nil {
		return page{redirect: fmt.Sprintf("/review/%d?finished=%s", id, url.QueryEscape(q.Reviewer.Name))}, err
	}
	return page{template: "review_label", Title: fmt.Sprintf("Item %d of %d", q.Item.Number, q.Size),
		Body: reviewQuestionBody{q, s.permit(r)}, Assets: []string{"review.css"}}, nil
}

func (s *site) reviewAnswer(r *http.Request) (page, error) {
	id, idErr := wholeNumber("sample", r.PathValue("id"))
	item, itemErr := wholeNumber("item", r.PostFormValue("item"))
	if err := cmp.Or(idErr, itemErr); err != nil {
		return page{}, err
	}
	reviewer := r.PostFormValue("reviewer")
	err := review.Answer(r.Context(), s.engine.Store(), id, reviewer, int(item), corpus.Label(r.PostFormValue("label")))
	return page{redirect: questionURL(id, reviewer)}, err
}
