-- What fetching found.

-- How each page's present address last answered.
CREATE TABLE fetches (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    -- 'fetched', 'moved', 'dead' or 'failed'.
    state TEXT NOT NULL,
    moved_to TEXT NOT NULL DEFAULT '',
    -- Why the last try brought no text.
    reason TEXT NOT NULL DEFAULT '',
    -- NULL where an import told of the move.
    checked INTEGER,
    -- Since when the site's name has not been found, although other sites answered.
    nameless_since INTEGER,
    -- The address that gave the last good answer, and what it sent for a conditional request.
    answered_by TEXT NOT NULL DEFAULT '',
    etag TEXT NOT NULL DEFAULT '',
    last_modified TEXT NOT NULL DEFAULT ''
) STRICT;

-- Where a page's contents came from. Like them, and unlike `fetches`, it outlasts an edit of the address.
CREATE TABLE fetched_contents (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    -- A fetch wrote the text, so another may replace it. An imported text may be the only copy left.
    replaceable INTEGER NOT NULL,
    -- Some of it came from an allowed private host.
    intranet INTEGER NOT NULL
) STRICT;

-- A page leaves the queue in the transaction that stores its answer.
CREATE TABLE cache_fetch_queue (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    page_id INTEGER NOT NULL UNIQUE REFERENCES pages ON DELETE CASCADE
) STRICT;

-- Crawled pages teach the suggester, and are no bookmarks. `page` is a JSON Lines record.
CREATE TABLE cache_crawled (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    page TEXT NOT NULL
) STRICT;

-- BEFORE, so that an undo puts the old address back first, and then its state.
CREATE TRIGGER new_address_is_unfetched BEFORE UPDATE OF key ON pages WHEN old.key != new.key BEGIN
    DELETE FROM fetches WHERE page_id = old.id;
    DELETE FROM cache_fetch_queue WHERE page_id = old.id;
END;

-- A crawl knows a page by the address that it redirects to, which emptying the trash would miss.
CREATE TRIGGER purged_page_is_uncrawled BEFORE DELETE ON pages WHEN old.trashed IS NOT NULL BEGIN
    DELETE FROM cache_crawled WHERE key = (SELECT moved_to FROM fetches WHERE page_id = old.id);
END;
