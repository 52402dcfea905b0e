//! Reads and writes bookmark files.
