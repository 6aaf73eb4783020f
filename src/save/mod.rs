//! What a player keeps: the versioned stored data, and how two copies merge.
