use notation::writer::Mark;
use teaching::puzzle::Setting;
use teaching::settings::Settings;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    Start,
    #[default]
    Target,
    Number,
    Piece,
    Wall,
    Inspect,
}

impl Tool {
    /// The tools that edit the board, each with the setting that it changes.
    const EDITING: [(Self, Setting); 5] = [
        (Self::Start, Setting::Start),
        (Self::Target, Setting::Target),
        (Self::Number, Setting::Weights),
        (Self::Piece, Setting::Knights),
        (Self::Wall, Setting::Walls),
    ];

    /// The editing tools that the question declares and the learner may use.
    pub fn offered(settings: &Settings) -> Vec<Self> {
        let is_offered = |setting| settings.puzzle.facts().has_tool(setting) && settings.may_edit(setting);
        Self::EDITING.into_iter().filter(|&(_, setting)| is_offered(setting)).map(|(tool, _)| tool).collect()
    }

    /// What it puts on a square and takes off, if it is that kind of tool.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Piece => Some(Mark::Knight),
            Self::Wall => Some(Mark::Wall),
            _ => None,
        }
    }
}
