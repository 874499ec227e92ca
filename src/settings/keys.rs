//! Every setting, declared once.

use super::ProblemKind::{Attacks, Grid, Knight};
use super::read::{self, Outcome};
use super::{
    Base, Controls, Level, Method, Mode, Overlay, Printed, ProblemKind, Question, SettingError, Settings, Step, Theme,
    Value,
};
use crate::board::{End, Piece};
use crate::count::{Count, MAX_SAFE_INTEGER};
use crate::notation::names::Labels;

/// The words that a choice may take, each with its label in a form.
pub type Options = &'static [(&'static str, &'static str)];

/// The form control for a setting.
#[derive(Clone, Copy)]
pub enum Control {
    Text,
    Flag,
    Choice(fn(ProblemKind) -> Options),
}

pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub control: Control,
    /// Whether a seed decides it.
    pub(super) from_seed: bool,
    problems: &'static [ProblemKind],
    read: fn(&mut Settings, &Value) -> Outcome,
    write: fn(&Settings) -> Option<Printed>,
}

impl Key {
    pub fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    pub fn applies_to(&self, problem: ProblemKind) -> bool {
        self.problems.contains(&problem)
    }

    /// The words that it takes, if it is a choice.
    pub fn options(&self, problem: ProblemKind) -> Options {
        match self.control {
            Control::Choice(options) => options(problem),
            Control::Text | Control::Flag => &[],
        }
    }

    /// Puts a value into the settings, unless it belongs to another problem.
    ///
    /// # Errors
    /// The value is not one that this setting takes.
    pub fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), SettingError> {
        if !self.applies_to(settings.puzzle.problem) {
            return Ok(());
        }
        if let Value::Unusable(error) = value {
            return Err(error.clone());
        }
        (self.read)(settings, value).map_err(|remedy| SettingError::range(self.name, value.text(), remedy))
    }

    pub fn write(&self, settings: &Settings) -> Option<Printed> {
        self.applies_to(settings.puzzle.problem).then(|| (self.write)(settings))?
    }

    const fn text(
        name: &'static str,
        label: &'static str,
        read: fn(&mut Settings, &Value) -> Outcome,
        write: fn(&Settings) -> Option<Printed>,
    ) -> Self {
        Self { name, label, control: Control::Text, from_seed: false, problems: &[Knight, Grid, Attacks], read, write }
    }

    const fn only(self, problems: &'static [ProblemKind]) -> Self {
        Self { problems, ..self }
    }

    const fn seeded(self) -> Self {
        Self { from_seed: true, ..self }
    }
}

/// A setting that is one of a few words, each standing for a value of the field.
macro_rules! choice {
    ($name:literal, $label:literal, $($field:ident).+, [$($word:literal $shown:literal => $value:expr),+ $(,)?]) => {{
        const OPTIONS: Options = &[$(($word, $shown)),+];
        Key {
            control: Control::Choice(|_| OPTIONS),
            ..Key::text(
                $name,
                $label,
                |settings, value| read::choice(OPTIONS, value).map(|at| settings.$($field).+ = [$($value),+][at]),
                |settings| Some(word(OPTIONS, [$($value),+].iter().position(|&value| value == settings.$($field).+)?)),
            )
        }
    }};
}

macro_rules! flag {
    ($name:literal, $label:literal, $($field:ident).+) => {
        Key {
            control: Control::Flag,
            ..Key::text(
                $name,
                $label,
                |settings, value| read::flag($name, value).map(|flag| settings.$($field).+ = flag),
                |settings| Some(Printed::Flag(settings.$($field).+)),
            )
        }
    };
}

/// In the order in which they are read: a square is checked against the size before it.
pub static KEYS: &[Key] = &[
    choice!("problem", "Problem", puzzle.problem, [
        "knight" "Knight walks" => Knight,
        "grid" "Grid paths" => Grid,
        "attacks" "Knight attacks" => Attacks,
    ]),
    Key::text("size", "Size", read::size, |s| Some(Printed::Pair(s.puzzle.size().rows, 'x', s.puzzle.size().cols)))
        .seeded(),
    Key::text("board", "Board", read::board, |_| None),
    Key {
        control: Control::Choice(|problem| questions(problem).0),
        ..Key::text("question", "Question", read_question, write_question).only(&[Knight, Attacks]).seeded()
    },
    Key::text("start", "Start", |s, v| read::end(s, v).map(|end| s.puzzle.start = end), |s| Some(end(s.puzzle.start)))
        .only(&[Knight, Grid])
        .seeded(),
    Key::text(
        "target",
        "Target",
        |s, v| read::end(s, v).map(|end| s.puzzle.target = end),
        |s| Some(end(s.puzzle.target)),
    )
    .only(&[Knight, Grid])
    .seeded(),
    Key::text("moves", "Moves", read::moves, |s| Some(Printed::Number(s.puzzle.moves.into()))).only(&[Knight]).seeded(),
    Key::text("walls", "Walls", read::marks, marks).only(&[Knight, Grid]).seeded(),
    Key::text("knights", "Knights", read::marks, marks).only(&[Attacks]).seeded(),
    Key::text("piece", "Piece", read::piece, |s| Some(piece(s.puzzle.piece))).only(&[Knight]).seeded(),
    flag!("diagonal", "Also step diagonally", puzzle.diagonal).only(&[Grid]).seeded(),
    Key::text("modulus", "Count modulo", read::modulus, |s| s.puzzle.modulus.as_ref().map(count)).only(&[Knight, Grid]),
    choice!("method", "Method", puzzle.method, [
        "table" "Table" => Method::Table,
        "memo" "Memo" => Method::Memo,
        "recursion" "Recursion" => Method::Recursion,
    ])
    .only(&[Knight, Grid]),
    choice!("base", "Base case at", puzzle.base, ["start" "Start" => Base::Start, "target" "Target" => Base::Target])
        .only(&[Knight, Grid]),
    flag!("mirror", "Share mirrored entries", puzzle.mirror).only(&[Grid]),
    Key::text("step", "Step", read::step, |s| {
        Some(match s.step {
            Step::At(step) => Printed::Number(step),
            Step::End => Printed::Text("end".into()),
        })
    }),
    Key::text("path", "Path number", read::path, |s| s.path.as_ref().map(count)).only(&[Knight, Grid]),
    choice!("overlay", "Overlay", overlay, [
        "none" "None" => Overlay::None,
        "through" "Through each square" => Overlay::Through,
        "attacked" "Show attacked squares" => Overlay::Attacked,
    ]),
    flag!("costs", "Compare costs", costs).only(&[Knight, Grid]),
    choice!("mode", "Mode", mode, ["explore" "Explore" => Mode::Explore, "practice" "Practice" => Mode::Practice]),
    Key::text("seed", "Seed", read::seed, |s| s.seed.map(Printed::Number)),
    Key {
        write: |s| (s.seed.is_some() || s.level != Level::One).then_some(Printed::Number(s.level as u64 + 1)),
        ..choice!("level", "Level", level, ["1" "1" => Level::One, "2" "2" => Level::Two, "3" "3" => Level::Three])
    },
    choice!("controls", "Readers can", controls, [
        "full" "Edit" => Controls::Full,
        "player" "Step" => Controls::Player,
        "none" "Only look" => Controls::None,
    ]),
    choice!("labels", "Square names", labels, ["index" "Row, column" => Labels::Index, "chess" "Chess" => Labels::Chess]),
    choice!("theme", "Theme", theme, [
        "auto" "Auto" => Theme::Auto,
        "light" "Light" => Theme::Light,
        "dark" "Dark" => Theme::Dark,
    ]),
];

fn questions(problem: ProblemKind) -> (Options, &'static [Question]) {
    match problem {
        Attacks => {
            (&[("pairs", "Attacking pairs"), ("removals", "Make it peaceful")], &[Question::Count, Question::Removals])
        }
        Knight | Grid => (
            &[("walks", "Count walks"), ("shortest", "Fewest moves"), ("survival", "Stay on the board")],
            &[Question::Count, Question::Shortest, Question::Survival],
        ),
    }
}

fn read_question(settings: &mut Settings, value: &Value) -> Outcome {
    let (options, questions) = questions(settings.puzzle.problem);
    // Each problem's usual question stands for the other's, so that only `problem` need be changed.
    let usual = read::choice(&[("walks", ""), ("pairs", "")], value).map(|_| 0);
    usual.or_else(|_| read::choice(options, value)).map(|at| settings.puzzle.question = questions[at])
}

fn write_question(settings: &Settings) -> Option<Printed> {
    let (options, questions) = questions(settings.puzzle.problem);
    Some(word(options, questions.iter().position(|&question| question == settings.puzzle.question)?))
}

fn word(options: Options, at: usize) -> Printed {
    Printed::Text(options[at].0.into())
}

fn end(end: End) -> Printed {
    end.square().map_or_else(|| Printed::Text("any".into()), |square| Printed::Pair(square.row, ',', square.col))
}

fn marks(settings: &Settings) -> Option<Printed> {
    Some(Printed::Squares(settings.puzzle.marks.clone()))
}

fn piece(piece: Piece) -> Printed {
    Printed::Text(match piece {
        Piece::Leaper { short, long } if piece != Piece::KNIGHT => format!("{short},{long}"),
        named => named.noun().into(),
    })
}

fn count(count: &Count) -> Printed {
    match u64::try_from(count) {
        Ok(number @ ..=MAX_SAFE_INTEGER) => Printed::Number(number),
        _ => Printed::Text(count.to_string()),
    }
}
