use teaching::steps::Pace;
use teaching::steps::code::Language;

/// The learner's choices that are no settings: they last as long as the board, and no link holds them.
#[derive(Clone, Copy)]
pub(crate) struct Preferences {
    /// An index into the player's speeds.
    pub speed: usize,
    pub pace: Pace,
    /// Of the listing.
    pub language: Language,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { speed: 1, pace: Pace::default(), language: Language::default() }
    }
}
