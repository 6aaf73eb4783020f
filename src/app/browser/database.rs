//! The store's rows in IndexedDB.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{Either, LocalBoxFuture, Shared, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Object, Promise, Reflect};
use ringtail_arcade::store::{Commit, Range, Row, StoreError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbObjectStoreParameters, IdbRequest,
    IdbTransaction, IdbTransactionMode, PageTransitionEvent,
};

use super::dom::window;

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
    has_lost_patience: Cell<bool>,
}

struct Connection {
    database: IdbDatabase,
    running: RefCell<Vec<IdbTransaction>>,
}

impl Connection {
    fn begin(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
        let transaction = self.database.transaction_with_str_and_mode(ROWS, mode)?;
        self.running.borrow_mut().push(transaction.clone());
        Ok(transaction)
    }

    /// Safari freezes a page for the Back button with its transactions open, and every later page
    /// would wait behind them for ever. What is cut short here gets its second try on return.
    fn release(&self) {
        for transaction in self.running.take() {
            _ = transaction.abort();
        }
        self.database.close();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Database {
    pub async fn read(&self, ranges: &[Range]) -> Result<Vec<Vec<Row>>, StoreError> {
        self.with_rows(IdbTransactionMode::Readonly, &|rows| {
            read(rows, ranges).boxed_local()
        })
        .await
    }

    pub async fn commit(&self, changes: Commit<'_>) -> Result<(), StoreError> {
        self.with_rows(IdbTransactionMode::Readwrite, &|rows| {
            commit(rows, &changes).boxed_local()
        })
        .await
    }

    /// iOS drops the connection while the player is away, so a failure gets a second try on a new one.
    async fn with_rows<'a, T>(
        &self,
        mode: IdbTransactionMode,
        work: &dyn Fn(IdbObjectStore) -> LocalBoxFuture<'a, Result<T, JsValue>>,
    ) -> Result<T, StoreError> {
        let mut is_last_try = false;
        loop {
            let connection = self.connect().await?;
            let transaction = connection.begin(mode);
            let result = async { work(transaction.clone()?.object_store(ROWS)?).await }.await;
            let is_another = |it: &IdbTransaction| Ok(it) != transaction.as_ref();
            connection.running.borrow_mut().retain(is_another);
            let error = match result {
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
        let result = match opening.clone().now_or_never() {
            Some(result) => result,
            None if self.has_lost_patience.get() => return Err(StoreError::Unavailable),
            None => match select(opening, TimeoutFuture::new(PATIENCE_MS)).await {
                Either::Left((result, _)) => result,
                // It stays, in case it is only slow, but nothing waits for it again.
                Either::Right(_) => {
                    self.has_lost_patience.set(true);
                    return Err(StoreError::Unavailable);
                }
            },
        };
        self.has_lost_patience.set(false);
        result.inspect_err(|_| _ = self.connection.take())
    }
}

async fn open() -> Result<Rc<Connection>, StoreError> {
    let opened = async {
        let request = window()
            .indexed_db()?
            .ok_or(JsValue::NULL)?
            .open_with_u32(NAME, VERSION)?;
        let upgrading = request.clone();
        request.set_onupgradeneeded(Some(&handler(Box::new(move |_| {
            _ = create_rows(&upgrading)
        }))));
        Ok(results_of(&[request.into()])
            .await?
            .remove(0)
            .unchecked_into())
    };
    let database: IdbDatabase = opened.await.map_err(|error| cause_of(&error))?;
    // Or this tab would hold up a later release's upgrade.
    let closing = database.clone();
    database.set_onversionchange(Some(&handler(Box::new(move |_| closing.close()))));
    let running = RefCell::default();
    let connection = Rc::new(Connection { database, running });
    let held = Rc::downgrade(&connection);
    let on_hide = handler(Box::new(move |event| {
        let will_freeze = event.unchecked_into::<PageTransitionEvent>().persisted();
        if let Some(connection) = held.upgrade().filter(|_| will_freeze) {
            connection.release();
        }
    }));
    _ = window().add_event_listener_with_callback("pagehide", &on_hide);
    Ok(connection)
}

fn handler(on_event: Box<dyn FnMut(Event)>) -> js_sys::Function {
    Closure::wrap(on_event).into_js_value().unchecked_into()
}

fn create_rows(opening: &IdbRequest) -> Result<(), JsValue> {
    let by_key = IdbObjectStoreParameters::new();
    by_key.set_key_path(&"key".into());
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let rows = database.create_object_store_with_optional_parameters(ROWS, &by_key)?;
    rows.create_index_with_str(INDEX, INDEX).map(drop)
}

async fn read(rows: IdbObjectStore, ranges: &[Range]) -> Result<Vec<Vec<Row>>, JsValue> {
    let mut requests = Vec::new();
    for range in ranges {
        let (query, limit) = (query(range)?, range.limit.unwrap_or(u32::MAX));
        requests.push(match range.is_by_index {
            true => rows
                .index(INDEX)?
                .get_all_with_key_and_limit(&query, limit)?,
            false => rows.get_all_with_key_and_limit(&query, limit)?,
        });
    }
    let to_rows = |found: &JsValue| {
        found
            .unchecked_ref::<Array>()
            .iter()
            .filter_map(|it| to_row(&it))
            .collect()
    };
    Ok(results_of(&requests).await?.iter().map(to_rows).collect())
}

async fn commit(rows: IdbObjectStore, commit: &Commit<'_>) -> Result<(), JsValue> {
    let transaction = rows.transaction();
    let ended = JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }));
    let written = async {
        for range in commit.removed {
            rows.delete(&query(range)?)?;
        }
        let mut requests = Vec::new();
        for key in commit.keys {
            requests.push(rows.get(&key.into())?);
        }
        let old = results_of(&requests).await?;
        for row in (commit.update)(old.iter().map(to_row).collect()) {
            rows.put(&to_object(&row))?;
        }
        Ok(())
    };
    let written: Result<(), JsValue> = written.await;
    if written.is_err() {
        _ = transaction.abort();
    }
    match ended.await {
        Ok(_) => written,
        // The cause of an abort is how a full disk shows.
        Err(_) => Err(transaction
            .error()
            .map(JsValue::from)
            .or(written.err())
            .unwrap_or_default()),
    }
}

/// A transaction answers its requests in order, and fails all that follow one that failed.
async fn results_of(requests: &[IdbRequest]) -> Result<Vec<JsValue>, JsValue> {
    if let Some(last) = requests.last() {
        let answered = Promise::new(&mut |resolve, _| {
            last.set_onsuccess(Some(&resolve));
            last.set_onerror(Some(&resolve));
        });
        JsFuture::from(answered).await?;
    }
    let mut results = Vec::new();
    for request in requests {
        match request.error()? {
            Some(error) => return Err(error.into()),
            None => results.push(request.result()?),
        }
    }
    Ok(results)
}

fn query(range: &Range) -> Result<JsValue, JsValue> {
    let to = (&range.to).max(&range.from);
    IdbKeyRange::bound(&(&range.from).into(), &to.into()).map(JsValue::from)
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

fn cause_of(error: &JsValue) -> StoreError {
    error
        .dyn_ref()
        .map_or(StoreError::Unavailable, super::platform::cause_of)
}
