-- A random number for each revision in the log. A saved index names the revision that it was made at
-- and that revision's stamp, which no other library has, nor a copy of this one that went its own way.
CREATE TABLE cache_revision_stamps (
    revision INTEGER PRIMARY KEY,
    stamp INTEGER NOT NULL
) STRICT;

INSERT INTO cache_revision_stamps SELECT id, random() FROM cache_revisions;

CREATE TRIGGER cache_revision_stamped AFTER INSERT ON cache_revisions BEGIN
    INSERT INTO cache_revision_stamps VALUES (new.id, random());
END;

CREATE TRIGGER cache_revision_dropped AFTER DELETE ON cache_revisions BEGIN
    DELETE FROM cache_revision_stamps WHERE revision = old.id;
END;
