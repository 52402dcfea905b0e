-- The owner's own sites. Their pages stay in their files, and are no bookmarks.

-- What the owner has decided about keywords. `path` is absolute: a page's file or, for a keyword
-- that is rejected on a whole site, its folder.
CREATE TABLE site_verdicts (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    key TEXT NOT NULL,
    keyword TEXT NOT NULL,
    -- 'add' and 'remove' wait to be written; 'rejected'; 'guessed' was written unseen.
    verdict TEXT NOT NULL,
    UNIQUE (path, key)
) STRICT;

-- The writes that are in force. An undo takes a row away, and the files then follow.
CREATE TABLE site_writes (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;

-- What each write did to each file: at `offset`, the bytes `old` became `new`.
CREATE TABLE history_site_patches (
    write_id INTEGER NOT NULL,
    file TEXT NOT NULL,
    is_applied INTEGER NOT NULL,
    offset INTEGER NOT NULL,
    old BLOB NOT NULL,
    new BLOB NOT NULL,
    digest_before BLOB NOT NULL,
    digest_after BLOB NOT NULL,
    PRIMARY KEY (write_id, file)
) STRICT;
