//! Counts that lengthen with every cell: each route against the plain table.

use proptest::prelude::*;

use super::seeded;
use crate::board::{Edge, End, Leap, Piece, Size, Square, SquareSet};
use crate::count::{Count, Figure, ratio};
use crate::job::finish;
use crate::paths::flow::Flow;
use crate::paths::{Base, PathModel, PlainPaths, Precision, Trip, calls};
use crate::random::Random;
use crate::table::{Case, Cell, Method, Table};

/// A few rows, crossed by two short strides and some others.
fn strip(seed: u64) -> PathModel {
    let mut random = Random::new(seed);
    let size = Size::new(1 + random.below(3), 150 + random.below(150));
    let mut strides = vec![Leap::new(0, 1), Leap::new(0, 2), Leap::new(1, 1)];
    strides.extend((3..3 + random.below(3) as i32).map(|right| Leap::new(random.below(3) as i32 - 1, right)));
    let target = if random.below(2) == 0 { End::Edge(Edge::Bottom) } else { End::At(size.corner()) };
    let trip = Trip { walls: random.squares(size, 5), strides, start: End::At(Square::default()), target };
    trip.on_one_board(if random.below(2) == 0 { Base::Target } else { Base::Start }).unwrap()
}

/// A call, and all that it makes, added up cell by cell.
fn recursion_calls(model: &PathModel) -> Count {
    let mut within: Vec<Count> = Vec::new();
    for cell in (0..model.cells()).map(|place| model.cell_at(place)) {
        let of = |call| model.subproblem(call).map_or(1u32.into(), |read| within[model.place(read) as usize].clone());
        within.push(model.calls(cell).into_iter().map(of).sum::<Count>() + 1u32);
    }
    model.roots().into_iter().map(|root| &within[model.place(root) as usize]).sum()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn matrices_of_any_stretch_count_the_paths(seed: u64, stretch in 1..90u64) {
        let model = strip(seed);
        let rule = |cell: Cell, reads: &mut Vec<Cell>| {
            reads.extend(model.reads(cell));
            model.is_base(cell.square) && model.case(cell.into()) != Case::Blocked
        };
        let flow = Flow::new(&model, &model.roots(), &rule);
        let expected = PlainPaths::fill(model.clone()).answer().count;
        prop_assert_eq!(finish(async |meter| flow.by_matrices(stretch, meter).await), expected);
    }

    #[test]
    fn calls_are_exact_or_say_that_they_are_rounded(seed: u64) {
        let model = strip(seed);
        let count = |precision| finish(async |meter| calls(&model, Method::Recursion, precision, meter).await);
        let (expected, label) = (recursion_calls(&model), count(Precision::Label));
        prop_assert_eq!(count(Precision::WithinLimits), expected.clone().into());
        prop_assert!(!label.is_rounded || !Figure::of(&label.count).is_exact());
        prop_assert!(label.is_rounded || label.count == expected);
        prop_assert!((ratio(&label.count, &expected) - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_calls_of_very_many_moves_follow_a_recurrence() {
    for (piece, moves) in [(Piece::KNIGHT, 4_001), (Piece::KNIGHT, 4_002), (Piece::King, 4_001)] {
        let (start, target) = (End::At(Square::new(0, 1)), End::At(Square::new(2, 3)));
        let walls = SquareSet::of(Size::new(3, 4), [Square::new(1, 0)]);
        let model = Trip { walls, strides: piece.leaps(), start, target }.in_layers(moves, Base::Start);
        let counted = finish(async |meter| calls(&model, Method::Recursion, Precision::Exact, meter).await);
        assert_eq!(counted.count, recursion_calls(&model), "{moves}");
    }
}
