//! Posts that no honest arcade would write.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::post::{Line, PostedRun};
use super::tally::{Days, Results, RoundBest};
use super::*;
use crate::engine::testing::seeded;
use crate::engine::{Player, Speed};
use crate::friends::tests::{course, daily_runs, run_on, sender};
use crate::friends::{GroupId, Identity, League, Shareable};
use crate::games::{GameKind, Track};
use crate::link::cup::{open, seal_digits};
use crate::link::{DecodeError, Link};
use crate::progress::trail::STOPS;
use crate::save::tests::{exported, fresh, import, today};
use crate::store::Store;
use crate::store::fake::now;

fn courses(count: u32) -> Schedule {
    let rounds = (1..=count).filter_map(|seed| Round::fresh(GameKind::Reflex, seed));
    Schedule::Courses {
        first: today(),
        rounds: rounds.collect(),
    }
}

fn dates(days: u32) -> Schedule {
    Schedule::Dates(Season {
        first: today(),
        last: today().plus(days - 1),
    })
}

/// In which everyone claims `claim`, and the sender's runs score 9 in Reflex.
fn post(schedule: Schedule, people: u64, claim: i32) -> Post {
    let (revision, came_with_run) = (0, false);
    let mut results = Results::default();
    let tapes = if schedule.is_dailies() {
        let played = schedule
            .season(today())
            .day_of(today())
            .into_iter()
            .collect();
        results.days = Some(Days {
            total: claim,
            played,
            latest: claim,
            speed: Speed::Normal,
        });
        daily_runs(today(), "", 9)
    } else {
        results.bests = vec![None; schedule.rounds().len()];
        results.bests[0] = Some(RoundBest {
            revision,
            came_with_run,
            score: claim,
        });
        vec![run_on(course(1), "", None, 9)]
    };
    let line = |tag: u64| Line {
        player: Player {
            name: format!("<b>Zoë狸{tag}"),
            tag: Some(tag.into()),
        },
        results: results.clone(),
        earlier: Results::default(),
    };
    let run = |(place, run): (usize, crate::games::Recording)| PostedRun {
        place,
        speed: Speed::Normal,
        tape: run.tape,
    };
    Post {
        cup: Cup::new(
            GroupId::parse("7").unwrap(),
            "Cup",
            schedule,
            Default::default(),
        ),
        group_name: "Family".into(),
        date: today(),
        lines: (1..=people).map(line).collect(),
        runs: tapes.into_iter().enumerate().map(run).collect(),
    }
}

fn take(store: &Store, post: &Post) -> News {
    now(post.join(store, today()));
    now(post.keep_runs(store));
    let league = League::new(store, today());
    now(league.load_news(&post.cup, post.date));
    league.news(&post.cup, post.date).unwrap()
}

fn samples() -> Vec<Post> {
    let mut design = now(Round::trail(&STOPS[0]).load(&fresh(1)))
        .unwrap()
        .design()
        .unwrap()
        .clone();
    design.title = "Mine".into();
    let made = Round::on(&Track::designed(design).unwrap(), 40).unwrap();
    let mixed = Schedule::Courses {
        first: today(),
        rounds: [Round::surprise(1), vec![made]].concat(),
    };
    [
        courses(8),
        mixed,
        Schedule::Weekly,
        Schedule::Monthly,
        dates(62),
    ]
    .map(|it| post(it, 3, 77))
    .into()
}

#[test]
fn a_post_reads_back_and_every_prefix_is_cut_off() {
    for post in samples() {
        let code = post.encode().unwrap();
        assert!(code.starts_with("RK"));
        assert_eq!(
            (Post::decode(&code), Link::decode(&code)),
            (Ok(post), Err(DecodeError::IsCup))
        );
        assert!((1..code.len()).all(|end| Post::decode(&code[..end]) == Err(DecodeError::CutOff)));
    }
}

#[test]
fn a_released_post_keeps_its_code_and_its_cup() {
    const CODE: &str = "RK022RR000069Ut3Nix2VX033z3CfAGvCENUC6LdW73Y5rSiKq5TLWaFj8raCUGhEkhIehzHHORNUyNN\
                        hohsJA8Bwkk8bf6q8I1jkKePLvCYoE0SKcAmoIOF4cUNLx";
    let post = post(courses(2), 2, 77);
    assert_eq!(post.cup.id().to_string(), "7-3298274792");
    assert_eq!(Post::decode(CODE), Ok(post));
}

#[test]
fn a_post_past_a_limit_is_refused() {
    let read = |schedule, people| Post::decode(&post(schedule, people, 1).encode().unwrap()).err();
    assert_eq!([read(courses(8), 40), read(dates(62), 40)], [None; 2]);
    let too_large = [
        read(courses(9), 1),
        read(dates(63), 1),
        read(courses(2), 41),
    ];
    assert_eq!(too_large, [Some(DecodeError::CupTooLarge); 3]);
    assert_eq!(
        [read(courses(1), 1), read(dates(1), 1), read(dates(2), 0)],
        [Some(DecodeError::Damaged); 3]
    );
}

#[test]
fn a_run_outranks_any_report_of_it_and_no_report_is_the_players_own() {
    for schedule in [courses(2), Schedule::Weekly] {
        let (honest, mut hearsay) = (post(schedule.clone(), 1, 1), post(schedule, 2, 5000));
        hearsay.runs.clear();
        for order in [[0, 1], [1, 0]] {
            let store = fresh(1);
            hearsay.lines[1].player = Identity::player(&store);
            let rows = order.map(|it| take(&store, [&honest, &hearsay][it]).table.rows);
            let last = Vec::from_iter(rows[1].iter().map(|row| (row.place.score, row.is_verified)));
            assert_eq!(last, [(200, true)]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mutated_post_with_a_true_checksum_is_refused_or_harmless(
        sample in any::<Index>(),
        edits in vec((any::<Index>(), 0..62u8), 1..4),
        noise in prop::option::weighted(0.2, vec(0..62u8, 0..200)),
    ) {
        static BODIES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(|| {
            samples().iter().map(|post| open(&post.encode().unwrap()).unwrap()).collect()
        });
        let mut body = sample.get(&BODIES).clone();
        for (place, digit) in edits {
            *place.get_mut(&mut body) = digit;
        }
        if let Ok(post) = Post::decode(&seal_digits(&noise.unwrap_or(body))) {
            assert_harmless(&post);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Few mutants get past the decoder, so this hands over the extremes that could.
    #[test]
    fn any_date_and_any_claim_are_harmless(
        schedule in prop::sample::select(vec![courses(2), Schedule::Weekly, Schedule::Monthly, dates(62)]),
        (year, month, day) in prop::sample::select(vec![(1, 1, 1), (2026, 12, 25), (2027, 2, 28), (9999, 12, 31)]),
        (people, claim) in (1..=40u64, prop_oneof![Just(0), Just(8000), 0..8000]),
    ) {
        let date = crate::engine::Date::new(year, month, day).unwrap();
        let post = Post { date, ..post(schedule, people, claim) };
        assert_harmless(&Post::decode(&post.encode().unwrap()).unwrap());
    }
}

/// It can be shown, passed on, exported and imported.
fn assert_harmless(post: &Post) {
    let store = fresh(1);
    let news = take(&store, post);
    assert!(!news.table.stage().is_empty());
    let message = Shareable::Cup(news.into())
        .message(&sender(&store))
        .unwrap();
    assert_eq!(Post::decode(&message.link).unwrap().cup.id(), post.cup.id());
    import(&fresh(2), &exported(&store)).unwrap();
}
