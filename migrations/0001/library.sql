-- Pages, their tags and folders, the undo history and the search index.
-- Times are seconds since 1970. Columns that hold lists are JSON arrays.

CREATE TABLE pages (
    -- Never reused, so an id held by an open window cannot come to mean another page.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    host TEXT NOT NULL,
    added INTEGER,
    trashed INTEGER,
    read_later INTEGER NOT NULL,
    archived INTEGER NOT NULL,
    favorite INTEGER NOT NULL,
    private INTEGER NOT NULL,
    -- One bit for each field that the owner has edited; imports and fetches leave those alone.
    edited INTEGER NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    notes TEXT NOT NULL,
    highlights TEXT NOT NULL
) STRICT;
CREATE INDEX pages_by_date ON pages (added);
CREATE INDEX pages_in_trash ON pages (trashed) WHERE trashed IS NOT NULL;

-- Apart from `pages`, so that listing bookmarks never reads past their texts.
CREATE TABLE page_contents (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    language TEXT NOT NULL DEFAULT '',
    keywords TEXT NOT NULL DEFAULT '[]',
    links TEXT NOT NULL DEFAULT '[]',
    text TEXT NOT NULL DEFAULT ''
) STRICT;

-- Addresses that a page had before an edit or a merge, so that importing them again adds no copy.
CREATE TABLE former_urls (
    key TEXT PRIMARY KEY,
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    url TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX former_urls_by_page ON former_urls (page_id);

-- Digests of the keys of pages emptied from the trash: enough to keep them deleted, and no more.
CREATE TABLE purged_pages (digest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE folders (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE page_folders (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    folder_id INTEGER NOT NULL REFERENCES folders,
    position INTEGER NOT NULL,
    PRIMARY KEY (page_id, folder_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX page_folders_by_folder ON page_folders (folder_id);

-- A row outlives its last use, since rejections, aliases and rules may still name it.
CREATE TABLE tags (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    never_suggest INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE page_tags (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    tag_id INTEGER NOT NULL REFERENCES tags,
    position INTEGER NOT NULL,
    origin TEXT NOT NULL,
    PRIMARY KEY (page_id, tag_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX page_tags_by_tag ON page_tags (tag_id);

-- Tags refused or taken off: never suggested for the page, nor imported onto it, again.
CREATE TABLE rejections (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    tag_id INTEGER NOT NULL REFERENCES tags,
    PRIMARY KEY (page_id, tag_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX rejections_by_tag ON rejections (tag_id);

CREATE TABLE tag_aliases (
    key TEXT PRIMARY KEY,
    alias TEXT NOT NULL,
    tag_id INTEGER NOT NULL REFERENCES tags
) STRICT, WITHOUT ROWID;

CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    field TEXT NOT NULL,
    pattern TEXT NOT NULL,
    tag_id INTEGER NOT NULL REFERENCES tags,
    UNIQUE (field, pattern, tag_id)
) STRICT;

-- Preferences, as JSON values. They are no part of the undo history.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE history_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    made INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    journal_rows INTEGER NOT NULL DEFAULT 0,
    page_count INTEGER NOT NULL DEFAULT 0,
    first_page INTEGER
) STRICT;

-- What each step last did, row by row. Reversing these rows undoes the step, or redoes an undone one.
CREATE TABLE history_journal (
    id INTEGER PRIMARY KEY,
    step_id INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    action TEXT NOT NULL,
    page_id INTEGER,
    old BLOB,
    new BLOB
) STRICT;
CREATE INDEX history_journal_by_step ON history_journal (step_id);

-- The ranges of page ids that each recent write touched, so that another process can catch up.
CREATE TABLE cache_revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    page_ranges TEXT NOT NULL
) STRICT;

-- Text is folded and split before it gets here, so the plainest tokenizer will do.
CREATE VIRTUAL TABLE cache_search USING fts5 (
    title, tags, url, notes, text,
    content = '', contentless_delete = 1, tokenize = 'ascii'
);
-- A larger write buffer spares a big import most of its segment merges.
INSERT INTO cache_search (cache_search, rank) VALUES ('hashsize', 33554432);

-- Sentence embeddings, found by a digest of the model and the text. A bookmark has at most one.
CREATE TABLE cache_embeddings (
    id INTEGER PRIMARY KEY,
    digest INTEGER NOT NULL UNIQUE,
    page_id INTEGER UNIQUE REFERENCES pages ON DELETE CASCADE,
    vector BLOB NOT NULL
) STRICT;
