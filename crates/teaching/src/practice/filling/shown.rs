//! What the learner is told and shown while filling a table.

use engine::count::counted;
use engine::table::{Case, Cell};
use notation::labels::Names;

use super::{Blank, Fault, Filling};
use crate::practice::quiz::Input;
use crate::steps::{Fill, Frame, Role};

impl Filling {
    pub fn prompt(&self, names: Names) -> String {
        let cell = self.blanks[self.at].cell;
        let (name, all) = (names.short(cell.square), counted(self.cells() as u64, "cell"));
        if self.is_over {
            let key = self.score.caveat().map(|caveat| format!(" {caveat}")).unwrap_or_default();
            format!(
                "The table is right. At the first check, you had worked out «{} of {all}» correctly.{key}",
                self.score.unaided
            )
        } else if self.input() == Input::WinOrLose {
            format!("Is «{name}» winning or losing, for the player who moves from it?")
        } else if self.is_of_distances() {
            format!("What is the distance of «{name}», in moves?")
        } else {
            format!("What belongs on {}?", self.coach.key().name(cell, names))
        }
    }

    /// What the last check found, and then what it found on this cell.
    pub fn findings(&self, names: Names) -> Vec<String> {
        let (fresh, carried) = (self.count(Fault::Fresh) as u64, self.count(Fault::Carried));
        let tally = match (fresh, carried) {
            (0, 0) => return Vec::new(),
            _ if !self.is_checked => {
                format!("Marked, and still to mend: «{}». Then check again.", fresh + carried as u64)
            }
            (_, 0) => format!("A cross marks «{}».", counted(fresh, "mistake")),
            _ => format!(
                "A cross marks «{}». A dashed ring marks «{}» where a mistake was only carried forward.",
                counted(fresh, "mistake"),
                counted(carried as u64, "cell")
            ),
        };
        let Blank { cell, text, fault } = &self.blanks[self.at];
        let has_right_reads = || self.table().reads(*cell).into_iter().all(|read| self.is_right(read));
        let slip = (*fault == Fault::Fresh).then(|| self.coach.diagnose(*cell, self.coach.read(text).as_ref(), names));
        let own = match (fault, slip.filter(|slip| slip.diagnosis.is_some() && has_right_reads())) {
            (Fault::None, _) => None,
            (Fault::Carried, _) => {
                Some("This cell was only carried forward. Work it out again from the marked ones.".into())
            }
            (Fault::Fresh, Some(slip)) => Some(slip.message),
            _ if !self.coach.key().narrator.has_board() => {
                Some("This cell does not follow from those that it reads.".into())
            }
            _ if self.table().case((*cell).into()) != Case::Recursive => Some("No move is made to be here.".into()),
            _ if self.table().reads(*cell).is_empty() => Some("Which open square could this cell read?".into()),
            _ => Some("This cell does not follow from the marked ones.".into()),
        };
        [tally].into_iter().chain(own).collect()
    }

    /// The layer of the cell in hand.
    pub fn frame(&self) -> Frame {
        let (table, key, Blank { cell, fault, .. }) = (self.table(), self.coach.key(), &self.blanks[self.at]);
        let figure = |cell| self.own(cell).map(|value| key.narrator.figure(&value));
        let mut frame = Frame::of_whole(table.size());
        // A walk's layers leave out the squares that it cannot reach.
        let is_stacked = table.has_layers() && key.narrator.has_board();
        for square in table.size().squares() {
            let blank = self.on(square).map(|at| &self.blanks[at]);
            let here = blank.map_or(Cell { square, ..*cell }, |blank| blank.cell);
            let is_shown =
                blank.is_some() || !is_stacked && !table.is_blocked(here) && table.cell(here.into()).is_some();
            frame.cells.figures.push(if is_shown { figure(here) } else { None });
            frame.cells.fills.push(if self.is_over && blank.is_some() { Fill::heat(0.2) } else { Fill::PLAIN });
            match blank.map(|blank| blank.fault) {
                Some(Fault::Fresh) => frame.ring(Role::Mistaken, square, None),
                Some(Fault::Carried) => frame.ring(Role::Missed, square, None),
                _ => {}
            }
        }
        frame.outline(&*key.narrator, cell.layer);
        if self.is_over {
            return frame;
        }
        frame.ring(if figure(*cell).is_none() { Role::Asked } else { Role::Focus }, cell.square, None);
        // The layer before is not on the board, so its numbers are brought to it.
        for read in table.reads(*cell).into_iter().filter(|_| self.has_layers() || *fault != Fault::None) {
            if !table.has_layers() || !table.is_void(key.plain.value(read)) {
                frame.ring(Role::Read, read.square, figure(read).filter(|_| self.has_layers()));
            }
        }
        frame
    }
}
