-- Tags that the owner deleted. Imports leave them out until the owner uses them again.
CREATE TABLE deleted_tags (tag_id INTEGER PRIMARY KEY REFERENCES tags) STRICT;

-- The keys, in order, of two tags that the owner chose not to merge.
CREATE TABLE distinct_tags (
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    PRIMARY KEY (first, second)
) STRICT, WITHOUT ROWID;

CREATE INDEX tag_aliases_by_tag ON tag_aliases (tag_id);
