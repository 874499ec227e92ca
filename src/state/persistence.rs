//! Writes the boards as records and loads them again, and copies them for a snapshot.

use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings, link};

use super::boards::{Boards, Histories, History, Undo, read_link, slot_of};
use crate::store::bundle::Bundle;
use crate::store::record::{Content, KeptBoard, Record, latest_first};
use crate::store::{Kind, Records, digest};

/// A board within these has a link of some 100,000 characters at most.
const MAX_KEPT_MARKS: usize = 30_000;
const MAX_KEPT_AREA: u64 = 500_000;
const MAX_KEPT_WEIGHTS: u64 = 10_000;
const MAX_KEPT_TEXT: usize = 60_000;
/// How many undos outlast a reload, and as many redos. Those after the first three must fit a size limit.
const KEPT_UNDOS: usize = 30;
const MAX_UNDO_CHARACTERS: usize = 20_000;
/// A copy is made at every edit, so it holds only as much history as this many words of squares.
const MAX_COPIED_WORDS: usize = 128_000;

fn is_keepable(settings: &Settings) -> bool {
    let (puzzle, area) = (&settings.puzzle, settings.puzzle.size().area());
    (puzzle.marked().len() <= MAX_KEPT_MARKS || area <= MAX_KEPT_AREA)
        && (puzzle.board.weights.is_none() || area <= MAX_KEPT_WEIGHTS)
        && puzzle.inputs.script().is_none_or(|script| script.text().len() <= MAX_KEPT_TEXT)
}

/// The link to store for a board, without the theme, labels and controls, which come from the link that is opened.
fn kept_link(settings: &Settings) -> Option<String> {
    is_keepable(settings).then(|| link::write(&settings.clone().shown_like(&Settings::default())))
}

fn latest_links(boards: &[Settings]) -> Vec<String> {
    let (mut links, mut length) = (Vec::new(), 0);
    for link in boards.iter().rev().take(KEPT_UNDOS).filter_map(kept_link) {
        length += link.len();
        links.insert(0, link);
        if links.len() >= 3 && length > MAX_UNDO_CHARACTERS {
            break;
        }
    }
    links
}

fn read_links(links: &[String]) -> Vec<Settings> {
    links.iter().filter_map(|link| read_link(link).ok()).collect()
}

fn shelf_of(settings: &Settings) -> String {
    let slot = Settings { activity: slot_of(settings).0, ..settings.clone() };
    [Setting::Mode, Setting::Problem].map(|it| slot.shown(Field::Setting(it))).join(" ")
}

pub(crate) fn board_in(record: &Record) -> Option<&KeptBoard> {
    if let Content::Board(board) = &record.content { Some(board) } else { None }
}

impl History {
    fn kept(&self, board: &Settings, link: String) -> KeptBoard {
        let (undos, redos) = (latest_links(&self.past), latest_links(&self.future));
        KeptBoard { shelf: shelf_of(board), link, undos, redos, is_edited: self.is_edited }
    }

    /// Each state has a new name, so two tabs that began from one record each end with their own.
    fn keep(&mut self, board: &Settings, must_be_latest: bool, records: &mut Records) -> Option<()> {
        let link = kept_link(board)?;
        if let Some((name, kept)) = &self.kept_as {
            let is_latest = || records.all(Kind::Board).first().is_some_and(|latest| latest.0 == name);
            if *kept == link && (!must_be_latest || is_latest()) {
                return None;
            }
            records.remove(Kind::Board, name);
        }
        let name = digest(&[&link, &records.now.to_string()]);
        records.put(&name, Content::Board(self.kept(board, link.clone())));
        self.kept_as = Some((name, link));
        Some(())
    }
}

impl Boards {
    /// Records the boards that have changed. The one on show comes last, as a visit without a link opens the latest.
    pub fn keep(&mut self, records: &mut Records) {
        let on_show = slot_of(&self.settings);
        for (_, history) in self.histories.iter_mut().filter(|(slot, _)| **slot != on_show) {
            history.parked.clone().and_then(|board| history.keep(&board, false, records));
        }
        self.histories.entry(on_show).or_default().keep(&self.settings, true, records);
    }

    /// The names of the records of this tab's boards.
    pub fn kept_names(&self) -> impl Iterator<Item = &str> {
        self.histories.values().filter_map(|history| Some(history.kept_as.as_ref()?.0.as_str()))
    }

    /// Gives each slot that has none the tab's own board, or else the latest. The board on show stays, with that one an undo away,
    /// unless `open_latest`. Says whether all could be read.
    pub fn load(&mut self, tab: &Bundle, records: &Records, mut open_latest: bool) -> bool {
        let own = tab.records.iter().filter_map(|(key, record)| Some((Kind::Board.parse(key)?.1, record)));
        let (mut shelves, mut is_whole) = (Vec::new(), true);
        for (name, record) in latest_first(own.collect()).into_iter().chain(records.all(Kind::Board)) {
            let Some(kept) = board_in(record).filter(|kept| !shelves.contains(&&kept.shelf)) else { continue };
            let Ok(board) = read_link(&kept.link) else {
                is_whole = false;
                continue;
            };
            shelves.push(&kept.shelf);
            if self.histories.contains_key(&slot_of(&board)) {
                continue;
            }
            if std::mem::take(&mut open_latest) {
                self.replace_settings(board.clone());
            }
            let (slot, kept_as) = (slot_of(&board), Some((name.into(), kept.link.clone())));
            let (past, future) = (read_links(&kept.undos), read_links(&kept.redos));
            let mut history = History { past, future, is_edited: kept.is_edited, kept_as, ..History::default() };
            if slot != slot_of(&self.settings) {
                history.parked = Some(board);
            } else if board.puzzle != self.settings.puzzle {
                history.put_behind(board);
            }
            self.histories.insert(slot, history);
        }
        is_whole
    }

    /// The board on show, if it is not the one that is kept already.
    pub fn kept_unless(&self, already: Option<&KeptBoard>) -> Option<KeptBoard> {
        let link = kept_link(&self.settings).filter(|link| already.is_none_or(|kept| kept.link != *link))?;
        Some(self.histories.get(&slot_of(&self.settings))?.kept(&self.settings, link))
    }

    /// Makes a kept board's edits to the one on show, so that each can be undone.
    pub fn replay(&mut self, kept: &KeptBoard) {
        let (mut edits, question) = (read_links(&kept.undos), self.settings.puzzle.question());
        edits.retain(|board| self.history().past.iter().all(|past| past.puzzle != board.puzzle));
        for board in edits.into_iter().chain(read_link(&kept.link)).filter(|it| it.puzzle.question() == question) {
            self.change(board.puzzle, Undo::Separate);
        }
        let redos =
            read_links(&kept.redos).into_iter().map(|board| Settings { puzzle: board.puzzle, ..self.settings.clone() });
        self.history().future = redos.collect();
    }

    /// Whether a board that is not on show is too large to be kept. The address carries the one that is.
    pub fn has_one_too_large(&self) -> bool {
        self.histories.values().filter_map(|history| history.parked.as_ref()).any(|board| !is_keepable(board))
    }

    /// Copies as much history as is quick to copy: the other boards first, and then the latest undos.
    pub fn recent_histories(&self) -> Histories {
        let mut room = MAX_COPIED_WORDS;
        let mut latest = |boards: &[Settings]| {
            let fits =
                |settings: &&Settings| room.checked_sub(settings.puzzle.words()).map(|left| room = left).is_some();
            let count = boards.iter().rev().take_while(fits).count();
            boards[boards.len() - count..].to_vec()
        };
        let mut copies = Histories::new();
        for (&slot, history) in &self.histories {
            let (parked, kept_as) = (latest(history.parked.as_slice()).pop(), history.kept_as.clone());
            copies.insert(slot, History { parked, kept_as, past: Vec::new(), future: Vec::new(), ..*history });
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
