//! The dialogs, and taking in a board.

use super::{Panel, State};
use crate::board::End;
use crate::notation::reader::{Reading, read_board};
use crate::problems::{sheet_cells, spreadsheets_would_round};
use crate::settings::{ProblemKind, Puzzle};

/// A text box lays out all that it holds, so more characters than this would stall the page.
pub const MOST_SHOWN_TEXT: usize = 20_000;

pub enum Dialog {
    Examples,
    Share,
    Export {
        /// Whether the table is small enough to export.
        tabled: bool,
        long_numbers: bool,
    },
    Import(Import),
    Keys,
    Text(Excerpt),
}

/// As much of a text as a dialog shows.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub title: &'static str,
    pub beginning: String,
    /// How many characters the whole has.
    pub length: usize,
}

#[derive(Default)]
pub struct Import {
    pub text: String,
    /// `None` while there is no text.
    pub reading: Option<Result<Reading, String>>,
    pub inverted: bool,
    /// Whether a long text is being read elsewhere.
    pub awaited: bool,
}

impl State {
    pub(super) fn open_dialog(&mut self, panel: Panel) {
        let puzzle = &self.settings.puzzle;
        self.playing = false;
        self.dialog = Some(match panel {
            Panel::Examples => Dialog::Examples,
            Panel::Share => Dialog::Share,
            Panel::Export => {
                Dialog::Export { tabled: sheet_cells(puzzle).is_some(), long_numbers: spreadsheets_would_round(puzzle) }
            }
            Panel::Import => Dialog::Import(Import::default()),
            Panel::Keys => Dialog::Keys,
        });
    }

    /// The answer as bare digits; a fraction as both its numbers.
    pub fn answer_digits(&self) -> Option<String> {
        let summary = self.shown_summary()?;
        Some(
            summary
                .headline
                .out_of
                .as_ref()
                .map_or_else(|| summary.digits.clone(), |all| format!("{}/{all}", summary.digits)),
        )
    }

    /// Shows what a text reads as. The board changes only when the user says so.
    pub(super) fn import(&mut self, text: Result<String, String>) {
        if !self.is_editable() {
            return;
        }
        let reading = match &text {
            Ok(text) if text.trim().is_empty() => None,
            Ok(text) => Some(read_board(text).map_err(|error| error.0)),
            Err(error) => Some(Err(error.clone())),
        };
        let text = text.ok().filter(|text| text.len() <= MOST_SHOWN_TEXT).unwrap_or_default();
        self.dialog = Some(Dialog::Import(Import { text, reading, ..Import::default() }));
    }

    /// Unless the user has closed the dialog, or given another text, meanwhile.
    pub(super) fn finish_import(&mut self, reading: Result<Reading, String>) {
        if let Some(Dialog::Import(import @ Import { awaited: true, .. })) = &mut self.dialog {
            *import = Import { reading: Some(reading), ..Import::default() };
        }
    }

    pub(super) fn invert_import(&mut self) {
        if let Some(Dialog::Import(Import { reading: Some(Ok(reading)), inverted, .. })) = &mut self.dialog {
            (reading.marks, *inverted) = (reading.marks.inverted(), !*inverted);
        }
    }

    /// The puzzle with a board that was read. A grid is crossed from corner to corner, as a judge
    /// means it, and so is any board that the old ends do not fit.
    pub fn imported(&self, reading: &Reading) -> Puzzle {
        let mut puzzle = self.settings.puzzle.clone();
        let off_board = |end: End| end.square().is_some_and(|square| !reading.marks.size().contains(square));
        let new_ends = puzzle.problem == ProblemKind::Grid || off_board(puzzle.start) || off_board(puzzle.target);
        puzzle.set_board(reading.marks.clone());
        if new_ends {
            let corners = Puzzle::open(puzzle.problem, puzzle.size());
            (puzzle.start, puzzle.target) = (corners.start, corners.target);
        }
        puzzle
    }

    pub(super) fn use_import(&mut self) {
        if let Some(Dialog::Import(Import { reading: Some(Ok(reading)), .. })) = self.dialog.take() {
            let imported = self.imported(&reading);
            self.edit(false, &|puzzle| puzzle.clone_from(&imported));
        }
    }
}
