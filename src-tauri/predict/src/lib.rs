//! Predicts a page's tags from the pages around it.
