//! Tests of the vocabulary feature.
