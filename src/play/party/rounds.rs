//! From one step of a match to the next, and taking a match up again.

use super::contest::Contest;
use super::heat::Heat;
use super::kept::Kept;
use super::lane::Lane;
use super::{GUARD_MS, Hands, Party, QUIET_MS, SEATS, SavedParty, Step};
use crate::engine::{Player, Tape};
use crate::friends::Round;
use crate::games::{CourseId, Recording, Track, describe};
use crate::play::{Request, Surroundings};
use crate::settings::Settings;
use crate::sound::Sound;
use crate::store::Batch;

/// A round's card is up for this long before its countdown.
const CARD_MS: f64 = 900.0;
const COUNT_MS: f64 = 700.0;
pub(super) const COUNTDOWN_MS: f64 = CARD_MS + 3.0 * COUNT_MS;
const FINISH_MS: f64 = 1300.0;
/// The table shows the round's points, adds them up after this long...
pub(super) const TALLY_MS: f64 = 1200.0;
/// ...and after this long the match goes on by itself.
pub(super) const TABLE_MS: f64 = 6500.0;
/// A stall must not use up a countdown or a table.
const LONGEST_FRAME_MS: f64 = 200.0;

impl Party {
    pub(super) fn pass_time(&mut self, elapsed_ms: f64, outside: Surroundings) {
        if self.step == Step::Countdown && !(self.has_art && self.heat.is_some()) {
            return;
        }
        let (count_before, ms_before, pace) = (self.count(), self.step_ms, self.pace());
        self.step_ms += elapsed_ms.min(LONGEST_FRAME_MS);
        match (self.step, &mut self.heat) {
            (Step::Countdown, Some(heat)) if self.step_ms >= COUNTDOWN_MS => {
                heat.lanes
                    .iter_mut()
                    .for_each(|lane| lane.latch.forget_taps());
                self.requests.push(Request::Sound(Sound::Confirm));
                self.turn_to(Step::Playing);
            }
            (Step::Playing, Some(heat)) => {
                heat.advance(elapsed_ms, pace, &mut self.requests);
                if heat.is_over() {
                    self.end_heat(outside);
                }
            }
            (Step::Finish, _) if self.step_ms >= FINISH_MS => self.leave_finish(),
            (Step::Table, _) if self.step_ms >= TABLE_MS => self.leave_table(outside),
            (Step::Table, _) if ms_before < TALLY_MS && self.step_ms >= TALLY_MS => {
                self.requests.push(Request::Sound(Sound::Bonus));
            }
            _ => {}
        }
        if self.count().is_some() && self.count() != count_before {
            self.requests.push(Request::Sound(Sound::Countdown));
        }
    }

    /// The number that a countdown shows.
    pub(super) fn count(&self) -> Option<u32> {
        let is_counting = self.step == Step::Countdown && self.step_ms > CARD_MS;
        is_counting.then(|| ((COUNTDOWN_MS - self.step_ms) / COUNT_MS).ceil() as u32)
    }

    /// Game time for each unit of real time.
    pub(super) fn pace(&self) -> f64 {
        let contest = self.kept.contest.as_ref();
        contest.map_or(1.0, |contest| f64::from(contest.speed.percent()) / 100.0)
    }

    pub(super) fn go_on(&mut self, outside: Surroundings) {
        match self.step {
            _ if self.is_guarded() => {}
            _ if self.is_paused => self.is_paused = self.waiting_seat().is_some(),
            Step::Lobby | Step::Podium if self.kept.can_start() => self.start_match(outside),
            Step::Pass => self.turn_to(Step::Countdown),
            Step::Table => self.leave_table(outside),
            _ => {}
        }
    }

    pub(super) fn pause(&mut self, outside: Surroundings) {
        if self.is_paused || matches!(self.step, Step::Lobby | Step::Podium) {
            return;
        }
        // It waits already, and turning the phone to pass it on must not get in the way.
        if self.step == Step::Pass && self.waiting_seat().is_none() {
            return;
        }
        if self.step == Step::Playing {
            (self.step, self.step_ms) = (Step::Countdown, CARD_MS);
        }
        self.step_ms = match self.step {
            Step::Countdown => self.step_ms.min(CARD_MS),
            _ => self.step_ms,
        };
        (self.is_paused, self.guard_ms) = (true, self.guard_ms.max(QUIET_MS));
        self.release_all();
        self.requests.push(Request::Sound(Sound::Pause));
        self.save(outside);
    }

    pub(super) fn end_match(&mut self) {
        self.kept.contest = None;
        self.clear_round();
        self.turn_to(Step::Lobby);
    }

    /// The round whose course has yet to come.
    pub(super) fn wanted(&self) -> Option<&Round> {
        let contest = self.kept.contest.as_ref()?;
        let is_due = self.track.is_none() && !self.kept.is_at_table;
        contest.rounds.get(contest.scores.len()).filter(|_| is_due)
    }

    /// A course that does not come is replaced by a seeded one, which needs no download.
    pub(super) fn take_course(
        &mut self,
        round: &Round,
        track: Option<Track>,
        outside: Surroundings,
    ) {
        if self.wanted() != Some(round) {
            return;
        }
        self.track = track.or_else(|| {
            let stand_in = Round::fresh(round.game(), outside.random)?;
            let CourseId::Seeded { mode, seed } = stand_in.track.course else {
                return None;
            };
            let contest = self.kept.contest.as_mut()?;
            contest.rounds[contest.scores.len()] = stand_in;
            (self.kept.tapes, self.kept.have_played) = Default::default();
            let news = format!(
                "{} did not load, so this round is on another course.",
                round.title()
            );
            self.requests.push(Request::Notify(news));
            Some(Track::seeded(mode, seed))
        });
        self.loads += 1;
        self.has_art = false;
        self.begin_turn();
    }

    /// Parts the turn anew if new hands, or a smaller screen, have left someone without controls.
    pub(super) fn refit_turn(&mut self, outside: Surroundings) {
        let Some(heat) = self.heat.as_ref().filter(|heat| !heat.is_over()) else {
            return;
        };
        let fitting = self.next_turn(heat.course.kind());
        let is_left_out = |&seat: &usize| self.is_person(seat) && !fitting.contains(&seat);
        if heat.turn.iter().any(is_left_out) {
            self.pause(outside);
            self.begin_turn();
        }
    }

    pub(super) fn save(&mut self, outside: Surroundings) {
        if let (Some(heat), Some(track), false) = (&self.heat, &self.track, self.kept.is_at_table) {
            for lane in heat.people() {
                let (track, tape, player) = (track.clone(), lane.tape.clone(), Player::default());
                let code = Recording {
                    track,
                    tape,
                    player,
                }
                .encode()
                .ok();
                self.kept.tapes[lane.seat] = code;
            }
        }
        // Later than the last, even if the clock has been put back.
        let after = self.saved.as_ref().map_or(0, |saved| saved.0 + 1);
        let json = serde_json::to_string(&self.kept).expect("stored types have only text as keys");
        let saved = SavedParty(outside.unix_ms.max(after), json);
        self.requests.push(Request::Store(Batch::of(&saved)));
        self.saved = Some(saved);
    }

    /// Takes up what an earlier visit or another tab has stored, paused.
    pub(super) fn follow_store(&mut self, outside: Surroundings) {
        let Some(saved) = SavedParty::of(outside.store).filter(|it| Some(it) > self.saved.as_ref())
        else {
            return;
        };
        self.kept = saved.read(outside.unix_ms).unwrap_or_default();
        (self.saved, self.track, self.heat) = (Some(saved), None, None);
        self.step = match &self.kept.contest {
            None => Step::Lobby,
            Some(contest) if contest.is_over() => Step::Podium,
            Some(_) if self.kept.is_at_table => Step::Table,
            Some(_) => Step::Countdown,
        };
        (self.step_ms, self.guard_ms) = (0.0, 0.0);
        self.is_paused = matches!(self.step, Step::Table | Step::Countdown);
    }

    /// Keeps Reflex's face and ring in step with the course.
    pub(super) fn follow_course(&mut self) {
        let pace = (self.step == Step::Playing).then(|| self.pace());
        if let Some(Heat { course, .. }) = &self.heat {
            self.readout.follow(describe(course.kind()), course, pace);
        }
    }

    fn is_person(&self, seat: usize) -> bool {
        !matches!(self.hands(seat), None | Some(Hands::Bot(_)))
    }

    fn turn_to(&mut self, step: Step) {
        (self.step, self.step_ms) = (step, 0.0);
        self.guard_ms = match step {
            Step::Table | Step::Podium => GUARD_MS,
            Step::Pass => QUIET_MS,
            _ => 0.0,
        };
        let is_under_way = !matches!(step, Step::Lobby | Step::Podium);
        self.is_paused = is_under_way && self.waiting_seat().is_some();
    }

    fn clear_round(&mut self) {
        (
            self.kept.tapes,
            self.kept.have_played,
            self.kept.is_at_table,
        ) = Default::default();
        (self.track, self.heat) = (None, None);
    }

    fn start_match(&mut self, outside: Surroundings) {
        let Kept { seats, chosen, .. } = &self.kept;
        let entrants = seats.each_ref().map(|seat| Some(seat.as_ref()?.head_start));
        let speed = Settings::of(outside.store).speed;
        self.kept.contest = Some(Contest::new(chosen, entrants, speed, outside.random));
        self.begin_round(outside);
    }

    fn begin_round(&mut self, outside: Surroundings) {
        self.clear_round();
        self.turn_to(Step::Countdown);
        self.save(outside);
    }

    /// Lines up those whose turn it is, beside the ghosts of those who have played. Bots play in
    /// every turn, the same each time.
    fn begin_turn(&mut self) {
        let (Some(track), Some(contest)) = (&self.track, &self.kept.contest) else {
            return;
        };
        let mut turn = self.next_turn(track.game());
        let has_played = self.kept.have_played;
        let is_by_turns = (0..SEATS).any(|seat| self.is_person(seat) && !turn.contains(&seat));
        let tape_of = |seat: usize| {
            let code = self.kept.tapes[seat].as_deref();
            code.and_then(|code| Recording::decode(code).ok())
                .map_or_else(Tape::default, |it| it.tape)
        };
        let mut lanes = Vec::new();
        for (seat, has_played) in has_played.into_iter().enumerate() {
            let slips = u64::from(contest.seed) << 24
                | ((contest.scores.len() * SEATS + seat) as u64) << 16;
            let bot = match self.hands(seat) {
                Some(&Hands::Bot(skill)) => Some((skill, slips)),
                _ if has_played || turn.contains(&seat) => None,
                _ => continue,
            };
            turn.extend((bot.is_some() && !is_by_turns).then_some(seat));
            lanes.push(Lane::new(seat, track.world(), tape_of(seat), bot));
        }
        // A heat that was interrupted goes on from where everyone in it had come to.
        let people = || {
            lanes
                .iter()
                .filter(|lane| turn.contains(&lane.seat) && self.is_person(lane.seat))
        };
        let reached = people().map(|lane| lane.tape.ticks()).min().unwrap_or(0);
        for lane in lanes.iter_mut().filter(|lane| !has_played[lane.seat]) {
            lane.tape.cut_at(reached);
        }
        let mut heat = Heat::new(track, contest.limit_on(track), lanes, turn);
        heat.catch_up(reached);
        self.heat = Some(heat);
        self.used = [0; SEATS];
        let was_paused = self.is_paused;
        self.turn_to(if is_by_turns && reached == 0 {
            Step::Pass
        } else {
            Step::Countdown
        });
        self.is_paused |= was_paused && self.step == Step::Countdown;
        self.requests.push(Request::ClearStage);
        self.requests.extend(
            self.round_view()
                .map(|round| Request::Announce(round.announcement())),
        );
    }

    /// The result is stored at the bell, so that no reload can take it back.
    fn end_heat(&mut self, outside: Surroundings) {
        let Some(heat) = &self.heat else { return };
        heat.turn
            .iter()
            .for_each(|&seat| self.kept.have_played[seat] = true);
        let is_complete = self.next_turn(heat.course.kind()).is_empty();
        if let Some(contest) = self.kept.contest.as_mut().filter(|_| is_complete) {
            contest.scores.push(std::array::from_fn(|seat| {
                heat.lane(seat).map_or(0, Lane::score)
            }));
            self.kept.is_at_table = true;
            let winners = contest
                .table()
                .into_iter()
                .filter(|it| contest.is_over() && it.place.number == 1);
            for winner in winners {
                self.kept.seats[winner.seat]
                    .iter_mut()
                    .for_each(|seat| seat.wins += 1);
            }
        }
        self.turn_to(Step::Finish);
        self.save(outside);
    }

    fn leave_finish(&mut self) {
        if !self.kept.is_at_table {
            return self.begin_turn();
        }
        self.turn_to(Step::Table);
        self.requests.extend(
            self.results()
                .map(|results| Request::Announce(results.announcement())),
        );
    }

    fn leave_table(&mut self, outside: Surroundings) {
        if !self.kept.contest.as_ref().is_some_and(Contest::is_over) {
            return self.begin_round(outside);
        }
        (self.track, self.heat) = (None, None);
        self.turn_to(Step::Podium);
        self.requests.push(Request::Sound(Sound::NewRecord));
        self.requests.extend(
            self.results()
                .map(|results| Request::Announce(results.headline)),
        );
    }
}
