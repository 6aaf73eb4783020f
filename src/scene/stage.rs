//! Composes each frame, and remembers the little that decoration needs between frames.

use super::camera::{Camera, Focus};
use super::governor::{Governor, Quality};
use super::lens::Lens;
use super::particles::Particles;
use super::shot::{Framing, WIDTH};
use super::sketch::Sketch;
use super::view::wave;
use super::wake::Wake;
use super::{Art, DrawList, Halo, Layer, NameTag, Rect, Scene, Scenery, Shot, Sight, Sprite, View};
use crate::engine::Event;

const GHOST_OPACITY: f32 = 0.45;
/// A ghost whose run has ended fades away over this long.
const GHOST_EXIT_SECONDS: f32 = 0.8;
/// A tag fades over this many pixels once its ghost has left the view.
const TAG_FADE_PIXELS: f32 = 24.0;
const SHAKE_SECONDS: f32 = 0.3;
const SHAKE_PIXELS: f32 = 10.0;

/// Another player's run, played beside the player's own.
#[derive(Clone, Copy)]
pub struct Ghost<'a> {
    pub scene: &'a dyn Scene,
    /// For its tag. An empty name has none.
    pub name: &'a str,
}

/// What the stage remembers of a ghost.
#[derive(Clone, Copy, Default)]
struct GhostState {
    head: Focus,
    /// How long ago its run ended.
    seconds_out: f32,
}

impl GhostState {
    fn presence(&self) -> f32 {
        (1.0 - self.seconds_out / GHOST_EXIT_SECONDS).max(0.0)
    }
}

/// A frame is made in two steps: the world is sketched, and the sketch is filmed. A screen that
/// changes while the game stands still needs only the second.
#[derive(Default)]
pub struct Stage {
    view: View,
    governor: Governor,
    particles: Particles,
    wake: Wake,
    shake_left: f32,
    halos: Vec<Halo>,

    // The sketch.
    framing: Option<Framing>,
    scenery: Scenery,
    course: Sketch,
    ghosts: DrawList,
    player: DrawList,
    effects: DrawList,
    focus: Focus,
    ghost_states: Vec<GhostState>,

    // The film.
    shot: Option<Shot>,
    camera: Camera,
    sprites: DrawList,
    tags: Vec<NameTag>,
    sprites_behind_tags: usize,
}

impl Stage {
    /// Leaves out shake, parallax, flying particles and the camera's sway from now on.
    pub fn set_calm(&mut self, calm: bool) {
        self.view.calm = calm;
    }

    /// Frames the last frame, and all that follow, for a screen. Without this, the stage shows the
    /// whole world at its natural size.
    pub fn set_shot(&mut self, shot: Shot) {
        self.shot = Some(shot);
        self.camera = Camera::default();
        self.film(None);
    }

    /// Forgets the particles and shake of what was on stage before, and cuts to what comes next.
    pub fn clear_effects(&mut self) {
        self.particles = Particles::default();
        self.wake.clear();
        self.governor.cut();
        self.shake_left = 0.0;
        self.camera = Camera::default();
    }

    pub fn observe(&mut self, event: Event) {
        self.particles
            .observe(event, self.view.calm, self.quality());
        self.view.stretch = View::stretch_after(event).unwrap_or(self.view.stretch);
        if matches!(
            event,
            Event::Hurt { .. } | Event::Poisoned { .. } | Event::Fell
        ) {
            self.shake_left = SHAKE_SECONDS;
        }
    }

    /// The number of the player's flight trail.
    pub fn set_wake(&mut self, wake: u8) {
        self.wake.art = Art::wake(wake);
    }

    /// What to ring in the frames that follow.
    pub fn set_halos(&mut self, halos: Vec<Halo>) {
        self.halos = halos;
    }

    /// Draws `scene` as it is `fraction` of the way into its last tick, `seconds` after the last
    /// frame.
    pub fn compose(&mut self, scene: &dyn Scene, ghosts: &[Ghost], fraction: f32, seconds: f32) {
        let view = self.sketch_course(scene, fraction, seconds);
        scene.draw_player(&view, &mut self.player);
        if let Some(player) = self.player.last().filter(|_| !view.calm) {
            self.wake
                .draw(player, self.scenery.scroll, seconds, &mut self.course.set);
        }
        self.sketch_ghosts(scene, ghosts, seconds);
        self.film(Some(seconds));
    }

    /// As [`Stage::compose`], for several players. `draw` may amend the course, draws them all, and
    /// says where to look. One player's mishap does not shake the others' view.
    pub(crate) fn compose_crowd(
        &mut self,
        scene: &dyn Scene,
        fraction: f32,
        seconds: f32,
        draw: &dyn Fn(&View, &mut Sketch, &mut DrawList) -> Focus,
    ) {
        let view = self.sketch_course(scene, fraction, seconds);
        self.focus = draw(&view, &mut self.course, &mut self.player);
        self.shake_left = 0.0;
        self.film(Some(seconds));
    }

    /// Begins a frame with all but the players.
    fn sketch_course(&mut self, scene: &dyn Scene, fraction: f32, seconds: f32) -> View {
        self.governor.observe(seconds);
        self.wake.is_shed = self.quality().particles(1) == 0;
        self.view.fraction = fraction;
        self.view.seconds += seconds;
        self.view.stretch = View::relaxed(self.view.stretch, seconds);
        self.shake_left = (self.shake_left - seconds).max(0.0);

        let view = self.view;
        self.framing = Some(scene.staging().framing);
        self.scenery = scene.scenery(&view);
        if view.calm {
            self.scenery.scroll = 0.0;
        }
        self.focus = scene.focus(&view);
        self.course.clear();
        scene.draw_course(&view, &mut self.course);
        (self.halos.iter()).for_each(|halo| halo.draw(&view, &mut self.course.set));
        self.player.clear();
        self.effects.clear();
        self.particles.draw(seconds, &mut self.effects);
        view
    }

    fn sketch_ghosts(&mut self, scene: &dyn Scene, ghosts: &[Ghost], seconds: f32) {
        let view = View {
            stretch: 0.0,
            ..self.view
        };
        self.ghosts.clear();
        self.ghost_states
            .resize_with(ghosts.len(), GhostState::default);
        self.tags.resize_with(ghosts.len(), NameTag::unplaced);
        for ((ghost, state), tag) in ghosts
            .iter()
            .zip(&mut self.ghost_states)
            .zip(&mut self.tags)
        {
            if !ghost.scene.is_over() {
                state.seconds_out = 0.0;
            } else if !scene.is_over() {
                state.seconds_out += seconds;
            }
            let first = self.ghosts.len();
            state.head = ghost.scene.focus(&view);
            ghost.scene.draw_player(&view, &mut self.ghosts);
            for sprite in &mut self.ghosts[first..] {
                *sprite = sprite.faded(GHOST_OPACITY * state.presence());
            }
            ghost.name.trim().clone_into(&mut tag.name);
            tag.against_player = ghost.scene.status().score.cmp(&scene.status().score);
        }
    }

    /// Turns the sketch into what the screen shows, `seconds` after the last frame or afresh.
    fn film(&mut self, seconds: Option<f32>) {
        if self.framing.is_none() {
            return;
        }
        let shot = self.shot();
        self.camera
            .follow(self.focus, &shot, seconds.unwrap_or(0.0));
        let sight = self.camera.sight(&shot);
        let canvas = self.canvas_in_world();
        let clear = canvas.within(shot.world_in(shot.viewport.play_area, sight.centre));
        let lens = Lens {
            sight,
            canvas,
            shows_both_sides: shot.framing.wraps && !shot.follows(),
        };

        let list = &mut self.sprites;
        list.clear();
        lens.add(&self.course.set, list);
        lens.add_runner(&self.ghosts, list);
        lens.add_particles(&self.effects, list);
        self.sprites_behind_tags = list.len();
        for notable in &self.course.notables {
            notable.draw(&sight, list);
        }
        lens.add(&self.course.things, list);
        lens.add_runner(&self.player, list);
        lens.add(&self.course.front, list);
        let steady = clear.grown(-SHAKE_PIXELS, -SHAKE_PIXELS);
        lens.add_labels(&self.effects, steady, list);
        self.place_tags(&sight, clear, shot.scale(), seconds);
    }

    fn place_tags(&mut self, sight: &Sight, room: Rect, scale: f32, seconds: Option<f32>) {
        for (index, state) in self.ghost_states.iter().enumerate() {
            let (placed, rest) = self.tags.split_at_mut(index);
            let (tag, x) = (&mut rest[0], sight.place(state.head.x));
            let beyond = (x - sight.centre).abs() - sight.half_width;
            let in_view = (1.0 - beyond / TAG_FADE_PIXELS).clamp(0.0, 1.0);
            let seconds = seconds.filter(|_| tag.opacity > 0.0);
            tag.opacity = in_view * state.presence() * f32::from(!tag.name.is_empty());
            tag.place((x, state.head.y), placed, room, scale, seconds);
        }
    }

    fn shot(&self) -> Shot {
        let natural = || Shot::natural(self.framing.unwrap_or(Framing::WHOLE_WORLD));
        self.shot.unwrap_or_else(natural)
    }

    /// The part of the world that the shot's canvas shows. It goes past a side of the world when
    /// the camera does, and so do the places of sprites and tags.
    pub fn canvas_in_world(&self) -> Rect {
        let shot = self.shot();
        shot.world_in(shot.canvas(), self.camera.sight(&shot).centre)
    }

    /// How far left to move the copies of `layer`, in CSS pixels.
    pub fn shift_of(&self, layer: &Layer) -> f32 {
        let travel = self.camera.travel() - WIDTH / 2.0 + self.scenery.scroll;
        layer.shift(&self.shot(), travel, self.view.calm)
    }

    /// One for each ghost, in their order.
    pub fn tags(&self) -> &[NameTag] {
        &self.tags
    }

    /// The sprites to draw before the tags, and those to draw after them.
    pub fn sprites_around_tags(&self) -> (&[Sprite], &[Sprite]) {
        self.sprites.split_at(self.sprites_behind_tags)
    }

    /// What the device has been able to keep up with.
    pub fn quality(&self) -> Quality {
        self.governor.quality()
    }

    pub fn scenery(&self) -> Scenery {
        self.scenery
    }

    /// How far to offset every sprite, in pixels.
    pub fn shake(&self) -> (f32, f32) {
        let left = if self.view.calm { 0.0 } else { self.shake_left };
        let reach = SHAKE_PIXELS * left / SHAKE_SECONDS;
        (reach * wave(left * 17.0), reach * wave(left * 23.0))
    }
}

#[cfg(test)]
mod tests;
