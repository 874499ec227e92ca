use notation::writer::Mark;
use teaching::problems::facts::Ends;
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
    /// Those that a board has, of the ones that change it.
    pub fn offered(settings: &Settings) -> Vec<Self> {
        let facts = settings.puzzle.facts();
        let all = [
            (Self::Start, Setting::Start, facts.ends != Ends::None),
            (Self::Target, Setting::Target, facts.ends == Ends::Both),
            (Self::Number, Setting::Weights, facts.weighs),
            (Self::Piece, Setting::Knights, facts.ends == Ends::None),
            (Self::Wall, Setting::Walls, facts.takes(Setting::Walls)),
        ];
        all.iter().filter(|(_, setting, applies)| *applies && settings.may_edit(*setting)).map(|it| it.0).collect()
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
