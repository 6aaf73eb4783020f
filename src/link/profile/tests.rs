use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::engine::testing::seeded;
use crate::games::Recording;
use crate::link::{Link, with_breaks};

fn any_date() -> impl Strategy<Value = Date> {
    let days = prop_oneof![20_000..21_000, -719_162..=Date::LAST.day_number()];
    days.prop_map(|day| Date::from_day_number(day).unwrap())
}

fn any_score() -> impl Strategy<Value = i32> {
    prop_oneof![0..3000, any::<i32>(), Just(i32::MIN), Just(i32::MAX)]
}

fn any_speed() -> impl Strategy<Value = Speed> {
    select(&Speed::ALL[..])
}

prop_compose! {
    fn any_day()(
        (date, is_begun) in (any_date(), any::<bool>()),
        legs in vec(option::of((any_score(), any_speed(), any::<Option<u32>>())), 0..=Profile::MAX_LEGS),
        total in option::of((any_score(), any_speed())),
    ) -> DayResult {
        let leg = |(score, speed, minute)| LegResult { score, speed, minute };
        DayResult { date, is_begun, legs: legs.into_iter().map(|it| it.map(leg)).collect(), total }
    }
}

prop_compose! {
    pub fn any_profile()(
        (name, tag, tags) in (".{0,24}", any::<u64>(), vec(any::<u64>(), 0..4)),
        (rank, look, wake, best_streak) in any::<(i64, u8, u8, u32)>(),
        modes in vec((select(&Mode::ALL[..]), any_speed(), any_score(), any_date()), 0..6),
        stops in vec((any::<(u16, bool, bool)>(), any_score(), any_date()), 0..6),
        days in vec(any_day(), 0..4),
        streaks in vec((any_date(), any_date()), 0..4),
    ) -> Profile {
        let stop = |((mark, is_cleared, is_skipped), score, date)| {
            StopBest { mark, is_cleared, is_skipped, score, date }
        };
        Profile {
            name: clean_name(&name),
            tag: tag.into(),
            rank,
            earlier_tags: tags.into_iter().map(Tag::from).collect(),
            look,
            wake,
            modes: modes.into_iter().map(|(mode, speed, score, date)| ModeBest { mode, speed, score, date }).collect(),
            stops: stops.into_iter().map(stop).collect(),
            days,
            streaks: streaks.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect(),
            best_streak,
        }
    }
}

/// `profile`'s code with some digits of its body changed, and a checksum that holds.
fn mutated(profile: &Profile, edits: &[(Index, u8)]) -> String {
    let mut body = write(profile);
    for (place, digit) in edits {
        *place.get_mut(&mut body) = *digit;
    }
    digits::spell(&frame::seal(Format::Profile, &body).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_profile_round_trips_and_is_never_taken_for_a_run(profile in any_profile(), cut in any::<Index>()) {
        let code = profile.encode();
        prop_assert!(code.starts_with("RM"));
        prop_assert_eq!(Profile::decode(&format!("(x/settings#{}).", with_breaks(&code))), Ok(profile));
        prop_assert_eq!(Link::decode(&code), Err(DecodeError::Personal));
        prop_assert_eq!(Recording::decode(&code), Err(DecodeError::Personal));
        prop_assert_eq!(Profile::decode(&code[..1 + cut.index(code.len() - 1)]), Err(DecodeError::CutOff));
    }

    #[test]
    fn a_mutated_code_is_refused_or_is_the_same_profile(
        profile in any_profile(),
        edits in vec((any::<Index>(), 0..3usize, ".{0,2}"), 1..4),
    ) {
        let mut code = Vec::from_iter(profile.encode().chars());
        for (place, removed, inserted) in edits {
            let start = place.index(code.len() - removed);
            code.splice(start..start + removed, inserted.chars());
        }
        if let Ok(decoded) = Profile::decode(&String::from_iter(code)) {
            prop_assert_eq!(decoded, profile);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_body_with_a_true_checksum_is_refused_or_within_limits(
        profile in any_profile(),
        edits in vec((any::<Index>(), 0..62u8), 1..4),
        noise in vec(0..62u8, 0..200),
    ) {
        let noise = digits::spell(&frame::seal(Format::Profile, &noise).unwrap());
        for read in [mutated(&profile, &edits), noise].iter().flat_map(|code| Profile::decode(code)) {
            prop_assert_eq!(Profile::decode(&read.encode()), Ok(read));
        }
    }
}

#[test]
fn a_list_is_read_up_to_its_limit_and_refused_past_it() {
    let with_tags = |count: usize| {
        let mut out = Out(Writer::new(), Model::new());
        body::write_name(&mut out.0, "");
        out.0.number(0, TAG_BITS);
        out.0.number(0, i64::BITS);
        out.whole(Field::Count, count as u64);
        (0..count).for_each(|_| out.0.number(1, TAG_BITS));
        out.0.number(0, 2 * LOOK_BITS);
        (0..5).for_each(|_| out.whole(Field::Count, 0));
        read(&out.0.finish())
    };
    let limit = Profile::MAX_EARLIER_TAGS;
    let mut full = with_tags(limit).unwrap();
    assert_eq!(with_tags(limit + 1), Err(DecodeError::Damaged));
    full.earlier_tags.push(2.into());
    assert_eq!(Profile::decode(&full.encode()), with_tags(limit));
}
