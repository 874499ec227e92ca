//! Every kernel against the plain table, at sizes where limbs carry and checkpoints are used.

use proptest::prelude::*;

use super::seeded;
use crate::board::{End, Leap, Piece, Size, Square, SquareSet, Weights};
use crate::count::{Count, binomial, log10};
use crate::job::finish;
use crate::paths::answer;
use crate::paths::answer::by_recurrence;
use crate::paths::kernels::Kernel;
use crate::paths::{Base, Combine, FilledPaths, PathModel, PlainPaths, Plan, Trip};
use crate::random::Random;
use crate::table::{Cell, Filled, Table};

const STEPS: [Leap; 3] = [Leap::new(1, 0), Leap::new(0, 1), Leap::new(1, 1)];

fn at(row: u32, col: u32) -> End {
    End::At(Square::new(row, col))
}

/// From corner to corner.
fn trip(rows: u32, cols: u32, strides: &[Leap], walls: &[(u32, u32)]) -> Trip {
    let walls = SquareSet::of(Size::new(rows, cols), walls.iter().map(|&(row, col)| Square::new(row, col)));
    Trip { walls, strides: strides.into(), start: at(0, 0), target: at(rows - 1, cols - 1) }
}

fn knight(rows: u32, cols: u32) -> Trip {
    trip(rows, cols, &Piece::KNIGHT.leaps(), &[])
}

fn king(rows: u32, cols: u32, walls: &[(u32, u32)]) -> Trip {
    trip(rows, cols, &Piece::King.leaps(), walls)
}

fn grid(rows: u32, cols: u32, diagonal: bool, walls: &[(u32, u32)], base: Base) -> PathModel {
    trip(rows, cols, &STEPS[..2 + usize::from(diagonal)], walls).on_one_board(base).unwrap()
}

fn base(backward: bool) -> Base {
    if backward { Base::Target } else { Base::Start }
}

fn random_walks(side: u32, most_moves: u32, seed: u64) -> PathModel {
    let mut random = Random::new(seed);
    let size = Size::new(1 + random.below(side), 1 + random.below(side));
    let leapers = [(1, 2), (1, 2), (1, 2), (0, 1), (1, 1), (1, 3), (2, 3), (0, 2)];
    let piece = leapers.get(random.below(9) as usize).map_or(Piece::King, |&(a, b)| Piece::leaper(a, b));
    let [start, target] = [(); 2].map(|()| if random.below(6) == 0 { End::Any } else { End::At(random.square(size)) });
    let trip = Trip { walls: random_walls(size, 4, &mut random), strides: piece.leaps(), start, target };
    trip.in_layers(random.below(most_moves + 1), base(random.below(2) == 0))
}

fn random_grid(side: u32, one_wall_in: u32, seed: u64) -> PathModel {
    let mut random = Random::new(seed);
    let size = Size::new(1 + random.below(side), 1 + random.below(side));
    let mut trip = trip(size.rows, size.cols, &STEPS[..2 + random.below(2) as usize], &[]);
    trip.walls = random_walls(size, one_wall_in, &mut random);
    if random.below(2) == 0 {
        [trip.start, trip.target] = [(); 2].map(|()| End::At(random.square(size)));
    }
    trip.on_one_board(base(random.below(2) == 0)).unwrap()
}

/// A quarter of the boards have none.
fn random_walls(size: Size, one_in: u32, random: &mut Random) -> SquareSet {
    let count = random.below(4).min(1) * random.below(size.area() as u32 / one_in + 1);
    random.squares(size, count as usize)
}

/// Compares the answer, and cells in an order that jumps about.
fn check(model: PathModel) {
    assert!(Kernel::for_model(&model).is_some());
    let plain = PlainPaths::fill(model.clone());
    finish(async |meter| {
        assert_eq!(answer(&model, meter).await, plain.answer());
        let filled = FilledPaths::new(model.clone(), meter).await.unwrap();
        let mut random = Random::new(1);
        for _ in 0..200 {
            let cell = Cell::new(random.below(model.last_layer() + 1), random.square(model.size()));
            assert_eq!(&filled.look_up(cell, meter).await, plain.value(cell), "{cell:?}");
            let log2 = (filled.magnitudes(cell.layer, meter).await.log2)(cell.square);
            let expected = log10(plain.count(cell)) / 2f64.log10();
            assert!(f64::from(log2) == expected || (f64::from(log2) - expected).abs() < 0.07, "{cell:?}: {log2}");
        }
    });
}

#[test]
fn the_fastest_growth_and_the_thinnest_boards() {
    for (trip, moves) in [
        (Trip { start: End::Any, target: End::Any, ..knight(30, 30) }, 200),
        (Trip { start: End::Any, ..king(24, 24, &[]) }, 150),
        (Trip { start: at(1, 0), ..knight(8, 8) }, 2001),
        (Trip { target: at(0, 200), ..knight(2, 300) }, 400),
        (king(1, 50, &[]), 301),
    ] {
        check(trip.in_layers(moves, Base::Start));
    }
    check(grid(330, 330, false, &[(300, 5)], Base::Start));
    check(grid(280, 300, true, &[], Base::Target));
    check(grid(3, 5000, true, &[], Base::Start));
    check(grid(5000, 3, false, &[(7, 1)], Base::Start));
}

#[test]
fn single_steps_are_swept_whichever_way_they_go() {
    for (down, right, start, target) in [(-1, 1, at(89, 0), at(1, 79)), (1, -1, at(2, 79), at(89, 0))] {
        for (steps, base) in [(2, Base::Start), (3, Base::Target)] {
            let strides = &[Leap::new(0, right), Leap::new(down, 0), Leap::new(down, right)][..steps];
            let trip = Trip { start, target, ..trip(90, 80, strides, &[(40, 40), (3, 70), (80, 9)]) };
            check(trip.on_one_board(base).unwrap());
        }
    }
}

fn found_by_recurrence(model: &PathModel) -> Option<Count> {
    finish(async |meter| by_recurrence(Kernel::Walks, model, false, meter).await)
}

#[test]
fn a_chessboard_has_a_recurrence_which_gives_the_plain_count_of_many_moves() {
    for (trip, moves) in [
        (Trip { start: at(0, 1), target: at(5, 2), ..knight(8, 8) }, 6000),
        (Trip { start: End::Any, target: End::Any, ..knight(8, 8) }, 4001),
        (king(5, 5, &[]), 4002),
    ] {
        let model = trip.in_layers(moves, Base::Start);
        assert_eq!(found_by_recurrence(&model), Some(PlainPaths::fill(model).answer().count), "{moves}");
    }
}

#[test]
fn a_recurrence_whose_factors_are_too_large_is_not_used() {
    let model = Trip { start: at(0, 1), ..king(10, 10, &[(1, 1), (2, 5), (7, 3)]) }.in_layers(4000, Base::Start);
    assert_eq!(found_by_recurrence(&model), None);
    assert_eq!(finish(async |meter| answer(&model, meter).await), PlainPaths::fill(model).answer());
}

#[test]
fn best_totals_on_a_plain_board_match_the_plain_table() {
    let mut random = Random::new(3);
    for (rows, cols, combine) in
        [(1, 9_000, Combine::Min), (9_000, 1, Combine::Max), (100, 97, Combine::Min), (97, 100, Combine::Max)]
    {
        let open = grid(rows, cols, false, &[], Base::Start);
        let numbers = (0..rows * cols).map(|_| random.below(7) as i32 - 3).collect();
        let model = PathModel { combine, weights: Weights::of(open.size(), numbers), ..open };
        assert_eq!(finish(async |meter| answer(&model, meter).await), PlainPaths::fill(model).answer());
    }
}

#[test]
fn a_table_past_the_memory_limit_is_not_built() {
    let walks = |side, moves| knight(side, side).in_layers(moves, Base::Start);
    for model in [walks(8, 100_000), walks(200, 1000), grid(1_000_000, 1_000_000, false, &[], Base::Start)] {
        let size = model.size();
        assert!(finish(async |meter| FilledPaths::new(model, meter).await.is_none()), "{size}");
    }
}

#[test]
fn a_large_binomial_is_the_sum_of_the_two_above_it() {
    assert_eq!(binomial(100_001, 40_000), binomial(100_000, 39_999) + binomial(100_000, 40_000));
    assert_eq!((binomial(0, 0), binomial(3, 4)), (Count::from(1u8), Count::ZERO));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn walks_match_the_plain_table(seed: u64) {
        check(random_walks(12, 150, seed));
    }

    #[test]
    fn a_recurrence_matches_the_plain_table(seed: u64) {
        let model = random_walks(5, 150, seed);
        prop_assert_eq!(found_by_recurrence(&model), Some(PlainPaths::fill(model).answer().count));
    }

    #[test]
    fn waves_match_the_plain_table_and_hold_each_squares_first_walks(seed: u64) {
        let walks = random_walks(12, 12, seed);
        let (moves, reach) = (walks.last_layer(), finish(async |meter| walks.reach(u32::MAX, meter).await));
        let waves = PathModel { plan: Plan::Waves { moves, reach }, ..walks.clone() };
        let (all, first) = (PlainPaths::fill(walks), PlainPaths::fill(waves.clone()));
        for cell in (0..waves.cells()).map(|place| waves.cell_at(place)) {
            let was_reached = (0..cell.layer).any(|layer| all.has_any(Cell { layer, ..cell }));
            prop_assert_eq!(first.count(cell).clone(), if was_reached { Count::ZERO } else { all.count(cell).clone() });
        }
        check(waves);
    }

    #[test]
    fn grids_match_the_plain_table(seed: u64) {
        check(random_grid(130, 12, seed));
    }

    #[test]
    fn fill_order_can_be_undone(seed: u64, row in 0..9u32, col in 0..9u32) {
        let grid = random_grid(9, 5, seed);
        let cell = Cell::new(0, grid.size().nearest(Square::new(row, col)));
        prop_assert_eq!(grid.cell_at(grid.place(cell)), cell);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// Counts of several planes, which a long wall with one gap cuts back to few.
    #[test]
    fn large_walled_grids_match_the_plain_table(seed: u64, diagonal: bool, backward: bool, gap in 0..300u32) {
        let (open, mut random) = (grid(400, 300, diagonal, &[], base(backward)), Random::new(seed));
        let scattered = (0..3000).map(|_| random.square(open.size()));
        let barrier = (0..300).filter(|&col| col != gap).map(|col| Square::new(200, col));
        check(PathModel { walls: SquareSet::of(open.size(), scattered.chain(barrier)), ..open });
    }
}
