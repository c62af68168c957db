-- +goose Up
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
CREATE INDEX evidence_person ON evidence (person, topic);
CREATE TABLE statements (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  kind TEXT NOT NULL, date TEXT NOT NULL, url TEXT NOT NULL, source TEXT NOT NULL, cited INTEGER NOT NULL,
  work TEXT NOT NULL, cautions TEXT NOT NULL, doubt TEXT NOT NULL, text TEXT NOT NULL, context TEXT NOT NULL
);
CREATE INDEX statements_person ON statements (person, key);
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
  PRIMARY KEY (statement, key)
) WITHOUT ROWID;
CREATE INDEX copies_key ON copies (key);
CREATE VIRTUAL TABLE statement_words USING fts5 (
  text, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);
-- A statement that holds a topic's term. shown is the default method's side, or ''.
CREATE TABLE mentions (
  statement INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE, topic TEXT NOT NULL,
  pro REAL NOT NULL, con REAL NOT NULL, none REAL NOT NULL, reasoned REAL NOT NULL,
  speaker_score REAL NOT NULL, speaker_source TEXT NOT NULL, shown TEXT NOT NULL,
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
