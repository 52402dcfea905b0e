-- Browser profiles in which to look for new bookmarks at each start.
CREATE TABLE watched_browsers (
    path TEXT PRIMARY KEY,
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    folders_as_tags INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The pages that only the sample library brought.
CREATE TABLE sample_pages (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE) STRICT;

-- Every alias, rule and "never suggest" mark that the library has had, so that importing an older
-- export does not bring back one that the owner has removed. A rule's kind is its field.
CREATE TABLE past_vocabulary (
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    tag INTEGER NOT NULL,
    PRIMARY KEY (kind, text, tag)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER remember_alias AFTER INSERT ON tag_aliases BEGIN
    INSERT INTO past_vocabulary VALUES ('alias', new.key, 0) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER remember_rule AFTER INSERT ON rules BEGIN
    INSERT INTO past_vocabulary VALUES (new.field, new.pattern, new.tag_id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER remember_edited_rule AFTER UPDATE ON rules BEGIN
    INSERT INTO past_vocabulary VALUES (new.field, new.pattern, new.tag_id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER remember_never_suggest AFTER UPDATE OF never_suggest ON tags WHEN new.never_suggest BEGIN
    INSERT INTO past_vocabulary VALUES ('never_suggest', '', new.id) ON CONFLICT DO NOTHING;
END;
