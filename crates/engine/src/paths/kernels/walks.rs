//! The fast table for walks.
//!
//! Squares are numbered wave by wave, so the squares that a layer can reach are one run of numbers.
//! Walls, squares still too far away and squares of the wrong colour are in no run and cost nothing.

use std::ops::Range;

use super::layer::{Block, Layer, ZERO, add, carry};
use super::sweep::Sweep;
use crate::board::Size;
use crate::effort;
use crate::job::Meter;
use crate::paths::PathModel;
use crate::table::{Cell, Table};

pub const MAX_LEAPS: usize = 8;
/// Adding up the neighbours' blocks of limbs, in the meter's units.
const BLOCK: u64 = 5;
const NOWHERE: u32 = u32::MAX;
/// Four moves multiply a limb by at most 8⁴, which its spare bits hold.
const CARRY_EVERY: u32 = 4;

pub struct Walks {
    size: Size,
    moves: u32,
    /// Each square's number.
    numbers: Vec<u32>,
    /// By number, the slots in the layer before of the squares a leap away, and after them `NOWHERE`.
    neighbours: Vec<[u32; MAX_LEAPS]>,
    /// The run of the layer in which each wave is first reached.
    runs: Vec<Range<u32>>,
    /// After how many layers a square is in use again; 0 for never.
    period: u32,
}

impl Walks {
    pub async fn new(model: &PathModel, meter: &Meter) -> Self {
        let (size, moves) = (model.size(), model.last_layer());
        let reach = model.reach(moves, meter).await;
        let period = if model.is_overlaid() { 0 } else { 1 + u32::from(reach.alternates) };
        let farthest = reach.farthest().min(moves);
        let (mut squares, mut runs) = (Vec::new(), vec![0..0; farthest as usize + 1]);
        for colour in 0..period.max(1) {
            let first = squares.len() as u32;
            for distance in (colour..=farthest).step_by(period.max(1) as usize) {
                let start = if period == 0 { squares.len() as u32 } else { first };
                squares.extend_from_slice(reach.wave(distance));
                runs[distance as usize] = start..squares.len() as u32;
            }
        }
        meter.spend(size.area() * effort::ENTRY + squares.len() as u64 * effort::LEAPS).await;
        let mut numbers = vec![NOWHERE; size.area() as usize];
        for (&square, number) in squares.iter().zip(0..) {
            numbers[size.index(square)] = number;
        }
        let mut neighbours = vec![[NOWHERE; MAX_LEAPS]; squares.len()];
        for (list, &square) in neighbours.iter_mut().zip(&squares) {
            // Any layer that holds this square reads a run that begins where this one does.
            let distance = reach.distance(square).unwrap_or(0) as usize;
            let source =
                runs.get(if distance > 0 { distance - 1 } else { period as usize / 2 }).cloned().unwrap_or(0..0);
            let mut found = 0;
            for &leap in &model.leaps {
                let Some(to) = size.leap(square, leap) else { continue };
                let number = numbers[size.index(to)];
                if number != NOWHERE && number >= source.start && (period > 0 || number < source.end) {
                    list[found] = number - source.start;
                    found += 1;
                }
            }
        }
        Self { size, moves, numbers, neighbours, runs, period }
    }

    fn run(&self, layer: u32) -> Range<u32> {
        let beyond = (layer + 1).saturating_sub(self.runs.len() as u32);
        let wave = if beyond == 0 {
            Some(layer)
        } else {
            beyond.checked_next_multiple_of(self.period).and_then(|back| layer.checked_sub(back))
        };
        wave.map_or(0..0, |wave| self.runs[wave as usize].clone())
    }
}

impl Sweep for Walks {
    fn layers(&self) -> u32 {
        self.moves + 1
    }

    fn slots(&self, index: u32) -> usize {
        self.run(index).len()
    }

    fn most_bits(&self, index: u32) -> u32 {
        3 * index + 1
    }

    fn advance(&self, index: u32, previous: &Layer, next: &mut Layer) {
        let run = self.run(index);
        if index == 0 {
            *next = Layer::ones(run.len(), run.len());
            return;
        }
        next.reshape(run.len(), previous.bits + 3);
        let neighbours = &self.neighbours[run.start as usize..run.end as usize];
        let carrying = index.is_multiple_of(CARRY_EVERY);
        let mut carries = vec![0; if carrying { run.len() } else { 0 }];
        let mut planes = next.planes_mut().enumerate();
        while let Some((plane, low)) = planes.next() {
            let from = [previous.plane(plane), previous.plane(plane + 1)];
            match if from[1].is_empty() { None } else { planes.next() } {
                Some((_, high)) => add_neighbours::<true>(from, neighbours, &mut carries, [low, high]),
                None => add_neighbours::<false>(from, neighbours, &mut carries, [low, &mut []]),
            }
        }
        if carrying {
            next.measure();
        }
    }

    fn locate(&self, cell: Cell) -> Option<(u32, usize)> {
        let (number, run) = (self.numbers[self.size.index(cell.square)], self.run(cell.layer));
        run.contains(&number).then(|| (cell.layer, (number - run.start) as usize))
    }

    fn effort(&self) -> u64 {
        BLOCK
    }
}

/// The inner loop of every walk, on one plane or on two, which then share the finding of neighbours.
/// It carries if there is room in `carries`. It stays a function of its own, which a browser optimises sooner and better.
#[inline(never)]
fn add_neighbours<const TWO: bool>(
    [from_low, from_high]: [&[Block]; 2],
    neighbours: &[[u32; MAX_LEAPS]],
    carries: &mut [u64],
    [low, high]: [&mut [Block]; 2],
) {
    assert!(neighbours.len() >= low.len() && (!TWO || from_high.len() == from_low.len() && high.len() == low.len()));
    for slot in 0..low.len() {
        let (mut low_sum, mut high_sum) = (ZERO, ZERO);
        // A square that the layer before has not reached is past its end.
        for &from in &neighbours[slot] {
            let from = from as usize;
            if from < from_low.len() {
                low_sum = add(low_sum, from_low[from]);
                if TWO {
                    high_sum = add(high_sum, from_high[from]);
                }
            }
        }
        if slot < carries.len() {
            low_sum = carry(low_sum, &mut carries[slot]);
            if TWO {
                high_sum = carry(high_sum, &mut carries[slot]);
            }
        }
        low[slot] = low_sum;
        if TWO {
            high[slot] = high_sum;
        }
    }
}
