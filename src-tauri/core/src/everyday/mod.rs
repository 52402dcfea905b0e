//! Saved searches, duplicates and adding from a browser.
