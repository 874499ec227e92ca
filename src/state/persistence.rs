//! Writes the boards to the browser's storage and loads them again, and copies them for a snapshot.

use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings, link};

use super::boards::{Boards, Histories, History, read_link, slot_of};
use super::kept::{Kept, KeptBoard};

/// A board within these has a link of some 100,000 characters at most.
const MAX_KEPT_MARKS: usize = 30_000;
const MAX_KEPT_AREA: u64 = 500_000;
const MAX_KEPT_WEIGHTS: u64 = 10_000;
const KEPT_UNDOS: usize = 3;
/// A copy is made at every edit, so it holds only as much history as this many words of squares.
const MAX_COPIED_WORDS: usize = 128_000;

fn is_keepable(settings: &Settings) -> bool {
    let (puzzle, area) = (&settings.puzzle, settings.puzzle.size().area());
    (puzzle.marked().len() <= MAX_KEPT_MARKS || area <= MAX_KEPT_AREA)
        && (puzzle.board.weights.is_none() || area <= MAX_KEPT_WEIGHTS)
}

/// Without the theme, the labels and the controls, which come from the link that is opened.
fn kept_board(settings: &Settings) -> Option<KeptBoard> {
    is_keepable(settings).then(|| {
        let slot = Settings { activity: slot_of(settings).0, ..settings.clone() };
        let [activity, problem] = [Setting::Mode, Setting::Problem].map(|it| slot.shown(Field::Setting(it)));
        let link = link::write(&settings.clone().shown_like(&Settings::default()));
        KeptBoard { shelf: format!("{activity} {problem}"), link }
    })
}

impl Boards {
    /// Adds the boards that have changed to the record of all tabs. Returns every board, for this tab's own.
    pub fn persist(&mut self, all_tabs: &mut Kept) -> Kept {
        let (mut own, on_show) = (Kept::default(), slot_of(&self.settings));
        for (_, history) in self.histories.iter_mut().filter(|(slot, _)| **slot != on_show) {
            let Some(board) = history.parked.as_ref().and_then(kept_board) else { continue };
            if history.stored_link.as_ref() != Some(&board.link) {
                all_tabs.put_board(board.clone(), history.stored_link.replace(board.link.clone()).as_deref());
            }
            own.put_board(board, None);
        }
        // A half-typed size may have cut walls off, and a reload must not make that final.
        let History { past, stored_link, .. } = self.histories.entry(on_show).or_default();
        let undos = past[past.len().saturating_sub(KEPT_UNDOS)..].iter().filter_map(kept_board);
        undos.for_each(|board| own.put_board(board, None));
        // Last, as a visit without a link opens the latest.
        if let Some(board) = kept_board(&self.settings) {
            all_tabs.put_board(board.clone(), stored_link.replace(board.link.clone()).as_deref());
            own.put_board(board, None);
        }
        own
    }

    /// Whether a board that is not on show is too large to be kept. The address carries the one that is.
    pub fn has_one_too_large(&self) -> bool {
        self.histories.values().filter_map(|history| history.parked.as_ref()).any(|board| !is_keepable(board))
    }

    /// Loads stored boards, oldest first. The latest of a slot becomes its board, and earlier ones its undos. The board
    /// on show stays, unless `open_latest`. Says whether all could be read.
    pub fn load(&mut self, kept: &[KeptBoard], open_latest: bool) -> bool {
        let boards: Vec<(Settings, &str)> =
            kept.iter().filter_map(|board| Some((read_link(&board.link).ok()?, board.link.as_str()))).collect();
        if open_latest && let Some((latest, _)) = boards.last() {
            self.replace_settings(latest.clone());
        }
        for (board, link) in boards.iter().rev() {
            let history = self.histories.entry(slot_of(board)).or_default();
            let current: &Settings = if slot_of(board) == slot_of(&self.settings) {
                &self.settings
            } else {
                history.parked.get_or_insert_with(|| board.clone())
            };
            if current.puzzle == board.puzzle {
                history.stored_link.get_or_insert_with(|| (*link).into());
            } else if history.past.iter().all(|past| past.puzzle != board.puzzle) {
                history.past.insert(0, board.clone());
            }
        }
        boards.len() == kept.len()
    }

    /// As much as is quick to copy: the other boards first, and then the latest undos.
    pub fn recent_histories(&self) -> Histories {
        let mut room = MAX_COPIED_WORDS;
        let mut latest = |boards: &[Settings]| {
            let fits = |settings: &&Settings| {
                room.checked_sub(settings.puzzle.board.words()).map(|left| room = left).is_some()
            };
            let count = boards.iter().rev().take_while(fits).count();
            boards[boards.len() - count..].to_vec()
        };
        let mut copies = Histories::new();
        for (&slot, History { parked, stored_link, .. }) in &self.histories {
            let (parked, stored_link) = (latest(parked.as_slice()).pop(), stored_link.clone());
            copies.insert(slot, History { parked, stored_link, ..History::default() });
        }
        for (copy, history) in copies.values_mut().zip(self.histories.values()) {
            (copy.past, copy.future) = (latest(&history.past), latest(&history.future));
        }
        copies
    }

    /// A board that was too large to copy stays as it was loaded from the storage.
    pub fn restore_histories(&mut self, copies: Histories) {
        for (slot, copy) in copies {
            let history = self.histories.entry(slot).or_default();
            *history = History { parked: copy.parked.or(history.parked.take()), ..copy };
        }
    }
}
