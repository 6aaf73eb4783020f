//! Two to four players on one device. `docs/party.md` has the rules.
//!
//! A [`Party`] takes commands and elapsed time, and gives a view and requests. A course never
//! depends on the player, so each player is only one more world: a lane, in a heat, in a contest.

mod contest;
mod controls;
mod heat;
mod kept;
mod lane;
mod picture;
mod rounds;
mod seat;
#[cfg(test)]
mod tests;
mod view;
mod voices;

pub use contest::Standing;
pub(crate) use kept::SavedParty;
pub use seat::{HEAD_STARTS, Hands, SEATS, Seat, dressed, skill_title};
pub use view::{PartyView, Results, RoundView, SeatView, Tile};

use super::{Readout, Request, Surroundings};
use crate::engine::{Checksum, Control, fit_name};
use crate::friends::Round;
use crate::games::Track;
use crate::games::bots::Skill;
use crate::input::PadButton;
use crate::input::keymap::Key;
use crate::sound::Sound;
use heat::Heat;
use kept::Kept;

/// A menu that follows play takes no press until it has been seen for this long...
const GUARD_MS: f64 = 1500.0;
/// ...or this long for the pause menu, and everyone's buttons have been still for this long.
const QUIET_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lobby,
    /// The device, or the keys, change hands.
    Pass,
    Countdown,
    Playing,
    /// The bell has gone, and the scene stands still.
    Finish,
    Table,
    Podium,
}

impl Step {
    pub fn slug(self) -> &'static str {
        [
            "lobby",
            "pass",
            "countdown",
            "playing",
            "finish",
            "table",
            "podium",
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartyCommand {
    /// With a `KeyboardEvent`'s `key` and `code`.
    Key {
        key: String,
        code: String,
        is_down: bool,
    },
    Pad {
        slot: u32,
        button: PadButton,
        is_down: bool,
    },
    /// A finger or the mouse went down in a seat's corner.
    Touch {
        seat: usize,
        control: Control,
        source: u32,
    },
    Release {
        source: u32,
    },
    ReleaseAll,
    /// A press that was nobody's.
    Noise,
    /// The slots of the gamepads that are plugged in.
    Pads(Vec<u32>),
    /// Whether the screen has room for several people's thumb pads.
    Roomy(bool),

    AddBot,
    Leave(usize),
    Rename(usize, String),
    SetSkill(usize, Skill),
    SetHeadStart(usize, i32),

    /// The screen's next step: Start, Resume, the next round, or Rematch.
    GoOn,
    TogglePause,
    Away,
    /// Back to the lobby, with everyone still seated.
    EndMatch,

    /// The course of [`PartyView::wanted`], or `None` if it cannot be had.
    Loaded(Round, Option<Track>),
    ArtReady(bool),
    StoreChanged,
}

pub struct Party {
    kept: Kept,
    /// As it was last read or written.
    saved: Option<SavedParty>,
    step: Step,
    step_ms: f64,
    is_paused: bool,
    /// While a menu is guarded, how much longer.
    guard_ms: f64,
    /// Of the round on screen.
    track: Option<Track>,
    heat: Option<Heat>,
    /// Counts the courses that have been loaded.
    loads: u32,
    has_art: bool,
    pads: Vec<u32>,
    is_roomy: bool,
    /// How often each seat has pressed, and a bit for each control that it has used in this heat.
    presses: [u32; SEATS],
    used: [u8; SEATS],
    /// How squashed or stretched each raccoon is.
    stretches: [f32; SEATS],
    readout: Readout,
    requests: Vec<Request>,
}

impl Party {
    /// Takes up the stored party. If the address has `chosen` other courses than its match has,
    /// everyone goes back to the lobby for those.
    pub fn new(chosen: Vec<Round>, outside: Surroundings) -> Party {
        let mut party = Party {
            kept: Kept::default(),
            saved: None,
            step: Step::Lobby,
            step_ms: 0.0,
            is_paused: false,
            guard_ms: 0.0,
            track: None,
            heat: None,
            loads: 0,
            has_art: false,
            pads: Vec::new(),
            is_roomy: false,
            presses: [0; SEATS],
            used: [0; SEATS],
            stretches: [0.0; SEATS],
            readout: Readout::default(),
            requests: Vec::new(),
        };
        party.follow_store(outside);
        let is_under_way = !matches!(party.step, Step::Lobby | Step::Podium);
        if chosen != party.kept.chosen && !(chosen.is_empty() && is_under_way) {
            party.end_match();
            party.kept.chosen = chosen;
        }
        party
    }

    pub fn handle(&mut self, command: PartyCommand, outside: Surroundings) -> Vec<Request> {
        use PartyCommand::*;
        match command {
            Key { key, code, is_down } => self.key(&self::Key::new(&key, &code), is_down, outside),
            Pad {
                slot,
                button,
                is_down,
            } => self.pad(slot, button, is_down, outside),
            Touch {
                seat,
                control,
                source,
            } => self.touch(seat, control, source, outside),
            Release { source } => self.release(source),
            ReleaseAll => self.release_all(),
            Noise => self.note_noise(),
            Pads(slots) => {
                self.pads = slots;
                if self.waiting_seat().is_some() {
                    self.pause(outside);
                }
            }
            Roomy(is_roomy) => {
                self.is_roomy = is_roomy;
                self.refit_turn(outside);
            }
            AddBot => _ = self.join(Hands::Bot(Skill::Slow), None, outside),
            Leave(seat) if self.step == Step::Lobby => {
                self.kept.seats[seat] = None;
                self.save(outside);
            }
            Leave(_) => {}
            Rename(seat, name) => self.edit(seat, outside, &|it| it.name = fit_name(&name)),
            SetSkill(seat, skill) => self.edit(seat, outside, &|it| {
                if it.is_bot() {
                    it.hands = Hands::Bot(skill);
                }
            }),
            SetHeadStart(seat, points) => self.edit(seat, outside, &|it| it.head_start = points),
            GoOn => self.go_on(outside),
            TogglePause if self.is_paused => self.go_on(outside),
            TogglePause => self.pause(outside),
            Away => {
                self.release_all();
                self.pause(outside);
            }
            EndMatch if self.is_guarded() => {}
            EndMatch => {
                self.end_match();
                self.save(outside);
            }
            Loaded(round, track) => self.take_course(&round, track, outside),
            ArtReady(has_art) => self.has_art = has_art,
            StoreChanged => self.follow_store(outside),
        }
        self.finish_call()
    }

    pub fn advance(&mut self, elapsed_ms: f64, outside: Surroundings) -> Vec<Request> {
        self.guard_ms = (self.guard_ms - elapsed_ms).max(0.0);
        if !self.is_paused {
            self.pass_time(elapsed_ms, outside);
        }
        self.finish_call()
    }

    /// Whether menus take no press just now.
    fn is_guarded(&self) -> bool {
        self.guard_ms > 0.0
    }

    fn is_live(&self) -> bool {
        !self.is_paused && matches!(self.step, Step::Countdown | Step::Playing | Step::Finish)
    }

    fn key(&mut self, key: &Key, is_down: bool, outside: Surroundings) {
        let code = controls::code_of(key);
        let source = Checksum::of_text(code);
        if !is_down {
            return self.release(source);
        }
        self.note_noise();
        let hands = Hands::Key {
            code: code.into(),
            label: key.label(),
        };
        let is_free = self.seat_of_key(key).is_none() && controls::can_be_a_players(key);
        if !(is_free && self.join(hands, None, outside))
            && let Some((seat, control)) = self.key_control(key)
        {
            self.press(seat, control, source);
        }
    }

    fn pad(&mut self, slot: u32, button: PadButton, is_down: bool, outside: Surroundings) {
        let source = slot << 8 | button as u32;
        let seat = (0..SEATS).find(|&seat| self.hands(seat) == Some(&Hands::Pad(slot)));
        match (controls::pad_control(button), seat) {
            _ if !is_down => self.release(source),
            _ if button == PadButton::Start && self.is_live() => self.pause(outside),
            _ if button == PadButton::Start => self.go_on(outside),
            (Some(control), Some(seat)) => self.press(seat, control, source),
            (Some(Control::Action), None) => _ = self.join(Hands::Pad(slot), None, outside),
            _ => {}
        }
    }

    fn touch(&mut self, seat: usize, control: Control, source: u32, outside: Surroundings) {
        if self.hands(seat) == Some(&Hands::Corner) {
            self.press(seat, control, source);
        } else {
            self.join(Hands::Corner, Some(seat), outside);
        }
    }

    /// Seats `hands`, in the lobby or in a seat that has lost its gamepad. Returns whether it did.
    fn join(&mut self, hands: Hands, wanted: Option<usize>, outside: Surroundings) -> bool {
        let is_in_lobby = self.step == Step::Lobby;
        let offered = controls::seats_for(&hands).into_iter();
        let mut offered = offered.filter(|&seat| wanted.is_none_or(|wanted| wanted == seat));
        let is_bot = matches!(hands, Hands::Bot(_));
        // The others' fingers may still be flying as the game pauses.
        let can_take_over = match is_in_lobby {
            true => matches!(hands, Hands::Pad(_)),
            false => !is_bot && !self.is_guarded(),
        };
        let waiting = offered
            .clone()
            .find(|&seat| can_take_over && self.is_unplugged(seat));
        let empty = || offered.find(|&seat| is_in_lobby && self.kept.seats[seat].is_none());
        let Some(seat) = waiting.or_else(empty) else {
            return false;
        };
        let taken = self.kept.seats[seat].get_or_insert_with(|| Seat::new(hands.clone()));
        taken.hands = hands;
        let news = format!("{} has joined", taken.title(seat));
        self.requests.extend([
            Request::Sound(Sound::Joined { seat: seat as u8 }),
            Request::Announce(news),
        ]);
        self.presses[seat] += 1;
        self.used[seat] = 0;
        self.refit_turn(outside);
        self.save(outside);
        true
    }

    fn press(&mut self, seat: usize, control: Control, source: u32) {
        self.note_noise();
        self.presses[seat] += 1;
        if self.step == Step::Lobby && control == Control::Action {
            self.requests
                .push(Request::Sound(Sound::Scored { seat: seat as u8 }));
        }
        let is_live = self.is_live();
        if let Some(heat) = self
            .heat
            .as_mut()
            .filter(|heat| is_live && heat.turn.contains(&seat))
        {
            let lanes = heat.lanes.iter_mut().filter(|lane| lane.seat == seat);
            lanes.for_each(|lane| lane.latch.press(source, control));
            self.used[seat] |= u8::from(self.step == Step::Playing) << control as u8;
        }
    }

    fn release(&mut self, source: u32) {
        let lanes = self.heat.iter_mut().flat_map(|heat| &mut heat.lanes);
        lanes.for_each(|lane| lane.latch.release(source));
    }

    fn release_all(&mut self) {
        let lanes = self.heat.iter_mut().flat_map(|heat| &mut heat.lanes);
        lanes.for_each(|lane| lane.latch.clear());
    }

    fn note_noise(&mut self) {
        if self.is_guarded() {
            self.guard_ms = self.guard_ms.max(QUIET_MS);
        }
    }

    /// Between matches only, so that no result changes.
    fn edit(&mut self, seat: usize, outside: Surroundings, change: &dyn Fn(&mut Seat)) {
        let is_allowed = matches!(self.step, Step::Lobby | Step::Podium) && !self.is_guarded();
        if let Some(seat) = self.kept.seats[seat].as_mut().filter(|_| is_allowed) {
            change(seat);
            self.save(outside);
        }
    }

    fn finish_call(&mut self) -> Vec<Request> {
        self.follow_course();
        std::mem::take(&mut self.requests)
    }
}
