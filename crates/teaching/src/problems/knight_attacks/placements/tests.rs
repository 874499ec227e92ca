use engine::attacks::frontiers::Frontiers;
use engine::attacks::room::Room;
use engine::board::Square;
use engine::count::{Count, Figure};
use engine::job::finish;
use proptest::prelude::*;

use super::limits::Effort;
use crate::problems::Puzzle;
use crate::puzzle::{Overlay, Setting};
use crate::settings::{Settings, link};
use crate::steps::{Role, Tile, unmarked};
use crate::testing::oracle::all_placements;
use crate::testing::{answer, frame, frame_with, placements_link, published, puzzle, seeded};

fn asking(hash: &str) -> String {
    format!("problem=attacks&question=placements&{hash}")
}

fn count(hash: &str) -> Count {
    answer(&puzzle(&asking(hash))).count
}

fn exact(figure: Option<Figure>) -> u64 {
    match figure {
        Some(Figure::Exact(count)) => count,
        _ => 0,
    }
}

#[test]
fn published_counts() {
    for (hash, expected) in published(include_str!("../../../../../../tests/cases/placements.json")) {
        assert_eq!(answer(&puzzle(&hash)).count.to_string(), expected["count"], "{hash}");
    }
}

#[test]
fn long_counts_carry_from_limb_to_limb() {
    assert_eq!(count("size=1x4000"), Count::from(1u32) << 4000);
    let fibonacci = (0..1000).fold([Count::from(1u32), 2u32.into()], |[last, next], _| [next.clone(), last + next]);
    assert_eq!(count("size=1000x1&piece=king"), fibonacci[0]);
    assert_eq!(count("size=1x300&piece=king&pieces=70"), engine::count::binomial(231, 70));
    // Two rows of knights are four chains, in which neighbours attack.
    assert_eq!(count("size=2x2000"), fibonacci[0].pow(4));
    assert_eq!(count("size=5x40&knights=1,2&walls=3,30"), count("size=40x5&knights=2,1&walls=30,3"));
}

#[test]
fn two_pieces_need_no_table() {
    let side = 4000u64;
    assert_eq!(count("size=4000&pieces=2"), (side * side * (side * side - 1) / 2 - 4 * (side - 1) * (side - 2)).into());
    let squares = 200 * 130 - 1;
    assert_eq!(
        count("size=200x130&piece=0,70&pieces=2&walls=0,0"),
        Count::from(squares * (squares - 1) / 2 - (200 * 60 + 130 * 130 - 2u64))
    );
}

#[test]
fn the_stated_sizes_are_taken_on_and_a_refusal_names_one_that_would_do() {
    let read = |hash: &str| Settings::read(&link::read(&asking(hash)).unwrap()).map_err(|error| error.remedy);
    for size in
        ["12", "6x1000", "1000x6", "30&pieces=3", "4000&pieces=2", "12&pieces=5", "12&pieces=8", "6x1000&pieces=100"]
    {
        for piece in ["knight", "king"] {
            assert!(read(&format!("piece={piece}&size={size}")).is_ok(), "{piece} on {size}");
        }
    }
    for (size, rest) in [
        ("20", ""),
        ("12x4000", ""),
        ("4000x12", ""),
        ("4000", "&pieces=3"),
        ("40", "&piece=king"),
        ("12", "&piece=3,4"),
    ] {
        let remedy = read(&format!("size={size}{rest}")).unwrap_err();
        let smaller = remedy.split(" would do").next().unwrap().rsplit(' ').next().unwrap();
        assert!(remedy.contains("too many to finish") && read(&format!("size={smaller}{rest}")).is_ok(), "{remedy}");
    }
}

#[test]
fn the_memory_that_is_judged_is_not_too_little() {
    for hash in [
        "size=9",
        "size=7x30&pieces=9",
        "size=13&piece=king",
        "size=9&piece=1,1",
        "size=6&piece=2,3",
        "size=20&pieces=3",
    ] {
        let puzzle = puzzle(&asking(hash));
        let pieces = puzzle.inputs.write(Setting::Pieces).map(|pieces| pieces.to_string().parse().unwrap());
        let most = finish(async |meter| {
            let room = Room::new(&puzzle.board, puzzle.piece(), pieces, meter).await.ok().unwrap();
            let (mut table, mut most) = (Frontiers::new(room.more), 0);
            for done in 0..=puzzle.size().area() {
                table.decide_up_to(done, &room, meter).await;
                most = most.max(table.bytes());
            }
            most as f64
        });
        let judged = Effort::of_sweep(puzzle.size(), puzzle.piece(), pieces).bytes / 2.0;
        assert!(most <= judged && judged <= 20.0 * most, "{hash}: {most} against {judged}");
    }
}

#[test]
fn the_first_steps_on_3x3() {
    let told = |step| {
        let explanation = frame(&asking(&format!("size=3&step={step}"))).explanation;
        unmarked(format!("{} {}", explanation.sentence, explanation.formula))
    };
    assert!(told(1).ends_with("No decided square attacks it. ways so far = 1 empty + 1 with a knight = 2"));
    assert!(told(7).contains("unless one on 0,2 would attack it. ways so far = 8 empty + 4 with a knight = 12"));
    assert!(told(10).starts_with("From 1,1 no undecided") && told(10).ends_with("24 ways so far, in 12 frontiers"));
    assert!(told(18).ends_with("94 ways so far, in 1 frontier"));
}

/// Stored numbers. Add to these; never change one.
#[test]
fn a_number_gives_the_same_placement_for_good() {
    for (hash, squares) in
        [("size=3&path=1", "1,1 · 2,0 · 2,1 · 2,2"), ("size=3&path=94", ""), ("size=2x9&pieces=2&path=2", "1,7 · 1,8")]
    {
        assert_eq!(frame(&asking(hash)).explanation.formula.to_string(), squares, "{hash}");
    }
}

fn placement(hash: &str, puzzle: &Puzzle, number: usize) -> Option<Vec<Square>> {
    let frame = frame(&format!("{hash}&path={number}"));
    let mut pieces = [frame.squares(Role::Placed), puzzle.marked().iter().collect()].concat();
    pieces.sort();
    frame.explanation.sentence.starts_with("This is").then_some(pieces)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_count_is_that_of_trying_every_subset(hash in placements_link(5, 4)) {
        let puzzle = puzzle(&hash);
        let all = all_placements(&puzzle);
        prop_assert_eq!(answer(&puzzle).count, all.len().into());
        let shown = frame_with(&hash, |query| query.overlay = Overlay::Through);
        for (square, &figure) in puzzle.size().squares().zip(&shown.cells.figures).filter(|it| !puzzle.marked().contains(it.0)) {
            prop_assert_eq!(exact(figure), all.iter().filter(|it| it.contains(&square)).count() as u64);
        }
        prop_assert!(all.is_empty() || !shown.cells.figures.is_empty() && shown.tally().is_some());
        let any_number = all_placements(&crate::testing::puzzle(&format!("{hash}&pieces=any")));
        for bar in shown.tally().iter().flat_map(|tally| &tally.bars) {
            prop_assert_eq!(exact(Some(bar.count)), any_number.iter().filter(|it| it.len().to_string() == bar.label).count() as u64);
        }
    }

    #[test]
    fn browsing_shows_each_placement_once(hash in placements_link(3, 4)) {
        let puzzle = puzzle(&hash);
        let mut all = all_placements(&puzzle);
        let mut browsed: Vec<_> = (1..=all.len() + 2).filter_map(|number| placement(&hash, &puzzle, number)).collect();
        all.sort();
        browsed.sort();
        prop_assert_eq!(browsed, all);
    }

    #[test]
    fn a_split_keeps_its_count_and_a_merge_adds_up(hash in placements_link(4, 4), step in 1..=32u64, page in 0..4u64) {
        let counts = |tiles: &[Tile]| tiles.iter().map(|tile| exact(tile.count)).collect::<Vec<_>>();
        let Some(gallery) = frame_with(&format!("{hash}&step={step}"), |query| query.page = page).frontiers().cloned() else { return Ok(()) };
        prop_assert!(!gallery.changes.is_empty());
        for change in &gallery.changes {
            let (from, to) = (counts(&change.from), counts(&change.to));
            prop_assert_eq!(to[0], from.iter().sum::<u64>());
            prop_assert!(to[0] > 0 && (gallery.merges || to[1] == to[0] || to[1] == 0));
            prop_assert!(change.from.iter().chain(&change.to).flat_map(|tile| &tile.pieces).all(|&it| gallery.window.index(it).is_some()));
        }
    }
}
