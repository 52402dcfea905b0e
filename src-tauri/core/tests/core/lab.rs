//! Tests of the lab feature.
