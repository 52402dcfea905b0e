//! Downloads the pages of the library.
