//! Moving one piece from square to square, with the table that is filled from the target as the judge.

mod do_best;
mod duel;
mod find_all;
mod hint;

use engine::board::{End, Square};
use engine::count::counted;
use engine::paths::{Combine, PathModel, PlainPaths, Plan};
use engine::table::{Cell, Table};

use super::{Game, Outcome, Position, Record};

/// A walk that may wander is stopped here.
const MAX_MOVES: usize = 60;

pub struct Journey {
    pub table: PlainPaths,
    /// What one is called: `walk`.
    noun: &'static str,
}

impl Journey {
    /// The model is filled from the target. Says why, if there is nothing to play for.
    pub fn new(model: PathModel, noun: &'static str) -> Result<Self, &'static str> {
        let journey = Self { table: PlainPaths::fill(model), noun };
        let starts = journey.onward(&[]);
        if starts.iter().any(|&start| journey.model().combine == Combine::Win || journey.leads_on(start, 1)) {
            return Ok(journey);
        }
        Err(match (journey.moves_left(1), journey.model().base) {
            _ if starts.is_empty() => "The piece has no open square to start on.",
            (Some(_), End::Any) => "No walk lasts the set number of moves.",
            (Some(_), _) => "No walk ends on the target in the set number of moves.",
            (None, _) => "The target cannot be reached.",
        })
    }

    fn model(&self) -> &PathModel {
        &self.table.model
    }

    /// Whether the board is stairs, the only one on which what is counted is called a "way".
    fn is_stairs(&self) -> bool {
        self.noun == "way"
    }

    fn moves_left(&self, squares: usize) -> Option<u32> {
        let Plan::Layers { moves } = self.model().plan else { return None };
        Some(moves + 1 - squares.max(1) as u32)
    }

    /// The cell that says what lies ahead of a square, which is the last of so many.
    fn cell(&self, square: Square, squares: usize) -> Cell {
        let wave = || (0..=self.model().last_layer()).find(|&layer| self.table.has_any(Cell::new(layer, square)));
        Cell::new(self.moves_left(squares).or_else(wave).unwrap_or(0), square)
    }

    fn leads_on(&self, square: Square, squares: usize) -> bool {
        self.table.has_any(self.cell(square, squares))
    }

    fn beginning(&self) -> Vec<Square> {
        self.model().root.square().into_iter().collect()
    }

    fn onward(&self, walked: &[Square]) -> Vec<Square> {
        let model = self.model();
        let mut squares: Vec<Square> = match walked.last() {
            None => model.root.squares(model.size()),
            Some(_) if self.moves_left(walked.len()) == Some(0) || walked.len() > MAX_MOVES => Vec::new(),
            Some(&at) => model.leaps.iter().filter_map(|&leap| model.size().leap(at, leap)).collect(),
        };
        squares.retain(|&square| !model.walls.contains(square));
        squares
    }

    fn may_stop(&self, walked: &[Square]) -> bool {
        walked.last().is_some_and(|&at| self.model().is_base(at)) && self.moves_left(walked.len()).unwrap_or(0) == 0
    }

    /// Where it may stop or go on, the piece's own square stands for stopping.
    fn legal(&self, walked: &[Square]) -> Vec<Square> {
        let mut legal = self.onward(walked);
        legal.extend(walked.last().filter(|_| self.may_stop(walked)));
        legal
    }

    /// Says whether the walk has ended on a target.
    fn step(&self, walked: &mut Vec<Square>, square: Square) -> bool {
        if walked.last() == Some(&square) {
            return true;
        }
        walked.push(square);
        let goes_on = !self.model().is_overlaid()
            && self.onward(walked).iter().any(|&next| self.leads_on(next, walked.len() + 1));
        self.may_stop(walked) && !goes_on
    }
}

impl Game for Journey {
    fn play(&self, record: &Record, position: &mut Position) {
        position.walked = self.beginning();
        position.help =
            format!("Click a marked {}, or drag the piece.", if self.is_stairs() { "stair" } else { "square" });
        match self.model().combine {
            Combine::Win => self.duel(record, position),
            Combine::Sum if !self.model().is_overlaid() => self.find_all(record, position),
            _ => self.do_best(record, position),
        }
        let (walked, left) = (&position.walked, self.moves_left(position.walked.len()));
        position.status = match left {
            _ if position.legal.is_empty() => String::new(),
            _ if walked.is_empty() => "Choose where to start".into(),
            _ if self.may_stop(walked) => "Click the piece to stop here".into(),
            Some(left) => format!("{} left", counted(left.into(), "move")),
            None => "Your move".into(),
        };
        position.piece = position.walked.last().copied();
        if let Some(at) = position.piece
            && position.legal.is_empty()
            && position.outcome == Outcome::UnderWay
        {
            let news =
                format!("That ends on {}, not on the target. Take a move back, or start again.", position.name(at));
            position.tell(Outcome::Miss, news);
        }
        if record.hint && !position.legal.is_empty() {
            self.hint(position);
        }
    }
}
