//! The ways on from a result: one large, a few small, and the rest folded away.

use super::Outcome;
use crate::engine::Speed;

/// With More, if anything is folded.
const MOST_SMALL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// To whatever the page has next.
    GoOn,
    Again,
    Share,
    /// The look or the flight trail that the run has earned.
    Wear,
    /// Something else to play, where the page itself leads nowhere.
    Invitation,
    Watch,
    /// Watch, as the graph of the player's lead.
    Graph,
    Practise,
    Slower(Speed),
    UsualSpeed(Speed),
    Skip,
    /// The page's own way out, such as the Trail's map.
    Exit,
    /// Back to the ready screen.
    Menu,
    Board,
    /// Reflex's figures.
    Reactions,
}

/// What the page and the store add to an [`Outcome`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub leads_on: bool,
    pub can_restart: bool,
    pub has_menu: bool,
    pub has_exit: bool,
    pub has_graph: bool,
    pub can_share: bool,
    pub can_skip: bool,
    pub usual_speed: Option<Speed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways {
    pub large: Way,
    pub small: Vec<Way>,
    /// Behind More.
    pub folded: Vec<Way>,
}

impl Ways {
    pub fn after(outcome: &Outcome, now: Situation) -> Ways {
        let (is_failure, has_lost) = (outcome.is_failure(), outcome.has_lost());
        let is_awaited = now.can_share && outcome.raced_a_friend();
        let large = match () {
            () if now.leads_on => Way::GoOn,
            () if is_awaited && !is_failure && !has_lost => Way::Share,
            () => Way::Again,
        };
        let offers_help = outcome.offers_help();
        let has_slipped = outcome.has_fallen || is_failure || has_lost;
        // A lone failure ends so soon that its ghost's lead says nothing.
        let has_graph = now.has_graph && (!is_failure || outcome.race.is_some());
        let is_dead_end = !(now.leads_on || now.has_exit || now.has_menu);
        let when = |is_due: bool, way| is_due.then_some(way);

        let most_wanted_first = [
            when(outcome.reward().is_some(), Way::Wear),
            when(offers_help, Way::Practise),
            outcome
                .slower_speed()
                .filter(|_| offers_help)
                .map(Way::Slower),
            when(now.can_restart, Way::Again),
            when(now.can_share && !is_failure, Way::Share),
            when(
                is_failure && outcome.can_practise && !offers_help,
                Way::Practise,
            ),
            when(is_dead_end, Way::Invitation),
            when(now.can_skip && is_failure, Way::Skip),
            now.usual_speed.map(Way::UsualSpeed),
            when(has_graph, Way::Graph),
            when(!has_graph && !is_failure, Way::Watch),
            when(
                has_slipped && outcome.can_practise && !is_failure,
                Way::Practise,
            ),
            when(now.has_exit, Way::Exit),
            when(now.has_menu && !now.has_exit, Way::Menu),
        ];
        let always_folded = [
            when(outcome.reactions.is_some(), Way::Reactions),
            when(is_awaited && is_failure, Way::Share),
            when(is_awaited, Way::Board),
        ];
        let wanted = most_wanted_first.into_iter().flatten();
        let mut small = Vec::from_iter(wanted.filter(|&way| way != large));
        let mut folded = Vec::from_iter(always_folded.into_iter().flatten());

        // Menu is not worth a fold of its own.
        if folded.is_empty() && small.get(MOST_SMALL..) == Some(&[Way::Menu]) {
            small.pop();
        }
        if !folded.is_empty() || small.len() > MOST_SMALL {
            // A page that leads nowhere must show its invitation.
            if let Some(place) = small.iter().position(|&way| way == Way::Invitation) {
                small[place.min(1)..=place].rotate_right(1);
            }
            folded.splice(..0, small.split_off(small.len().min(MOST_SMALL - 1)));
        }
        Ways {
            large,
            small,
            folded,
        }
    }
}
