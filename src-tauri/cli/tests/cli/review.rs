//! Tests of the review feature.
