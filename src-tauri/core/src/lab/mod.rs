//! Measures the methods on the owner’s library.
