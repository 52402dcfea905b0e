//! Tests of the fetch feature.
