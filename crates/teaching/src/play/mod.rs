//! The rules of playing a question by hand. A position is a function of what the learner has done, so taking a move
//! back, and keeping a game through a reload, need nothing but that record.

pub mod chance;
pub mod journey;

use std::rc::Rc;

use engine::board::{Board, Square};
use engine::count::counted;
use engine::table::Cell;
use notation::labels::Names;

use crate::settings::brief::{Part, Parts};
use crate::steps::{Bar, Explanation, Frame};

/// A game, or why the board has none.
pub type Playable = Result<Rc<dyn Game>, &'static str>;

pub const TOO_LARGE: &str = "This board is too large to play by hand.";

/// How many ways finish a game that has too many to find.
pub const FEW: usize = 5;

pub trait Game {
    /// A move that is not legal has no effect, as a stored record may be damaged.
    fn play(&self, record: &Record, position: &mut Position);
}

/// All that the learner has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub moves: Vec<Square>,
    /// Where the moves are not squares: which of the options each was.
    pub picks: Vec<u32>,
    pub goes_second: bool,
    /// A chance, as a percentage, and how many pieces have been released to try it.
    pub guess: String,
    pub released: usize,
    /// How often the game was begun again. It seeds what is random.
    pub round: u32,
    pub hint: bool,
}

/// What the learner does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    /// Moves the piece.
    #[default]
    Move,
    /// Moves the piece, playing against the table.
    Duel,
    /// Puts pieces on or takes them off. A square that is clicked again leaves the record.
    Toggle,
    Guess,
    /// Picks one of the options.
    Pick,
}

/// One way for a recurrence to go on.
#[derive(Clone, Debug)]
pub struct Pick {
    pub label: String,
    pub formula: String,
    /// The cells on show that it leads to.
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, Default)]
pub struct Position {
    pub names: Option<Names>,
    /// Whether the game must leave the answer for the learner to find.
    pub hides_answer: bool,
    /// What the board shows.
    pub board: Board,
    /// Where the piece that is moved stands, if not on the start.
    pub piece: Option<Square>,
    pub frame: Frame,
    pub turn: Turn,
    pub walked: Vec<Square>,
    pub legal: Vec<Square>,
    pub options: Vec<Pick>,
    /// The ways that are found in words, or else the choices that are made.
    pub log: Vec<String>,
    /// What to do, and how.
    pub task: String,
    pub help: String,
    /// A number, and what it counts.
    pub score: [String; 2],
    /// A few words for under the board.
    pub status: String,
    /// What came of the latest move.
    pub news: String,
    pub outcome: Outcome,
    /// The walks that are found, and how many there are room for.
    pub found: Vec<Vec<Square>>,
    pub wanted: usize,
    /// The walk that the latest move ended.
    pub ended: Vec<Square>,
    /// The walk that the latest move ended, in words, where the moves are picks.
    pub ended_way: String,
    /// How many of the moves led to something that is kept.
    pub kept: usize,
    pub bars: Vec<Bar>,
    /// Once the game is complete, the score and what it is out of.
    pub complete: Option<[u64; 2]>,
    /// The question whose table settles the game, if that may not be the one that was asked.
    pub settled_by: Option<&'static str>,
    pub hint: Explanation,
    /// The hint's cell of the table that is filled from the target, and the step that fills it.
    pub cell: Option<(Cell, Option<u64>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    UnderWay,
    Success,
    /// The walk was found before, and the piece is back at the start.
    Repeat,
    /// The walk can go no further, or has ended worse than it could.
    Miss,
}

impl Position {
    pub fn new(game: &dyn Game, board: &Board, record: &Record, names: Names, hidden: Parts) -> Self {
        let mut position = Self {
            names: Some(names),
            hides_answer: hidden.has(Part::Answer),
            board: board.clone(),
            frame: Frame::of_whole(board.size()),
            ..Self::default()
        };
        game.play(&Record { hint: record.hint && !hidden.has(Part::Table), ..record.clone() }, &mut position);
        if hidden.has(Part::Answer) || hidden.has(Part::Formula) {
            position.hint.formula = Default::default();
        }
        position
    }

    pub fn name(&self, square: Square) -> String {
        self.names.map(|names| names.short(square)).unwrap_or_default()
    }

    /// Tells the player of a way just found. `known_at` is its index among those found before, if it is a repeat.
    pub fn tell_of_a_way(&mut self, noun: &str, known_at: Option<usize>, found_before: usize) {
        match known_at {
            Some(at) => {
                self.tell(Outcome::Repeat, format!("You have that one already: it is number {}. Try another.", at + 1))
            }
            None => self.tell(Outcome::Success, format!("«Found.» That is {noun} number {}.", found_before + 1)),
        }
    }

    /// Scores a game of finding ways, which is complete once enough are found.
    pub fn score_ways(&mut self, noun: &str, found: usize, wanted: usize) {
        let unit =
            if self.hides_answer { "found".into() } else { format!("of {} found", counted(wanted as u64, noun)) };
        self.score = [found.to_string(), unit];
        self.complete = (found >= wanted).then_some([wanted as u64; 2]);
    }

    pub fn tell(&mut self, outcome: Outcome, news: String) {
        (self.outcome, self.news) = (outcome, news);
    }
}
