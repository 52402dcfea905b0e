-- The full-text index, in place of FTS5's. The upgrade fills it.

-- So that no word of a page that is later deleted for good stays in the file's free space.
PRAGMA secure_delete = ON;
DROP TABLE cache_search;

CREATE TABLE cache_search_segments (
    id INTEGER PRIMARY KEY,
    -- Each page's id and length.
    pages BLOB NOT NULL,
    -- Every word in order, a line each.
    words BLOB NOT NULL
) STRICT;

-- The words from `first_word` up to the next block's, each with the list of its places.
CREATE TABLE cache_search_blocks (
    segment INTEGER NOT NULL,
    first_word BLOB NOT NULL,
    lists BLOB NOT NULL,
    UNIQUE (segment, first_word)
) STRICT;
