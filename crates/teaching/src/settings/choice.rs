use engine::board::Piece;
use engine::paths::Base;
use engine::table::Method;
use notation::labels::Labels;

use super::brief::Ask;
use super::program::Language;
use super::{Activity, Controls, Settings, Theme};
use crate::problems::QuestionId;
use crate::problems::registry::ProblemId;
use crate::puzzle::{Level, Overlay, Setting};

/// A setting with a value, as a button or a word of a link chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Problem(ProblemId),
    Question(QuestionId),
    Piece(Piece),
    Diagonal(bool),
    Modulus(Option<u32>),
    Method(Method),
    Base(Base),
    Mirror(bool),
    Overlay(Overlay),
    Costs(bool),
    Greedy(bool),
    Merge(bool),
    Rolling(bool),
    Language(Language),
    Ask(Ask),
    Reveal(bool),
    Activity(Activity),
    Level(Level),
    Controls(Controls),
    Labels(Labels),
    Theme(Theme),
    Remember(bool),
}

impl Choice {
    pub fn apply(self, settings: &mut Settings) {
        let puzzle = &mut settings.puzzle;
        match self {
            Self::Problem(problem) if problem == puzzle.problem() => {}
            Self::Problem(problem) => puzzle.set_question(problem.usual_question()),
            Self::Question(question) => puzzle.set_question(question),
            Self::Piece(piece) => puzzle.inputs.set_piece(piece),
            Self::Diagonal(diagonal) => puzzle.inputs.strides_mut().into_iter().for_each(|it| it.diagonal = diagonal),
            Self::Modulus(modulus) => puzzle.solver.modulus = modulus.map(Into::into),
            Self::Method(method) => puzzle.solver.method = method,
            Self::Base(base) => puzzle.solver.base = base,
            Self::Mirror(mirror) => puzzle.solver.mirror = mirror,
            Self::Overlay(overlay) => settings.overlay = overlay,
            Self::Greedy(greedy) => settings.greedy = greedy,
            Self::Merge(merge) => settings.merge = merge,
            Self::Rolling(rolling) => settings.rolling = rolling,
            Self::Costs(costs) => settings.costs = costs,
            Self::Language(language) => settings.program.language = language,
            Self::Ask(ask) => settings.brief.ask = ask,
            Self::Reveal(reveal) => settings.brief.reveal = reveal,
            Self::Activity(activity) => settings.activity = activity,
            Self::Level(level) => settings.level = level,
            Self::Controls(controls) => settings.controls = controls,
            Self::Labels(labels) => settings.labels = labels,
            Self::Theme(theme) => settings.theme = theme,
            Self::Remember(remember) => settings.forgetful = !remember,
        }
    }

    pub fn made_in(self, settings: &Settings) -> Settings {
        let mut chosen = settings.clone();
        self.apply(&mut chosen);
        chosen
    }

    /// Whether it is in force already.
    pub fn holds(self, settings: &Settings) -> bool {
        self.made_in(settings) == *settings
    }

    pub fn setting(self) -> Setting {
        match self {
            Self::Problem(_) => Setting::Problem,
            Self::Question(_) => Setting::Question,
            Self::Piece(_) => Setting::Piece,
            Self::Diagonal(_) => Setting::Diagonal,
            Self::Modulus(_) => Setting::Modulus,
            Self::Method(_) => Setting::Method,
            Self::Base(_) => Setting::Base,
            Self::Mirror(_) => Setting::Mirror,
            Self::Overlay(_) => Setting::Overlay,
            Self::Greedy(_) => Setting::Greedy,
            Self::Merge(_) => Setting::Merge,
            Self::Rolling(_) => Setting::Rolling,
            Self::Costs(_) => Setting::Costs,
            Self::Language(_) => Setting::Language,
            Self::Ask(_) => Setting::Ask,
            Self::Reveal(_) => Setting::Reveal,
            Self::Activity(_) => Setting::Mode,
            Self::Level(_) => Setting::Level,
            Self::Controls(_) => Setting::Controls,
            Self::Labels(_) => Setting::Labels,
            Self::Theme(_) => Setting::Theme,
            Self::Remember(_) => Setting::Remember,
        }
    }
}
