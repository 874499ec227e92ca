//! The fast table for best totals and games on one board: a machine word for each square.

use crate::board::{Leap, Square};
use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::paths::{Combine, PathModel};
use crate::table::{Cell, Table, Value};

/// A wall, or a square that no path reaches.
const NONE: i64 = i64::MAX;
const BATCH: u64 = 8_192;

pub struct Totals {
    /// In row order: a least total, a greatest total negated, or how many moves win.
    numbers: Vec<i64>,
    /// The best paths to each square, up to the most that a word holds; if they were asked for.
    counts: Vec<u64>,
}

impl Totals {
    pub fn suits(model: &PathModel) -> bool {
        !model.has_layers() && model.combine != Combine::Sum
    }

    pub async fn fill(model: &PathModel, meter: &Meter) -> Self {
        let (cells, plain_weights) = (model.cells(), plain_weights(model));
        let work = if plain_weights.is_some() {
            effort::ENTRY
        } else {
            effort::LOOK + model.leaps.len() as u64 * effort::ENTRY
        };
        meter.announce(cells * work).await;
        let mut totals = Self { numbers: vec![NONE; cells as usize], counts: Vec::new() };
        for first in (0..cells).step_by(BATCH as usize) {
            let batch = first..cells.min(first + BATCH);
            meter.spend((batch.end - first) * work).await;
            meter.report(first as f32 / cells as f32);
            match plain_weights {
                Some(weights) => totals.fill_plainly(model, weights, batch.start as usize, batch.end as usize),
                None => totals.fill_places(model, batch),
            }
        }
        totals
    }

    fn fill_plainly(&mut self, model: &PathModel, weights: &[i32], mut at: usize, end: usize) {
        let (cols, sign) = (model.size().cols as usize, if model.combine == Combine::Max { -1 } else { 1 });
        let (numbers, weights) = (&mut self.numbers[..end], &weights[..end]);
        let (mut col, mut left) = (at % cols, if at == 0 { 0 } else { numbers[at - 1] });
        while at < end {
            let above = if at < cols { NONE } else { numbers[at - cols] };
            let least = if above < left || col == 0 && at > 0 { above } else { left };
            left = least + i64::from(weights[at] * sign);
            numbers[at] = left;
            (at, col) = (at + 1, if col + 1 == cols { 0 } else { col + 1 });
        }
    }

    fn fill_places(&mut self, model: &PathModel, places: std::ops::Range<u64>) {
        let (size, order, numbers) = (model.size(), model.order(), self.numbers.as_mut_slice());
        for place in places {
            let square = order.square_at(place, size);
            if model.walls.contains(square) {
                continue;
            }
            let (mut least, mut losses) = (if model.is_base(square) { 0 } else { NONE }, 0);
            for &leap in &model.leaps {
                if let Some(read) = size.leap(square, leap) {
                    let number = numbers[size.index(read)];
                    (least, losses) = (if number < least { number } else { least }, losses + (number == 0) as i64);
                }
            }
            numbers[size.index(square)] = match model.combine {
                Combine::Win => losses,
                _ if least == NONE => NONE,
                _ => least + cost(model, square),
            };
        }
    }

    /// Counts each square's best paths, so that a path other than the first can be found by its number.
    pub async fn count_paths(&mut self, model: &PathModel, meter: &Meter) {
        let size = model.size();
        self.counts = vec![0; self.numbers.len()];
        for place in 0..model.cells() {
            if place % BATCH == 0 {
                meter.spend(BATCH * effort::LEAPS).await;
                meter.report(place as f32 / model.cells() as f32);
            }
            let square = model.cell_at(place).square;
            let onward = self.best_reads(model, square).map(|read| self.counts[size.index(read)]);
            self.counts[size.index(square)] = onward.fold(self.begins(model, square).into(), u64::saturating_add);
        }
    }

    pub fn value(&self, model: &PathModel, cell: Cell) -> Value {
        match (self.numbers[model.size().index(cell.square)], model.combine) {
            (NONE, combine) => combine.none(),
            (moves, Combine::Win) => Value::Truth(moves > 0),
            (negated, Combine::Max) => Value::whole(-negated),
            (total, _) => Value::whole(total),
        }
    }

    /// The winning moves from a square; or its best paths, once they are counted.
    pub fn count(&self, model: &PathModel, cell: Cell) -> Count {
        let index = model.size().index(cell.square);
        match self.numbers[index] {
            NONE => Count::ZERO,
            moves if model.combine == Combine::Win => moves.unsigned_abs().into(),
            _ => self.counts[index].into(),
        }
    }

    /// Whether a best path to a square is that square alone.
    pub fn begins(&self, model: &PathModel, square: Square) -> bool {
        model.is_base(square) && self.numbers[model.size().index(square)] == cost(model, square)
    }

    /// The squares by way of which a square has its best total.
    pub fn best_reads<'a>(&'a self, model: &'a PathModel, square: Square) -> impl Iterator<Item = Square> + 'a {
        let (size, own) = (model.size(), self.numbers[model.size().index(square)]);
        let before = (own != NONE).then(|| own - cost(model, square));
        let reads = model.leaps.iter().filter_map(move |&leap| size.leap(square, leap));
        reads.filter(move |&read| Some(self.numbers[size.index(read)]) == before)
    }

    /// The first best path, from a root to the base.
    pub fn first_path(&self, model: &PathModel, root: Square) -> Vec<Square> {
        let onward =
            |&square: &Square| if self.begins(model, square) { None } else { self.best_reads(model, square).next() };
        std::iter::successors(Some(root), onward).collect()
    }
}

/// The weights, if the board has no walls and its best totals are filled from the top left by steps right and down.
fn plain_weights(model: &PathModel) -> Option<&[i32]> {
    let has_plain_steps =
        model.leaps.len() == 2 && [(-1, 0), (0, -1)].iter().all(|it| model.leaps.contains(&Leap::new(it.0, it.1)));
    let is_plain = has_plain_steps && model.walls.is_empty() && model.base.square() == Some(Square::default());
    Some(model.weights.as_ref().filter(|_| is_plain && model.combine.seeks_best())?.numbers())
}

/// The greatest total is the least of the negated weights.
fn cost(model: &PathModel, square: Square) -> i64 {
    let weight = i64::from(model.weight(square));
    if model.combine == Combine::Max { -weight } else { weight }
}
