-- +goose Up

-- A language model's answers, by model, prompt, claim and text. A record places the deciding words and holds none.
CREATE TABLE judgements (key BLOB PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
-- The judgement that a build got on the mention, or ''.
ALTER TABLE mentions ADD COLUMN judged TEXT NOT NULL DEFAULT '';
