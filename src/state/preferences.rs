use teaching::steps::Pace;
use teaching::steps::code::Language;

/// The learner's choices that are no settings: they last as long as the board, and no link holds them.
#[derive(Clone, Copy)]
pub(crate) struct Preferences {
    /// An index into the player's speeds.
    pub speed: usize,
    pub pace: Pace,
    /// The language of the code listing.
    pub language: Language,
    /// Whether “Code and costs” is open, once the learner has said.
    pub shows_code: Option<bool>,
    /// Whether the player's rarer controls are.
    pub shows_options: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { speed: 1, pace: Pace::default(), language: Language::default(), shows_code: None, shows_options: false }
    }
}
