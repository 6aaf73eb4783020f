//! Why a run cannot become a link, or a link a run, in words for players.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This run is too long to be shared as a link.")]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("This link has no replay code in it.")]
    NoCode,
    /// The code is shorter than it says it is.
    #[error(
        "This link is cut off. Chats fold long messages: open the whole message first, with Read \
         more, and tap the link again."
    )]
    CutOff,
    #[error("This link is damaged: its code was changed on the way.")]
    Damaged,
    #[error("This link is in a newer format than this version of the arcade can read.")]
    NewerFormat,
    #[error("This run was played under newer rules than this version of the arcade has.")]
    NewerRules,
    #[error("This run is of a game mode from a newer version of the arcade.")]
    NewerMode,
    #[error(
        "This link holds no run. It takes its player to another device, and is for them alone."
    )]
    Personal,
    #[error(
        "This link is too long: the limits are one hour of play and 64 kB of code, and for a made \
         course 90 seconds and 600 things, with 90 in sight at once."
    )]
    TooLong,
    #[error("This cup is too large: the limits are 8 courses, 62 days and 40 people.")]
    CupTooLarge,
    /// [`Link`](super::Link) leaves these to whoever knows cups.
    #[error("This link is a cup’s. Open it on the Cups page.")]
    IsCup,
}
