//! Replays the recorded links and snippets without a browser.

use knightly::board::Square;
use knightly::count::{Count, Figure};
use knightly::{Detail, Solution};
use serde_json::{Value, json};
use teaching::settings::{Printed, Settings, link};
use teaching::testing::{answer, frame, settings};

fn records(text: &str) -> Vec<Value> {
    let records: Vec<Value> = serde_json::from_str(text).unwrap();
    assert!(!records.is_empty());
    records
}

fn links() -> impl Iterator<Item = (String, Value)> {
    let records = records(include_str!("records/links.json")).into_iter();
    records.map(|record| (record["case"].as_str().unwrap().to_owned(), record))
}

/// Later releases may add keys. Numbers are compared as JavaScript has them, so that 3 is 3.0.
fn assert_at_least(found: &Value, recorded: &Value, link: &str) {
    for (key, value) in recorded.as_object().unwrap() {
        match (found[key].as_f64(), value.as_f64()) {
            (Some(found), Some(value)) => assert!((found - value).abs() <= value.abs() * 1e-15, "{key} of {link}"),
            _ => assert_eq!(found.get(key), Some(value), "{key} of {link}"),
        }
    }
}

/// In the form that the element's `settings` gives.
fn printed(settings: &Settings) -> Value {
    let convert = |value| match value {
        Printed::Squares(set) => set.iter().map(|square| json!([square.row, square.col])).collect(),
        Printed::Text(text) => json!(text),
        Printed::Number(number) => json!(number),
        Printed::Flag(flag) => json!(flag),
        Printed::Pair(first, _, second) => json!([first, second]),
    };
    let mut all: Value = settings.printed().into_iter().map(|(name, value)| (name, convert(value))).collect();
    let Settings { puzzle, .. } = settings;
    all["strides"] =
        puzzle.inputs.strides().iter().flat_map(|it| &it.listed).map(|it| json!([it.down, it.right])).collect();
    all["weights"] =
        json!(puzzle.board.weights.as_ref().map(|it| it.numbers().chunks(it.size().cols as usize).collect::<Vec<_>>()));
    all
}

/// In the form that `Knightly.solve` gives.
fn result(answer: &Solution) -> Value {
    let big = |count: &Count| format!("{count}n");
    let square = |square: &Square| [square.row, square.col];
    let mut result = match &answer.detail {
        Detail::None => json!({}),
        Detail::Shortest(moves) => json!({ "moves": moves }),
        Detail::Survival { out_of, probability } => json!({ "outOf": big(out_of), "probability": probability }),
        Detail::Pairs(pairs) => {
            let pairs: Vec<_> = pairs.iter().map(|pair| pair.each_ref().map(square)).collect();
            json!({ "attacking": !pairs.is_empty(), "pairs": pairs })
        }
        Detail::Removals(squares) => json!({ "remove": squares.iter().map(square).collect::<Vec<_>>() }),
    };
    if let Some(best) = &answer.best {
        result["total"] = json!(best.total.map(|total| format!("{total}n")));
        result["best"] = best.path.iter().map(|it| json!(square(it))).collect();
    }
    result["wins"] = json!(answer.wins);
    result["count"] = json!(big(&answer.count));
    result["calls"] = json!(answer.calls.as_ref().map(big));
    result["residue"] = json!(answer.residue.as_ref().map(big));
    result
}

#[test]
fn links_give_their_settings_and_results() {
    for (hash, record) in links() {
        let settings = settings(&hash);
        assert_at_least(&printed(&settings), &record["settings"], &hash);
        assert_at_least(&result(&answer(&settings.puzzle).into()), &record["result"], &hash);
    }
}

#[test]
fn links_that_are_written_again_open_the_same_board() {
    for (hash, _) in links() {
        let first = settings(&hash);
        assert_eq!(settings(&link::write(&first)), first, "{hash}");
    }
}

#[test]
fn links_give_their_steps_and_cells() {
    for (hash, record) in links() {
        let Some(steps) = record["steps"].as_u64() else { continue };
        let frame = frame(&hash);
        assert_eq!(frame.timeline.unwrap().steps, steps, "{hash}");
        for (name, value) in record["cells"].as_object().into_iter().flatten() {
            let (row, col) = name.split_once(',').unwrap();
            let square = Square::new(row.parse().unwrap(), col.parse().unwrap());
            let found = frame.cells.figure(square);
            assert_eq!(found, value.as_u64().map(Figure::Exact), "{name} of {hash}");
        }
    }
}

#[test]
fn shared_links_give_their_settings_and_results() {
    for record in records(include_str!("records/shared.json")) {
        let (_, hash) = record["address"].as_str().unwrap().split_once('#').unwrap();
        let settings = settings(hash);
        assert_at_least(&printed(&settings), &record["settings"], hash);
        assert_at_least(&result(&answer(&settings.puzzle).into()), &record["result"], hash);
    }
}
