//! Memo and recursion, against the classic function run for real.

use engine::board::Square;
use engine::count::Count;
use engine::job::{Job, finish};
use engine::paths::{FilledPaths, PathModel, through};
use engine::table::{Method, Table, Trace};
use proptest::prelude::*;

use crate::problems::{Puzzle, solving};
use crate::testing::oracle::{self, Event, Run};
use crate::testing::{answer, frame, frame_with, puzzle, seeded, small_path_link};

fn trace(puzzle: &Puzzle) -> Trace {
    let model = puzzle.pose().model().unwrap();
    finish(async |meter| Trace::new(model, puzzle.solver.method, meter).await.unwrap())
}

fn method_link() -> impl Strategy<Value = String> {
    let method = prop::sample::select(&["recursion", "memo", "memo&mirror"][..]);
    (small_path_link(), method).prop_map(|(link, method)| format!("{link}&method={method}"))
}

#[test]
fn calls_are_counted_as_the_classic_functions_make_them() {
    for (link, recursion, memo) in [
        ("problem=grid&size=6x7", 2_507u64, 83u64),
        ("problem=grid&size=12x11", 1_998_723, 263),
        ("problem=grid&size=18", 13_483_058_159, 647),
        ("problem=grid&size=0x4", 1, 1),
        ("start=5,2&target=4,4", 521, 289),
        ("start=5,2&target=4,4&base=target", 409, 233),
    ] {
        for (method, calls) in [("recursion", recursion), ("memo", memo)] {
            let puzzle = puzzle(&format!("{link}&method={method}"));
            assert_eq!(answer(&puzzle).calls, Some(calls.into()), "{link} by {method}");
            assert_eq!(trace(&puzzle).steps(), 2 * calls, "{link} by {method}");
        }
    }
}

#[test]
fn the_ten_billionth_call_can_be_opened() {
    let frame = frame_with("problem=grid&size=18&method=recursion", |query| query.call = Some(10_000_000_000));
    assert_eq!(frame.calls().unwrap().calls, 10_000_000_000);
    assert!(frame.explanation.sentence.starts_with("«Call.»"));
}

#[test]
fn depth_overflows_no_stack() {
    let report = frame("problem=grid&size=1000000x1&method=recursion&step=1000000").calls().cloned().unwrap();
    assert_eq!(report.depth, 1_000_000);
}

#[test]
fn a_trace_too_long_to_step_says_so_and_still_counts_its_calls() {
    let link = "problem=grid&size=40&method=recursion";
    let frame = frame(link);
    assert!(frame.timeline.is_none() && frame.explanation.sentence.contains("too large to step"));
    assert_eq!(answer(&puzzle(link)).calls.unwrap().to_string(), "160580387728274288892039");
}

#[test]
fn small_slices_give_the_same_answer_and_rising_progress() {
    let puzzle = puzzle("size=20&target=3,4&moves=151&method=memo");
    let expected = answer(&puzzle);
    let mut job = Job::new(|meter| async move { solving::answer(&puzzle, &meter).await });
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
    #![proptest_config(seeded(300))]

    #[test]
    fn seeking_to_any_step_equals_running_up_to_it(link in method_link()) {
        let puzzle = puzzle(&link);
        let (run, trace, found) = (Run::of(&puzzle), trace(&puzzle), answer(&puzzle));
        prop_assert_eq!((found.count, found.calls), (run.value.into(), Some(run.calls.into())));
        prop_assert_eq!(trace.steps(), run.events.len() as u64);
        prop_assert_eq!([0, u64::MAX].map(|call| trace.step_of_call(call)), [0, trace.steps()]);
        let mut by_square = vec![0; puzzle.size().area() as usize];
        for (expected, step) in run.events.iter().zip(1..) {
            let moment = trace.moment(step);
            let stack = moment.stack.iter().map(|visit| (visit.call.layer, visit.call.row, visit.call.col)).collect();
            let (returning, calls, hits) = (moment.returning, moment.calls, moment.hits);
            if puzzle.solver.method == Method::Recursion && !oracle::is_grid(&puzzle) {
                let called = expected.stack.last().map(|&(_, row, col)| Square::new(row as u32, col as u32));
                if let Some(square) = called.filter(|&square| !returning && puzzle.size().contains(square)) {
                    by_square[puzzle.size().index(square)] += 1;
                }
                prop_assert_eq!(&trace.by_square(&trace.calls_by_place(&moment)), &by_square);
            }
            if !returning {
                prop_assert_eq!(trace.step_of_call(calls), step);
            }
            prop_assert_eq!(&Event { stack, returning, calls, hits, stored: trace.stored(step) }, expected);
        }
    }

    #[test]
    fn repeats_are_all_the_calls_for_a_subproblem(link in small_path_link(), memo: bool, place in 0..1000u64) {
        let puzzle = puzzle(&format!("{link}&method={}", if memo { "memo" } else { "recursion" }));
        let model = puzzle.pose().model().unwrap();
        let (cell, trace) = (model.cell_at(place % model.cells()), trace(&puzzle));
        let tally = finish(async |meter| trace.repeats(cell, meter).await);
        let wanted = (cell.layer, cell.square.row as i32, cell.square.col as i32);
        let expected = Run::of(&puzzle).events.iter().filter(|event| !event.returning && event.stack.last() == Some(&wanted)).count();
        prop_assert_eq!(trace.roots.iter().map(|root| trace.within(&tally, root)).sum::<u64>(), expected as u64);
    }

    #[test]
    fn numbered_paths_are_all_the_paths_once_each(link in small_path_link()) {
        let puzzle = puzzle(&format!("{link}&base=target"));
        let model = puzzle.pose().model().unwrap();
        let mut expected = oracle::all_paths(&puzzle);
        let mut numbered = finish(async |meter| {
            let table = FilledPaths::new(PathModel::clone(&model), meter).await.unwrap();
            let mut paths = Vec::new();
            for number in 1..=expected.len() + 1 {
                paths.push(table.nth_path(&number.into(), meter).await);
            }
            paths
        });
        prop_assert_eq!(numbered.pop(), Some(vec![]));
        numbered.sort();
        expected.sort();
        prop_assert_eq!(numbered, expected);
    }

    #[test]
    fn a_path_passes_through_a_square_once_however_often_it_stands_on_it(link in small_path_link()) {
        let puzzle = puzzle(&link);
        let model = puzzle.pose().model().unwrap();
        let paths = oracle::all_paths(&puzzle);
        let passing = |square| Count::from(paths.iter().filter(|path| path.contains(&square)).count());
        let expected = puzzle.size().squares().map(passing).collect();
        prop_assert_eq!(finish(async |meter| through(&model, meter).await), Some(expected));
    }
}
