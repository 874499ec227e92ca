//! Lays out boards of the shape, the ends and the walls that a contract allows.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::question::{Allowed, Case, Cell, End, Rules, Shape, Square, Walls};

/// Every size of at most six squares, and a side of at most four.
pub const TINY: [Square; 10] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Even plain recursion does these at once.
    Small,
    Medium,
    /// Boards at the contract's limits, which only a table or a memo can do.
    Large,
}

pub struct Dealer<'a> {
    /// Whether the task's own boards have no walls, so that the dealer adds some.
    adds_walls: bool,
    pub rules: &'a Rules,
    pub allowed: &'a Allowed,
    pub rng: Rng,
}

impl<'a> Dealer<'a> {
    pub fn new(rules: &'a Rules, allowed: &'a Allowed, tier: Tier, adds_walls: bool) -> Self {
        Self { adds_walls, rules, allowed, rng: Rng::with_seed(tier as u64) }
    }

    /// Makes a board with its ends where the rules put them. `cell` gets each square's index in the size `asked`.
    pub fn board(&mut self, asked: Square, mut cell: impl FnMut(&mut Rng, usize) -> Cell) -> Case {
        let (shape, longest) = (self.allowed.shape, *self.allowed.sides.end());
        let (rows, cols) = shape.size(asked);
        let size = (rows.min(longest), cols.min(longest));
        let index = |(row, col): Square| match shape {
            Shape::Row | Shape::Column => row + col,
            _ if col < asked.1 => row * asked.1 + col,
            _ => usize::MAX,
        };
        let case = Case::new(size, &self.rules.leaps, |(row, col)| match cell(&mut self.rng, index((row, col))) {
            _ if shape == Shape::Triangle && col > row => Cell::Wall,
            Cell::Wall if self.allowed.walls == Walls::None => Cell::EMPTY,
            cell => cell,
        });
        let [start, target] = self.rules.ends(size);
        Case { start, target, ..case }
    }

    pub fn open(&mut self, size: Square) -> Case {
        self.board(size, |_, _| Cell::EMPTY)
    }

    /// Every size whose longer side is among these.
    pub fn all_open(&mut self, sides: RangeInclusive<usize>) -> Vec<Case> {
        let end = *sides.end();
        let sizes = (1..=end).flat_map(|rows| (1..=end).map(move |cols| (rows, cols)));
        sizes.filter(|(rows, cols)| sides.contains(rows.max(cols))).map(|size| self.open(size)).collect()
    }

    /// Every board of these sizes on which each square holds one of two things.
    pub fn every(&mut self, sizes: &[Square], cells: [Cell; 2]) -> Vec<Case> {
        let patterns = sizes.iter().flat_map(|&size| (0..1u32 << (size.0 * size.1)).map(move |bits| (size, bits)));
        let pick = |bits: u32, at: usize| cells[usize::from(at < 32 && bits >> at & 1 == 1)];
        patterns.map(|(size, bits)| self.board(size, |_, at| pick(bits, at))).collect()
    }

    /// Each with every pair of ends that may be given.
    pub fn with_every_end(&self, cases: Vec<Case>) -> Vec<Case> {
        let mut all = Vec::new();
        for case in cases {
            let choices = |end: End| match end {
                End::Square(_) if self.allowed.has_free_ends => case.squares().map(End::Square).collect(),
                _ => vec![end],
            };
            for start in choices(case.start) {
                all.extend(choices(case.target).into_iter().map(|target| Case { start, target, ..case.clone() }));
            }
        }
        all
    }

    /// Every other one is square. Most targets that may be given are where some walk ends.
    pub fn random(
        &mut self,
        count: usize,
        sides: RangeInclusive<usize>,
        moves: RangeInclusive<u32>,
        cell: impl Fn(&mut Rng) -> Cell,
    ) -> Vec<Case> {
        let board = |at: usize| {
            let rows = self.rng.usize(sides.clone());
            let cols = if at.is_multiple_of(2) { rows } else { self.rng.usize(sides.clone()) };
            // Where walls are the whole question, the cells have them already.
            let adds_walls = self.adds_walls && self.allowed.walls != Walls::None && !at.is_multiple_of(3);
            let cell = |rng: &mut Rng, _| if adds_walls && rng.u8(0..7) == 0 { Cell::Wall } else { cell(rng) };
            let mut case = Case { moves: self.rng.u32(moves.clone()), ..self.board((rows, cols), cell) };
            if self.allowed.has_free_ends {
                self.scatter_ends(&mut case, at % 6 < 5);
            }
            self.within_limits(case)
        };
        (0..count).map(board).collect()
    }

    fn scatter_ends(&mut self, case: &mut Case, are_joined: bool) {
        let [start, mut target] = [(); 2].map(|()| (self.rng.usize(0..case.rows), self.rng.usize(0..case.cols)));
        if are_joined {
            let length = if self.allowed.most_moves > 0 { case.moves as usize } else { case.rows + case.cols };
            target = start;
            for _ in 0..length.saturating_sub(if self.allowed.most_moves > 0 { 0 } else { self.rng.usize(0..length) }) {
                target = self.rng.choice(case.onward(target).collect::<Vec<_>>()).unwrap_or(target);
            }
        }
        for (end, square) in [(&mut case.start, start), (&mut case.target, target)] {
            *end = end.square().map_or(*end, |_| End::Square(square));
        }
    }

    /// Takes off the walls that the contract has no room for.
    pub fn within_limits(&mut self, mut case: Case) -> Case {
        let mut marks = case.marks();
        self.rng.shuffle(&mut marks);
        let surplus = marks.split_off(marks.len().min(*self.allowed.marks.end()));
        let ends = [case.start, case.target].into_iter().filter_map(End::square);
        for square in ends.filter(|_| self.allowed.walls == Walls::NotOnEnds).chain(surplus) {
            if case.at(square).is_marked() {
                case.put(square, Cell::EMPTY);
            }
        }
        case
    }
}

/// A generator that gives `cell` for one square in `squares` on average, and otherwise an empty one.
pub fn one_in(squares: u32, cell: Cell) -> impl Fn(&mut Rng) -> Cell {
    move |rng| if rng.u32(0..squares) == 0 { cell } else { Cell::EMPTY }
}
