use std::rc::Rc;

use proptest::prelude::*;

use super::PartyCommand::{Key, *};
use super::contest::{Contest, PARTY_STOPS};
use super::lane::OUT_TICKS;
use super::*;
use crate::engine::testing::seeded;
use crate::engine::units::seconds;
use crate::engine::{Game, Player, Speed, Tape};
use crate::games::{GameKind, Mode, Recording};
use crate::progress::trail::{STOPS, Stop};
use crate::save::tests::{tab, today};
use crate::scene::{Art, SEAT_SHEETS, Stage};
use crate::store::Store;
use crate::store::fake::{FakeBrowser, now};

const FRAME_MS: f64 = 100.0;

/// A party as a page runs it.
struct Room {
    party: Party,
    browser: Rc<FakeBrowser>,
    store: Store,
    unix_ms: u64,
    heard: Vec<Sound>,
    notices: Vec<String>,
    is_offline: bool,
}

fn outside(store: &Store, unix_ms: u64) -> Surroundings<'_> {
    Surroundings {
        store,
        today,
        unix_ms,
        random: unix_ms as u32,
    }
}

impl Room {
    fn open(browser: Rc<FakeBrowser>, chosen: &[Round], unix_ms: u64) -> Room {
        let store = tab(&browser);
        let party = Party::new(chosen.to_vec(), outside(&store, unix_ms));
        let mut room = Room {
            party,
            browser,
            store,
            unix_ms,
            heard: Vec::new(),
            notices: Vec::new(),
            is_offline: false,
        };
        room.carry_out(Vec::new());
        room
    }

    /// With a player on each of `keys`.
    fn of(keys: &str, chosen: &[Round]) -> Room {
        let mut room = Room::open(FakeBrowser::new(1), chosen, 1);
        keys.chars().for_each(|letter| room.tap(letter));
        room
    }

    fn reload(&mut self) {
        self.send(Away);
        let (pads, is_roomy) = (self.party.pads.clone(), self.party.is_roomy);
        let party = Party::new(
            self.party.kept.chosen.clone(),
            outside(&self.store, self.unix_ms),
        );
        self.party = party;
        (self.party.pads, self.party.is_roomy) = (pads, is_roomy);
        self.carry_out(Vec::new());
    }

    fn send(&mut self, command: PartyCommand) {
        let requests = self
            .party
            .handle(command, outside(&self.store, self.unix_ms));
        self.carry_out(requests);
    }

    fn carry_out(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Store(batch) => {
                    self.store.write(batch);
                    now(self.store.flush());
                }
                Request::Sound(sound) => self.heard.push(sound),
                Request::Notify(notice) => self.notices.push(notice),
                _ => {}
            }
        }
        if let Some(round) = self.party.wanted().cloned() {
            let track = now(round.load(&self.store)).filter(|_| !self.is_offline);
            self.send(Loaded(round, track));
            self.send(ArtReady(true));
        }
    }

    fn key(&mut self, letter: char, is_down: bool) {
        self.send(Key {
            key: letter.into(),
            code: format!("Key{letter}"),
            is_down,
        });
    }

    fn tap(&mut self, letter: char) {
        self.key(letter, true);
        self.key(letter, false);
    }

    fn touch(&mut self, seat: usize) {
        self.send(Touch {
            seat,
            control: Control::Action,
            source: seat as u32,
        });
        self.send(Release {
            source: seat as u32,
        });
    }

    fn pad(&mut self, slot: u32, button: PadButton) {
        self.send(Pad {
            slot,
            button,
            is_down: true,
        });
        self.send(Pad {
            slot,
            button,
            is_down: false,
        });
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.unix_ms += FRAME_MS as u64;
            let requests = self
                .party
                .advance(FRAME_MS, outside(&self.store, self.unix_ms));
            self.carry_out(requests);
        }
    }

    /// Presses only what waits for a press.
    fn until(&mut self, step: Step) {
        for _ in 0..6000 {
            if self.party.step == step && !self.party.is_paused {
                return;
            }
            if self.party.is_paused || matches!(self.party.step, Step::Lobby | Step::Pass) {
                self.send(GoOn);
            }
            self.wait(1);
        }
        panic!("stuck at {:?}", self.party.view());
    }

    fn heat(&self) -> &Heat {
        self.party.heat.as_ref().unwrap()
    }

    fn titles(&self) -> [Option<String>; SEATS] {
        self.party.view().seats.map(|seat| Some(seat?.title))
    }

    fn points(&self) -> Vec<(usize, i32)> {
        let table = self.party.kept.contest.as_ref().unwrap().table();
        Vec::from_iter(table.iter().map(|it| (it.seat, it.place.score)))
    }
}

fn fresh(game: GameKind) -> Round {
    Round::fresh(game, 7).unwrap()
}

fn trail(slug: &str) -> Round {
    Round::trail(Stop::from_slug(slug).unwrap())
}

/// Plays `tape` with no party about it: up to a fall, and then again from three seconds later.
fn score_alone(track: &Track, tape: &Tape) -> i32 {
    let (mut world, mut tick, mut banked) = (track.world(), 0, 0);
    while let Some(input) = tape.at(tick) {
        world.step(input, &mut Vec::new());
        tick += if world.has_fallen() { OUT_TICKS } else { 1 };
        if world.has_fallen() && tick < tape.ticks() {
            banked += world.status().score;
            world = track.world_after(tick).rejoined();
        }
    }
    banked + world.status().score
}

#[derive(Clone, Debug)]
enum Act {
    Send(PartyCommand),
    Key(char, bool),
    Wait(u32),
    Reload,
}

fn any_act() -> impl Strategy<Value = Act> {
    use PadButton as B;
    let letter = prop::sample::select(vec!['A', 'L', 'D', 'W', 'G', 'P']);
    let button = prop::sample::select(vec![B::A, B::Left, B::Right, B::Start]);
    let control = prop::sample::select(vec![Control::Left, Control::Right, Control::Action]);
    let menu = vec![
        GoOn,
        GoOn,
        GoOn,
        GoOn,
        AddBot,
        TogglePause,
        Away,
        Noise,
        ReleaseAll,
        Roomy(true),
        Roomy(false),
    ];
    prop_oneof![
        12 => (letter, prop::bool::weighted(0.7)).prop_map(|(letter, is_down)| Act::Key(letter, is_down)),
        4 => (0..2u32, button, any::<bool>())
            .prop_map(|(slot, button, is_down)| Act::Send(Pad { slot, button, is_down })),
        4 => (0..SEATS, control).prop_map(|(seat, control)| Act::Send(Touch { seat, control, source: 9 })),
        1 => prop::sample::subsequence(vec![0, 1], 0..=2).prop_map(|slots| Act::Send(Pads(slots))),
        1 => (0..SEATS).prop_map(|seat| Act::Send(Leave(seat))),
        6 => prop::sample::select(menu).prop_map(Act::Send),
        16 => (1..12u32).prop_map(Act::Wait),
        1 => Just(Act::Reload),
    ]
}

impl Room {
    /// Waits, and checks each round that ends meanwhile. Returns how many did.
    fn wait_checking(&mut self, frames: u32) -> usize {
        let rounds = |room: &Room| {
            room.party
                .kept
                .contest
                .as_ref()
                .map_or(0, |it| it.scores.len())
        };
        let mut checked = 0;
        for _ in 0..frames {
            let before = rounds(self);
            self.wait(1);
            if rounds(self) > before {
                let (contest, track) = (
                    self.party.kept.contest.as_ref().unwrap(),
                    self.party.track.as_ref().unwrap(),
                );
                for seat in (0..SEATS).filter(|&seat| contest.has(seat)) {
                    let tape = &self.heat().lane(seat).expect("everyone has played").tape;
                    assert_eq!(tape.ticks(), self.heat().length);
                    assert_eq!(contest.scores[before][seat], score_alone(track, tape));
                }
                checked += 1;
            }
        }
        checked
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_match_has_a_dead_end_and_each_scores_what_their_tape_scores_alone(
        seed in 0..1000u64,
        acts in prop::collection::vec(any_act(), 100..500),
    ) {
        let mut room = Room::open(FakeBrowser::new(1), &[], seed);
        room.send(Pads(vec![0, 1]));
        let mut checked = 0;
        for act in acts {
            match act {
                Act::Send(command) => room.send(command),
                Act::Key(letter, is_down) => room.key(letter, is_down),
                Act::Wait(frames) => checked += room.wait_checking(frames),
                Act::Reload => room.reload(),
            }
            room.party.draw(&mut Stage::default(), 0.0);
        }
        // From anywhere, free keys and the one next step lead to the podium.
        for frame in 0..6000 {
            let view = room.party.view();
            match view.step {
                Step::Podium => break,
                Step::Lobby if !view.can_start => {
                    room.send(Leave(0));
                    room.tap('Q');
                    room.send(AddBot);
                }
                _ if view.obstacle.is_some() && !view.is_guarded => room.tap(['Z', 'X', 'C'][frame % 3]),
                _ if !view.needs_frames => room.send(GoOn),
                _ => checked += room.wait_checking(1),
            }
        }
        prop_assert_eq!(room.party.step, Step::Podium);
        prop_assert!(checked >= 5);
    }
}

#[test]
fn whoever_is_never_out_has_an_ordinary_run() {
    for round in [
        trail("1-1-first-flight"),
        trail("1-2-pocket-change"),
        trail("1-3-drum-along"),
    ] {
        let mut room = Room::of("A", &[round]);
        room.send(AddBot);
        room.send(SetSkill(1, Skill::Quick));
        room.until(Step::Finish);
        let (track, lane) = (
            room.party.track.clone().unwrap(),
            room.heat().lane(1).unwrap(),
        );
        let run = Recording {
            track,
            tape: lane.tape.clone(),
            player: Player::default(),
        }
        .verify();
        assert!(run.is_cleared() && run.score() > 0);
        assert_eq!(
            (run.score(), run.checksum()),
            (lane.score(), lane.world.checksum())
        );
    }
}

#[test]
fn devices_mix_and_a_key_sits_on_its_own_side() {
    let mut room = Room::of("LAA", &[]);
    room.send(Pads(vec![2]));
    room.touch(3);
    room.pad(2, PadButton::B);
    room.tap('G');
    let hands = room
        .party
        .kept
        .seats
        .clone()
        .map(|seat| seat.unwrap().hands);
    let key = |letter: &str| Hands::Key {
        code: format!("Key{letter}"),
        label: letter.into(),
    };
    assert_eq!(hands, [key("A"), key("L"), Hands::Pad(2), Hands::Corner]);
}

#[test]
fn a_match_needs_two_and_a_person_and_a_bot_is_called_one() {
    let mut room = Room::of("", &[]);
    room.send(AddBot);
    room.send(AddBot);
    room.send(GoOn);
    assert_eq!(room.party.step, Step::Lobby);
    room.tap('A');
    room.send(Rename(0, "Ada".into()));
    room.send(Rename(2, " Bo\n".into()));
    assert_eq!(
        room.titles().map(Option::unwrap_or_default),
        ["Red bot", "Blue bot", "Bo", ""]
    );
    room.send(GoOn);
    room.wait(31);
    assert_eq!(room.party.step, Step::Playing);
}

#[test]
fn a_drawn_match_has_five_short_rounds_of_every_game() {
    let store = tab(&FakeBrowser::new(1));
    for seed in 0..30 {
        let contest = Contest::new(&[], [Some(0); SEATS], Speed::Normal, seed);
        let has = |test: &dyn Fn(&Round) -> bool| contest.rounds.iter().any(test);
        assert_eq!(contest.rounds.len(), 5);
        assert!(
            GameKind::ALL
                .iter()
                .all(|&game| has(&|it| it.game() == game))
        );
        assert!(has(&|it| it.stop().is_some()) && has(&|it| it.stop().is_none()));
    }
    let contest = Contest::new(&[], [Some(0); SEATS], Speed::Normal, 0);
    let stops = Vec::from_iter(
        STOPS
            .iter()
            .filter(|it| PARTY_STOPS.contains(&&it.slug[..3]))
            .map(Round::trail),
    );
    assert_eq!(stops.len(), PARTY_STOPS.len());
    for round in stops.into_iter().chain(GameKind::ALL.map(fresh)) {
        let track = now(round.load(&store)).unwrap();
        let length = Heat::new(&track, contest.limit_on(&track), Vec::new(), Vec::new()).length;
        assert!(
            (seconds(15)..=seconds(30)).contains(&length),
            "{}",
            round.title()
        );
        let is_cut_short = !track.world_after(length).is_over() && track.design().is_some();
        assert!(
            !is_cut_short || track.game() != GameKind::Raccoon,
            "{}",
            round.title()
        );
    }
}

#[test]
fn points_go_by_place_and_the_last_round_counts_double() {
    let rounds = [fresh(GameKind::Reflex), fresh(GameKind::Raccoon)];
    let mut contest = Contest::new(
        &rounds,
        [Some(0), Some(0), Some(0), Some(3)],
        Speed::Normal,
        0,
    );
    let lines = |contest: &Contest| {
        Vec::from_iter(
            contest
                .table()
                .iter()
                .map(|it| (it.seat, it.place.score, it.gained, it.line_before)),
        )
    };
    contest.scores.push([10, 40, 10, -3]);
    assert_eq!(
        lines(&contest),
        [(1, 5, 5, 2), (3, 4, 1, 0), (0, 3, 3, 1), (2, 3, 3, 3)]
    );
    contest.scores.push([9, 1, 2, 3]);
    assert_eq!(
        lines(&contest),
        [(0, 13, 10, 2), (3, 10, 6, 1), (1, 7, 2, 0), (2, 7, 4, 3)]
    );
}

#[test]
fn four_presses_in_one_frame_each_count() {
    let mut room = Room::of("ALGP", &[fresh(GameKind::Reflex)]);
    room.until(Step::Playing);
    "ALGP".chars().for_each(|letter| room.key(letter, true));
    room.tap('P');
    room.wait(1);
    assert_eq!(
        room.party.tiles().map(|tile| tile.score.unwrap()),
        [1, 1, 1, 2]
    );
    assert!(room.party.tiles()[3].leads);
    assert!((0..4).all(|seat| room.heard.contains(&Sound::Scored { seat })));
}

#[test]
fn whoever_falls_is_back_in_three_seconds_with_one_life() {
    let mut room = Room::of("AL", &[trail("1-1-first-flight")]);
    room.until(Step::Playing);
    room.tap('A');
    while room.party.tiles()[0].back_in.is_none() {
        room.wait(1);
    }
    // The one who has not pressed yet is still held up.
    assert_eq!(
        room.party.tiles().map(|it| it.back_in),
        [Some(3), None, None, None]
    );
    let seats = room.party.view().seats;
    assert_eq!(
        [0, 1].map(|seat| seats[seat].as_ref().unwrap().shows_controls),
        [false, true]
    );
    room.wait(31);
    assert_eq!(
        (room.party.tiles()[0].back_in, room.party.tiles()[0].lives),
        (None, 1)
    );
}

#[test]
fn coin_rush_is_at_once_for_all_who_have_controls() {
    let turns = |keys, corners: &[usize], is_roomy| {
        let mut room = Room::of(keys, &[fresh(GameKind::CoinRush)]);
        room.send(Roomy(is_roomy));
        corners.iter().for_each(|&seat| room.touch(seat));
        let mut turns = Vec::new();
        while !room.party.kept.is_at_table {
            room.until(Step::Playing);
            turns.push((room.heat().turn.clone(), room.heat().lanes.len()));
            room.until(Step::Finish);
        }
        turns
    };
    assert_eq!(turns("AL", &[], false), [(vec![0, 1], 2)]);
    assert_eq!(turns("ALG", &[], true), [(vec![0, 1], 2), (vec![2], 3)]);
    assert_eq!(turns("", &[0, 1, 2, 3], true), [(vec![0, 1, 2, 3], 4)]);
    assert_eq!(turns("", &[0, 3], false), [(vec![0], 1), (vec![3], 2)]);
}

#[test]
fn two_on_a_keyboard_each_steer_with_the_keys_on_their_side() {
    let mut room = Room::of("PS", &[fresh(GameKind::CoinRush)]);
    room.until(Step::Playing);
    assert_eq!(
        [room.party.caps(0), room.party.caps(1)],
        [["A", "W", "D"], ["←", "↑", "→"]]
    );
    room.key('A', true);
    room.send(Key {
        key: "ArrowRight".into(),
        code: "ArrowRight".into(),
        is_down: true,
    });
    room.wait(2);
    assert_eq!(
        [0, 1].map(|seat| room.heat().lanes[seat].tape.at(20).unwrap().direction()),
        [-1, 1]
    );
}

#[test]
fn mashing_skips_no_result_and_presses_no_menu() {
    let mut room = Room::of("AL", &[fresh(GameKind::Raccoon)]);
    room.until(Step::Table);
    let mash = |room: &mut Room, frames| {
        for _ in 0..frames {
            room.tap('A');
            room.send(GoOn);
            room.send(EndMatch);
            room.wait(1);
        }
        room.party.step
    };
    assert_eq!(mash(&mut room, 60), Step::Table);
    assert_eq!(mash(&mut room, 200), Step::Podium);
    assert!(room.party.claims_key(" ", "Space", true) && room.party.claims_key("p", "KeyP", false));
    room.wait(5);
    assert!(
        !room.party.claims_key(" ", "Space", true)
            && !room.party.claims_key("Enter", "Enter", false)
    );
    room.send(GoOn);
    assert_eq!(
        (room.party.step, room.points()),
        (Step::Countdown, vec![(0, 0), (1, 0)])
    );
}

#[test]
fn an_unplugged_gamepad_pauses_and_its_seat_waits() {
    let mut room = Room::of("A", &[fresh(GameKind::Raccoon)]);
    room.send(Pads(vec![0]));
    room.pad(0, PadButton::A);
    room.until(Step::Playing);
    room.wait(5);
    room.send(Pads(vec![]));
    room.wait(10);
    room.tap('A');
    room.send(GoOn);
    assert!(room.party.is_paused && room.party.view().obstacle.unwrap().contains("Blue"));
    // It comes back in another slot.
    room.send(Pads(vec![3]));
    room.pad(3, PadButton::A);
    room.pad(3, PadButton::Start);
    assert_eq!((room.party.is_paused, room.heat().tick), (false, 60));
    assert_eq!(room.party.hands(1), Some(&Hands::Pad(3)));
}

#[test]
fn a_reload_resumes_at_the_same_tick_in_any_game() {
    for game in GameKind::ALL {
        let mut room = Room::of("ALG", &[fresh(GameKind::Reflex), fresh(game)]);
        room.send(AddBot);
        room.until(Step::Table);
        if game == GameKind::CoinRush {
            room.until(Step::Finish);
        }
        room.until(Step::Playing);
        for frame in 0..70 {
            room.tap(['A', 'G', 'L'][frame % 3]);
            room.wait(1);
        }
        let state = |room: &Room| {
            let lanes = room
                .heat()
                .lanes
                .iter()
                .map(|lane| (lane.score(), lane.world.checksum()));
            (room.heat().tick, Vec::from_iter(lanes), room.points())
        };
        let before = state(&room);
        room.reload();
        assert!(room.party.is_paused);
        assert_eq!(state(&room), before, "{game:?}");
    }
}

#[test]
fn a_reload_cannot_take_back_a_round_and_a_second_tab_is_followed() {
    let mut room = Room::of("AL", &[]);
    room.until(Step::Finish);
    let mut other = Room::open(room.browser.clone(), &[], room.unix_ms);
    assert_eq!(
        (other.party.step, other.points()),
        (Step::Table, room.points())
    );
    other.until(Step::Finish);
    room.send(StoreChanged);
    assert_eq!(
        (room.party.view().round.unwrap().number, room.points()),
        (2, other.points())
    );

    let next_day = Room::open(room.browser.clone(), &[], other.unix_ms + 86_400_000);
    assert_eq!(
        (next_day.party.step, next_day.titles()),
        (Step::Lobby, Default::default())
    );
    let elsewhere = Room::open(
        room.browser.clone(),
        &[fresh(GameKind::Reflex)],
        other.unix_ms,
    );
    assert_eq!(
        (elsewhere.party.step, elsewhere.titles()),
        (Step::Lobby, room.titles())
    );
}

#[test]
fn a_match_stores_nothing_but_itself() {
    let mut room = Room::of("", &[]);
    let stored = |room: &Room| {
        let mut local = room.browser.local.borrow().clone();
        local.remove("ringtail:party:");
        (room.browser.rows.borrow().clone(), local)
    };
    let before = stored(&room);
    room.tap('A');
    room.send(AddBot);
    room.until(Step::Podium);
    assert_eq!(stored(&room), before);
}

#[test]
fn the_loser_is_offered_a_head_start_which_changes_only_the_next_match() {
    let mut room = Room::of("A", &[trail("1-1-first-flight")]);
    room.send(AddBot);
    room.until(Step::Podium);
    room.wait(15);
    let (seat, points, _) = room.party.view().results.unwrap().head_start.unwrap();
    room.send(SetHeadStart(seat, points));
    assert_eq!(room.points(), [(1, 3), (0, 1)]);
    room.send(GoOn);
    room.until(Step::Podium);
    assert_eq!(room.points(), [(0, 4), (1, 3)]);
    let Some(crate::friends::Shareable::Party(poster, _)) =
        room.party.view().shareable(String::new())
    else {
        panic!("no picture");
    };
    assert!(poster.about.contains("Head start") && poster.podium[1].1 == "Blue bot");
}

#[test]
fn a_course_that_does_not_load_is_replaced() {
    let mut room = Room::of("AL", &[trail("1-2-pocket-change")]);
    room.is_offline = true;
    room.until(Step::Playing);
    assert_eq!(
        room.party.track.as_ref().unwrap().mode(),
        Some(Mode::CoinRush)
    );
    assert!(room.notices[0].starts_with("Pocket Change did not load"));
}

#[test]
fn four_drummers_are_each_heard_and_are_no_din() {
    let mut room = Room::of("ALGP", &[trail("1-3-drum-along")]);
    room.until(Step::Playing);
    room.heard.clear();
    for _ in 0..30 {
        "ALGP".chars().for_each(|letter| room.tap(letter));
        room.wait(1);
    }
    let times = |seat| {
        room.heard
            .iter()
            .filter(|&&it| it == Sound::Scored { seat })
            .count()
    };
    assert_eq!(room.party.tiles()[0].score, Some(30));
    assert_eq!([0, 1, 2, 3].map(times), [10; 4]);
}

#[test]
fn a_coin_stays_while_anyone_can_take_it_and_says_who() {
    let mut room = Room::of("AL", &[trail("1-2-pocket-change")]);
    room.until(Step::Playing);
    let cells = |room: &mut Room, of: Art| {
        let mut stage = Stage::default();
        room.party.draw(&mut stage, 0.0);
        let (behind, in_front) = stage.sprites_around_tags();
        let arts = behind.iter().chain(in_front).map(|sprite| sprite.art);
        let arts = arts.filter(|art| {
            art.sheet == of.sheet && (of.cell..of.cell + of.frames).contains(&art.cell)
        });
        Vec::from_iter(arts.map(|art| art.cell - of.cell))
    };
    room.wait(2);
    let coins = cells(&mut room, Art::COIN).len();
    assert!(cells(&mut room, Art::CLAIMED_COIN).is_empty());
    room.key('D', true);
    room.wait(8);
    let taken = room.party.tiles()[0].score.unwrap() as usize;
    assert!(taken > 0);
    assert_eq!(cells(&mut room, Art::COIN).len(), coins - taken);
    assert_eq!(cells(&mut room, Art::CLAIMED_COIN), vec![0b10; taken]);
    assert_eq!(cells(&mut room, Art::SEAT_MARK), [0, 1]);
    assert_eq!(
        cells(
            &mut room,
            Art {
                sheet: SEAT_SHEETS[0],
                ..Art::RUN
            }
        )
        .len(),
        1
    );
}
