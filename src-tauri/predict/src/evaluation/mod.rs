//! Scores predictors on a library by hiding some of its tags.
