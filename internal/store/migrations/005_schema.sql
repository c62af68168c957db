-- +goose Up

-- The whole schema of format 5, the oldest that opens. Each later format adds a file.

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- What was read. A shard is a run of a file's records, known by its content,
-- so that a resumed or repeated build mines nothing twice.
CREATE TABLE inputs (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
CREATE TABLE shards (id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE, tally TEXT NOT NULL);
CREATE TABLE input_shards (
  input INTEGER NOT NULL REFERENCES inputs ON DELETE CASCADE,
  shard INTEGER NOT NULL REFERENCES shards,
  PRIMARY KEY (shard, input)
) WITHOUT ROWID;

-- Every occurrence as written. Ids are never reused, so a set of them stands
-- for its content. page is 0 for a record that is not from a wiki page.
CREATE TABLE raw_pages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE,
  wikiquote INTEGER NOT NULL, title TEXT NOT NULL,
  revised TEXT NOT NULL, digest TEXT NOT NULL, redirect TEXT NOT NULL, person TEXT NOT NULL
);
CREATE INDEX raw_pages_shard ON raw_pages (shard);
CREATE TABLE raw_identities (shard INTEGER PRIMARY KEY REFERENCES shards ON DELETE CASCADE, record TEXT NOT NULL);
CREATE TABLE raw_seeds (
  shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE, page INTEGER NOT NULL,
  person TEXT NOT NULL, topic TEXT NOT NULL, stance TEXT NOT NULL, origin TEXT NOT NULL, url TEXT NOT NULL
);
CREATE INDEX raw_seeds_shard ON raw_seeds (shard);
CREATE TABLE raw_evidence (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE, page INTEGER NOT NULL,
  person TEXT NOT NULL, topic TEXT NOT NULL, term TEXT NOT NULL, url TEXT NOT NULL, text TEXT NOT NULL
);
CREATE INDEX raw_evidence_shard ON raw_evidence (shard);
CREATE TABLE raw_utterances (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE, page INTEGER NOT NULL,
  wording INTEGER NOT NULL, -- a hash of the normalised text
  record TEXT NOT NULL, text TEXT NOT NULL, context TEXT NOT NULL
);
CREATE INDEX raw_utterances_shard ON raw_utterances (shard);
CREATE TABLE raw_denials (shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE, page INTEGER NOT NULL, record TEXT NOT NULL);
CREATE INDEX raw_denials_shard ON raw_denials (shard);

-- Classifier output, by model and input.
CREATE TABLE predictions (
  key BLOB PRIMARY KEY, pro REAL NOT NULL, con REAL NOT NULL, none REAL NOT NULL, reasoned REAL NOT NULL
) WITHOUT ROWID;

-- What follows from the above, a person at a time. digest stands for all that
-- the person's rows were made from.
CREATE TABLE people (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, wikidata TEXT NOT NULL, expert INTEGER NOT NULL,
  digest TEXT NOT NULL, record TEXT NOT NULL
);
CREATE TABLE names (
  key TEXT NOT NULL, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE, whole INTEGER NOT NULL,
  PRIMARY KEY (key, person)
) WITHOUT ROWID;
CREATE INDEX names_person ON names (person);
CREATE TABLE seeds (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  topic TEXT NOT NULL, stance TEXT NOT NULL, origin TEXT NOT NULL, url TEXT NOT NULL
);
CREATE INDEX seeds_person ON seeds (person);
CREATE TABLE evidence (
  id INTEGER PRIMARY KEY, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  topic TEXT NOT NULL, term TEXT NOT NULL, url TEXT NOT NULL, covered TEXT NOT NULL,
  pro REAL NOT NULL, con REAL NOT NULL, none REAL NOT NULL, text TEXT NOT NULL
);
CREATE INDEX evidence_person ON evidence (person, topic, covered);
CREATE TABLE statements (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  kind TEXT NOT NULL, date TEXT NOT NULL, url TEXT NOT NULL, source TEXT NOT NULL, cited INTEGER NOT NULL,
  work TEXT NOT NULL, cautions TEXT NOT NULL, doubt TEXT NOT NULL, text TEXT NOT NULL, context TEXT NOT NULL
);
CREATE INDEX statements_person ON statements (person, key, kind);
CREATE INDEX statements_key ON statements (key);
-- The words listed as misattributed or disputed, and the statements withheld for it.
CREATE TABLE blocklist (person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE, record TEXT NOT NULL);
CREATE INDEX blocklist_person ON blocklist (person);
CREATE TABLE withheld (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE, key TEXT NOT NULL, topics TEXT NOT NULL, record TEXT NOT NULL
);
CREATE INDEX withheld_person ON withheld (person, key);
-- The ids of the copies that were merged into a statement, which keep working.
CREATE TABLE copies (
  statement INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE, key TEXT NOT NULL,
  corrected INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (statement, key)
) WITHOUT ROWID;
CREATE INDEX copies_key ON copies (key);
CREATE VIRTUAL TABLE statement_words USING fts5 (
  text, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);
-- A statement that holds a topic's term. shown is the default method's side, or ''.
-- place, and then the statement's id, give the order in which a stance was summed.
CREATE TABLE mentions (
  statement INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE, topic TEXT NOT NULL,
  pro REAL NOT NULL, con REAL NOT NULL, none REAL NOT NULL, reasoned REAL NOT NULL,
  speaker_score REAL NOT NULL, speaker_source TEXT NOT NULL, shown TEXT NOT NULL,
  corrected TEXT NOT NULL DEFAULT '', place INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (statement, topic)
) WITHOUT ROWID;
CREATE INDEX mentions_topic ON mentions (topic, shown);
-- A score of 0 records that the source contradicts itself; it is no stance.
CREATE TABLE stances (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  topic TEXT NOT NULL, score REAL NOT NULL, source TEXT NOT NULL,
  PRIMARY KEY (person, topic)
) WITHOUT ROWID;
CREATE TABLE correlations (
  a TEXT NOT NULL, b TEXT NOT NULL, score REAL NOT NULL, support INTEGER NOT NULL, people INTEGER NOT NULL,
  PRIMARY KEY (a, b)
) WITHOUT ROWID;

-- Each distinct text once, as its passages in zstd. They are the rows id to
-- id + passages - 1 of passage_words.
CREATE TABLE texts (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, passages INTEGER NOT NULL, body BLOB NOT NULL);
-- The stems of each passage. Their places would double the index, and a search
-- reads the passage anyway.
CREATE VIRTUAL TABLE passage_words USING fts5 (stems, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');
-- Every copy of a document. Those with one wording are one document.
CREATE TABLE raw_documents (
  shard INTEGER NOT NULL REFERENCES shards ON DELETE CASCADE, text INTEGER NOT NULL REFERENCES texts,
  wording TEXT NOT NULL, merit INTEGER NOT NULL,
  title TEXT NOT NULL, url TEXT NOT NULL, source TEXT NOT NULL, date TEXT NOT NULL
);
CREATE INDEX raw_documents_shard ON raw_documents (shard);
CREATE INDEX raw_documents_text ON raw_documents (text);
-- +goose StatementBegin
CREATE TRIGGER last_copy_gone AFTER DELETE ON raw_documents
WHEN NOT EXISTS (SELECT 1 FROM raw_documents WHERE text = old.text) BEGIN
  DELETE FROM passage_words WHERE rowid BETWEEN old.text AND old.text + (SELECT passages - 1 FROM texts WHERE id = old.text);
  DELETE FROM texts WHERE id = old.text;
END;
-- +goose StatementEnd

-- What the finder of arguments said of a sentence, by finder and input.
CREATE TABLE findings (key BLOB PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;

-- The key points of recent queries. A key stands for all that they were made from.
CREATE TABLE key_points (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, record TEXT NOT NULL);

-- What users said, in the order that they said it. No build changes record.
-- standing follows the store, and claim is the normalised form of its claim.
CREATE TABLE corrections (
  place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL,
  standing TEXT NOT NULL DEFAULT '{}', person TEXT NOT NULL DEFAULT '', claim TEXT NOT NULL DEFAULT ''
);
CREATE INDEX corrections_person ON corrections (person);
CREATE INDEX corrections_claim ON corrections (claim);
CREATE INDEX people_wikidata ON people (wikidata) WHERE wikidata != '';

-- Corrections are worked into the derived tables, in a way that can be taken
-- back. digest stands for all that they changed about the person.
CREATE TABLE amended (person INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE, digest TEXT NOT NULL);
-- The statements that are not their person's, under the ids that they had. One
-- that is given to somebody else is in statements, with that id negated.
CREATE TABLE set_aside (
  id INTEGER PRIMARY KEY, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE, record TEXT NOT NULL
);
CREATE INDEX set_aside_person ON set_aside (person);
CREATE TABLE set_aside_copies (
  key TEXT NOT NULL, statement INTEGER NOT NULL REFERENCES set_aside ON DELETE CASCADE, PRIMARY KEY (statement, key)
) WITHOUT ROWID;
CREATE INDEX set_aside_copies_key ON set_aside_copies (key);

-- A sample holds its texts and what ethos said of them, so no build changes it.
CREATE TABLE review_samples (id INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL, items TEXT NOT NULL);
CREATE TABLE review_labels (
  sample INTEGER NOT NULL REFERENCES review_samples ON DELETE CASCADE,
  reviewer TEXT NOT NULL, item INTEGER NOT NULL, label TEXT NOT NULL,
  PRIMARY KEY (sample, reviewer, item)
) WITHOUT ROWID;

-- What adding posts needs of the last full resolution, so that it is not done
-- again: whose each account is, in one row, and the occurrences of each owner.
CREATE TABLE account_owners (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE posters (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, digest TEXT NOT NULL, record TEXT NOT NULL);

-- The index of words is merged in fewer and larger steps.
INSERT INTO statement_words (statement_words, rank) VALUES ('automerge', 8), ('hashsize', 16777216);
