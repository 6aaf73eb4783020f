//! The store's rows in IndexedDB.

use std::cell::RefCell;
use std::future::IntoFuture;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{Either, LocalBoxFuture, Shared, join_all, select};
use gloo_timers::future::TimeoutFuture;
use idb::builder::{IndexBuilder, ObjectStoreBuilder};
use idb::{Error, KeyPath, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::{Object, Promise, Reflect};
use ringtail_arcade::store::{Commit, Range, Row, StoreError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "ringtail";
const VERSION: u32 = 1;
const ROWS: &str = "rows";
const INDEX: &str = "index";
/// Some browsers never answer. The arcade then starts without, and asks again later.
const PATIENCE_MS: u32 = 3000;

type Opening = Shared<LocalBoxFuture<'static, Result<Rc<Connection>, StoreError>>>;

#[derive(Default)]
pub struct Database {
    connection: RefCell<Option<Opening>>,
}

struct Connection(idb::Database);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Database {
    pub async fn read(&self, ranges: &[Range]) -> Result<Vec<Vec<Row>>, StoreError> {
        self.with_rows(TransactionMode::ReadOnly, async |rows| {
            read(&rows, ranges).await
        })
        .await
    }

    pub async fn commit(&self, changes: Commit<'_>) -> Result<(), StoreError> {
        self.with_rows(TransactionMode::ReadWrite, async |rows| {
            commit(&rows, &changes).await
        })
        .await
    }

    /// iOS drops the connection while the player is away, so a failure gets a second try on a new one.
    async fn with_rows<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFn(ObjectStore) -> Result<T, Error>,
    ) -> Result<T, StoreError> {
        let mut is_last_try = false;
        loop {
            let connection = self.connect().await?;
            let rows = connection
                .0
                .transaction(&[ROWS], mode)
                .and_then(|it| it.object_store(ROWS));
            let error = match async { work(rows?).await }.await {
                Ok(result) => return Ok(result),
                Err(error) => cause_of(&error),
            };
            if error == StoreError::Full || std::mem::replace(&mut is_last_try, true) {
                return Err(error);
            }
            self.connection.take();
        }
    }

    async fn connect(&self) -> Result<Rc<Connection>, StoreError> {
        let opening = self
            .connection
            .borrow_mut()
            .get_or_insert_with(|| open().boxed_local().shared())
            .clone();
        let result = match opening.peek() {
            Some(result) => result.clone(),
            None => match select(opening, TimeoutFuture::new(PATIENCE_MS)).await {
                Either::Left((result, _)) => result,
                // It stays, in case it is only slow.
                Either::Right(_) => return Err(StoreError::Unavailable),
            },
        };
        result.inspect_err(|_| _ = self.connection.take())
    }
}

async fn open() -> Result<Rc<Connection>, StoreError> {
    let rows = ObjectStoreBuilder::new(ROWS)
        .key_path(Some(KeyPath::new_single("key")))
        .add_index(IndexBuilder::new(INDEX.into(), KeyPath::new_single(INDEX)));
    let builder = idb::Database::builder(NAME)
        .version(VERSION)
        .add_object_store(rows);
    let mut database = builder.build().await.map_err(|error| cause_of(&error))?;
    // Or this tab would hold up a later release's upgrade.
    database.on_version_change(|event| {
        if let Some(database) = event
            .target()
            .and_then(|target| idb::Database::try_from(target).ok())
        {
            database.close();
        }
    });
    Ok(Rc::new(Connection(database)))
}

async fn read(rows: &ObjectStore, ranges: &[Range]) -> Result<Vec<Vec<Row>>, Error> {
    let mut requests = Vec::new();
    for range in ranges {
        requests.push(match range.is_by_index {
            true => rows
                .index(INDEX)?
                .get_all(Some(query(range)?), range.limit)?,
            false => rows.get_all(Some(query(range)?), range.limit)?,
        });
    }
    let found = join_all(requests.into_iter().map(IntoFuture::into_future)).await;
    found
        .into_iter()
        .map(|values| Ok(values?.iter().filter_map(to_row).collect()))
        .collect()
}

async fn commit(rows: &ObjectStore, commit: &Commit<'_>) -> Result<(), Error> {
    let mut transaction = rows.transaction();
    let ended = ending_of(&mut transaction);
    let written = async {
        for range in commit.removed {
            rows.delete(query(range)?)?;
        }
        let requests = commit.keys.iter().map(|key| rows.get(JsValue::from(key)));
        let requests = requests.collect::<Result<Vec<_>, _>>()?;
        let old = join_all(requests.into_iter().map(IntoFuture::into_future)).await;
        let old = old
            .into_iter()
            .map(|value| Ok(value?.as_ref().and_then(to_row)));
        for row in (commit.update)(old.collect::<Result<_, Error>>()?) {
            rows.put(&to_object(&row), None)?;
        }
        Ok(())
    };
    let written: Result<(), Error> = written.await;
    if written.is_err() {
        _ = rows.transaction().abort();
    }
    match ended.await {
        Ok(_) => written,
        Err(_) => Err(transaction
            .error()
            .map(Error::DomException)
            .or(written.err())
            .unwrap_or(Error::DomExceptionNotFound)),
    }
}

/// The crate's own future loses the cause of an abort, which is how a full disk shows.
fn ending_of(transaction: &mut Transaction) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.on_complete(move |_| _ = resolve.call0(&JsValue::NULL));
        transaction.on_abort(move |_| _ = reject.call0(&JsValue::NULL));
    }))
}

fn query(range: &Range) -> Result<Query, Error> {
    let to = (&range.to).max(&range.from);
    KeyRange::bound(&(&range.from).into(), &to.into(), None, None).map(Query::from)
}

fn to_row(object: &JsValue) -> Option<Row> {
    let field = |name: &str| Reflect::get(object, &name.into()).ok()?.as_string();
    Some(Row {
        key: field("key")?,
        index: field(INDEX),
        value: field("value").unwrap_or_default(),
    })
}

fn to_object(row: &Row) -> JsValue {
    let object = Object::new();
    for (name, text) in [
        ("key", Some(&row.key)),
        (INDEX, row.index.as_ref()),
        ("value", Some(&row.value)),
    ] {
        text.map(|text| Reflect::set(&object, &name.into(), &text.into()));
    }
    object.into()
}

fn cause_of(error: &Error) -> StoreError {
    let exception = match error {
        Error::DomException(exception) => Some(exception),
        Error::UpdateFailed(thrown) => thrown.dyn_ref(),
        _ => None,
    };
    exception.map_or(StoreError::Unavailable, super::platform::cause_of)
}
