//! Every fast path against the plain table, at sizes where limbs carry and checkpoints are used.

use crate::common::{grid_link, knight_link, puzzle, seeded};
use knightly::board::{Square, SquareSet};
use knightly::count::{Count, binomial, log10};
use knightly::dp::plain::PlainTable;
use knightly::dp::{Cell, Recurrence, Shape, Table, count};
use knightly::job::{Job, finish};
use knightly::problems;
use knightly::random::Random;
use proptest::prelude::*;

fn recurrence(link: &str) -> Recurrence {
    let puzzle = puzzle(link);
    problems::of(puzzle.problem).recurrence(&puzzle).unwrap()
}

/// Compares the answer, and cells in an order that jumps about.
fn check(recurrence: &Recurrence) {
    let plain = PlainTable::fill(recurrence.clone());
    finish(async |meter| {
        assert_eq!(count(recurrence, meter).await, plain.answer());
        let table = Table::build(recurrence.clone(), meter).await.unwrap();
        let mut random = Random::new(1);
        for _ in 0..200 {
            let cell = Cell::new(random.below(recurrence.last_layer() + 1), random.square(recurrence.size()));
            assert_eq!(&table.value(cell, meter).await, plain.value(cell), "{cell:?}");
            let (log2, expected) =
                (table.slice(cell.layer, meter).await.log2(cell.square), log10(plain.value(cell)) / 2f64.log10());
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
        check(&recurrence(link));
    }
}

#[test]
fn a_table_past_the_memory_limit_is_not_built() {
    for link in ["moves=100000", "size=200&moves=1000", "problem=grid&size=1000000"] {
        assert!(finish(async |meter| Table::build(recurrence(link), meter).await.is_none()), "{link}");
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
    let expected = crate::common::answer(&puzzle);
    let mut job = Job::new(|meter| async move { problems::answer(&puzzle, &meter).await });
    let mut seen = vec![0.0];
    let found = loop {
        match job.advance(10_000) {
            Some(found) => break found,
            None => seen.push(job.progress()),
        }
    };
    assert_eq!(found, expected);
    assert!(seen.len() > 50 && seen.is_sorted() && seen[seen.len() - 1] > 0.9, "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn walks_match_the_plain_table(link in knight_link(12, 150)) {
        check(&recurrence(&link));
    }

    #[test]
    fn waves_match_the_plain_table(link in knight_link(12, 12)) {
        let walks = recurrence(&link);
        check(&Recurrence { shape: Shape::Waves { moves: walks.last_layer() }, ..walks });
    }

    #[test]
    fn grids_match_the_plain_table(link in grid_link(130, 12)) {
        check(&recurrence(&link));
    }

    #[test]
    fn fill_order_can_be_undone(link in grid_link(9, 5), row in 0..9u32, col in 0..9u32) {
        let grid = recurrence(&link);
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
        let open = recurrence(&format!("problem=grid&size=400x300&diagonal={diagonal}&base={base}"));
        let mut random = Random::new(seed);
        let scattered = (0..3000).map(|_| random.square(open.size()));
        let barrier = (0..300).filter(|&col| col != gap).map(|col| Square::new(200, col));
        check(&Recurrence { walls: SquareSet::of(open.size(), scattered.chain(barrier)), ..open });
    }
}
