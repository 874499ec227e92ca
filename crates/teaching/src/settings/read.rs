//! How each kind of value is read. A refusal is a clause that says what is allowed.

use engine::board::{Edge, End, Piece, Size, Square, SquareSet};
use engine::count::{Count, MAX_SAFE_INTEGER, grouped};
use engine::text::abridged;
use notation::reader::read_one;
use notation::writer::Mark;
use notation::{compact, fields, strides};

use super::brief::LEARNER;
use super::limits::{self, MAX_LEAP, square_remedy};
use super::program::MAX_CODE_BYTES;
use super::{Settings, Value};
use crate::problems::Puzzle;
use crate::problems::facts::Problem;
use crate::puzzle::{Route, Step};

pub type Outcome<T = ()> = Result<T, String>;

pub const MATRIX_REMEDY: &str = "list squares as [row, column], or give a matrix of 0 and 1 as board";

const MAX_TABLE_NAME: usize = 200;

pub fn is_word(value: &Value, word: &str) -> bool {
    value.text().trim().eq_ignore_ascii_case(word)
}

/// Reads a boolean. As in HTML, being present with no value, or with its own name, means true.
pub fn flag(name: &str, value: &Value) -> Outcome<bool> {
    let is_any = |words: &[&str]| words.iter().any(|word| is_word(value, word));
    let is_true = is_any(&["true", "1", "yes", "on", "", name]);
    if is_true || is_any(&["false", "0", "no", "off"]) { Ok(is_true) } else { Err("use true or false".into()) }
}

pub fn size(settings: &mut Settings, value: &Value) -> Outcome {
    let (problem, puzzle) = (settings.puzzle.facts().problem, &mut settings.puzzle);
    let remedy = || match (fields::whole(value.text()), fields::pair(value.text())) {
        (Some(side), Some((rows, cols))) => format!("that is ambiguous; write {rows}x{cols} or {side}"),
        _ if value.text().contains(',') => limits::side_remedy(puzzle.facts()) + ", as in 8 or 6x7",
        _ => limits::side_remedy(puzzle.facts()),
    };
    let size = fields::size(value.text()).ok_or_else(remedy)?;
    limits::check_size(puzzle.facts(), size)?;
    if !puzzle.marked().is_empty() {
        (problem.check_marks)(size)?;
    }
    puzzle.resize(size);
    Ok(())
}

pub fn board(settings: &mut Settings, value: &Value) -> Outcome {
    let (problem, puzzle) = (settings.puzzle.facts().problem, &mut settings.puzzle);
    let (marks, ends) = match value {
        Value::Bytes(bytes) => (bytes_as_marks(problem, puzzle.size(), bytes)?, [None; 2]),
        _ => marks_and_ends(value)?,
    };
    limits::check_size(puzzle.facts(), marks.size()).map_err(|remedy| format!("it is {}; {remedy}", marks.size()))?;
    if let Some(end) = ends.into_iter().flatten().find(|_| problem.mark == Mark::Knight) {
        return Err(format!("square {end} is a start or a target among walls, and this problem has only knights"));
    }
    puzzle.set_marked(marks);
    puzzle.reroute(|route| route.with(ends));
    Ok(())
}

/// A board's marks, and the start and the target if it has them.
pub fn marks_and_ends(board: &Value) -> Outcome<(SquareSet, [Option<Square>; 2])> {
    match board {
        Value::Marks(marks) => Ok((marks.clone(), [None; 2])),
        Value::Board(marks, ends) => Ok((marks.clone(), *ends)),
        _ => read_one(board.text())
            .map(|found| (found.reading.marks, [found.start, found.target]))
            .map_err(|error| error.0),
    }
}

fn bytes_as_marks(problem: &Problem, size: Size, bytes: &[u8]) -> Outcome<SquareSet> {
    if size.area() != bytes.len() as u64 {
        return Err(format!("it has {} bytes, and size {size} needs one for each square", grouped(bytes.len())));
    }
    (problem.check_marks)(size)?;
    SquareSet::from_bytes(size, bytes)
        .map_err(|square| format!("square {square} holds {}; use 0 or 1", bytes[size.index(square)]))
}

pub fn start(settings: &mut Settings, value: &Value) -> Outcome {
    end(&settings.puzzle, value).map(|start| settings.puzzle.reroute(|route| Route { start, ..route }))
}

pub fn target(settings: &mut Settings, value: &Value) -> Outcome {
    end(&settings.puzzle, value).map(|target| settings.puzzle.reroute(|route| Route { target, ..route }))
}

fn end(puzzle: &Puzzle, value: &Value) -> Outcome<End> {
    if puzzle.facts().problem.any_end && is_word(value, "any") {
        return Ok(End::Any);
    }
    if let Some(edge) =
        Edge::ALL.into_iter().find(|edge| puzzle.facts().problem.edge_ends && is_word(value, edge.name()))
    {
        return Ok(End::Edge(edge));
    }
    let square = fields::square(value.text(), limits::room_for_ends(puzzle.size()));
    square.map(End::At).ok_or_else(|| limits::end_remedy(puzzle))
}

pub fn walls(settings: &mut Settings, value: &Value) -> Outcome {
    let problem = settings.puzzle.facts().problem;
    add_squares(&mut settings.puzzle.board.walls, problem, value)
}

pub fn knights(settings: &mut Settings, value: &Value) -> Outcome {
    let problem = settings.puzzle.facts().problem;
    add_squares(&mut settings.puzzle.board.pieces, problem, value)
}

fn add_squares(set: &mut SquareSet, problem: &Problem, value: &Value) -> Outcome {
    let size = set.size();
    let blank = match value {
        Value::Marks(marks) => marks.is_empty(),
        _ => matches!(value.text().trim(), "" | "[]"),
    };
    if blank {
        return Ok(());
    }
    if size.is_empty() {
        return Err(format!("a board of {size} has no squares to mark"));
    }
    (problem.check_marks)(size)?;
    let text = value.text();
    let damaged = || format!("this compact list is cut short, damaged, or not meant for {size} squares");
    let added = match (value, compact::is_compact(text)) {
        (Value::Marks(marks), _) => marks.resized(size),
        (Value::Listed { marks, .. }, true) => compact::place(marks, text, size).ok_or_else(damaged)?,
        (Value::Listed { marks, .. }, false) => marks.resized(size).union(&listed_squares(text, size)?),
        (_, true) => compact::read(text, size).ok_or_else(damaged)?,
        (_, false) => listed_squares(text, size)?,
    };
    *set = added.union(set);
    Ok(())
}

fn listed_squares(text: &str, size: Size) -> Outcome<SquareSet> {
    match (fields::squares(text, size), fields::is_matrix(text)) {
        (Ok(squares), false) => Ok(squares),
        (Ok(_), true) => Err(MATRIX_REMEDY.into()),
        (Err(word), is_matrix) => {
            let word: String = word.chars().take(20).collect();
            let remedy = if is_matrix { MATRIX_REMEDY.into() } else { square_remedy(size) };
            Err(format!("“{word}” is not a square of this board; {remedy}"))
        }
    }
}

pub fn piece(settings: &mut Settings, value: &Value) -> Outcome {
    let piece = match fields::pair(value.text()) {
        Some((a, b)) if (1..=MAX_LEAP).contains(&a.max(b)) => Piece::leaper(a as u16, b as u16),
        _ if is_word(value, "knight") => Piece::KNIGHT,
        _ if is_word(value, "king") => Piece::King,
        _ => return Err(format!("use knight, king, or a leap such as 2,3, of 1 to {MAX_LEAP} squares")),
    };
    settings.puzzle.inputs.set_piece(piece);
    Ok(())
}

fn positive(count: Option<Count>, example: &str) -> Outcome<Option<Count>> {
    count.filter(|count| count.bits() > 0).map(Some).ok_or_else(|| format!("use a whole number from 1{example}"))
}

pub fn modulus(settings: &mut Settings, value: &Value) -> Outcome {
    let modulus = fields::modulus(value.text()).filter(|modulus| modulus.bits() <= 1024);
    positive(modulus, " to 1,024 bits, such as 1,000,000,007").map(|modulus| settings.puzzle.solver.modulus = modulus)
}

pub fn path(settings: &mut Settings, value: &Value) -> Outcome {
    let limit = format!(", of at most {} digits", grouped(fields::MAX_DIGITS));
    positive(fields::count(value.text()), &limit).map(|path| settings.path = path)
}

pub fn step(settings: &mut Settings, value: &Value) -> Outcome {
    settings.step = match fields::whole(value.text()) {
        Some(step @ ..=MAX_SAFE_INTEGER) => Step::At(step),
        Some(_) => Step::End,
        None if is_word(value, "end") => Step::End,
        None => return Err("use a whole number from 0, or end".into()),
    };
    Ok(())
}

pub fn seed(settings: &mut Settings, value: &Value) -> Outcome {
    settings.brief.is_personal = is_word(value, LEARNER);
    let seed = fields::whole(value.text()).filter(|&seed| seed <= MAX_SAFE_INTEGER);
    let remedy = || format!("use a whole number from 0 to {}, or {LEARNER}", grouped(MAX_SAFE_INTEGER));
    settings.seed = Some(seed.or(settings.brief.is_personal.then_some(0)).ok_or_else(remedy)?);
    Ok(())
}

pub fn inspect(settings: &mut Settings, value: &Value) -> Outcome {
    square(settings, value).map(|square| settings.viewpoint.inspect = Some(square))
}

pub fn centre(settings: &mut Settings, value: &Value) -> Outcome {
    square(settings, value).map(|square| settings.viewpoint.centre = Some(square))
}

fn square(settings: &Settings, value: &Value) -> Outcome<Square> {
    if !settings.puzzle.facts().has_board() {
        // How far its table goes is not known yet.
        let pair = fields::pair(value.text()).map(|(row, col)| Square::new(row, col));
        return pair.ok_or_else(|| "use row,column, counting both from 0".into());
    }
    let size = settings.puzzle.size();
    fields::square(value.text(), size).ok_or_else(|| square_remedy(size))
}

pub fn zoom(settings: &mut Settings, value: &Value) -> Outcome {
    let zoom = fields::whole(value.text().trim_end_matches('%')).filter(|&zoom| zoom >= 100);
    settings.viewpoint.zoom =
        Some(zoom.ok_or("use a percentage from 100, which shows the whole board")?.min(MAX_SAFE_INTEGER));
    Ok(())
}

pub fn code(settings: &mut Settings, value: &Value) -> Outcome {
    if value.text().len() > MAX_CODE_BYTES {
        return Err(format!("use at most {} bytes", grouped(MAX_CODE_BYTES)));
    }
    settings.give_code(value.text());
    Ok(())
}

pub fn table(settings: &mut Settings, value: &Value) -> Outcome {
    settings.table = Some(abridged(value.text().trim(), MAX_TABLE_NAME)).filter(|name| !name.is_empty());
    Ok(())
}

pub fn strides(settings: &mut Settings, value: &Value) -> Outcome {
    let remedy = || format!("list 1 to {} steps as rows down,columns right, such as 1,0 0,1", strides::MAX_STRIDES);
    let listed = strides::read(value.text()).ok_or_else(remedy)?;
    if let Some(strides) = settings.puzzle.inputs.strides_mut() {
        strides.listed = listed;
    }
    Ok(())
}
