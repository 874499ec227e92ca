//! `problems`, and the functions at the crate's root.

use knightly::dp::plain::PlainTable;
use knightly::job::finish;
use knightly::lesson::{Detail, Problem, Query};
use knightly::problems::grid_paths::GridPaths;
use knightly::problems::knight_attacks::KnightAttacks;
use knightly::problems::knight_attacks::scan::{self, Scan};
use knightly::problems::knight_walks::KnightWalks;
use knightly::problems::{self, REGISTRY};

use super::host::{ATTACKS, GRID, KNIGHT, answer, at, big, puzzle, settings};

#[test]
fn the_functions_at_the_root() {
    assert_eq!(knightly::knightly_number(8, 3, (5, 2), (4, 4)), Ok(big(21)));
    assert_eq!([(6, 7), (0, 7)].map(|(rows, cols)| knightly::grid_traveler(rows, cols)), [Ok(big(462)), Ok(big(0))]);
    assert_eq!(["N..\n..N", "N.N"].map(knightly::knights_attack), [Ok(true), Ok(false)]);
    let shortest = knightly::solve(&[("question", "shortest"), ("modulus", "100")]).unwrap();
    assert_eq!(
        (shortest.count, shortest.residue, shortest.detail),
        (big(108), Some(big(8)), Detail::Shortest(Some(6)))
    );
    assert_eq!(knightly::knightly_number(8, 3, (8, 0), (4, 4)).unwrap_err().setting, "start");
    assert_eq!(knightly::knightly_number(8, 3, (0, 0), (4, 8)).unwrap_err().setting, "target");
    assert_eq!(knightly::knightly_number(0, 3, (0, 0), (0, 0)).unwrap_err().setting, "size");
    assert_eq!(knightly::knightly_number(8, u32::MAX, (0, 0), (0, 0)).unwrap_err().setting, "moves");
    assert_eq!(knightly::grid_traveler(u32::MAX, 1).unwrap_err().setting, "size");
    assert_eq!(knightly::knights_attack("no board here").unwrap_err().setting, "board");
}

#[test]
fn each_problem_answers_through_its_trait() {
    let cases: [(&dyn Problem, _, _, _); 3] =
        [(&KnightWalks, KNIGHT, 21, 256), (&GridPaths, GRID, 10, 12), (&KnightAttacks, ATTACKS, 2, 12)];
    for ((named, hash, count, steps), (kind, registered)) in cases.into_iter().zip(REGISTRY) {
        let puzzle = puzzle(hash);
        assert_eq!((puzzle.problem, settings(named.example()).puzzle.problem), (kind, kind));
        for problem in [named, registered, problems::of(kind)] {
            finish(async |meter| {
                let answer = problem.answer(&puzzle, meter).await;
                assert_eq!(answer.count, big(count));
                assert!(!problem.headline(&puzzle, &answer, meter).await.after.is_empty());
                let frame = problem.lesson(&puzzle, meter).await.frame(&Query::default(), meter).await;
                assert_eq!(frame.timeline.unwrap().steps, steps);
            });
            let plain = problem.recurrence(&puzzle).map(|recurrence| PlainTable::fill(recurrence).answer());
            assert_eq!(plain, puzzle.has_paths().then(|| big(count)));
        }
    }
}

#[test]
fn a_summary_has_the_answer_and_its_digits() {
    let puzzle = puzzle("problem=grid&size=3&method=memo");
    let summary = finish(async |meter| problems::summary(&puzzle, meter).await);
    assert_eq!((&summary.answer, summary.digits.as_str()), (&answer(&puzzle), "6"));
    assert_eq!(summary.calls.unwrap().map(|calls| calls.to_string()), ["17", "27"]);
    assert!(problems::question(&settings(KNIGHT)).contains("5,2"));
}

#[test]
fn sheets_hold_the_table() {
    let grid = settings(GRID);
    let sheets = problems::sheets(&grid.puzzle, grid.names()).unwrap();
    assert_eq!(sheets[0].rows.last().unwrap()[1..], ["1", "3", "6", "10"]);
    assert_eq!(problems::sheets(&puzzle(KNIGHT), settings(KNIGHT).names()).unwrap().len(), 4);
    assert_eq!(problems::sheet_cells(&grid.puzzle), Some(12));
    let rounded = [GRID, "problem=grid&size=40"].map(|hash| problems::spreadsheets_would_round(&puzzle(hash)));
    assert_eq!(rounded, [false, true]);
}

#[test]
fn the_scan_finds_pairs_in_order() {
    let knights = puzzle(ATTACKS).marks;
    let pairs = [[at(0, 0), at(1, 2)], [at(1, 2), at(3, 3)]];
    assert_eq!(scan::plain_pairs(&knights), pairs);
    assert_eq!(scan::pairs_of(&knights, at(1, 2)).collect::<Vec<_>>(), pairs[1..]);
    assert_eq!(scan::LOOKS.map(|look| scan::seen(&knights, at(0, 0), look)), [None, Some(at(1, 2)), None, None]);
    let scan = finish(async |meter| Scan::new(&knights, meter).await);
    assert_eq!((scan.pairs(), scan.knight(1), scan.pairs_from(1, 9)), (2, Some((at(1, 2), 1)), vec![pairs[1]]));
}
