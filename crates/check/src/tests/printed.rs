use super::*;

fn compare_on(settings: Json, table: &str) -> Json {
    let mut request = request(settings);
    (request["code"], request["language"]) = (table.into(), Json::Null);
    drive(&request, &Json::Null, &|_, _, _| panic!("a table is not run"))
}

fn compare(table: &str) -> Json {
    compare_on(
        json!({ "question": "paths", "size": [2, 3], "start": [0, 0], "target": [1, 2], "walls": [[0, 1]] }),
        table,
    )
}

fn walks(moves: u32, table: &str) -> Json {
    let board = json!({ "question": "walks", "size": [3, 3], "start": [0, 0], "target": [0, 2], "moves": moves, "walls": [[2, 1]] });
    compare_on(board, table)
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
        "1 W 0\n1 1 1",
        "1 wall .\n1 1 1",
        "1 0 None\n1 1 1",
        "board\n0 1 0\n0 0 0\n\nways\n1 0 0\n1 1 1",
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

#[test]
fn a_word_on_an_open_square_is_asked_about() {
    assert_verdict(&compare("1 0 W\n1 1 1"), "inconclusive");
}

#[test]
fn every_layer_is_compared() {
    let layers = ["1 0 0\n0 0 0\n0 W 0", "0 0 0\n0 0 1\n0 W 0", "1 0 0\n0 0 0\n1 W 0"];
    for between in ["\n", "\n\n", "\nnext:\n"] {
        assert_verdict(&walks(2, &layers.join(between)), "passed");
        assert_verdict(&walks(2, &layers[1..].join(between)), "passed");
        let report = walks(2, &[layers[0], "0 0 0\n0 0 2\n0 W 0", layers[2]].join(between));
        assert!(message(&report).contains("after 1 move: 2, not 1"), "{}", message(&report));
    }
    assert!(message(&walks(2, layers[2])).contains("last layer"));
    assert_verdict(&walks(5, &layers.join("\n\n")), "inconclusive");
}

#[test]
fn any_question_with_a_table_is_compared() {
    let corners = |mut settings: Json| {
        let size: [u32; 2] = serde_json::from_value(settings["size"].clone()).unwrap();
        settings["start"] = json!([0, 0]);
        settings.as_object_mut().unwrap().entry("target").or_insert(json!([size[0] - 1, size[1] - 1]));
        settings
    };
    let triangle = json!({ "question": "min", "size": [2, 2], "weights": [[2, 1], [3, -4]], "walls": [[0, 1]], "strides": [[1, 0], [1, 1]], "target": "bottom", "numbers": [-4, 3] });
    let cases = [
        (json!({ "question": "paths", "size": [2, 3], "diagonal": true }), "1 1 1\n1 3 5", "1 1 1\n1 2 3"),
        (json!({ "question": "min", "size": [2, 3], "walls": [[0, 1]] }), "1 # inf\n2 3 4", "1 # 0\n2 3 1"),
        (triangle, "-2\n3 -4", "2\n5 -4"),
        (json!({ "question": "game", "size": [1, 4], "strides": [[0, 1], [0, 2]] }), "L W W L", "W W W L"),
        (
            json!({ "question": "shortest", "size": [3, 3], "target": [1, 2] }),
            "0 -1 -1\n-1 -1 1\n-1 1 -1",
            "0 3 2\n3 -1 1\n2 1 3",
        ),
        (
            json!({ "question": "survival", "size": [3, 3], "moves": 1 }),
            ".25 .25 .25\n.25 0 .25\n.25 .25 .25",
            ".25 .25 .25\n.25 1 .25\n.25 .25 .25",
        ),
    ];
    for (settings, right, wrong) in cases {
        assert_verdict(&compare_on(corners(settings.clone()), right), "passed");
        assert_verdict(&compare_on(corners(settings), wrong), "wrong");
    }
}

#[test]
fn right_layers_that_stop_one_short_are_not_marked_wrong() {
    let report = walks(2, "1 0 0\n0 0 0\n0 0 0\n\n0 0 0\n0 0 1\n0 0 0");
    assert_verdict(&report, "inconclusive");
    assert!(message(&report).contains("the last one is missing"));
}
