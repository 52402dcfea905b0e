-- Saved searches, pages that only look like duplicates, and the sidebar's counts.

CREATE TABLE saved_searches (
    -- The name, folded as a tag's is.
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    query TEXT NOT NULL,
    sort TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The owner said that the pages with one `first_page` are no duplicates of each other.
CREATE TABLE distinct_pages (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    first_page INTEGER NOT NULL
) STRICT;

CREATE INDEX pages_unread ON pages (trashed) WHERE read_later;
CREATE INDEX pages_favorite ON pages (trashed) WHERE favorite;
