//! The boards on their way into the browser's storage, or into a copy that outlasts the wasm, and back.

use super::boards::{Boards, Shelf, ShelfName, Shelves, read_link, shelf_of};
use super::kept::{Kept, KeptBoard};
use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings, link};

/// A board within these has a link of some 100,000 characters at most.
const MAX_KEPT_MARKS: usize = 30_000;
const MAX_KEPT_AREA: u64 = 500_000;
const MAX_KEPT_WEIGHTS: u64 = 10_000;
const KEPT_UNDOS: usize = 3;
/// A copy is made at every edit, so it holds only as much history as this many words of squares.
const MAX_COPIED_WORDS: usize = 128_000;

fn is_keepable(settings: &Settings) -> bool {
    let (puzzle, area) = (&settings.puzzle, settings.puzzle.size().area());
    (puzzle.marks.len() <= MAX_KEPT_MARKS || area <= MAX_KEPT_AREA)
        && (puzzle.weights.is_none() || area <= MAX_KEPT_WEIGHTS)
}

/// How a board is shown belongs to the link that is opened, and is not kept.
fn kept_board(settings: &Settings) -> Option<KeptBoard> {
    is_keepable(settings).then(|| {
        let shelved = Settings { activity: shelf_of(settings).0, ..settings.clone() };
        let [activity, problem] = [Setting::Mode, Setting::Problem].map(|it| shelved.shown(Field::Setting(it)));
        let link = link::write(&settings.clone().shown_like(&Settings::default()));
        KeptBoard { shelf: format!("{activity} {problem}"), link }
    })
}

impl Boards {
    /// Puts the boards that have changed into what all tabs share, and gives every one, for this tab alone.
    pub fn keep(&mut self, shared: &mut Kept) -> Kept {
        let (mut own, on_show) = (Kept::default(), shelf_of(&self.settings));
        for (_, shelf) in self.shelves.0.iter_mut().filter(|named| named.0 != on_show) {
            let Some(board) = shelf.board.as_ref().and_then(kept_board) else { continue };
            if shelf.kept.as_ref() != Some(&board.link) {
                shared.put_board(board.clone(), shelf.kept.replace(board.link.clone()).as_deref());
            }
            own.put_board(board, None);
        }
        // A half-typed size may have cut walls off, and a reload must not make that final.
        let past = &self.shelves.open(on_show).past;
        let undos = past[past.len().saturating_sub(KEPT_UNDOS)..].iter().filter_map(kept_board);
        undos.for_each(|board| own.put_board(board, None));
        // Last, as a visit without a link opens the latest.
        if let Some(board) = kept_board(&self.settings) {
            shared.put_board(board.clone(), self.shelves.open(on_show).kept.replace(board.link.clone()).as_deref());
            own.put_board(board, None);
        }
        own
    }

    /// Whether a board that is not on show is too large to be kept. The address carries the one that is.
    pub fn has_one_too_large(&self) -> bool {
        self.shelves.0.iter().any(|(_, shelf)| shelf.board.as_ref().is_some_and(|board| !is_keepable(board)))
    }

    /// Shelves kept boards, the latest last; an earlier one of a shelf is an undo away. The board on show stays,
    /// unless `resume`. Says whether all could be read.
    pub fn recall(&mut self, kept: &[KeptBoard], resume: bool) -> bool {
        let boards: Vec<(Settings, &str)> =
            kept.iter().filter_map(|board| Some((read_link(&board.link).ok()?, board.link.as_str()))).collect();
        if resume && let Some((latest, _)) = boards.last() {
            self.take_board(latest.clone());
        }
        let on_show = shelf_of(&self.settings);
        for (board, link) in boards.iter().rev() {
            let shelf = self.shelves.open(shelf_of(board));
            if shelf_of(board) != on_show && shelf.board.is_none() {
                shelf.board = Some(board.clone());
            }
            let current = if shelf_of(board) == on_show { Some(&*self.settings) } else { shelf.board.as_ref() };
            if current.is_some_and(|current| current.puzzle == board.puzzle) {
                shelf.kept.get_or_insert_with(|| (*link).into());
            } else if shelf.past.iter().all(|past| past.puzzle != board.puzzle) {
                shelf.past.insert(0, board.clone());
            }
        }
        boards.len() == kept.len()
    }

    pub fn forget(&mut self) {
        self.shelves.0.clear();
    }

    /// The other boards, and as much of the latest history as is quick to copy.
    pub fn copy_shelves(&self) -> Shelves {
        let mut room = MAX_COPIED_WORDS;
        let mut latest = |history: &[Settings]| {
            let fits =
                |settings: &&Settings| room.checked_sub(settings.puzzle.words()).map(|left| room = left).is_some();
            let count = history.iter().rev().take_while(fits).count();
            history[history.len() - count..].to_vec()
        };
        let copy = |(name, shelf): &(ShelfName, Shelf)| {
            let (board, past, future) =
                (latest(shelf.board.as_slice()).pop(), latest(&shelf.past), latest(&shelf.future));
            (*name, Shelf { board, past, future, kept: shelf.kept.clone() })
        };
        Shelves(self.shelves.0.iter().map(copy).collect())
    }

    pub fn restore_shelves(&mut self, shelves: Shelves) {
        self.shelves = shelves;
    }
}
