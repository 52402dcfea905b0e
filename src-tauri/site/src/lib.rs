//! Reads a site's source files and rewrites only their keywords.
