//! The store by itself, with small tables of its own.
