//! Tests of the everyday feature.
