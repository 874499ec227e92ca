use std::fmt::Debug;

use knightly::board::Square;
use knightly::lesson::Frame;
use knightly::notation::names::Names;
use knightly::practice;
use knightly::practice::{Attempt, Diagnosis, Entry, Input, Session, Verdict};
use knightly::settings::{Level, ProblemKind, Puzzle};

variants!(Diagnosis {
    MissedSquare,
    NotAMove,
    WallCounted,
    WrongLayer,
    MaxNotSum,
    ProductNotSum,
    WrongBase,
    Arithmetic,
    MissedHit,
    FalseHit,
    MissedPair,
});
implements!(Diagnosis: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Diagnosis) -> (&'static str, &'static str) = Diagnosis::words;

all_fields!(Verdict {
    correct: bool,
    finished: bool,
    diagnosis: Option<Diagnosis>,
    message: String,
    mistaken: Vec<Square>,
    missed: Vec<Square>,
});
implements!(Verdict: Clone, Debug, Default, PartialEq, Eq);

const _: fn(ProblemKind, Level, u64) -> Puzzle = practice::exercise;

all_fields!(Entry { squares: Vec<Square>, text: String });
implements!(Entry: Clone, Debug, Default, PartialEq, Eq);

variants!(Input { Squares, Number, HitOrCompute, Pairs });
implements!(Input: Clone, Copy, Debug, PartialEq, Eq);

all_fields!(Attempt {
    input: Input,
    question: String,
    answer: String,
    correct: bool,
    diagnosis: Option<Diagnosis>,
});
implements!(Attempt: Clone, Debug, PartialEq, Eq);

some_fields!(Session { at: usize, entry: Entry, verdict: Option<Verdict>, hints_taken: usize });
const _: fn(&Puzzle) -> Result<Session, String> = Session::new;
const _: fn(&Session) -> usize = Session::questions;
const _: fn(&Session) -> Option<Input> = Session::input;
const _: fn(&Session) -> bool = Session::is_solved;
const _: fn(&Session, Names) -> String = Session::prompt;
const _: fn(&Session, Names) -> Vec<String> = Session::hints;
const _: fn(&mut Session, Square, Names) -> Option<Attempt> = Session::pick;
const _: fn(&mut Session, Names) -> Option<Attempt> = Session::check;
const _: fn(&mut Session, Names) = Session::help;
const _: fn(&mut Session) = Session::advance;
const _: fn(&Session) -> Frame = Session::frame;
