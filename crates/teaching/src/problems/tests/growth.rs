//! How the metered work grows with the size. The benchmark times the same.

use engine::count::{Count, Figure};
use engine::job::Job;

use crate::problems::registry::{QuestionId, questions};
use crate::problems::solving;
use crate::testing::{answer, frame_with, puzzle, summary};

const SLICE: u64 = 100_000;

/// The slices that the answer takes, with its labels.
fn work(link: &str) -> usize {
    let puzzle = puzzle(link);
    let mut job = Job::new(|meter| async move { solving::summary(&puzzle, &*puzzle.pose(), &meter).await });
    std::iter::repeat_with(|| job.advance(SLICE)).take_while(Option::is_none).count()
}

/// Every path ties, so the best paths are all the paths.
fn zeros(cols: usize, strides: &str) -> String {
    format!("problem=grid&question=min&strides={strides}&weights={}", vec!["0"; cols].join("+"))
}

#[test]
fn ten_times_the_row_is_nowhere_near_a_hundred_times_the_work() {
    let game = |cols, method| format!("problem=grid&question=game&size=1x{cols}&strides=0,1+0,3+0,4&method={method}");
    let knight = |moves, method| format!("moves={moves}&method={method}");
    for (small, large, most) in [
        (game(40_000, "memo"), game(400_000, "memo"), 11),
        (game(40_000, "recursion"), game(400_000, "recursion"), 25),
        (zeros(40_000, "0,1+0,2"), zeros(400_000, "0,1+0,2"), 20),
        (knight(10_000, "memo"), knight(100_000, "memo"), 11),
        (knight(10_000, "recursion"), knight(100_000, "recursion"), 11),
    ] {
        let (before, after) = (work(&small), work(&large));
        assert!(before > 0 && after <= most * before, "{before} → {after} on {small:.80}");
    }
}

#[test]
fn the_best_paths_on_a_long_row_of_zeros_are_a_fibonacci_number() {
    let (mut before, mut paths) = (Count::ZERO, Count::from(1u32));
    for _ in 1..100_000 {
        before += &paths;
        std::mem::swap(&mut before, &mut paths);
    }
    let found = answer(&puzzle(&zeros(100_000, "0,1+0,2")));
    assert!(found.count == paths && !found.rounded.count);
}

#[test]
fn a_count_past_the_limit_is_marked_as_rounded_and_the_answer_still_given() {
    let strides = "0,1+0,2+0,90000";
    let tied = summary(&format!("{}&modulus=7", zeros(600_000, strides)));
    assert_eq!((tied.digits.as_str(), tied.answer.rounded.count, &tied.answer.residue), ("0", true, &None));
    // The long stride adds next to nothing to Fibonacci's 600,000th.
    assert_eq!(tied.headline.after, "is the least total; ≈1.72e125392 paths tie");

    let link = format!("problem=grid&question=game&size=1x600000&strides={strides}&method=recursion");
    let calls = answer(&puzzle(&link));
    assert!(calls.rounded.calls && !calls.rounded.count);
    let (frame, figure) = (frame_with(&link, |query| query.cost = true), Figure::of(&calls.calls.unwrap()));
    assert!(frame.explanation.exact.is_none() && frame.explanation.sentence.contains("too many to count"));
    assert_eq!(frame.costs().unwrap().rows[0].digits, figure.brief());
}

#[test]
fn the_benchmark_of_growth_has_every_question() {
    let benchmark = include_str!("../../../../../bench/growth.mjs");
    // One machine runs every recurrence, so the usual one stands for all.
    let has_own_code = |it: &QuestionId| it.facts().has_board() || it.problem().usual_question() == *it;
    for name in questions().filter(has_own_code).map(|question| question.facts().name) {
        assert!(
            benchmark.replace('"', "").contains(&format!("\n  {name}: [")),
            "bench/growth.mjs has no shape for {name}"
        );
    }
}
