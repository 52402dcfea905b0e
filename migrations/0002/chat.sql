-- What a chat model said of a page. Only a bookmark's answer has a `page_id`.
CREATE TABLE cache_chat_answers (
    id INTEGER PRIMARY KEY,
    page_id INTEGER UNIQUE REFERENCES pages ON DELETE CASCADE,
    -- The server and the model's name.
    model TEXT NOT NULL,
    -- Of the page as it was when asked about.
    digest INTEGER NOT NULL,
    answer TEXT NOT NULL
) STRICT;
CREATE INDEX chat_answers_by_digest ON cache_chat_answers (digest);

-- An answer lists tags of other pages, which may be names that only a purged page had.
CREATE TRIGGER deleted_tag_is_unanswered AFTER DELETE ON tags BEGIN
    DELETE FROM cache_chat_answers WHERE instr(answer, json_quote(old.name));
END;
