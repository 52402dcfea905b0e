//! Reviewing suggestions.
