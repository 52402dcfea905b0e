-- How far the owner has got with each page's suggestions.

-- A finished page has had its card accepted, and is out of the queue even if it got no tag.
-- An unfinished one got its first tag in a review by tag, and may deserve others.
CREATE TABLE reviews (
    page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    finished INTEGER NOT NULL
) STRICT;
