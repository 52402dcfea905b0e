//! The library, and everything that the window and the command line do to it.
