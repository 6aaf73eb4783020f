//! Options in the page's address.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::params::ParamsMap;
use ringtail_arcade::play::Query;

use super::use_notices;
use crate::app::browser::{device, paths};
use crate::app::hooks::use_effect;

/// The page's query. Under `<FlatRoutes>`, the router's own hook of this name misses changes.
pub fn use_query_map() -> Memo<ParamsMap> {
    let location = use_location();
    let page = move || paths::page_of(&location.pathname.read());
    let own_page = untrack(page);
    Memo::new(
        move |last: Option<&ParamsMap>| match (last, page() == own_page) {
            // A page that is about to go must not act on the next one's options.
            (Some(last), false) => last.clone(),
            _ => location.query.get(),
        },
    )
}

/// What `read` finds in the query. Each bad value has a notice for as long as it is there.
pub fn use_options<T>(read: impl Fn(&mut Query) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, notices) = (use_query_map(), use_notices());
    let reading = Memo::new(move |_| {
        let values = values.read();
        let value_of = |name: &str| values.get(name);
        let mut query = Query::new(&value_of, device::UNICODE);
        (read(&mut query), query.complaints)
    });
    use_effect(move || {
        let complaints = reading.read().1.clone();
        complaints
            .iter()
            .for_each(|complaint| notices.notify(complaint));
        on_cleanup(move || notices.list.write().retain(|it| !complaints.contains(it)));
    });
    Memo::new(move |_| reading.read().0.clone())
}

#[expect(dead_code, reason = "an example")]
fn example() -> Memo<Option<u64>> {
    use_options(|query| query.seed())
}
