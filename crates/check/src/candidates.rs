//! The ways in which a function, a judge's program or a script might take a board, the likeliest first.

use std::cmp::Reverse;

use crate::call::Argument;
use crate::call::Argument::*;
use crate::call::{Call, Lines, Reading, Writing};
use crate::outline::{Constant, Function, Outline};
use crate::runner::Entry;
use crate::tasks::{Holds, Part, Task};

const MAX_CALLS: usize = 24;

const MEMOS: &str = "memo cache known seen dp lookup memoized memory";
const BOARDS: &str = "grid board matrix maze mat obstaclegrid field cost costs weights number numbers arr a g";
const NOT_BOARDS: &str = "rows cols columns m n k moves size side width height r c i j row col column";
/// With one of these in its name, a function may answer the opposite question.
const DENIALS: &str = "safe peace valid not non _no free without cant never los";

impl Argument {
    /// What people call it.
    fn names(self) -> &'static str {
        match self {
            Board => BOARDS,
            Marks => "walls obstacles blocked blocks knights positions pieces squares",
            Rows => "rows m n h height nrows numrows",
            Cols => "cols columns n m w width ncols numcols",
            Side => "n size side boardsize",
            Moves => "moves m k steps movesleft left jumps",
            Start => "start source src knightpos knight from",
            StartRow => "startrow sr kr r row x i sx startx kx x1 r1",
            StartCol => "startcol sc kc c col column y j sy starty ky y1 c1",
            Target => "target end goal dest targetpos pawn to",
            TargetRow => "targetrow tr pr er endrow r row x i tx endx px x2 r2",
            TargetCol => "targetcol tc pc ec endcol c col column y j ty endy py y2 c2",
            Starts => "starts",
            Targets => "targets",
            Memo => MEMOS,
        }
    }

    fn depth(self) -> u32 {
        match self {
            Board | Marks | Starts | Targets => 2,
            Start | Target => 1,
            _ => 0,
        }
    }
}

fn is_among(name: &str, names: &str) -> bool {
    let plain = name.replace('_', "").to_ascii_lowercase();
    names.split(' ').any(|known| known == plain)
}

impl Part {
    fn spellings(self) -> &'static [&'static [Argument]] {
        match self {
            Self::Board => &[&[Board]],
            Self::Marks => &[&[Marks]],
            Self::Size => &[&[Rows, Cols], &[Side], &[Cols, Rows]],
            Self::Moves => &[&[Moves]],
            Self::Start => &[&[StartRow, StartCol], &[Start]],
            Self::Target => &[&[TargetRow, TargetCol], &[Target]],
        }
    }
}

/// Every order of these parts, in every spelling. Their own order comes first.
fn arrangements(parts: &[Part]) -> Vec<Vec<Argument>> {
    let mut all = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        for rest in arrangements(&[&parts[..at], &parts[at + 1..]].concat()) {
            all.extend(part.spellings().iter().map(|spelling| [spelling, &rest[..]].concat()));
        }
    }
    if parts.is_empty() { vec![Vec::new()] } else { all }
}

/// Whether a parameter's name rules an argument out. A call that would excuse a common mistake needs a name for it.
fn contradicts(name: &str, at: usize, arguments: &[Argument], task: &Task) -> bool {
    let (argument, before) = (arguments[at], at.checked_sub(1).map(|before| arguments[before]));
    match argument {
        Board | Marks => is_among(name, NOT_BOARDS),
        Start | Target => {
            is_among(name, NOT_BOARDS) || is_among(name, "x y") || name.len() > 1 && is_among(name, BOARDS)
        }
        Cols if before != Some(Rows) => !is_among(name, "cols columns w width"),
        TargetRow | TargetCol if task.holds != Holds::Nothing && !arguments.contains(&Board) => {
            !is_among(name, argument.names())
        }
        _ => name.len() > 1 && is_among(name, BOARDS),
    }
}

fn plain(name: &str, entry: Entry, arguments: Vec<Argument>) -> Call {
    let (writing, reading) = Default::default();
    Call { name: name.into(), entry, arguments, writing, from_one: false, lines: None, reading, whether: false }
}

/// The same call with each way to write a board and to count its squares. Letters are tried only if the code has them.
fn conventions(call: Call, task: &Task, outline: &Outline) -> Vec<Call> {
    let mut calls = vec![call.clone()];
    if call.takes(&[Board]) && task.holds != Holds::Numbers {
        let has = |letter: &char| outline.letters.contains(&letter.to_string());
        let open = ".Oo_0".chars().find(has);
        let marked = "#*XxWBKN1".chars().find(has).or(open.map(|open| if open == '0' { '1' } else { '#' }));
        let letters =
            marked.map(|marked| Writing::Letters(open.unwrap_or(if marked == '1' { '0' } else { '.' }), marked));
        calls.splice(0..0, letters.map(|writing| Call { writing, ..call.clone() }));
        calls.extend((task.holds == Holds::Walls).then(|| Call { writing: Writing::Inverted, ..call.clone() }));
    }
    if call.takes(&[Marks, Start, StartRow, Target, TargetRow]) {
        calls.push(Call { from_one: true, ..call });
    }
    calls
}

pub fn of_function(at: usize, function: &Function, task: &Task, outline: &Outline) -> Vec<Call> {
    let entry = Entry::Function { function: at, statements: outline.needed_by(function) };
    let (names, is_memo) = (&function.parameters, |name: &String| is_among(name, MEMOS));
    let mut scored = Vec::new();
    for mut arguments in task.forms.iter().flat_map(|parts| arrangements(parts)) {
        for (at, _) in names.iter().enumerate().filter(|&(at, name)| at < function.required && is_memo(name)) {
            arguments.insert(at.min(arguments.len()), Memo);
        }
        let pairs = || names.iter().zip(arguments.iter().copied()).enumerate();
        let is_ruled_out = pairs().any(|(at, (name, argument))| {
            is_memo(name) != (argument == Memo) || contradicts(name, at, &arguments, task)
        });
        if (function.required..=names.len()).contains(&arguments.len()) && !is_ruled_out {
            let unnamed = pairs().filter(|(_, (name, argument))| !is_among(name, argument.names())).count();
            scored.push((unnamed, arguments));
        }
    }
    scored.sort_by_key(|(unnamed, _)| *unnamed);
    let calls = scored.into_iter().map(|(_, arguments)| plain(&function.name, entry.clone(), arguments));
    calls.flat_map(|call| conventions(call, task, outline)).take(MAX_CALLS).collect()
}

/// As judges write their input: the numbers first, and then any board.
pub fn of_program(task: &Task, outline: &Outline) -> Vec<Call> {
    let mut calls = Vec::new();
    for parts in task.forms.iter().filter(|_| outline.reads_input) {
        let mut parts = parts.to_vec();
        parts.sort_by_key(|part| matches!(part, Part::Board | Part::Marks));
        for size in &Part::Size.spellings()[..2] {
            let spell = |part: &Part| if *part == Part::Size { *size } else { part.spellings()[0] };
            let arguments: Vec<Argument> = parts.iter().flat_map(spell).copied().collect();
            let call = plain("", Entry::Program { constants: Vec::new() }, arguments);
            if task.holds == Holds::Nothing || !call.takes(&[StartRow, TargetRow]) {
                calls.extend(conventions(Call { reading: Reading::LastLine, ..call }, task, outline));
            }
        }
    }
    let layouts = [false, true]
        .map(|counted| [(9, 9), (1, 1), (1, 2), (2, 2)].map(|(first, later)| Lines { first, later, counted }));
    let mut laid_out: Vec<Call> = Vec::new();
    for (lines, call) in layouts.into_iter().flatten().flat_map(|lines| calls.iter().map(move |call| (lines, call))) {
        let (call, sample) = (Call { lines: Some(lines), ..call.clone() }, crate::case::Case::filled(2, 3, |_| 1));
        if !laid_out
            .iter()
            .any(|other| other.label() == call.label() && other.input(&sample).stdin == call.input(&sample).stdin)
        {
            laid_out.push(call);
        }
    }
    // A program that reads no board could not tell that it was given one.
    laid_out.sort_by_key(|call| Reverse(call.takes(&[Board, Marks]) && matches!(call.writing, Writing::Letters(..))));
    laid_out
}

/// A script has its board written into it, under names that say what each part is.
pub fn of_script(task: &Task, outline: &Outline) -> Vec<Call> {
    let has =
        |argument: Argument| outline.constants.iter().any(|it| is_among(&it.name, argument.names()) && it.name != "n");
    let is_knight = task.holds == Holds::Nothing;
    let meaning = |Constant { name, depth }: &Constant| match name.to_ascii_lowercase().as_str() {
        "m" if *depth == 0 => Some(if is_knight { Moves } else { Rows }),
        "n" if *depth == 0 => Some(if !is_knight && has(Rows) { Cols } else { Side }),
        "r" | "c" | "i" | "j" | "x" | "y" | "a" | "g" | "left" | "jumps" | "pieces" | "squares" => None,
        "walls" if task.holds == Holds::Knights => None,
        _ => [
            Board, Marks, Rows, Cols, Side, Moves, Start, Target, Starts, Targets, StartRow, StartCol, TargetRow,
            TargetCol,
        ]
        .into_iter()
        .find(|argument| argument.depth() == *depth && is_among(name, argument.names())),
    };
    let named = outline.constants.iter().filter_map(|constant| Some((constant.name.clone(), meaning(constant)?)));
    let (constants, arguments) = named.unzip();
    let call = Call { reading: Reading::LastLine, ..plain("", Entry::Program { constants }, arguments) };
    let has_part = |part: &Part| match part {
        Part::Board => call.takes(&[Board]),
        Part::Marks => call.takes(&[Marks]),
        Part::Size => call.takes(&[Side]) || call.takes(&[Rows]) && call.takes(&[Cols]),
        Part::Moves => call.takes(&[Moves]),
        Part::Start => call.takes(&[Start, Starts, StartRow]),
        Part::Target => call.takes(&[Target, Targets, TargetRow]),
    };
    let is_whole = !outline.reads_input && task.forms.iter().any(|parts| parts.iter().all(has_part));
    if is_whole { conventions(call, task, outline) } else { Vec::new() }
}

/// A script with nothing changed.
pub fn as_it_is() -> Call {
    plain("", Entry::Program { constants: Vec::new() }, Vec::new())
}

/// The same call with each place where its answer might be.
pub fn readings(call: &Call, task: &Task) -> Vec<Call> {
    let name = call.name.to_ascii_lowercase();
    let readings: &[Reading] = match call.entry {
        Entry::Program { .. } => &[Reading::LastLine, Reading::Line(0), Reading::Line(1), Reading::Line(2)],
        _ if task.yes_or_no && (name.starts_with("no") || DENIALS.split(' ').any(|word| name.contains(word))) => {
            &[Reading::Opposite, Reading::Returned]
        }
        _ if task.holds == Holds::Knights => &[Reading::Returned, Reading::Length, Reading::First],
        _ => &[Reading::Returned, Reading::First],
    };
    let each =
        readings.iter().flat_map(|&reading| [false, true].map(|whether| Call { reading, whether, ..call.clone() }));
    each.filter(|call| task.yes_or_no || !call.whether).collect()
}
