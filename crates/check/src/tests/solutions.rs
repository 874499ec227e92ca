//! Which of several functions the verdict is of.

use super::*;

/// Each function gives the right count, and so much more from three paths on.
fn check_all(functions: &[(&str, u8)]) -> Json {
    let written: Vec<&str> = functions.iter().map(|(written, _)| *written).collect();
    drive(&asking("paths"), &outline(&written), &|entry, input, _| {
        let (written, slip) = functions[entry["function"].as_u64().unwrap() as usize];
        let solution = |grid: &Grid| match paths(grid) {
            _ if written.starts_with("seconds") => gives(0.001),
            count => gives(&count + if count > 2u8.into() { slip } else { 0 }),
        };
        outcome(on_grid(solution)(input["values"].as_array().unwrap()))
    })
}

#[test]
fn the_verdict_is_of_the_last_and_the_others_get_a_line_each() {
    let report = check_all(&[("by_recursion grid", 0), ("by_memo grid", 1), ("by_table grid", 1)]);
    assert_eq!([&report["verdict"], &report["call"]], ["wrong", "by_table(board)"]);
    assert_eq!(report["others"][0], "by_memo is wrong on 2×3.");
    assert!(report["others"][1].to_string().contains("by_recursion passed on"));
}

#[test]
fn the_starter_s_function_comes_before_the_last() {
    let report = check_all(&[("count_paths grid", 1), ("by_table grid: count_paths", 0)]);
    assert_eq!([&report["verdict"], &report["call"]], ["wrong", "count_paths(board)"]);
}

#[test]
fn a_right_helper_does_not_excuse_the_solution_that_calls_it() {
    for functions in [[("helper grid", 0), ("solve grid: helper", 1)], [("solve grid: helper", 1), ("helper grid", 0)]]
    {
        let report = check_all(&functions);
        assert_eq!([&report["verdict"], &report["call"]], ["wrong", "solve(board)"]);
    }
}

#[test]
fn a_function_that_a_timer_calls_is_still_the_solution() {
    let report = check_all(&[("ways grid", 0), ("seconds_for_paths grid: ways time", 0)]);
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "ways(board)"]);
    assert_eq!(report["others"], json!([]));
}
