//! What a cup's link holds, and what becomes of it here.

use super::round::MAX_SCORE;
use super::tally::Results;
use super::{Cup, ReportedDay, Season, Tally};
use crate::engine::{Date, Player, Speed, Tape};
use crate::friends::entry::verify;
use crate::friends::{Entry, Friend, Group, People, Topic, Who};
use crate::games::{Recording, daily};
use crate::progress::daily::Total;
use crate::store::{Batch, Range, Store, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub cup: Cup,
    pub(super) group_name: String,
    /// The day that it tells of, which gives its season.
    pub date: Date,
    /// The sender first.
    pub(super) lines: Vec<Line>,
    /// The sender's.
    pub(super) runs: Vec<PostedRun>,
}

/// One person, as the sender knows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Line {
    pub player: Player,
    pub results: Results,
    /// In the season before, for its last days.
    pub earlier: Results,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PostedRun {
    /// A round, or a leg of the day's Daily.
    pub place: usize,
    pub speed: Speed,
    pub tape: Tape,
}

impl Post {
    pub fn sender(&self) -> &Player {
        &self.lines[0].player
    }

    pub(super) fn seasons(&self) -> [Season; 2] {
        let season = self.cup.schedule.season(self.date);
        [season, self.cup.schedule.season(season.first.previous())]
    }

    /// For a link that the player has tapped, which also brings back a cup or group that they put
    /// away. Its runs are yet to be [kept](Post::keep_runs).
    pub async fn join(&self, store: &Store, today: Date) {
        self.keep_standings(store, today).await;
        let cup = Cup::find(store, self.cup.id()).unwrap_or(self.cup.clone());
        let group = Group::find(store, cup.group);
        if let Some(group) = group.filter(|group| group.is_left() || cup.is_removed.value) {
            cup.keep(store, &group);
            store.flush().await;
        }
    }

    pub(crate) async fn keep_standings(&self, store: &Store, today: Date) {
        store
            .hold(vec![Group::range(), Cup::range(self.cup.id())])
            .await;
        let people = People::of(store);
        let lines = self
            .lines
            .iter()
            .filter(|it| people.person(&it.player) != Who::Me);
        let lines = Vec::from_iter(lines);
        let group = Group::new(self.cup.group, &self.group_name);
        // Its name is the one that it first came with, or that the player gave it.
        let group = Group::find(store, group.id).unwrap_or(group);
        let mut batch = Batch::of(&group.with(lines.iter().map(|it| it.player.clone())));
        let settled = Cup::find(store, self.cup.id()).map_or(today, |it| it.settled);
        batch.merge(&Cup {
            settled,
            ..self.cup.clone()
        });
        for line in lines {
            batch.merge(&Friend::new(line.player.clone()));
            for (season, results) in self
                .seasons()
                .into_iter()
                .zip([&line.results, &line.earlier])
            {
                self.add_results(season, &line.player, results.clone(), &mut batch);
            }
        }
        store.write_through(batch).await;
    }

    fn add_results(&self, season: Season, player: &Player, results: Results, batch: &mut Batch) {
        if let Some((days, &last)) = results
            .days
            .as_ref()
            .and_then(|it| Some((it, it.played.last()?)))
        {
            let (points, speed) = (days.latest, days.speed);
            batch.merge(&ReportedDay {
                date: season.date(last),
                player: player.clone(),
                total: Total { points, speed },
            });
        }
        if results.count() > 0 {
            batch.merge(&Tally {
                cup: self.cup.id(),
                first: season.first,
                player: Some(player.clone()),
                named_at: results.progress(),
                results,
            });
        }
    }

    /// Plays its runs and keeps them. Returns how many were new, and how many known.
    pub async fn keep_runs(&self, store: &Store) -> (usize, usize) {
        let runs = self.recordings(store).await;
        let is_day = self.cup.schedule.is_dailies() && runs.len() == daily::legs(self.date).len();
        if is_day {
            let runs = verify(store, runs.into_iter().map(|(_, run)| run).collect()).await;
            let report = crate::friends::keep_runs(store, Topic::Day(self.date), &runs).await;
            return (report.new, report.known);
        }
        let is_own = People::of(store).person(self.sender()) == Who::Me;
        let (mut batch, mut counts) = (Batch::default(), (0, 0));
        for (place, run) in runs.into_iter().filter(|_| !is_own) {
            let topic = Topic::Track(run.track.id());
            let entry = run
                .encode()
                .ok()
                .and_then(|code| Entry::unverified(topic, vec![code]));
            let Some(entry) = entry else { continue };
            let key = Range::key::<Entry>(&entry.key());
            let is_new = store.fetch_values::<Entry>(&key).await.is_empty();
            *(if is_new { &mut counts.0 } else { &mut counts.1 }) += 1;
            let score = verify(store, vec![run]).await[0].score();
            // It has no board of its own: the cup is the way to it.
            batch.merge(&entry.scoring([score]));
            if let Some(mut best) = self.lines[0].results.best(place) {
                (best.came_with_run, best.score) = (true, score.clamp(0, MAX_SCORE));
                let results = Results::default().with_best(place, best);
                self.add_results(self.seasons()[0], self.sender(), results, &mut batch);
            }
        }
        store.write_through(batch).await;
        counts
    }

    /// Those whose course is here.
    async fn recordings(&self, store: &Store) -> Vec<(usize, Recording)> {
        let cup = Cup::find(store, self.cup.id()).unwrap_or(self.cup.clone());
        let mut runs = Vec::new();
        for run in &self.runs {
            let track = match cup.schedule.rounds().get(run.place) {
                Some(round) => round.load(store).await,
                None => Some(daily::track(self.date, run.place).at_speed(run.speed)),
            };
            let (tape, player) = (run.tape.clone(), self.sender().clone());
            runs.extend(track.map(|track| {
                (
                    run.place,
                    Recording {
                        track,
                        tape,
                        player,
                    },
                )
            }));
        }
        runs
    }
}

#[cfg(test)]
impl Post {
    pub(crate) fn without_runs(self) -> Post {
        Post {
            runs: Vec::new(),
            ..self
        }
    }

    pub(crate) fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub(crate) fn has_day(&self, tag: Option<crate::engine::Tag>, day: usize) -> bool {
        let days = self
            .lines
            .iter()
            .filter(|it| it.player.tag == tag)
            .flat_map(|it| &it.results.days);
        days.into_iter().any(|days| days.played.contains(&day))
    }
}
