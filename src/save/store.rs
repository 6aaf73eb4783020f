//! The storage that the browser half provides.

/// Text under keys, like `localStorage`. Other tabs write to it, and other sites may share it.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;

    /// On failure the old value stays.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;

    fn remove(&mut self, key: &str);

    /// Every key, ours or not, in any order.
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}
