-- Where the bookmarks live, and what each of those places last said of them.

CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    -- A browser's file, a service's address, or the format of a line of exports.
    location TEXT NOT NULL,
    name TEXT NOT NULL,
    folders_as_tags INTEGER NOT NULL,
    send_at_once INTEGER NOT NULL DEFAULT false,
    -- How many merges have altered anything. It goes back when one is undone.
    merges INTEGER NOT NULL DEFAULT 0,
    -- A random part of the name under which the token is kept, outside the library.
    account TEXT NOT NULL DEFAULT ''
) STRICT;

-- How the latest look went. Written outside the undo history.
CREATE TABLE source_looks (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    -- Of the latest look that succeeded.
    time INTEGER,
    trouble TEXT,
    pace TEXT NOT NULL DEFAULT '{}',
    -- `sources.merges` when the pace was noted.
    merges INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The files of a line of exports.
CREATE TABLE source_files (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    digest TEXT NOT NULL,
    modified INTEGER NOT NULL,
    newest_bookmark INTEGER,
    PRIMARY KEY (source_id, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE source_pages (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    gone INTEGER NOT NULL DEFAULT false,
    fields TEXT NOT NULL,
    -- The keys of tags whose sending was begun, and may or may not have got through.
    in_doubt TEXT NOT NULL DEFAULT '[]',
    -- The keys of tags that the source has dropped, and so may bring back.
    dropped TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (page_id, source_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX source_pages_gone ON source_pages (page_id) WHERE gone;

-- A tag as the source stored it, and the key of the library's tag that it stands for. One of them
-- is empty where the source would not take the tag, or would not let it go. Each has a row of its
-- own so that undoing a sync leaves alone what has been sent since.
CREATE TABLE source_tags (
    page_id INTEGER NOT NULL,
    source_id INTEGER NOT NULL,
    here TEXT NOT NULL,
    there TEXT NOT NULL,
    PRIMARY KEY (page_id, source_id, here, there),
    FOREIGN KEY (page_id, source_id) REFERENCES source_pages ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Pages that a source brought after its first look.
CREATE TABLE inbox (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE) STRICT;

-- Watched browsers become sources, in the undo history too.
INSERT INTO sources (kind, location, name, folders_as_tags)
SELECT 'browser', path, browser || iif(profile = '', '', '/' || profile), folders_as_tags
FROM watched_browsers;

INSERT INTO sources (kind, location, name, folders_as_tags)
SELECT 'browser', row ->> 0, (row ->> 1) || iif(row ->> 2 = '', '', '/' || (row ->> 2)), false
FROM (SELECT coalesce(old, new) AS row FROM history_journal WHERE table_name = 'watched_browsers')
WHERE row ->> 0 NOT IN (SELECT path FROM watched_browsers) GROUP BY row ->> 0;

UPDATE history_journal SET
    table_name = 'sources',
    old = (SELECT jsonb_array(id, kind, location, name, old ->> 3, 0, 0, '')
           FROM sources WHERE location = old ->> 0),
    new = (SELECT jsonb_array(id, kind, location, name, new ->> 3, 0, 0, '')
           FROM sources WHERE location = new ->> 0)
WHERE table_name = 'watched_browsers';

DELETE FROM sources WHERE location NOT IN (SELECT path FROM watched_browsers);
DROP TABLE watched_browsers;
