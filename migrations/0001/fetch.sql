-- What fetching found.

CREATE TABLE fetches (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    -- 'fetched', 'moved', 'dead' or 'failed'.
    state TEXT NOT NULL,
    moved_to TEXT NOT NULL DEFAULT ''
) STRICT;

-- Crawled pages teach the suggester, and are no bookmarks. `page` is a JSON Lines record.
CREATE TABLE cache_crawled (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    page TEXT NOT NULL
) STRICT;
