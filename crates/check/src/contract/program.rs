//! The contracts of a program that reads standard input, as judges write it: the numbers first, and then any board.

use super::Argument::{self, *};
use super::terms::MODULI;
use super::{Contract, Lines, Source, Writing};
use crate::answer::Form;
use crate::question::{Case, Cell, Question, Walls};
use crate::runner::Entry;
use crate::source::Program;
use crate::tasks::{Holds, Part};

/// More numbers than any input has before its board, so that they all stand on one line.
const ONE_LINE: usize = 9;

/// A judge's board of letters comes first, and then the forms with no board.
pub fn of_program(question: &Question, program: &Program) -> Vec<Contract> {
    let mut contracts = Vec::new();
    for mut parts in question.forms().into_iter().filter(|_| program.outline.reads_input) {
        let has_ends = parts.iter().any(|part| matches!(part, Part::Start | Part::Target));
        let has_cells = parts.iter().any(|part| matches!(part, Part::Board | Part::Marks));
        let is_bare = question.task.holds == Holds::Nothing && !question.rules.has_walls;
        if has_ends && !question.rules.has_given_ends() || has_cells && is_bare {
            continue;
        }
        parts.sort_by_key(|part| matches!(part, Part::Board | Part::Marks));
        for size in &question.spellings(Part::Size)[..2] {
            let spell = |part: &Part| if *part == Part::Size { *size } else { question.spellings(*part)[0] };
            let arguments: Vec<Argument> = parts.iter().flat_map(spell).copied().collect();
            // Nothing says in which order it reads several kinds of number.
            let source = if has_ends || parts.contains(&Part::Pieces) { Source::Guess } else { Source::Names };
            let contract = Contract::new(question, program.language, Entry::default(), arguments, Vec::new());
            contracts.extend(Contract { source, ..contract }.conventions(question, &program.outline));
        }
    }
    let layouts = [false, true].map(|counted| {
        [(ONE_LINE, ONE_LINE), (1, 1), (1, 2), (2, 2)].map(|(first, later)| Lines { first, later, counted })
    });
    let sample = Case::new((3, 3), &question.rules.leaps, |_| Cell::Wall);
    let mut laid_out: Vec<(String, Contract)> = Vec::new();
    for (lines, contract) in layouts.into_iter().flatten().flat_map(|lines| contracts.iter().map(move |it| (lines, it)))
    {
        let contract = as_judged(Contract { lines: Some(lines), ..contract.clone() }, question);
        let key = contract.label() + &contract.input(&sample, 0).stdin;
        if laid_out.iter().all(|(other, _)| *other != key) {
            laid_out.push((key, contract));
        }
    }
    let mut contracts: Vec<Contract> = laid_out.into_iter().map(|(_, contract)| contract).collect();
    contracts.sort_by_key(|contract| match contract.source {
        Source::Judge(_) if contract.takes(Part::Board) => 0,
        Source::Judge(_) if contract.takes(Part::Start) => 0,
        _ if !contract.takes(Part::Board) && !contract.takes(Part::Marks) => 1,
        Source::Judge(_) => 2,
        _ => 3,
    });
    contracts
}

/// Adds to a contract the guarantees of the online judges that use its input format.
fn as_judged(mut contract: Contract, question: &Question) -> Contract {
    let is_plain = contract.lines == Some(Lines { first: ONE_LINE, later: ONE_LINE, counted: false });
    let is_in_pairs = contract.lines == Some(Lines { first: 1, later: 2, counted: true });
    let allowed = &mut contract.allowed;
    let title = match (&contract.arguments[..], contract.writing) {
        ([Side, StartRow, StartCol, TargetRow, TargetCol], _) if is_in_pairs && !contract.from_one => {
            allowed.sides = 4..=*allowed.sides.end();
            "Baekjoon 7562"
        }
        _ if question.task.holds != Holds::Walls || !question.task.counts => return contract,
        ([Side, Board], Writing::Letters('.', _)) if is_plain => {
            allowed.sides = 1..=1000;
            "CSES’s Grid Paths"
        }
        ([Rows, Cols, Board], Writing::Letters('.', '#')) if is_plain => {
            (allowed.sides, allowed.walls) = (2..=1000, Walls::NotOnEnds);
            "AtCoder’s Grid 1"
        }
        ([Rows, Cols, Marks], _) if contract.from_one && is_plain => {
            (allowed.sides, allowed.walls) = (2..=1000, Walls::NotOnEnds);
            allowed.marks = 1..=*allowed.marks.end();
            "AtCoder’s Grid 2"
        }
        ([.., Marks], _) if contract.from_one => {
            allowed.walls = Walls::NotOnEnds;
            return contract;
        }
        _ => return contract,
    };
    // The exact count is right for the screen, but a rounded one is right for neither.
    contract.forms.retain(|form| *form != Form::Rounded);
    contract.forms.sort_by_key(|form| *form != Form::Modulo(MODULI[0].into()));
    Contract { source: Source::Judge(title), ..contract }
}
