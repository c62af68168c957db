package busy

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLimit(1, 1, time.Minute)
		claim := func(ctx context.Context) (outcome chan error, release func()) {
			ctx, release = l.Ticket(ctx)
			outcome = make(chan error, 1)
			go func() { outcome <- errors.Join(Claim(ctx), Claim(ctx)) }()
			synctest.Wait()
			return outcome, release
		}
		first, endFirst := claim(t.Context())
		second, endSecond := claim(t.Context())
		third, _ := claim(t.Context())
		if err, refusal := <-first, <-third; err != nil || !errors.Is(refusal, Err) || len(second) > 0 {
			t.Fatalf("the first got %v and the third %v; the second should wait", err, refusal)
		}
		endFirst()
		endFirst()
		if err := <-second; err != nil {
			t.Fatal(err)
		}

		impatient, _ := claim(t.Context())
		if err := <-impatient; !errors.Is(err, Err) {
			t.Errorf("after the wait: %v", err)
		}
		ctx, leave := context.WithCancel(t.Context())
		gone, _ := claim(ctx)
		leave()
		if err := <-gone; !errors.Is(err, context.Canceled) {
			t.Errorf("after leaving: %v", err)
		}
		endSecond()
		if len(l.running)+len(l.admitted) > 0 {
			t.Error("a turn was not given back")
		}
	})
}

func TestNoLimitWithoutATicket(t *testing.T) {
	if err := Claim(t.Context()); err != nil {
		t.Error(err)
	}
}
