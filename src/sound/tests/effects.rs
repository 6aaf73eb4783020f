use super::scores;
use crate::engine::Event;
use crate::engine::units::Point;
use crate::sound::notation::{self, Bar};
use crate::sound::{Note, Polyphony, Sound};
use strum::IntoEnumIterator;

fn notes(effect: Sound) -> Vec<Note> {
    let mut notes = Vec::new();
    effect.play(0.0, &mut |note| notes.push(note));
    notes
}

fn coin(streak: u32) -> Sound {
    let at = Point::default();
    Sound::for_event(Event::Coin { at, streak }).unwrap()
}

#[test]
fn each_event_has_an_effect_of_its_own() {
    let at = Point::default();
    let events = [
        Event::FaceChanged,
        Event::Hit { points: 1 },
        Event::Hit { points: -2 },
        Event::Missed,
        Event::HitRed,
        Event::Jumped { feet: at },
        Event::Landed { feet: at },
        Event::Coin { at, streak: 1 },
        Event::TimeBonus { at },
        Event::Poisoned { at },
        Event::PoisonBlocked { at },
        Event::StarPower { at },
        Event::Grew { at },
        Event::WoundUp,
        Event::Threw { from: at },
        Event::FinalSecond { left: 3 },
        Event::TimeUp,
        Event::Flapped { at },
        Event::Star { at },
        Event::Mushroom { at, gained: true },
        Event::Mushroom { at, gained: false },
        Event::Hurt { at },
        Event::Warning,
        Event::LevelUp { level: 2 },
        Event::Fell,
    ];
    let mut heard = Vec::new();
    for event in events {
        let effect = Sound::for_event(event).unwrap();
        let sound = notes(effect);
        assert!(!sound.is_empty() && !heard.contains(&sound), "{event:?}");
        heard.push(sound);
    }
}

/// With every seat's voice.
fn effects() -> impl Iterator<Item = Sound> {
    let voices = |seat| {
        [
            Sound::Joined { seat },
            Sound::Scored { seat },
            Sound::Slipped { seat },
        ]
    };
    Sound::iter().chain((1..4).flat_map(voices))
}

#[test]
fn each_effect_sounds_unlike_the_rest() {
    let mut heard = Vec::new();
    for effect in effects() {
        let sound = notes(effect);
        assert!(!sound.is_empty() && !heard.contains(&sound), "{effect:?}");
        heard.push(sound);
    }
}

#[test]
fn every_effect_is_in_the_key_of_every_tune() {
    for effect in effects() {
        for (_, _, text) in effect.phrases() {
            let bar = Bar::of(text, 0);
            for onset in (0..bar.steps()).filter_map(|step| bar.onset(step)) {
                let pitch = notation::pitch(onset.word).expect(text);
                assert!(
                    scores().all(|score| score.key.contains(pitch)),
                    "{effect:?}: {pitch}"
                );
            }
        }
    }
}

#[test]
fn a_streak_of_coins_climbs_to_a_ceiling() {
    let pitches =
        |streak| -> Vec<_> { notes(coin(streak)).iter().map(|note| note.pitch).collect() };
    for streak in 1..9 {
        assert!(pitches(streak)[0] < pitches(streak + 1)[0], "{streak}");
    }
    for streak in [9, 10, 257, u32::MAX] {
        assert_eq!(pitches(streak), [91, 93]);
    }
}

#[test]
fn twenty_coins_a_second_are_all_heard() {
    let mut polyphony = Polyphony::default();
    assert!((1..100).all(|streak| polyphony.admit(coin(streak), f64::from(streak) / 20.0)));
}

#[test]
fn a_heap_of_coins_is_thinned_and_leaves_room_for_other_effects() {
    let mut polyphony = Polyphony::default();
    let heard = (1..100).filter(|&streak| polyphony.admit(coin(streak), 1.0));
    assert_eq!(heard.count(), 6);
    assert!(polyphony.admit(Sound::Poison, 1.0));
    assert!(polyphony.admit(coin(1), 2.0));
}

#[test]
fn an_effect_does_not_double_itself() {
    let mut polyphony = Polyphony::default();
    let heard = [1.0, 1.0, 1.01, 1.1].map(|start| polyphony.admit(Sound::Star, start));
    assert_eq!(heard, [true, false, false, true]);
}
