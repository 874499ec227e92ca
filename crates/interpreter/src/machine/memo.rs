//! The cells that have been asked for: their arguments, their values and what they read.

use std::cell::Cell;

use hashbrown::HashTable;

use crate::error::Span;
use crate::limits::MAX_AXES;
use crate::value::{Value, mix};

/// Cells are numbered as they are first called.
pub type CellId = u32;
/// The arguments that change, and 0 for any axis that the table lacks.
pub type Key = [i64; MAX_AXES];

/// Neighbours share a tile, so that most look-ups stay in the processor's cache: a square of the first two axes, or
/// as many cells along the only one.
const SIDE: i64 = 4;
const TILE: i64 = SIDE * SIDE;
const RECENT: usize = 32;
const VACANT: CellId = CellId::MAX;

struct Tile {
    first: Key,
    cells: [CellId; TILE as usize],
}

pub struct Entry {
    /// `Unset` while it is being worked out, and `None` if that failed.
    pub value: Value,
    /// The operation that returned it.
    pub exit: u32,
    /// The entry's tile, and its place in that tile.
    slot: u32,
    reads: [u32; 2],
}

#[derive(Clone)]
pub struct Axis {
    pub parameter: usize,
    /// An argument that changes it.
    pub changed_at: Span,
    /// Whether it has been given truths, and whether numbers.
    pub has_truths: bool,
    pub has_numbers: bool,
}

#[derive(Default)]
pub struct Memo {
    pub axes: Vec<Axis>,
    /// The other parameters, each with the value that it always has.
    pub fixed: Vec<(usize, Value)>,
    pub cells: Vec<Entry>,
    /// The cells in the order in which they got their values, and so each after all that it reads.
    pub finished: Vec<CellId>,
    reads: Vec<CellId>,
    tiles: Vec<Tile>,
    index: HashTable<u32>,
    /// A cache of tiles, indexed by hash. Most calls are for neighbours of those before them.
    recent: [Cell<u32>; RECENT],
}

#[inline(always)]
fn hash(key: &Key) -> u64 {
    mix(mix(key[2] as u64, (key[0] as u64).rotate_left(32)), key[1] as u64)
}

impl Memo {
    /// A key's tile, and its place there.
    #[inline(always)]
    fn split(&self, [a, b, c]: Key) -> (Key, usize) {
        let (down, along) = if self.axes.len() > 1 { (a & (SIDE - 1), b & (SIDE - 1)) } else { (a & (TILE - 1), 0) };
        ([a - down, b - along, c], (along * SIDE + down) as usize)
    }

    #[inline(always)]
    fn tile(&self, first: Key) -> Option<usize> {
        let (hash, is_it) = (hash(&first), |tile: &Tile| {
            tile.first[0] == first[0] && tile.first[1] == first[1] && tile.first[2] == first[2]
        });
        let recent = &self.recent[hash as usize % RECENT];
        if !self.tiles.get(recent.get() as usize).is_some_and(is_it) {
            recent.set(self.look_up(hash, first)?);
        }
        Some(recent.get() as usize)
    }

    #[inline(never)]
    fn look_up(&self, hash: u64, [a, b, c]: Key) -> Option<u32> {
        self.index
            .find(hash, |&tile| matches!(self.tiles[tile as usize].first, [x, y, z] if (x, y, z) == (a, b, c)))
            .copied()
    }

    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<CellId> {
        let (first, place) = self.split(key);
        let cell = self.tiles[self.tile(first)?].cells[place];
        (cell != VACANT).then_some(cell)
    }

    pub fn open(&mut self, key: Key) -> CellId {
        let ((first, place), cell) = (self.split(key), self.cells.len() as CellId);
        let tile = self.tile(first).unwrap_or_else(|| {
            self.index.insert_unique(hash(&first), self.tiles.len() as u32, |&it| hash(&self.tiles[it as usize].first));
            self.tiles.push(Tile { first, cells: [VACANT; TILE as usize] });
            self.tiles.len() - 1
        });
        self.tiles[tile].cells[place] = cell;
        let slot = (tile * TILE as usize + place) as u32;
        self.cells.push(Entry { value: Value::Unset, exit: 0, slot, reads: [0; 2] });
        cell
    }

    #[inline(always)]
    pub fn finish(&mut self, cell: CellId, value: Value, reads: &[CellId], exit: usize) {
        let (entry, first) = (&mut self.cells[cell as usize], self.reads.len() as u32);
        // They are few, and a call to copy them would take longer.
        reads.iter().for_each(|&read| self.reads.push(read));
        (entry.value, entry.exit, entry.reads) = (value, exit as u32, [first, self.reads.len() as u32]);
        self.finished.push(cell);
    }

    pub fn key(&self, cell: CellId) -> Key {
        let slot = i64::from(self.cells[cell as usize].slot);
        let ([a, b, c], place) = (self.tiles[(slot / TILE) as usize].first, slot % TILE);
        if self.axes.len() > 1 { [a + place % SIDE, b + place / SIDE, c] } else { [a + place, b, c] }
    }

    #[inline(always)]
    pub fn value(&self, cell: CellId) -> &Value {
        &self.cells[cell as usize].value
    }

    /// The cells that a cell read, in the order of its calls.
    pub fn reads(&self, cell: CellId) -> &[CellId] {
        let [first, end] = self.cells[cell as usize].reads;
        &self.reads[first as usize..end as usize]
    }

    pub fn all_reads(&self) -> usize {
        self.reads.len()
    }

    /// What the function is given for a place on an axis.
    pub fn argument(&self, axis: usize, at: i64) -> Value {
        let Axis { has_truths, has_numbers, .. } = self.axes[axis];
        if has_truths && !has_numbers { Value::Bool(at != 0) } else { Value::Int(at) }
    }

    /// `3, True`.
    pub fn arguments_text(&self, key: Key) -> String {
        (0..self.axes.len()).map(|axis| self.argument(axis, key[axis]).brief()).collect::<Vec<_>>().join(", ")
    }

    /// The memo's size in bytes, not counting numbers that are too long for a word.
    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.cells[..]) + size_of_val(&self.tiles[..]) + size_of_val(&self.reads[..])) as u64
    }
}
