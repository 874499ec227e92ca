//! What settles a function's contract, and what the learner can change.

use super::*;

fn flipped(grid: &Grid) -> Given {
    gives(paths(&grid.iter().map(|row| row.iter().map(|cell| 1 - cell).collect()).collect()))
}

fn with_open_start(grid: &Grid) -> Given {
    let mut grid = grid.clone();
    grid[0][0] = 0;
    gives(paths(&grid))
}

fn choosing(call: &Json) -> Json {
    let mut request = asking("paths");
    request["call"] = call.clone();
    request
}

#[test]
fn a_function_of_the_size_is_given_only_open_boards() {
    let report = check("paths", "m n", |values| numbers(values).and_then(|[rows, cols]| gives(open(rows, cols))));
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(rows, cols)"]);
    assert_eq!(report["assumed"], "Assumed: there are no walls; boards go up to 100×100.");
}

#[test]
fn one_may_mean_open_unless_the_starter_or_a_judge_says_otherwise() {
    let report = check_grid("paths", flipped);
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(board), with 1 for an open square"]);
    assert!(report["assumed"].to_string().contains("0 is a wall"));
    for function in ["count_paths grid", "countPaths maze", "uniquePathsWithObstacles obstacleGrid"] {
        assert_verdict(&check_as(asking("paths"), function, on_grid(flipped)), "wrong");
    }
}

#[test]
fn the_starter_s_arguments_are_never_reordered_or_counted_from_1() {
    let moves = |from: i64, swaps: bool| {
        move |values: &[Json]| {
            let [size, moves, r, c, tr, tc] = numbers(values)?;
            let (tr, tc) = if swaps { (tc, tr) } else { (tr, tc) };
            let [r, c, tr, tc] = [r, c, tr, tc].map(|at| u32::try_from(at - from).map_err(|_| "exception"));
            knightly::knightly_number(size as u32, moves as u32, (r?, c?), (tr?, tc?))
                .map_err(|_| "exception")
                .and_then(gives)
        }
    };
    for function in ["countWalks a b c d e f", "mine size moves start_row start_col target_row target_col"] {
        assert_verdict(&check_as(asking("walks"), function, moves(0, false)), "passed");
        assert_verdict(&check_as(asking("walks"), function, moves(0, true)), "wrong");
        assert_ne!(check_as(asking("walks"), function, moves(1, false))["verdict"], "passed");
    }
    let report = check_as(asking("walks"), "mine n k x1 y1 x2 y2", moves(1, false));
    assert_verdict(&report, "passed");
    assert!(report["assumed"].to_string().contains("count from 1"));
}

#[test]
fn a_judge_that_promises_small_answers_is_given_no_others() {
    let in_32_bits =
        |values: &[Json]| numbers(values).and_then(|[m, n]| gives(open(m, n).iter_u32_digits().next().unwrap() as i32));
    assert_verdict(&check_as(asking("paths"), "uniquePaths m n", in_32_bits), "passed");
    assert_verdict(&check_as(asking("paths"), "gridTraveler m n", in_32_bits), "wrong");
    let remainder = |values: &[Json]| numbers(values).and_then(|[m, n]| gives(open(m, n) % 1_000_000_007u32));
    assert_verdict(&check_as(asking("paths"), "uniquePaths m n", remainder), "wrong");
}

#[test]
fn every_call_that_is_offered_is_the_one_that_is_then_judged() {
    let check = |request| check_as(request, "count_paths grid", on_grid(with_open_start));
    let first = check(asking("paths"));
    assert_verdict(&first, "wrong");
    for call in first["calls"].as_array().unwrap() {
        let report = check(choosing(call));
        assert_eq!(report["call"], *call);
        assert_verdict(&report, if call == "count_paths(board), with both ends open" { "passed" } else { "wrong" });
        assert!(report["calls"].as_array().unwrap().contains(&first["call"]), "there is a way back from {call}");
    }
    let inverted = choosing(&json!("count_paths(board), with 1 for an open square"));
    assert_verdict(&check_as(inverted, "count_paths grid", on_grid(flipped)), "passed");
}

#[test]
fn where_nothing_says_what_the_parameters_mean_wrong_answers_prove_nothing() {
    assert_verdict(&check("walks", "p q s t u v", |_| gives(7)), "inconclusive");
    assert_verdict(&check("walks", "n m r c tr tc", |_| gives(7)), "wrong");
}

#[test]
fn a_line_is_not_blamed_for_a_board_in_a_form_that_it_does_not_take() {
    let throwing = |function, message: &str| {
        let failure = json!({ "failure": { "kind": "exception", "message": message, "line": 2 } });
        drive(&asking("paths"), &outline(&[function]), &|_, _, _| failure.clone())
    };
    assert_verdict(&throwing("ways maze", "AttributeError: 'list' object has no attribute 'split'"), "inconclusive");
    assert_verdict(&throwing("count_paths grid", "AttributeError: 'list' object has no attribute 'split'"), "error");
    assert_verdict(&throwing("ways maze", "NameError: name 'total' is not defined"), "error");
}

#[test]
fn a_judge_s_function_for_another_question_is_not_called_wrong() {
    for function in ["minPathSum grid", "climbStairs n"] {
        let report = check_as(asking("paths"), function, |_| gives(3));
        assert_verdict(&report, "inconclusive");
        assert!(message(&report).contains("another question"));
    }
}
