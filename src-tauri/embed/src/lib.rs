//! Turns text into sentence embeddings.
