//! The contract of a script, which has its board written into it under names that say what each part is.

use super::Argument::{self, *};
use super::argument::is_among;
use super::{Contract, Source};
use crate::outline::{Constant, Outline};
use crate::question::Question;
use crate::runner::Entry;
use crate::source::Program;
use crate::tasks::{Holds, Part};

/// Scripts use these for other things too.
const VAGUE: &str = "r c i j x y a b g row col left jumps pieces count squares steps";
const LEAPS: &str = "jumps leaps moves steps strides deltas directions dirs offsets hops shifts knightmoves";

/// The constants that are parts of a board.
pub fn meanings(question: &Question, outline: &Outline) -> Vec<(String, Argument)> {
    let (task, forms) = (question.task, question.forms());
    let is_knight = task.holds == Holds::Nothing;
    let has_rows =
        outline.constants.iter().any(|it| is_among(&it.name, "rows m h height nrows numrows") || it.name == "R");
    let meaning = |Constant { name, depth }: &Constant| match (name.as_str(), depth) {
        ("m" | "M", 0) => Some(if is_knight { Moves } else { Rows }),
        ("n" | "N", 0) => Some(if !is_knight && has_rows {
            Cols
        } else {
            question.spellings(Part::Size).iter().find(|it| it.len() == 1)?[0]
        }),
        ("R" | "ROW", 0) => Some(Rows),
        ("C" | "COL", 0) => Some(Cols),
        ("walls", _) if task.has(Part::Board) => None,
        _ if is_among(name, VAGUE) => None,
        _ => Argument::NAMED.into_iter().find(|it| *it != Memo && it.depth() == *depth && it.is_called(name)),
    };
    let is_asked = |argument: &Argument| {
        argument.part().is_some_and(|part| part == Part::Marks || forms.iter().any(|parts| parts.contains(&part)))
    };
    outline.constants.iter().filter_map(|it| Some((it.name.clone(), meaning(it).filter(is_asked)?))).collect()
}

pub fn of_script(question: &Question, program: &Program) -> Vec<Contract> {
    let outline = &program.outline;
    let (names, constants): (Vec<String>, Vec<Argument>) = meanings(question, outline).into_iter().unzip();
    let has_part = |part: &Part| match part {
        Part::Size if constants.contains(&Rows) || constants.contains(&Cols) => {
            constants.contains(&Rows) && constants.contains(&Cols)
        }
        _ => constants.iter().any(|argument| argument.part() == Some(*part)),
    };
    if outline.reads_input || !question.forms().iter().any(|parts| parts.iter().all(has_part)) {
        return Vec::new();
    }
    // Its other lists may have been written for its own size.
    let is_own = |it: &Constant| it.depth == 2 && !names.contains(&it.name) && !is_among(&it.name, LEAPS);
    let source = if outline.constants.iter().any(is_own) { Source::Guess } else { Source::Names };
    let entry = Entry { constants: names, ..Entry::default() };
    Contract { source, ..Contract::new(question, program.language, entry, Vec::new(), constants) }
        .conventions(question, outline)
}

/// A script with nothing changed.
pub fn as_it_is(question: &Question, program: &Program) -> Contract {
    Contract::new(question, program.language, Entry::default(), Vec::new(), Vec::new())
}
