-- Browser profiles in which to look for new bookmarks at each start.
CREATE TABLE watched_browsers (
    path TEXT PRIMARY KEY,
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    folders_as_tags INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
