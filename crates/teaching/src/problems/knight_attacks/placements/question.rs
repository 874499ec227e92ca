use std::borrow::Cow;

use super::most::free_squares;
use engine::attacks::room::by_columns;
use engine::board::{Size, SquareSet};
use engine::count::Count;
use engine::job::{Meter, Task};

use super::count::count;
use super::history::KEPT_BYTES;
use super::inputs::{PlacementInputs, room};
use super::limits::{self, Effort, leaps_back};
use super::reports::CountSheets;
use super::stepper;
use crate::play::Playable;
use crate::problems::facts::{Cover, Example, Exercises, Facts, FollowUp, Recipe, TableKind, Topic};
use crate::problems::knight_attacks::game;
use crate::problems::knight_attacks::problem::PROBLEM;
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::sheets::Sheets;
use crate::steps::{Answer, Finding, Headline, Stepper};

/// Past this work, a learner's program would run for minutes.
const SLOW_PROGRAM: f64 = 1e9;

pub struct Placements(pub PuzzleOf<PlacementInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "placements",
    label: "Knights in peace",
    cover: Cover {
        link: "problem=attacks&question=placements&size=4x4&step=15",
        about: "Count the ways to stand knights so that none attack.",
        aliases: "peaceful placements, two knights, non-attacking knights, bitmask, broken profile",
    },
    settings: &[
        Setting::Question,
        Setting::Knights,
        Setting::Walls,
        Setting::Piece,
        Setting::Pieces,
        Setting::Modulus,
        Setting::Path,
        Setting::Costs,
    ],
    tools: &[Setting::Knights, Setting::Walls],
    table: TableKind::Frontiers,
    path: Some("placement"),
    counts: ["placement", "placements"],
    measures: &[Measure::Count, Measure::Remainder],
    overlay: Overlay::Through,
    task: " Those that are drawn stand in every placement.",
    sheets: "The counts, with every digit",
    longest_side: None,
    exercise: None,
    worksheet: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(3, 4), marks: 4, answers: 2..=12 },
            Recipe { size: Size::new(3, 4), marks: 2, answers: 13..=60 },
            Recipe { size: Size::new(4, 4), marks: 3, answers: 30..=150 },
        ],
        inputs: None,
    }),
    follow_up: Some(FollowUp {
        label: "Take them off",
        applies: |board, answer| answer.count.bits() == 0 && !board.pieces.is_empty(),
        apply: |board, _| board.pieces = SquareSet::new(board.size()),
    }),
    examples: EXAMPLES,
};

const EXAMPLES: &[Example] = &[
    Example {
        topic: Topic::Peace,
        place: 130,
        title: "Frontiers on 3×3",
        link: "problem=attacks&size=3x3&question=placements&step=0",
        notice: "Step forward. Each square splits every frontier in two, and each square that is forgotten merges them again.",
        aliases: "",
    },
    Example {
        topic: Topic::Peace,
        place: 131,
        title: "Eight knights on 4×4",
        link: "problem=attacks&size=4x4&question=placements&pieces=8&path=1",
        notice: "Two of the six use a single colour. Go through the other four.",
        aliases: "",
    },
    Example {
        topic: Topic::Peace,
        place: 132,
        title: "The count follows your clicks",
        link: "problem=attacks&size=5x5&question=placements&pieces=5&overlay=through",
        notice: "Click a number: a knight stands there, and that many placements are left.",
        aliases: "",
    },
    Example {
        topic: Topic::Peace,
        place: 133,
        title: "Kings on a chessboard",
        link: "problem=attacks&size=8x8&question=placements&piece=king&costs",
        notice: "There are 2⁶⁴ subsets of the squares, but never more than a hundred frontiers at a time.",
        aliases: "",
    },
];

impl Question for Placements {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed(match self.0.inputs.pieces {
            None => "On {rows} × {cols} squares, in how many ways can {pieces} number of {piece}s stand in peace?",
            Some(1) => "On {rows} × {cols} squares, in how many ways can {pieces} {piece} stand in peace?",
            Some(_) => "On {rows} × {cols} squares, in how many ways can {pieces} {piece}s stand in peace?",
        })
    }

    fn is_dead_end(&self) -> bool {
        !self.0.board.pieces.is_empty() && free_squares(&self.0.board, self.0.inputs.piece).is_none()
    }

    fn check(&self) -> Result<(), PastLimit> {
        limits::check(&self.0)
    }

    fn memory(&self) -> Option<u64> {
        let sweep = Effort::of_sweep(self.0.size(), self.0.inputs.piece, self.0.inputs.pieces);
        let table = if sweep.is_within(limits::ANSWER) { sweep.bytes as u64 } else { 0 };
        Some(self.0.size().area() + table + (table * self.0.size().area()).min(KEPT_BYTES))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let count = match room(&self.0, meter).await {
                Ok(room) => count(&room, meter).await,
                Err(_) => Count::ZERO,
            };
            Answer::new(count, Finding::None)
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let remark = match self.0.inputs.pieces {
            _ if answer.count.bits() == 0 => None,
            _ if !self.0.board.pieces.is_empty() => {
                Some("Each placement holds what stands on the board. A dot is an attacked square.".into())
            }
            None => Some("In peace, no piece attacks another. The empty board counts too.".into()),
            Some(_) => None,
        };
        let after = plural(&answer.count, "placement");
        Box::pin(std::future::ready(Headline { after, remarks: remark.into_iter().collect(), ..Headline::default() }))
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(stepper::open(&self.0, meter))
    }

    fn code(&self) -> Option<Source> {
        let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
        let (size, leaps) = (self.0.size(), leaps_back(self.0.size(), self.0.inputs.piece));
        let jumps: Vec<String> = leaps.iter().map(|leap| format!("({}, {})", leap.down, leap.right)).collect();
        Some(
            Source::new(templates, &self.0.board, self.solver(), 0)
                .flag("pieces", self.0.inputs.pieces.is_some())
                .flag("turned", by_columns(size))
                .flag("slow", Effort::of_sweep(size, self.0.inputs.piece, self.0.inputs.pieces).work > SLOW_PROGRAM)
                .value("$PIECES", &self.0.inputs.pieces.unwrap_or(0))
                .value("$NOUN", &self.0.inputs.piece.noun())
                .value("$JUMPS", &jumps.join(", ")),
        )
    }

    fn game(&self) -> Playable {
        game::standing(self.0.board.clone(), self.0.inputs.piece)
    }

    fn sheets(&self, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        CountSheets::of(&self.0, overlay)
    }
}
