-- The page was private when it was queued, and the owner asked for it all the same.
ALTER TABLE cache_fetch_queue ADD COLUMN though_private INTEGER NOT NULL DEFAULT 0;
