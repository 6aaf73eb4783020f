//! Tunes and effects as data.
