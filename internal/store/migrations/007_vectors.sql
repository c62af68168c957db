-- +goose Up

-- The embeddings of a person's statements, and of a text's passages. One row holds them all, so that a search
-- reads few rows. An entry is 40 bytes: the id of a statement or a passage, and its binary code.
-- A row goes when its texts or their titles may have changed, and the end of the build writes it again.
CREATE TABLE statement_vectors (owner INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE, entries BLOB NOT NULL);
CREATE TABLE passage_vectors (owner INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE, entries BLOB NOT NULL);
-- +goose StatementBegin
CREATE TRIGGER person_rewritten AFTER UPDATE OF digest ON people BEGIN
  DELETE FROM statement_vectors WHERE owner = old.id;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER copy_added AFTER INSERT ON raw_documents BEGIN
  DELETE FROM passage_vectors WHERE owner = new.text;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER copy_removed AFTER DELETE ON raw_documents BEGIN
  DELETE FROM passage_vectors WHERE owner = old.text;
END;
-- +goose StatementEnd

-- What the reranker said of a text, by reranker, query and text.
CREATE TABLE relevance (key BLOB PRIMARY KEY, logit REAL NOT NULL) WITHOUT ROWID;
