//! Take me with you: who the player is and what they have achieved, as the code of one short link.

use super::{Import, format_2};
use crate::engine::{Date, Speed};
use crate::friends::Identity;
use crate::games::Mode;
use crate::link::{DayResult, DecodeError, LegResult, ModeBest, Profile, StopBest};
use crate::progress::daily::{Day, Leg, Streaks, Total};
use crate::progress::trail::{STOPS, Stop};
use crate::progress::{Attainment, Best, Category, Record};
use crate::settings::{Setting, Settings};
use crate::store::{Batch, Store, Table};

/// Counted back from tomorrow, which it may already be on the other device. A Daily can still be
/// finished on the day after its date, so these days go with their legs, and the rest as totals.
const DAYS_WITH_LEGS: usize = 4;
const MINUTE_MS: u64 = 60_000;

/// The code that follows the `#` of the link. [`Import::from_link`] reads it.
pub async fn transfer_code(store: &Store, today: Date) -> String {
    let (settings, streaks) = (Settings::of(store), Streaks::of(store));
    let identity = Identity::of(store).unwrap_or_else(|| Identity::draw(store));
    let last = today.next();
    let first_of = |days| last.and_earlier().take(days).last().unwrap_or(last);
    let days = store
        .fetch_values::<Day>(&Day::range(first_of(Profile::MAX_DAYS), last))
        .await;
    let modes = Mode::ALL
        .into_iter()
        .flat_map(|mode| Speed::ALL.map(|speed| (mode, speed)));
    let latest_streaks = streaks
        .spans
        .iter()
        .rev()
        .filter(|(first, _)| *first <= last);
    let profile = Profile {
        name: settings.name,
        tag: identity.signs_with,
        rank: identity.rank,
        earlier_tags: identity.earlier,
        look: settings.look,
        wake: settings.wake,
        modes: modes
            .filter_map(|(mode, speed)| mode_best(store, mode, speed))
            .collect(),
        stops: STOPS
            .iter()
            .filter_map(|stop| stop_best(store, stop))
            .collect(),
        days: Vec::from_iter(
            days.iter()
                .filter_map(|day| day_result(day, day.date >= first_of(DAYS_WITH_LEGS))),
        ),
        streaks: latest_streaks.copied().collect(),
        best_streak: streaks.best(),
    };
    profile.encode()
}

fn mode_best(store: &Store, mode: Mode, speed: Speed) -> Option<ModeBest> {
    let Record { score, date, .. } = Record::best(store, Category::Mode(mode, speed))?;
    Some(ModeBest {
        mode,
        speed,
        score,
        date,
    })
}

fn mark(stop: &Stop) -> u16 {
    stop.fingerprint as u16
}

fn stop_best(store: &Store, stop: &Stop) -> Option<StopBest> {
    let best = Record::best(store, Category::Course(stop.fingerprint))?;
    Some(StopBest {
        mark: mark(stop),
        is_cleared: best.is_cleared(),
        is_skipped: best.state == Attainment::Skipped,
        score: best.score,
        date: best.date,
    })
}

fn day_result(day: &Day, with_legs: bool) -> Option<DayResult> {
    let leg = |leg: Leg| LegResult {
        score: leg.score,
        speed: leg.speed,
        // Rounded up, so that a copy never outranks the try that it was made from.
        minute: leg.finished_ms.div_ceil(MINUTE_MS).try_into().ok(),
    };
    let legs = day.legs().filter(|_| with_legs).map(|(_, it)| it.map(leg));
    let total = day
        .total()
        .filter(|_| !with_legs || day.next_leg().is_some());
    (with_legs || total.is_some()).then(|| DayResult {
        date: day.date,
        is_begun: with_legs && day.is_begun,
        legs: legs.collect(),
        total: total.map(|total| (total.points, total.speed)),
    })
}

impl Import {
    /// Reads what [`transfer_code`] wrote, from a link or a `#fragment`. Any other kind of link is
    /// [`DecodeError::NoCode`].
    pub fn from_link(text: &str) -> Result<Import, DecodeError> {
        let (profile, mut batch) = (Profile::decode(text)?, Batch::default());
        batch.merge(&Identity {
            signs_with: profile.tag,
            rank: profile.rank,
            earlier: profile.earlier_tags,
        });
        let settings = [
            ("name", profile.name.into()),
            ("look", profile.look.into()),
            ("wake", profile.wake.into()),
        ];
        for (name, value) in settings {
            batch.merge(&Setting {
                name: name.into(),
                value,
                changed_ms: 0,
            });
        }
        for ModeBest {
            mode,
            speed,
            score,
            date,
        } in profile.modes
        {
            batch.merge(&bare_best(
                Category::Mode(mode, speed),
                Attainment::Tried,
                score,
                date,
            ));
        }
        for best in profile.stops {
            // A course that has been edited since is another course.
            let Some(stop) = STOPS.iter().find(|stop| mark(stop) == best.mark) else {
                continue;
            };
            let state = match (best.is_cleared, best.is_skipped) {
                (true, _) => Attainment::Cleared,
                (_, true) => Attainment::Skipped,
                _ => Attainment::Tried,
            };
            batch.merge(&bare_best(
                Category::Course(stop.fingerprint),
                state,
                best.score,
                best.date,
            ));
        }
        for day in profile.days {
            batch.merge(&format_2::sound_day(day_of(day)).map_err(|_| DecodeError::Damaged)?);
        }
        let mut streaks = Streaks::default().merge(Streaks {
            spans: profile.streaks,
            undated_best: 0,
        });
        if profile.best_streak > streaks.best() {
            streaks.undated_best = profile.best_streak;
        }
        if streaks.best() > 0 {
            batch.merge(&streaks);
        }
        Ok(Import::of(batch))
    }
}

/// With no time, it never displaces an equal best that has its replay.
fn bare_best(category: Category, state: Attainment, score: i32, date: Date) -> Best {
    Best(Record {
        category,
        score,
        state,
        date,
        finished_ms: Leg::UNTIMED,
        track: None,
        code: None,
    })
}

fn day_of(result: DayResult) -> Day {
    let mut day = match result.total {
        Some((points, speed)) => Day::of_total(result.date, Total { points, speed }),
        None => Day::new(result.date),
    };
    day.is_begun = result.is_begun;
    for (place, leg) in result.legs.into_iter().enumerate() {
        if let Some(LegResult {
            score,
            speed,
            minute,
        }) = leg
        {
            let finished_ms = minute.map_or(Leg::UNTIMED, |minute| u64::from(minute) * MINUTE_MS);
            day = day.with_leg(
                place,
                Leg {
                    score,
                    speed,
                    finished_ms,
                },
            );
        }
    }
    day
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;
    use crate::friends::{Report, take_in};
    use crate::link::{QrCode, any_profile, with_breaks};
    use crate::progress::trail::Progress;
    use crate::save::tests::{tab, today};
    use crate::store::fake::{FakeBrowser, now};

    const PAGE: &str = "https://a-long-account-name.example.org/ringtail-arcade/settings";
    const RACCOON: Category = Category::Mode(Mode::Raccoon, Speed::Normal);
    const NOON_MS: u64 = 1_798_200_000_000;

    fn device(seed: u32) -> Store {
        tab(&FakeBrowser::new(seed))
    }

    fn days_ago(days: usize) -> Date {
        today().and_earlier().nth(days).unwrap()
    }

    fn set_best(store: &Store, category: Category, state: Attainment, score: i32, date: Date) {
        let Best(bare) = bare_best(category, state, score, date);
        store.write(Batch::of(&Best(Record {
            finished_ms: NOON_MS,
            code: Some("R1".into()),
            ..bare
        })));
    }

    fn play_legs(store: &Store, date: Date, scores: &[i32], start_ms: u64) {
        let (mut day, mut batch) = (Day::new(date), Batch::default());
        for (place, &score) in scores.iter().enumerate() {
            let finished_ms = start_ms + 70_001 * place as u64;
            day = day.with_leg(
                place,
                Leg {
                    score,
                    speed: Speed::Normal,
                    finished_ms,
                },
            );
        }
        day.add_to(Day::new(date), &mut batch);
        store.write(batch);
    }

    /// Every mode at each of `speeds`, the whole Trail, and a Daily on most days of a year.
    fn veteran(name: &str, speeds: &[Speed]) -> Store {
        let store = device(1);
        Settings::change(&store, &|it| {
            (it.name, it.look, it.wake) = (name.into(), 7, 5)
        });
        let modes = Mode::ALL
            .iter()
            .flat_map(|&mode| speeds.iter().map(move |&speed| Category::Mode(mode, speed)));
        for (category, number) in modes.zip(1..) {
            set_best(
                &store,
                category,
                Attainment::Tried,
                20 + number * 53 % 400,
                days_ago(number as usize * 97 % 365),
            );
        }
        for stop in STOPS {
            let (category, date) = (
                Category::Course(stop.fingerprint),
                days_ago(stop.place() * 61 % 365),
            );
            set_best(
                &store,
                category,
                Attainment::Cleared,
                stop.medals[stop.place() % 4],
                date,
            );
        }
        for ago in (0..365).filter(|ago| ago % 37 != 36) {
            let scores = [10 + ago * 7 % 30, 40 + ago * 13 % 90, ago * 29 % 120];
            play_legs(
                &store,
                days_ago(ago as usize),
                &scores,
                NOON_MS - ago as u64 * 86_400_000,
            );
        }
        now(store.flush());
        store
    }

    fn link_of(store: &Store) -> String {
        format!(
            "{PAGE}#{}",
            with_breaks(&now(transfer_code(store, today())))
        )
    }

    fn open(store: &Store, link: &str) -> String {
        now(Import::from_link(link).unwrap().merge(store, &|_| {}))
    }

    fn day(store: &Store, date: Date) -> Day {
        now(store.fetch_values(&Day::range(date, date)))
            .pop()
            .unwrap_or(Day::new(date))
    }

    #[test]
    fn a_scanned_link_makes_a_new_device_the_same_player() {
        let (phone, laptop) = (veteran("Zoë", &[Speed::Normal]), device(2));
        open(&laptop, &QrCode::of(&link_of(&phone)).unwrap().scanned(600));
        let seen = |store: &Store| {
            let (settings, streaks) = (Settings::of(store), Streaks::of(store));
            let bests = Mode::ALL.map(|mode| mode_best(store, mode, Speed::Normal));
            let totals = Vec::from_iter((0..31).map(|ago| day(store, days_ago(ago)).total()));
            let streaks = (streaks.current(today()), streaks.best());
            (
                Identity::player(store),
                settings.look,
                settings.wake,
                Progress::of(store),
                bests,
                totals,
                streaks,
            )
        };
        assert_eq!(seen(&laptop), seen(&phone));
        assert_eq!(Streaks::of(&laptop).current(today()), 36);
        assert_eq!(Day::of(&laptop, today()).next_leg(), None);
        assert_eq!(day(&laptop, days_ago(31)).total(), None);
    }

    #[test]
    fn the_fullest_link_is_short_enough_to_scan_from_a_phone() {
        for (store, most_chars, most_modules) in [
            (veteran("Zoë", &[Speed::Normal]), 450, 81),
            (veteran(&"た".repeat(20), &Speed::ALL), 750, 101),
        ] {
            let link = link_of(&store);
            let code = QrCode::of(&link).unwrap();
            println!(
                "{} characters, {} modules with the margin",
                link.len(),
                code.size
            );
            assert!(link.len() <= most_chars && code.size <= most_modules);
            assert_eq!(code.scanned(600), link);
        }
    }

    #[test]
    fn there_and_back_changes_nothing_and_keeps_the_replays() {
        let (phone, laptop) = (veteran("Zoë", &[Speed::Normal]), device(2));
        let before = (
            Identity::player(&phone),
            Record::best(&phone, RACCOON),
            Day::of(&phone, today()),
        );
        open(&laptop, &link_of(&phone));
        assert_eq!(
            open(&laptop, &link_of(&phone)),
            "There was nothing new in it."
        );
        assert_eq!(
            open(&phone, &link_of(&laptop)),
            "There was nothing new in it."
        );
        assert_eq!(
            (
                Identity::player(&phone),
                Record::best(&phone, RACCOON),
                Day::of(&phone, today())
            ),
            before
        );
        assert_eq!(
            Identity::of(&phone).unwrap().earlier,
            Identity::of(&laptop).unwrap().earlier
        );
    }

    #[test]
    fn two_devices_that_swapped_links_agree_after_one_more_round() {
        let devices = [device(1), device(2)];
        for _ in 0..2 {
            let links = devices.each_ref().map(link_of);
            open(&devices[0], &links[1]);
            open(&devices[1], &links[0]);
        }
        assert_eq!(Identity::player(&devices[0]), Identity::player(&devices[1]));
    }

    #[test]
    fn each_device_keeps_its_better_best_and_the_earlier_try_counts() {
        let (phone, laptop) = (device(1), device(2));
        let coin_rush = Category::Mode(Mode::CoinRush, Speed::Normal);
        for (store, scores) in [(&phone, [30, 5]), (&laptop, [20, 9])] {
            set_best(store, RACCOON, Attainment::Tried, scores[0], today());
            set_best(store, coin_rush, Attainment::Tried, scores[1], today());
        }
        set_best(
            &phone,
            Category::Course(STOPS[0].fingerprint),
            Attainment::Skipped,
            3,
            today(),
        );
        play_legs(&phone, today(), &[1, 2], NOON_MS);
        play_legs(&laptop, today(), &[50], NOON_MS + 10 * MINUTE_MS);
        assert_eq!(
            open(&laptop, &link_of(&phone)),
            "Imported 1 Daily result and 2 bests."
        );
        assert_eq!(
            [RACCOON, coin_rush].map(|it| Record::best(&laptop, it).unwrap().score),
            [30, 9]
        );
        let scores = Vec::from_iter(
            Day::of(&laptop, today())
                .legs()
                .map(|(_, leg)| Some(leg?.score)),
        );
        assert_eq!(scores, [Some(1), Some(2), None]);
        assert_eq!(Progress::of(&laptop).current(), Some(&STOPS[1]));
    }

    #[test]
    fn a_pasted_chat_neither_acts_on_it_nor_complains_of_it() {
        let (link, friend) = (link_of(&veteran("Zoë", &[Speed::Normal])), device(2));
        let (_, code) = link.split_once('#').unwrap();
        let chat = format!(
            "Zoë: {link}\nZoë: {}\nZoë: x/replay#{code}\n{code}",
            &link[..150]
        );
        let writes = friend.writes();
        assert_eq!(
            now(take_in(&friend, chat, today(), &|_| true)),
            Report::default()
        );
        assert_eq!(friend.writes(), writes);
    }

    #[test]
    fn every_course_of_the_trail_has_a_mark_of_its_own_and_all_bests_fit() {
        assert_eq!(
            BTreeSet::from_iter(STOPS.iter().map(mark)).len(),
            STOPS.len()
        );
        assert!(
            STOPS.len() <= Profile::MAX_STOPS
                && Mode::ALL.len() * Speed::ALL.len() <= Profile::MAX_MODES
        );
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn whatever_a_link_holds_it_leaves_a_save_that_exports_and_imports(profile in any_profile()) {
            let store = device(1);
            if let Ok(import) = Import::from_link(&profile.encode()) {
                now(import.merge(&store, &|_| {}));
            }
            let mut file = String::new();
            now(crate::save::export(&store, &mut |piece| file += piece));
            prop_assert!(!store.has_met_damage() && file.ends_with("\"damaged\": [\n]\n}\n"), "{}", file);
            prop_assert_eq!(now(Import::read(&store, &file, &drop)).err(), None);
            prop_assert!(Import::from_link(&link_of(&store)).is_ok());
        }
    }
}
