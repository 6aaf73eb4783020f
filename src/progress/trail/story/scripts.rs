//! The six scenes. Times are in milliseconds.

use super::Story;
use super::actor::{Script, Spot};
use crate::engine::course::Land;
use crate::scene::Art;
use crate::sound::Sound;

// The height of each one's middle when it is on the ground.
const STANDING: i32 = 270;
const HOARD_DOWN: i32 = 285;
const COIN_DOWN: i32 = 308;
/// From the magpie's middle to that of the hoard in its claws.
const CARRY: i32 = 66;

// Sizes, in per cent of those in a game.
const RACCOON: u32 = 125;
const MAGPIE: u32 = 120;
const HOARD: u32 = 170;
const COIN: u32 = 85;

impl Story {
    pub fn script(self) -> Script {
        let (write, still_ms): (fn(&mut Script), _) = match self {
            Story::Arrival(Land::Hills) => (theft, 2700),
            Story::AfterShowdown(Land::Hills) => (tail_feathers, 1500),
            Story::Arrival(Land::Town) => (into_town, 600),
            Story::AfterShowdown(Land::Town) => (snatched_back, 3000),
            Story::Arrival(Land::Peaks) => (into_the_snow, 1900),
            Story::AfterShowdown(Land::Peaks) => (a_coin_for_the_magpie, 5000),
        };
        let mut script = Script {
            moves: Vec::new(),
            still_ms,
        };
        write(&mut script);
        script
    }
}

fn theft(scene: &mut Script) {
    scene
        .enter(HOARD, 0, (390, HOARD_DOWN))
        .stay(Art::HOARD, 2300);
    for (start_ms, spot) in [(100, (350, 235)), (500, (435, 250)), (900, (395, 215))] {
        scene.enter(70, start_ms, spot).hop(Art::SPARKLE, 450, 10);
    }
    scene
        .enter(MAGPIE, 1400, (-90, 30))
        .leap(Art::MAGPIE_FLY, 900, (390, HOARD_DOWN - CARRY), 50)
        .with(Sound::Chatter);
    carry(
        scene,
        100,
        2300,
        (390, HOARD_DOWN - CARRY),
        &[(700, (500, 90)), (900, (780, 10))],
    );
    drop_coin(scene, 2600, (440, 230), 450, 1700);
    drop_coin(scene, 3000, (500, 170), 560, 1550);
    scene
        .enter(RACCOON, 0, (240, STANDING))
        .hop(Art::CHEER, 450, 30)
        .hop(Art::CHEER, 450, 30)
        .stay(Art::IDLE, 300)
        .stay(Art::BLINK, 1300)
        .hop(Art::HURT, 500, 60)
        .with(Sound::Hurt)
        .stay(Art::PARALYSED, 800)
        .go(Art::RUN, 1200, (740, STANDING));
}

fn tail_feathers(scene: &mut Script) {
    carry(scene, 100, 0, (300, 100), &[(1200, (400, 110))]);
    scene
        .enter(HOARD, 1200, (400, 110 + CARRY))
        .leap(Art::HOARD, 800, (470, 90 + CARRY), 40);
    scene
        .enter(MAGPIE, 1200, (400, 110))
        .leap(Art::MAGPIE_STARTLED, 800, (470, 90), 40)
        .with(Sound::Chatter);
    carry(scene, 100, 2000, (470, 90), &[(1100, (790, 20))]);
    for (x, ms) in [(150, 2000), (330, 1700), (380, 2300)] {
        scene
            .enter(110, 1200, (330, 125))
            .leap(Art::FEATHER, ms, (x, COIN_DOWN), 60)
            .stay(Art::FEATHER, 3500 - ms);
    }
    drop_coin(scene, 1400, (410, 180), 460, 2650);
    drop_coin(scene, 2200, (520, 160), 570, 2100);
    scene
        .enter(RACCOON, 0, (-70, 230))
        .leap(Art::FLY, 1200, (270, 135), 25)
        .leap(Art::FLY, 500, (230, 150), 20)
        .with(Sound::Deflect)
        .go(Art::FALL, 500, (240, STANDING))
        .hop(Art::CHEER, 450, 30)
        .with(Sound::Land)
        .hop(Art::CHEER, 450, 30)
        .stay(Art::IDLE, 400)
        .go(Art::RUN, 1200, (740, STANDING));
}

fn into_town(scene: &mut Script) {
    carry(scene, 50, 0, (330, 90), &[(2800, (720, 45))]);
    for (rung, x, ms) in [(0, 130, 650), (1, 240, 1100), (2, 350, 1550)] {
        let mut coin = scene.enter(COIN, 0, (x, COIN_DOWN));
        coin.stay(Art::COIN, ms)
            .go(Art::SPARKLE, 350, (x, 190))
            .with(Sound::Coin { rung });
    }
    scene
        .enter(RACCOON, 0, (-70, STANDING))
        .go(Art::RUN, 650, (90, STANDING))
        .go(Art::RUN, 1000, (340, STANDING))
        .turn()
        .stay(Art::IDLE, 450)
        .turn()
        .stay(Art::IDLE, 350)
        .hop(Art::JUMP, 450, 55)
        .with(Sound::Jump)
        .go(Art::RUN, 900, (740, STANDING));
}

fn snatched_back(scene: &mut Script) {
    let over_hoard = (400, HOARD_DOWN - CARRY);
    scene
        .enter(HOARD, 0, (420, 90 + CARRY))
        .leap(Art::HOARD, 600, (400, HOARD_DOWN), 30)
        .hop(Art::HOARD, 250, 14)
        .with(Sound::Land)
        .stay(Art::HOARD, 1850);
    scene
        .enter(MAGPIE, 0, (420, 90))
        .turn()
        .leap(Art::MAGPIE_STARTLED, 900, (545, 285), 50)
        .stay(Art::MAGPIE_STARTLED, 900)
        .stay(Art::MAGPIE_WIND_UP, 450)
        .leap(Art::MAGPIE_FLY, 450, over_hoard, 50)
        .with(Sound::Chatter);
    carry(
        scene,
        100,
        2700,
        over_hoard,
        &[(600, (440, 70)), (700, (600, -160))],
    );
    scene
        .enter(RACCOON, 300, (-70, STANDING))
        .go(Art::RUN, 1000, (240, STANDING))
        .turn()
        .hop(Art::CHEER, 500, 35)
        .with(Sound::Bonus)
        .hop(Art::CHEER, 500, 35)
        .hop(Art::CHEER, 500, 35)
        .turn()
        .leap(Art::JUMP, 400, (330, 190), 25)
        .with(Sound::Jump)
        .leap(Art::FALL, 400, (420, STANDING), 25)
        .stay(Art::PARALYSED, 1200)
        .with(Sound::Crash);
}

fn into_the_snow(scene: &mut Script) {
    carry(scene, 40, 0, (380, 130), &[(3600, (690, 10))]);
    let flake = Art::WAKE.frame(3);
    for index in 0..14 {
        let x = 60 + index * 233 % 660;
        scene
            .enter(50, index as u32 * 170, (x, -20))
            .go(flake, 2300, (x - 110, 340));
    }
    let mut raccoon = scene.enter(RACCOON, 0, (-70, STANDING));
    raccoon.go(Art::RUN, 1500, (230, STANDING));
    for shiver in [6, -6].repeat(5) {
        raccoon.go(Art::HURT, 90, (230 + shiver, STANDING));
    }
    raccoon
        .stay(Art::IDLE, 500)
        .leap(Art::FLY, 550, (370, 190), 45)
        .with(Sound::Flap)
        .leap(Art::FLY, 550, (540, 120), 45)
        .with(Sound::Flap)
        .leap(Art::FLY, 550, (730, 60), 45)
        .with(Sound::Flap);
}

fn a_coin_for_the_magpie(scene: &mut Script) {
    carry(scene, 100, 0, (300, 90), &[(900, (380, 100))]);
    scene
        .enter(HOARD, 900, (380, 100 + CARRY))
        .leap(Art::HOARD, 600, (130, HOARD_DOWN), 60)
        .stay(Art::HOARD, 4500);
    scene
        .enter(MAGPIE, 900, (380, 100))
        .leap(Art::MAGPIE_STARTLED, 1100, (500, 285), 50)
        .with(Sound::Chatter)
        .turn()
        .stay(Art::MAGPIE_STARTLED, 2300)
        .go(Art::MAGPIE_FLY, 400, (470, 225))
        .with(Sound::Reward)
        .hop(Art::MAGPIE_FLY, 650, 25)
        .hop(Art::MAGPIE_FLY, 650, 25);
    scene
        .enter(RACCOON, 0, (-70, 200))
        .leap(Art::FLY, 900, (270, 130), 25)
        .leap(Art::FALL, 600, (250, STANDING), 40)
        .with(Sound::Deflect)
        .turn()
        .hop(Art::CHEER, 500, 35)
        .with(Sound::Bonus)
        .hop(Art::CHEER, 500, 35)
        .turn()
        .stay(Art::IDLE, 600)
        .stay(Art::BLINK, 200)
        .hop(Art::JUMP, 400, 20)
        .stay(Art::IDLE, 800)
        .hop(Art::CHEER, 500, 35)
        .hop(Art::CHEER, 500, 35)
        .hop(Art::CHEER, 500, 35);
    scene
        .enter(COIN, 3400, (290, 250))
        .leap(Art::COIN, 900, (425, 262), 150)
        .with(Sound::Throw)
        .go(Art::COIN, 400, (395, 202))
        .hop(Art::COIN, 650, 25)
        .hop(Art::COIN, 650, 25);
    for (start_ms, spot) in [(4400, (350, 150)), (4900, (440, 130)), (5400, (330, 190))] {
        scene.enter(80, start_ms, spot).hop(Art::SPARKLE, 600, 14);
    }
}

/// The magpie flies the hoard along `way`, at `percent` of its size near by.
fn carry(scene: &mut Script, percent: u32, start_ms: u32, from: Spot, way: &[(u32, Spot)]) {
    let below = CARRY * percent as i32 / 100;
    for (art, size, below) in [(Art::HOARD, HOARD, below), (Art::MAGPIE_FLY, MAGPIE, 0)] {
        let mut actor = scene.enter(size * percent / 100, start_ms, (from.0, from.1 + below));
        for &(ms, (x, y)) in way {
            actor.go(art, ms, (x, y + below));
        }
    }
}

/// It falls to the ground at `x`, and is picked up `ms` after it was dropped.
fn drop_coin(scene: &mut Script, start_ms: u32, from: Spot, x: i32, ms: u32) {
    scene
        .enter(COIN, start_ms, from)
        .leap(Art::COIN, 450, (x, COIN_DOWN), 30)
        .stay(Art::COIN, ms - 450)
        .go(Art::SPARKLE, 300, (x, 200))
        .with(Sound::Coin { rung: 0 });
}
