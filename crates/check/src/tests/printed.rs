use super::*;

fn compare(table: &str) -> Json {
    let settings = json!({ "question": "paths", "size": [2, 3], "start": [0, 0], "target": [1, 2], "walls": [[0, 1]] });
    drive(&json!({ "code": table, "settings": settings }), &Json::Null, &|_, _| panic!("a table is not run"))
}

#[test]
fn a_right_table_passes_however_it_is_printed() {
    for table in [
        "1 0 0\n1 1 1",
        "[[1, 0, 0], [1, 1, 1]]",
        "dp:\n1\t#\t0\t\n1\t1\t1\t\nAnswer: 1",
        "0 0 0 0\n0 1 0 0\n0 1 1 1",
        "1 1\n0 1\n0 1",
        "1 0 1\n1 1 1",
    ] {
        assert_eq!(compare(table)["verdict"], "passed", "{table}");
    }
}

#[test]
fn a_wrong_table_has_its_first_wrong_square_marked() {
    let report = compare("1 1 1\n1 2 3");
    assert_eq!(report["verdict"], "wrong");
    assert!(message(&report).contains("marked square"));
    assert_eq!(report["table"]["first"], 2);
}

#[test]
fn a_table_of_another_size_is_refused_with_both_sizes() {
    assert!(message(&compare("1 1")).starts_with("This table is 1×2, and the board is 2×3."));
    assert_eq!(compare("")["verdict"], "error");
}
