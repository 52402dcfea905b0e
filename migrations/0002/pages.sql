-- More of what is known of a page, and a repair of the undo history.

-- The pages that their source called public.
CREATE TABLE shared_pages (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE) STRICT;

-- The pages whose text or keywords were read from a browser's tab.
CREATE TABLE pages_from_tabs (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE) STRICT;

-- Each is a `data:` address.
CREATE TABLE page_icons (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    icon TEXT NOT NULL
) STRICT;

-- Where a browser kept a page: under this top folder, or under none if its name is empty.
CREATE TABLE page_roots (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    folder TEXT NOT NULL,
    root TEXT NOT NULL,
    PRIMARY KEY (page_id, folder)
) STRICT, WITHOUT ROWID;

-- One bit for each of text, keywords and links that a fetch wrote, and that another may replace.
ALTER TABLE fetched_contents RENAME COLUMN replaceable TO fetched;

-- The pages of one set are no duplicates of each other. A page may be in several sets.
ALTER TABLE distinct_pages RENAME TO old_distinct_pages;
CREATE TABLE distinct_pages (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    set_id INTEGER NOT NULL,
    PRIMARY KEY (page_id, set_id)
) STRICT, WITHOUT ROWID;
INSERT INTO distinct_pages SELECT * FROM old_distinct_pages;
DROP TABLE old_distinct_pages;

-- So that importing an older export does not bring back a saved search that the owner deleted.
INSERT INTO past_vocabulary SELECT 'search', key, 0 FROM saved_searches;
CREATE TRIGGER remember_search AFTER INSERT ON saved_searches BEGIN
    INSERT INTO past_vocabulary VALUES ('search', new.key, 0) ON CONFLICT DO NOTHING;
END;

-- Redoing several steps at once made each claim the pages that those before it had created.
UPDATE history_journal SET new = jsonb_array(max(new ->> 0, claimed + 1), new ->> 1)
FROM (
    SELECT journal.id AS entry,
           max(new ->> 1) OVER (ORDER BY step_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS claimed
    FROM history_journal journal JOIN history_steps step ON step.id = step_id
    WHERE action = 'create_pages' AND NOT undone)
WHERE id = entry AND claimed IS NOT NULL;
