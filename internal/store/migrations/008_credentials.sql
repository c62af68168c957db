-- +goose Up

-- role is '' where the source gives none, and the person's then counts. details is a JSON object with the
-- credential, fields, coauthors and declared side, or ''.
ALTER TABLE statements ADD COLUMN role TEXT NOT NULL DEFAULT '';
ALTER TABLE statements ADD COLUMN details TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN role TEXT NOT NULL DEFAULT 'other';

-- The people who are already there get the role of their occupations.
UPDATE people SET role = CASE
  WHEN record ->> 'bioguide' IS NOT NULL
    OR 'politician' IN (SELECT value FROM json_each(record, '$.occupations')) THEN 'politician'
  WHEN EXISTS (SELECT 1 FROM json_each(record, '$.occupations') WHERE value IN (
    'academic', 'professor', 'researcher', 'scientist', 'economist', 'physicist', 'chemist', 'biologist',
    'sociologist', 'psychologist', 'historian', 'mathematician', 'epidemiologist', 'climatologist')) THEN 'researcher'
  WHEN EXISTS (SELECT 1 FROM json_each(record, '$.occupations') WHERE value IN ('judge', 'diplomat')) THEN 'official'
  ELSE 'other' END
WHERE expert;

-- The sides that people declared. statements lists the keys of what they said for one, and commented is the key
-- of the comment, or '' where it is too slight to be a statement.
CREATE TABLE positions (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  claim TEXT NOT NULL, stance TEXT NOT NULL, vote TEXT NOT NULL, credential TEXT NOT NULL, role TEXT NOT NULL,
  date TEXT NOT NULL, url TEXT NOT NULL, source TEXT NOT NULL,
  comment TEXT NOT NULL, commented TEXT NOT NULL, statements TEXT NOT NULL
);
CREATE INDEX positions_person ON positions (person);
CREATE INDEX positions_claim ON positions (claim);
