//! Every kernel against the plain table, at sizes where limbs carry and checkpoints are used.

use crate::problems::solving;
use crate::puzzle::Base;
use crate::testing::{grid_link, knight_link, puzzle, seeded};
use engine::board::end::End;
use engine::board::weights::Weights;
use engine::board::{Leap, Square, SquareSet};
use engine::count::{Count, binomial, log10};
use engine::dp::Cell;
use engine::dp::answer::{answer, by_recurrence};
use engine::dp::kernels::Kernel;
use engine::dp::model::{Model, Paths, Plan};
use engine::dp::plain_table::PlainTable;
use engine::dp::table::Table;
use engine::job::{Job, finish};
use engine::random::Random;
use proptest::prelude::*;

fn model(link: &str) -> Model {
    let puzzle = puzzle(link);
    puzzle.asks().model(&puzzle).unwrap()
}

/// Compares the answer, and cells in an order that jumps about.
fn check(model: &Model) {
    assert!(Kernel::for_model(model).is_some());
    let plain = PlainTable::fill(model.clone());
    finish(async |meter| {
        assert_eq!(answer(model, meter).await, plain.answer());
        let table = Table::build(model.clone(), meter).await.unwrap();
        let mut random = Random::new(1);
        for _ in 0..200 {
            let cell = Cell::new(random.below(model.last_layer() + 1), random.square(model.size()));
            assert_eq!(&table.value(cell, meter).await, plain.value(cell), "{cell:?}");
            let (log2, expected) = (
                table.slice(cell.layer, meter).await.log2(cell.square),
                log10(&plain.value(cell).count) / 2f64.log10(),
            );
            assert!(f64::from(log2) == expected || (f64::from(log2) - expected).abs() < 0.07, "{cell:?}: {log2}");
        }
    });
}

#[test]
fn the_fastest_growth_and_the_thinnest_boards() {
    for link in [
        "size=30&start=any&target=any&moves=200",
        "size=24&start=any&piece=king&moves=150",
        "size=8&start=1,0&moves=2001",
        "size=2x300&target=0,200&moves=400",
        "size=1x50&piece=king&moves=301",
        "problem=grid&size=330&walls=300,5",
        "problem=grid&size=280x300&diagonal&base=target",
        "problem=grid&size=3x5000&diagonal",
        "problem=grid&size=5000x3&walls=7,1",
    ] {
        check(&model(link));
    }
}

#[test]
fn single_steps_are_swept_whichever_way_they_go() {
    let (walls, last) = (model("problem=grid&size=90x80&walls=40,40+3,70+80,9").walls, Square::new(89, 79));
    for (down, right, start, target) in [(-1, 1, (last.row, 0), (1, last.col)), (1, -1, (2, last.col), (last.row, 0))] {
        for (steps, base) in [(2, Base::Start), (3, Base::Target)] {
            let strides = [Leap::new(0, right), Leap::new(down, 0), Leap::new(down, right)][..steps].to_vec();
            let [start, target] = [start, target].map(|(row, col)| End::At(Square::new(row, col)));
            check(&Paths { walls: walls.clone(), strides, start, target }.on_one_board(base).unwrap());
        }
    }
}

fn found_by_recurrence(model: &Model) -> Option<Count> {
    finish(async |meter| by_recurrence(Kernel::Walks, model, model.last_layer(), meter).await)
}

#[test]
fn a_chessboard_has_a_recurrence_which_gives_the_plain_count_of_many_moves() {
    for link in ["start=0,1&target=5,2&moves=6000", "start=any&target=any&moves=4001", "piece=king&size=5&moves=4002"] {
        let model = model(link);
        assert_eq!(found_by_recurrence(&model), Some(PlainTable::fill(model).answer().count), "{link}");
    }
}

#[test]
fn a_recurrence_whose_factors_are_too_large_is_not_used() {
    let model = model("size=10&piece=king&start=0,1&walls=1,1+2,5+7,3&moves=4000");
    assert_eq!(found_by_recurrence(&model), None);
    assert_eq!(finish(async |meter| answer(&model, meter).await), PlainTable::fill(model).answer());
}

#[test]
fn best_totals_on_a_plain_board_match_the_plain_table() {
    let mut random = Random::new(3);
    for (rows, cols, question) in [(1, 9_000, "min"), (9_000, 1, "max"), (100, 97, "min"), (97, 100, "max")] {
        let open = model(&format!("problem=grid&question={question}&size={rows}x{cols}"));
        let numbers = (0..rows * cols).map(|_| random.below(7) as i32 - 3).collect();
        let model = Model { weights: Weights::of(open.size(), numbers), ..open };
        assert_eq!(finish(async |meter| answer(&model, meter).await), PlainTable::fill(model).answer());
    }
}

#[test]
fn a_table_past_the_memory_limit_is_not_built() {
    for link in ["moves=100000", "size=200&moves=1000", "problem=grid&size=1000000"] {
        assert!(finish(async |meter| Table::build(model(link), meter).await.is_none()), "{link}");
    }
}

#[test]
fn a_large_binomial_is_the_sum_of_the_two_above_it() {
    assert_eq!(binomial(100_001, 40_000), binomial(100_000, 39_999) + binomial(100_000, 40_000));
    assert_eq!((binomial(0, 0), binomial(3, 4)), (Count::from(1u8), Count::ZERO));
}

#[test]
fn small_slices_give_the_same_answer_and_rising_progress() {
    let puzzle = puzzle("size=20&target=3,4&moves=101&method=memo");
    let expected = crate::testing::answer(&puzzle);
    let mut job = Job::new(|meter| async move { solving::answer(&puzzle, &meter).await });
    let mut seen = vec![0.0];
    let found = loop {
        match job.advance(10_000) {
            Some(found) => break found,
            None => seen.push(job.progress()),
        }
    };
    assert_eq!(found.answer, expected);
    assert!(seen.len() > 50 && seen.is_sorted() && seen[seen.len() - 1] > 0.9, "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn walks_match_the_plain_table(link in knight_link(12, 150)) {
        check(&model(&link));
    }

    #[test]
    fn a_recurrence_matches_the_plain_table(link in knight_link(5, 150)) {
        let model = model(&link);
        prop_assert_eq!(found_by_recurrence(&model), Some(PlainTable::fill(model).answer().count));
    }

    #[test]
    fn waves_match_the_plain_table(link in knight_link(12, 12)) {
        let walks = model(&link);
        check(&Model { plan: Plan::Waves { moves: walks.last_layer() }, ..walks });
    }

    #[test]
    fn grids_match_the_plain_table(link in grid_link(130, 12)) {
        check(&model(&link));
    }

    #[test]
    fn fill_order_can_be_undone(link in grid_link(9, 5), row in 0..9u32, col in 0..9u32) {
        let grid = model(&link);
        let cell = Cell::new(0, grid.size().nearest(Square::new(row, col)));
        prop_assert_eq!(grid.cell_at(grid.place(cell)), cell);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// Counts of several planes, which a long wall with one gap cuts back to few.
    #[test]
    fn large_walled_grids_match_the_plain_table(seed: u64, diagonal: bool, backward: bool, gap in 0..300u32) {
        let base = if backward { "target" } else { "start" };
        let open = model(&format!("problem=grid&size=400x300&diagonal={diagonal}&base={base}"));
        let mut random = Random::new(seed);
        let scattered = (0..3000).map(|_| random.square(open.size()));
        let barrier = (0..300).filter(|&col| col != gap).map(|col| Square::new(200, col));
        check(&Model { walls: SquareSet::of(open.size(), scattered.chain(barrier)), ..open });
    }
}
