-- What the owner keeps out of a site: `pattern` is a line as of a .gitignore in `folder`.
CREATE TABLE site_exclusions (
    id INTEGER PRIMARY KEY,
    folder TEXT NOT NULL,
    pattern TEXT NOT NULL,
    UNIQUE (folder, pattern)
) STRICT;

-- The pages that are to stay without keywords.
CREATE TABLE site_blank_pages (path TEXT PRIMARY KEY) STRICT;

-- A digest of zeros stands for no file. `new_folders` were made for a new one, and go with it.
ALTER TABLE history_site_patches ADD COLUMN new_folders INTEGER NOT NULL DEFAULT 0;
-- The changes of one write to templates and configuration need each other.
ALTER TABLE history_site_patches ADD COLUMN is_template INTEGER NOT NULL DEFAULT false;
