use super::*;

fn open(rows: i64, cols: i64) -> u128 {
    paths(&vec![vec![0; cols as usize]; rows as usize])
}

#[test]
fn a_function_of_the_size_is_given_only_open_boards() {
    let report = check("paths", "m n", |values| numbers(values).and_then(|[rows, cols]| gives(open(rows, cols))));
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(rows, cols)"]);
    assert!(message(&report).contains("only open boards"));
}

#[test]
fn a_maze_may_write_its_open_squares_as_1() {
    let flipped = |grid: &Grid| grid.iter().map(|row| row.iter().map(|cell| 1 - cell).collect()).collect();
    let report = check_grid("paths", |grid| gives(paths(&flipped(grid))));
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(board), with 1 for an open square"]);
}

#[test]
fn the_call_that_the_learner_chooses_is_the_one_that_is_judged() {
    let mut request = request(json!({ "question": "paths" }));
    request["call"] = "f(board), with 1 for an open square".into();
    let report = check_with(request.clone(), "grid", |values| gives(paths(&grid(&values[0]).ok_or("exception")?)));
    assert_eq!((&report["verdict"], &report["call"]), (&json!("wrong"), &request["call"]));
    assert!(report["calls"].as_array().unwrap().contains(&json!("f(board)")));
}

#[test]
fn a_judge_s_program_reads_its_board_and_prints_its_answer() {
    let outline = json!({ "readsInput": true, "letters": ["*"] });
    let report = drive(&request(json!({ "question": "paths" })), &outline, &|_, input| {
        let mut lines = input["stdin"].as_str().unwrap().lines();
        let side = lines.next().and_then(|line| line.parse::<usize>().ok());
        let grid: Grid = lines.map(|line| line.chars().map(|cell| (cell == '*').into()).collect()).collect();
        let is_read = side.is_some_and(|side| grid.len() == side && grid.iter().all(|row| row.len() == side));
        if is_read {
            json!({ "printed": format!("{}\n", paths(&grid)) })
        } else {
            json!({ "failure": { "kind": "exception" } })
        }
    });
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "standard input: size, board, written with . and *"]);
}

#[test]
fn a_right_helper_does_not_excuse_the_solution_that_calls_it() {
    let function =
        |name, mentions: &[&str]| json!({ "name": name, "parameters": ["grid"], "required": 1, "mentions": mentions });
    let outline = json!({ "functions": [function("helper", &[]), function("solve", &["helper"])] });
    let report = drive(&request(json!({ "question": "paths" })), &outline, &|entry, input| {
        let count = grid(&input["values"][0]).map_or(0, |grid| paths(&grid));
        json!({ "returned": (count + u128::from(entry["function"] == 1 && count > 2)).to_string() })
    });
    assert_eq!([&report["verdict"], &report["call"]], ["wrong", "solve(board)"]);
}
