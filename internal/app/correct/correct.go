// Package correct takes users' corrections: it checks them, keeps them, takes
// them back, and moves them between stores. Package build works out their effect.
package correct

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text"
)

// Mistake is a request that cannot be met as it stands. Nothing was changed.
type Mistake struct {
	Message string
	// Missing is true where the request names something that the store lacks.
	Missing bool
}

func (m *Mistake) Error() string { return m.Message }

func mistake(format string, args ...any) error {
	return &Mistake{Message: fmt.Sprintf(format, args...)}
}

func missing(format string, args ...any) error {
	return &Mistake{Message: fmt.Sprintf(format, args...), Missing: true}
}

// Set makes a correction, which has its effect by the time that Set returns.
// Making the same one again changes nothing.
func Set(ctx context.Context, e *search.Engine, r Request) (corpus.Correction, error) {
	c, err := r.correction(ctx, e)
	if err != nil {
		return c, err
	}
	c.Made = time.Now().UTC()
	c.ID = idOf(c)
	err = build.Amend(ctx, e.Store(), func(tx *store.Store) error {
		for earlier, err := range tx.Corrections(ctx, store.Filter{}) {
			if err != nil {
				return err
			}
			if earlier.Made = c.Made; earlier.Standing.State == corpus.Active && idOf(earlier) == c.ID {
				c.ID = earlier.ID
				return nil
			}
		}
		_, err := tx.AddCorrection(ctx, c)
		return err
	})
	if err != nil {
		return c, err
	}
	return find(context.WithoutCancel(ctx), e.Store(), c.ID)
}

// idOf depends on the content alone, so a correction has one id in every store.
func idOf(c corpus.Correction) string {
	c.ID, c.Standing = "", corpus.Standing{}
	return corpus.Digest(c)[:10]
}

// List gives every correction, oldest first.
func List(ctx context.Context, s *store.Store) ([]corpus.Correction, error) {
	return store.Collect(s.Corrections(ctx, store.Filter{}))
}

// About gives the active corrections of a person's stances and statements.
func About(ctx context.Context, s *store.Store, person string) ([]corpus.Correction, error) {
	all, err := store.Collect(s.Corrections(ctx, store.Filter{People: []string{person}}))
	return slices.DeleteFunc(all, func(c corpus.Correction) bool { return c.Standing.State != corpus.Active }), err
}

// Undo takes a correction back, and returns it. One that it had replaced holds again.
func Undo(ctx context.Context, s *store.Store, id string) (c corpus.Correction, err error) {
	err = build.Amend(ctx, s, func(tx *store.Store) error {
		if c, err = find(ctx, tx, strings.TrimSpace(id)); err != nil {
			return err
		}
		return tx.RemoveCorrection(ctx, c.ID)
	})
	c.Standing = corpus.Standing{}
	return c, err
}

func find(ctx context.Context, s *store.Store, id string) (corpus.Correction, error) {
	for c, err := range s.Corrections(ctx, store.Filter{}) {
		if err != nil || c.ID == id {
			return c, err
		}
	}
	return corpus.Correction{}, missing("there is no correction %.40q; it may have been undone already", id)
}

// Describe says in one sentence what a correction holds.
func Describe(c corpus.Correction) string {
	side := map[corpus.Label]string{corpus.Pro: "for", corpus.Con: "against"}[c.Label]
	switch {
	case c.Fault == corpus.WrongSide:
		return fmt.Sprintf("These words argue %s the claim “%s”.", side, c.Claim)
	case c.Fault == corpus.NoArgument:
		return fmt.Sprintf("These words are no argument on the claim “%s”.", c.Claim)
	case c.Fault == corpus.WrongSpeaker && c.Speaker == nil:
		return fmt.Sprintf("These words are not by %s.", strings.TrimSuffix(c.Person, "."))
	case c.Fault == corpus.WrongSpeaker:
		return fmt.Sprintf("These words are by %s, not by %s.", c.Speaker.Person, strings.TrimSuffix(c.Person, "."))
	case c.Label == corpus.None:
		return fmt.Sprintf("%s takes no side on the claim “%s”.", c.Person, c.Claim)
	}
	return fmt.Sprintf("%s is %s the claim “%s”.", c.Person, side, c.Claim)
}

// SameClaim ignores letter case and punctuation.
func SameClaim(a, b string) bool { return text.Normalise(a) == text.Normalise(b) }

// IsRefusal reports whether an error's message is for the user who asked, and names no file.
func IsRefusal(err error) bool {
	return errors.As(err, new(*Mistake)) || errors.Is(err, store.ErrReadOnly) || errors.Is(err, store.ErrLocked)
}
