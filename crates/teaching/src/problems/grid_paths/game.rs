//! Two players take turns to move one token, and whoever cannot move loses. Does the first win?

use std::borrow::Cow;

use engine::board::{Board, End, Leap, Size};
use engine::job::{Meter, Task};
use engine::paths::limits::MAX_GRID_TABLE;
use engine::paths::{Base, Combine, PathModel, answer};
use engine::random::Random;
use engine::table::Case;
use engine::text::listed;

use super::problem::{PROBLEM, SETTINGS, check_whole_table, table};
use super::{GridInputs, code, examples};
use crate::paths::PathNarrator;
use crate::problems::facts::{Cover, Facts, TableKind};
use crate::problems::question::Question;
use crate::puzzle::{Inputs, Level, Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::{Answer, ExplainedCell, Finding, Headline};

const FUNCTION: &str = "wins";

pub struct Game(pub PuzzleOf<GridInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "game",
    label: "Who wins",
    cover: Cover {
        link: "problem=grid&question=game&size=5x6&diagonal",
        about: "Two take turns to move one token.",
        aliases: "game theory, winning and losing positions, states, chessboard game",
    },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Walls],
    table: TableKind::Board,
    path: None,
    counts: ["winning opening", "winning openings"],
    measures: &[Measure::Count, Measure::Remainder],
    overlay: Overlay::None,
    task: " Whoever cannot move loses. Mark each square W or L, for the player whose turn it is.",
    sheets: "The winning and losing squares",
    longest_side: Some(MAX_GRID_TABLE as u32),
    exercise: Some(deal),
    worksheet: None,
    follow_up: None,
    examples: examples::GAME,
};

/// A square reads those that it can move to, wherever the settings put the base and the target.
fn model(puzzle: &PuzzleOf<GridInputs>) -> PathModel {
    PathModel { combine: Combine::Win, base: End::Any, ..table(puzzle, Base::Target) }
}

/// One row with two strides, then with three; then a board with walls.
fn deal(level: Level, random: &mut Random) -> Option<(Board, Box<dyn Inputs>)> {
    let size = if level == Level::Three { Size::new(4, 5) } else { Size::new(1, 7 + level as u32 + random.below(5)) };
    let (mut board, mut inputs) = (Board::empty(size), GridInputs::usual(size));
    let suits = if level == Level::Three {
        (inputs.strides.diagonal, board.walls) = (true, random.squares(size, 3));
        !board.walls.contains(Default::default())
    } else {
        let lengths = (1..=5 + level as i32).filter(|_| random.below(2) == 0);
        inputs.strides.listed = lengths.map(|right| Leap::new(0, right)).collect();
        inputs.strides.listed.len() == 2 + level as usize
    };
    suits.then(|| (board, Box::new(inputs) as _))
}

fn why(_: &PathModel, &ExplainedCell { case, name, reads, chosen, .. }: &ExplainedCell<'_>) -> String {
    let losses = listed(&chosen.iter().map(|name| format!("⟦{name}⟧")).collect::<Vec<_>>(), "or");
    match case {
        Case::Blocked => format!("«{name}» is a wall, so the token never stands on it."),
        _ if reads == 0 => format!("«{name}» is «losing»: no move is left, and whoever cannot move loses."),
        _ if chosen.is_empty() => {
            format!("«{name}» is «losing»: ‹every move› hands the other player a winning square.")
        }
        _ => format!("«{name}» is «winning»: it can move to a losing square, {losses}."),
    }
}

impl Question for Game {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed("On {rows} × {cols} squares, two take turns to move a token {strides} from {start}. Who wins?")
    }

    fn check(&self) -> Result<(), PastLimit> {
        check_whole_table(&self.0)
    }

    fn paths(&self) -> Option<PathNarrator> {
        Some(PathNarrator::new(model(&self.0), FUNCTION, "move", why))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let count = answer(&model(&self.0), meter).await.count;
            let wins = count.bits() > 0;
            Answer::new(count, Finding::Winner(wins))
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let remark = match self.0.inputs.route.start.square() {
            Some(start) if self.0.board.walls.contains(start) => "The start is on a wall, so there is no first move.",
            _ => "Whoever cannot move loses. A square is marked for the player whose turn it is there.",
        };
        let (before, after) = match answer.count.bits() {
            0 => ("Second player wins,", "whatever the first does"),
            1 => ("First player wins:", "opening move does it"),
            _ => ("First player wins:", "opening moves do it"),
        };
        Box::pin(std::future::ready(Headline {
            before: before.into(),
            omits_count: answer.count.bits() == 0,
            after: after.into(),
            remarks: vec![remark.into()],
            ..Headline::default()
        }))
    }

    fn code(&self) -> Option<Source> {
        let solver = Solver { base: Base::Target, ..self.0.solver.clone() };
        Some(code::source(&PuzzleOf { solver, ..self.0.clone() }, &model(&self.0), FUNCTION))
    }
}
