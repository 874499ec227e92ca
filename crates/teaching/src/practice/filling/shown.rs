//! What the learner is told and shown while filling a table.

use super::{Blank, Filling, Mark};
use crate::practice::{choices, sums};
use crate::steps::frame::Frame;
use crate::steps::{Fill, Focus, Read, Window};
use engine::count::counted;
use engine::dp::combine::Combine;
use engine::dp::{Case, Cell};
use notation::fields;
use notation::labels::Names;

impl Filling {
    pub fn prompt(&self, names: Names) -> String {
        let Cell { layer, square } = self.blanks[self.at].cell;
        let (name, all) = (names.short(square), counted(self.cells() as u64, "cell"));
        if self.is_over {
            let key = if self.score.saw_key { " The solution was opened before the end." } else { "" };
            format!(
                "The table is right. «{} of {all}» had no fresh mistake at the first check.{key}",
                self.score.unaided
            )
        } else if self.combine() == Combine::Win {
            format!("Is «{name}» winning or losing, for the player who moves from it?")
        } else if self.is_of_distances() {
            format!("What is the distance of «{name}», in moves?")
        } else if !self.has_layers() {
            format!("What belongs on «{name}»?")
        } else {
            format!("What belongs on «{name}» in the layer for {}?", counted(layer.into(), "move"))
        }
    }

    /// What the last check found, and then what it found on this cell.
    pub fn findings(&self, names: Names) -> Vec<String> {
        let (fresh, carried) = (self.count(Mark::Fresh) as u64, self.count(Mark::Carried));
        let tally = match (fresh, carried) {
            (0, 0) => return Vec::new(),
            _ if !self.is_checked => {
                format!("Marked, and still to mend: «{}». Then check again.", fresh + carried as u64)
            }
            (_, 0) => format!("«{}», with a cross.", counted(fresh, "fresh mistake")),
            _ => format!(
                "«{}», with a cross. Only carried forward, in dashed rings: «{carried}».",
                counted(fresh, "fresh mistake")
            ),
        };
        let Blank { cell, text, mark } = &self.blanks[self.at];
        let has_right_reads = || self.table.model.reads(*cell).into_iter().all(|read| self.is_right(read));
        let known_slip = || match self.combine() {
            _ if self.is_of_distances() => None,
            Combine::Sum => fields::count(text).map(|given| sums::diagnose(&self.table, *cell, &given, names)),
            Combine::Win => choices::of_outcome(&self.table, *cell, text),
            Combine::Min | Combine::Max => choices::of_total(&self.table, *cell, fields::signed(text)),
        };
        let own = match (mark, known_slip().filter(|slip| slip.diagnosis.is_some() && has_right_reads())) {
            (Mark::None, _) => None,
            (Mark::Carried, _) => {
                Some("This cell was only carried forward. Work it out again from the marked ones.".into())
            }
            (Mark::Fresh, Some(slip)) => Some(slip.message),
            _ if self.table.model.case((*cell).into()) != Case::Sum => Some("No move is made to be here.".into()),
            _ if self.table.model.reads(*cell).is_empty() => Some("Which open square could this cell read?".into()),
            _ => Some("This cell does not follow from the marked ones.".into()),
        };
        [tally].into_iter().chain(own).collect()
    }

    /// The layer of the cell in hand.
    pub fn frame(&self) -> Frame {
        let (model, Blank { cell, mark, .. }) = (&self.table.model, &self.blanks[self.at]);
        let figure = |cell| self.own(cell).map(|value| self.combine().figure(&value));
        let mut frame =
            Frame { window: Window { numbers: true, ..Window::over(model.size(), u32::MAX) }, ..Frame::default() };
        for square in model.size().squares() {
            let blank = self.on(square).map(|at| &self.blanks[at]);
            let here = blank.map_or(Cell { square, ..*cell }, |blank| blank.cell);
            let is_shown = blank.is_some() || model.is_one_board() && !model.walls.contains(square);
            frame.figures.push(if is_shown { figure(here) } else { None });
            frame.fills.push(if self.is_over && blank.is_some() { Fill::heat(0.2) } else { Fill::PLAIN });
            match blank.map(|blank| blank.mark) {
                Some(Mark::Fresh) => frame.mistaken.push(square),
                Some(Mark::Carried) => frame.missed.push(square),
                _ => {}
            }
        }
        if self.is_over {
            return frame;
        }
        frame.focus = Some(Focus { asked: figure(*cell).is_none(), ..Focus::on(cell.square) });
        // The layer before is not on the board, so its numbers are brought to it.
        for read in model.reads(*cell).into_iter().filter(|_| self.has_layers() || *mark != Mark::None) {
            if model.is_one_board() || !self.table.value(read).is_none() {
                let value = if self.has_layers() { figure(read) } else { None };
                frame.reads.push(Read { square: read.square, value });
            }
        }
        frame
    }
}
