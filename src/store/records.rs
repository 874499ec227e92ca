//! One board's copy of its page's records, and how that is kept in step with the storage.

use std::collections::BTreeMap;

use super::bundle::{self, Bundle, json};
use super::key::{self, APP, Kind};
use super::record::{Content, Record, latest_first};
use super::storage::{Fault, Storage};

/// How many records of a kind stay, over all pages, and how many bytes. Code and lessons always stay.
const LIMITS: [(Kind, usize, usize); 4] = [
    (Kind::Board, 40, 1_000_000),
    (Kind::Goal, 100, 500_000),
    (Kind::Progress, 300, 500_000),
    (Kind::Place, 100, 50_000),
];

struct Held {
    record: Record,
    /// The item as it was last read or written. If it is another now, someone else has written it.
    stored: Option<String>,
    is_unsaved: bool,
}

impl Held {
    /// An exercise that was only opened is held too, as its key may yet be seen.
    fn is_begun(&self) -> bool {
        self.stored.is_some() || self.is_unsaved
    }
}

pub(crate) struct Records {
    /// The path and query of the page, or [`APP`].
    pub page: String,
    /// Tells this board from the page's others.
    pub owner: String,
    /// The current time, in milliseconds since 1970.
    pub now: u64,
    held: BTreeMap<String, Held>,
    /// Keys that are yet to be removed from the storage.
    removed: Vec<String>,
    /// Whether a record has changed since this was last taken.
    pub has_changed: bool,
}

/// What came of a [`Records::sync`].
#[derive(Default)]
pub(crate) struct Synced {
    /// The kinds of the records that someone else has changed.
    pub news: Vec<Kind>,
    /// The kinds of those that were written.
    pub written: Vec<Kind>,
    pub faults: Vec<Fault>,
}

impl Default for Records {
    fn default() -> Self {
        let (held, removed) = Default::default();
        Self { page: APP.into(), owner: String::new(), now: 0, held, removed, has_changed: false }
    }
}

impl Records {
    /// Advances the records' clock, which never runs backwards, though the device's may.
    pub fn set_clock(&mut self, now: u64) {
        self.now = self.now.max(now);
    }

    pub fn is_for_the_app(&self) -> bool {
        self.page == APP
    }

    pub fn get(&self, kind: Kind, name: &str) -> Option<&Content> {
        Some(&self.record(kind, name)?.content)
    }

    pub fn record(&self, kind: Kind, name: &str) -> Option<&Record> {
        Some(&self.held.get(&kind.key(&self.page, name))?.record)
    }

    /// A record's name for this board, as each board in a page has its own progress and edits.
    pub fn own_name(&self, name: &str) -> String {
        if self.is_for_the_app() { name.into() } else { format!("{name} {}", self.owner) }
    }

    /// This board's progress once it has begun, or else what the first format kept for the whole page.
    pub fn progress(&self, name: &str) -> Option<&Content> {
        let held = |name: &str| self.held.get(&Kind::Progress.key(&self.page, name)).filter(|held| held.is_begun());
        Some(&held(&self.own_name(name)).or_else(|| held(name))?.record.content)
    }

    /// This page's records of a kind, with their names, the latest first.
    pub fn all(&self, kind: Kind) -> Vec<(&str, &Record)> {
        let named = self.held.iter().filter_map(|(key, held)| Some((kind.parse(key)?, &held.record)));
        latest_first(named.filter(|((page, _), _)| *page == self.page).map(|((_, name), it)| (name, it)).collect())
    }

    pub fn put(&mut self, name: &str, content: Content) {
        let key = content.kind().key(&self.page, name);
        let before = self.held.get(&key);
        if before.is_some_and(|held| held.record.content == content) {
            return;
        }
        let stored = before.and_then(|held| held.stored.clone());
        let is_unsaved = before.is_some_and(Held::is_begun) || !content.is_blank();
        let by = before.filter(|held| held.is_begun()).map_or(&self.owner, |held| &held.record.by).clone();
        // Two changes within a millisecond still have an order.
        self.now += 1;
        self.has_changed |= is_unsaved;
        self.held.insert(key, Held { record: Record { at: self.now, by, content }, stored, is_unsaved });
    }

    /// Notes something in a record, which leaves it as old as it was and with the board that began it.
    pub fn annotate(&mut self, kind: Kind, name: &str, note: impl FnOnce(&mut Content)) {
        let Some(held) = self.held.get_mut(&kind.key(&self.page, name)) else { return };
        let before = held.record.content.clone();
        note(&mut held.record.content);
        if held.record.content != before {
            (held.is_unsaved, self.has_changed) = (true, true);
        }
    }

    pub fn remove(&mut self, kind: Kind, name: &str) {
        let key = kind.key(&self.page, name);
        self.held.remove(&key);
        self.removed.push(key);
    }

    /// Removes what this board has made. The page's other boards keep theirs.
    pub fn remove_own(&mut self) {
        let prefix = key::prefix(&self.page);
        self.held.retain(|key, held| {
            let is_own = key.starts_with(&prefix) && held.record.by == self.owner;
            self.removed.extend(is_own.then(|| key.clone()));
            !is_own
        });
    }

    /// Leaves the storage as it is.
    pub fn clear(&mut self) {
        self.held.clear();
    }

    /// Joins these to the records of the same keys, on whichever page.
    pub fn merge(&mut self, bundle: Bundle) {
        for (key, record) in bundle.records {
            let held =
                self.held.entry(key).or_insert_with(|| Held { record: record.clone(), stored: None, is_unsaved: true });
            held.record.merge(record);
            (held.is_unsaved, self.has_changed) = (true, true);
        }
    }

    /// The work of every page, with what could not be stored.
    pub fn everything(&self, storage: &dyn Storage) -> Bundle {
        let mut bundle = Bundle::default();
        for key in storage.keys().unwrap_or_default().into_iter().filter(|key| key::is_current(key)) {
            bundle.add(key.clone(), storage.get(&key).and_then(|text| bundle::parse(&text)));
        }
        bundle.records.extend(self.unsaved().records);
        bundle
    }

    /// All that the storage could not bring back.
    pub fn unsaved(&self) -> Bundle {
        let unsaved = self.held.iter().filter(|(_, held)| held.is_unsaved);
        let mut bundle = Bundle::default();
        unsaved.for_each(|(key, held)| bundle.add(key.clone(), Some(held.record.clone())));
        bundle
    }

    /// Reads what others have written, and writes what has changed here. A record that both changed is merged.
    pub fn sync(&mut self, storage: &mut dyn Storage) -> Synced {
        let mut synced = Synced::default();
        let mut keys = match storage.keys() {
            Ok(keys) => keys,
            Err(fault) => {
                synced.faults.extend(self.held.values().any(|held| held.is_unsaved).then_some(fault));
                return synced;
            }
        };
        let prefix = key::prefix(&self.page);
        keys.retain(|key| key.starts_with(&prefix) && !self.held.contains_key(key));
        keys.extend(self.held.keys().cloned());
        let mut has_grown = false;
        for key in keys {
            self.read(&key, storage, &mut synced);
            let Some(held) = self.held.get_mut(&key).filter(|held| held.is_unsaved) else { continue };
            let text = json(&held.record);
            match storage.set(&key, &text) {
                Ok(()) => {
                    has_grown |= held.stored.replace(text).is_none();
                    held.is_unsaved = false;
                    synced.written.push(held.record.content.kind());
                }
                Err(fault) => synced.faults.push(fault),
            }
        }
        // A board goes only once the one that takes its place is safe.
        let is_full = synced.faults.contains(&Fault::Full);
        for key in self.removed.extract_if(.., |key| !is_full || Kind::Board.parse(key).is_none()) {
            if self.held.get(&key).is_none_or(|held| held.stored.is_none()) {
                storage.remove(&key);
            }
        }
        if has_grown {
            prune(storage);
        }
        synced
    }

    fn read(&mut self, key: &str, storage: &mut dyn Storage, synced: &mut Synced) {
        let stored = storage.get(key).filter(|_| !self.removed.iter().any(|removed| removed == key));
        if stored.as_ref() == self.held.get(key).and_then(|held| held.stored.as_ref()) {
            return;
        }
        let theirs = stored.as_ref().and_then(|text| parse(key, text));
        let mut own = self.held.remove(key);
        if let (Some(text), None) = (&stored, &theirs) {
            storage.set_aside(key, text);
            synced.faults.push(Fault::Damaged);
            // The copy here is sound.
            return self.held.extend(own.map(|own| (key.into(), Held { stored: None, is_unsaved: true, ..own })));
        }
        synced.news.extend(theirs.as_ref().or(own.as_ref().map(|own| &own.record)).map(|it| it.content.kind()));
        let held = match (own.take_if(|own| own.is_unsaved), theirs) {
            (Some(mut own), theirs) => {
                theirs.into_iter().for_each(|theirs| own.record.merge(theirs));
                Some(Held { stored, ..own })
            }
            (None, theirs) => theirs.map(|record| Held { record, stored, is_unsaved: false }),
        };
        self.held.extend(held.map(|held| (key.into(), held)));
    }
}

fn parse(key: &str, text: &str) -> Option<Record> {
    bundle::parse(text).filter(|record: &Record| record.suits(key))
}

/// Past a limit the oldest go. Boards that were only opened go first, but for the very latest.
fn prune(storage: &mut dyn Storage) {
    let keys = storage.keys().unwrap_or_default();
    for (kind, max_records, max_bytes) in LIMITS {
        let keys = keys.iter().filter(|key| kind.parse(key).is_some());
        let items: Vec<(&String, String)> = keys.filter_map(|key| Some((key, storage.get(key)?))).collect();
        if items.len() <= max_records && items.iter().map(|item| item.1.len()).sum::<usize>() <= max_bytes {
            continue;
        }
        let records: Vec<_> = items.iter().filter_map(|(key, text)| Some((key.as_str(), parse(key, text)?))).collect();
        let records = latest_first(records.iter().map(|(key, record)| (*key, record)).collect());
        let (opened, made): (Vec<_>, Vec<_>) = records.iter().partition(|(key, record)| {
            *key != records[0].0 && matches!(&record.content, Content::Board(board) if !board.is_edited)
        });
        let mut bytes = 0;
        for (count, &(key, _)) in made.into_iter().chain(opened).enumerate() {
            bytes += storage.get(key).map_or(0, |text| text.len());
            if count >= max_records || bytes > max_bytes {
                storage.remove(key);
            }
        }
    }
}
