//! Downloads web pages safely and reads their text, links and keywords.
