//! What the browser half provides.

use futures::future::LocalBoxFuture;

use super::{Range, Row};
use crate::engine::Unicode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    /// Blocked, missing, or cut off for now.
    Unavailable,
    /// A later release has changed the database.
    Newer,
}

/// One transaction: remove `removed`, read `keys`, and put the rows that `update` makes of them.
pub struct Commit<'a> {
    pub removed: &'a [Range],
    pub keys: &'a [String],
    /// Given the row at each of `keys`, in their order.
    pub update: &'a dyn Fn(Vec<Option<Row>>) -> Vec<Row>,
}

pub trait Platform {
    /// The rows of each range. Reads and commits must answer in the order that they were asked.
    fn read<'a>(
        &'a self,
        ranges: &'a [Range],
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<Row>>, StoreError>>;

    /// All of it happens, or none. Other tabs are told to [reload](super::Store::reload).
    fn commit<'a>(&'a self, commit: Commit<'a>) -> LocalBoxFuture<'a, Result<(), StoreError>>;

    /// Every key of local storage, which other tabs and other sites may share.
    fn local_keys(&self) -> Result<Vec<String>, StoreError>;

    fn get_local(&self, key: &str) -> Option<String>;

    /// On failure the old value stays.
    fn set_local(&self, key: &str, value: &str) -> Result<(), StoreError>;

    fn remove_local(&self, key: &str);

    /// What the store gives to its readers has changed.
    fn notify(&self);

    /// Long work awaits this often, and it lets the page draw whenever that is due.
    fn breathe(&self) -> LocalBoxFuture<'_, ()>;

    fn unix_ms(&self) -> u64;

    fn random(&self) -> u32;

    fn unicode(&self) -> Unicode;

    /// The text of one of the site's own files, where there is a site.
    fn site_file(&self, _path: String) -> LocalBoxFuture<'_, Option<String>> {
        Box::pin(async { None })
    }
}
