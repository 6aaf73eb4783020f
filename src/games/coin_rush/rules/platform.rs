//! What stands on the stage: ledges, sliders, crumblers and springs.

use super::arena::{LEDGE_HALF_WIDTH, WIDTH, wrapped_distance};
use super::runner::Runner;
use super::tuning::*;
use crate::engine::units::{Fixed, Point};
use crate::engine::{Checksum, Event, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Ledge,
    Slider,
    Crumbler,
    Spring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Platform {
    pub form: Form,
    /// The middle of a ledge's surface, or of a spring's base.
    pub position: Point,
    /// To the right.
    pub velocity: Fixed,
    /// `None` if it has been there from the start.
    pub age: Option<u32>,
    pub ticks_left: u32,
    /// Ticks since the raccoon set off a spring or a crumbler, until that is as it was.
    pub disturbed: Option<u32>,
    /// How far a slider is from the middle of its run, and how far it may go.
    offset: Fixed,
    reach: Fixed,
}

impl Platform {
    /// One that is there for good.
    pub const fn ledge(position: Point) -> Self {
        Self {
            form: Form::Ledge,
            position,
            velocity: 0,
            age: None,
            ticks_left: u32::MAX,
            disturbed: None,
            offset: 0,
            reach: 0,
        }
    }

    /// Sets off towards the side that `reach` is on.
    pub(super) fn slide(&mut self, reach: Fixed, speed: Fixed) {
        (self.reach, self.velocity) = (reach.abs(), reach.signum() * speed);
    }

    /// Whether it would hold up something at `x`, were it `overhang` longer at each end.
    pub fn bears(&self, x: Fixed, overhang: Fixed) -> bool {
        self.is_solid() && wrapped_distance(x, self.position.x) <= LEDGE_HALF_WIDTH + overhang
    }

    pub fn is_solid(&self) -> bool {
        let is_whole = match self.form {
            Form::Ledge | Form::Slider => true,
            Form::Crumbler => self.disturbed.is_none_or(|ticks| ticks < CRUMBLE_TICKS),
            Form::Spring => false,
        };
        is_whole && self.ticks_left > 0
    }

    /// Lives through one tick, and reports giving way.
    pub fn advance(&mut self) -> Option<Event> {
        self.age = self.age.map(|age| age + 1);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.velocity != 0 {
            if self.offset * self.velocity.signum() >= self.reach {
                self.velocity = -self.velocity;
            }
            self.offset += self.velocity;
            self.position.x = (self.position.x + self.velocity).rem_euclid(WIDTH);
        }
        let ticks = self.disturbed? + 1;
        let recovery = match self.form {
            Form::Crumbler => CRUMBLE_TICKS + REGROW_TICKS,
            _ => SPRING_QUIVER_TICKS,
        };
        self.disturbed = (ticks < recovery).then_some(ticks);
        let gives_way = self.form == Form::Crumbler && ticks == CRUMBLE_TICKS;
        gives_way.then_some(Event::Crumbled { at: self.position })
    }

    /// Answers to the raccoon's feet.
    fn meet(&mut self, runner: &mut Runner, has_landed: bool) -> Option<Event> {
        let height = self.position.y - runner.feet.y;
        if !(0..=SPRING_HEIGHT).contains(&height) {
            return None;
        }
        let is_underfoot = runner.grounded && height == 0 && self.bears(runner.feet.x, FOOTHOLD);
        match self.form {
            Form::Spring if self.would_throw(runner) => {
                runner.spring();
                self.disturbed = Some(0);
                return Some(Event::Sprang { at: self.position });
            }
            Form::Slider if is_underfoot && has_landed => {
                return Some(Event::Boarded { at: runner.feet });
            }
            Form::Crumbler if is_underfoot => self.disturbed = self.disturbed.or(Some(0)),
            _ => {}
        }
        None
    }

    fn would_throw(&self, runner: &Runner) -> bool {
        wrapped_distance(runner.feet.x, self.position.x) < SPRING_HALF_WIDTH
            && runner.velocity.y >= 0
            && !runner.is_paralysed()
            && self.ticks_left > 0
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        let disturbed = self.disturbed.map_or(-1, |ticks| ticks as i32);
        checksum.add_point(self.position);
        checksum.add(&[self.form as i32, self.velocity, disturbed]);
    }
}

/// Moves `platforms`, and `runner` over them, for one tick.
pub(crate) fn step_over(
    platforms: &mut [Platform],
    runner: &mut Runner,
    input: Input,
    mut report: impl FnMut(Event),
) {
    let advanced = platforms.iter_mut().filter_map(Platform::advance);
    advanced.for_each(&mut report);
    let event = runner.step_among(platforms, input);
    let has_landed = matches!(event, Some(Event::Landed { .. }));
    let met = platforms
        .iter_mut()
        .filter_map(|it| it.meet(runner, has_landed));
    event.into_iter().chain(met).for_each(report);
}
