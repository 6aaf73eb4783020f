//! Links that were shared once must play the same for ever.
//!
//! A failure here means that the format or a released version of the rules has changed. See
//! "Changing the rules" in `docs/replay-format.md`.

use ringtail_arcade::engine::{Game, Rules};
use ringtail_arcade::games::{GameKind, Playback, Recording};
use ringtail_arcade::link::Link;
use serde::Deserialize;

#[derive(Deserialize)]
struct Golden {
    game: String,
    name: String,
    code: String,
    score: i32,
    checksum: u32,
    ticks: u32,
}

fn golden_links() -> Vec<(Golden, Recording)> {
    let json = include_str!("fixtures/golden-links.json");
    let links: Vec<Golden> = serde_json::from_str(json).unwrap();
    let with_replay = |link: Golden| {
        let replay = Recording::decode(&link.code).unwrap();
        (link, replay)
    };
    links.into_iter().map(with_replay).collect()
}

#[test]
fn each_link_gives_its_recorded_score_and_state() {
    for (link, replay) in golden_links() {
        assert_eq!(replay.track.game().slug(), link.game);
        assert_eq!(replay.player.name, link.name);
        let mut playback = Playback::new(replay);
        playback.seek(u32::MAX, u32::MAX);
        let world = playback.world();
        assert_eq!(
            (world.status().score, world.checksum(), playback.tick()),
            (link.score, link.checksum, link.ticks),
            "{} by {}",
            link.game,
            link.name,
        );
    }
}

#[test]
fn each_link_encodes_to_the_same_code() {
    for (link, replay) in golden_links() {
        assert_eq!(replay.encode(), Ok(link.code));
    }
}

#[test]
fn each_game_has_a_link_under_the_current_rules() {
    let tracks = Vec::from_iter(golden_links().iter().map(|(_, replay)| replay.track.id()));
    for game in GameKind::ALL {
        let mut of_game = tracks.iter().filter(|track| track.course.game() == game);
        assert!(
            of_game.any(|track| track.rules == Rules::CURRENT),
            "{game:?}"
        );
    }
}

#[derive(Deserialize)]
struct GoldenBundle {
    code: String,
    runs: Vec<Outcome>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Outcome {
    name: String,
    score: i32,
    checksum: u32,
    ticks: u32,
}

fn outcome(run: &Recording) -> Outcome {
    let mut playback = Playback::new(run.clone());
    playback.seek(u32::MAX, u32::MAX);
    Outcome {
        name: run.player.name.clone(),
        score: playback.world().status().score,
        checksum: playback.world().checksum(),
        ticks: playback.tick(),
    }
}

#[test]
fn board_daily_and_designed_links_give_their_recorded_runs() {
    let json = include_str!("fixtures/golden-formats.json");
    let bundles: Vec<GoldenBundle> = serde_json::from_str(json).unwrap();
    let formats = Vec::from_iter(bundles.iter().map(|bundle| &bundle.code[..2]));
    assert_eq!(formats, ["RB", "RD", "RC", "RC", "RC", "RE"]);
    for GoldenBundle { code, runs } in bundles {
        let link = Link::decode(&code).unwrap();
        assert_eq!(Vec::from_iter(link.runs().iter().map(outcome)), runs);
        assert_eq!(link.encode(), Ok(code));
    }
}
