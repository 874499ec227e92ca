//! The boards that are one change simpler than another.

use super::{Case, Cell};

/// The largest board on which single lines and squares are tried; a larger one has too many.
const MAX_DETAILED: usize = 400;

impl Case {
    pub fn simpler(&self) -> Vec<Self> {
        let is_detailed = self.area() <= MAX_DETAILED;
        let [rows, cols] = [self.rows, self.cols].map(|side| (0..side).collect::<Vec<_>>());
        let [fewer_rows, fewer_cols] = [&rows, &cols].map(|lines| fewer(lines, is_detailed));
        let mut simpler: Vec<Self> = fewer_rows.iter().map(|rows| self.keeping(rows, &cols)).collect();
        simpler.extend(fewer_cols.iter().map(|cols| self.keeping(&rows, cols)));
        simpler.extend(fewer_rows.iter().zip(&fewer_cols).map(|(rows, cols)| self.keeping(rows, cols)));
        simpler.extend((0..self.moves).map(|moves| Self { moves, ..self.clone() }));
        simpler.extend((0..self.pieces.unwrap_or(0)).map(|pieces| Self { pieces: Some(pieces), ..self.clone() }));
        simpler.extend(self.cells.contains(&Cell::Wall).then(|| self.without_walls()));
        for square in self.squares().filter(|&square| is_detailed && self.at(square) != Cell::EMPTY) {
            let number = self.at(square).number();
            for less in [0, number / 2, number - number.signum()] {
                let mut case = self.clone();
                case.put(square, Cell::Open(less));
                simpler.push(case);
            }
        }
        simpler.dedup();
        simpler
    }
}

/// Shorter lists of lines: without a half, a quarter and so on at either end, or without any one line.
fn fewer(lines: &[usize], is_detailed: bool) -> Vec<Vec<usize>> {
    let all = lines.len();
    let cuts = std::iter::successors(Some(all - 1), |cut| Some(cut / 2)).take_while(|&cut| cut > 0);
    let ends = cuts.flat_map(|cut| [lines[..all - cut].to_vec(), lines[cut..].to_vec()]);
    let inner = (1..all - 1).filter(|_| is_detailed).map(|at| [&lines[..at], &lines[at + 1..]].concat());
    ends.chain(inner).collect()
}
