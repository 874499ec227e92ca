//! The pseudocode is run too, by `pseudocode.py`, and must give what the plain table does.

use std::io::Write;
use std::process::{Command, Stdio};

use engine::board::{End, Square};
use engine::table::{Cell, Method, Table, Value};
use serde_json::{Value as Json, json};

use crate::problems::Puzzle;
use crate::problems::facts::TableKind;
use crate::problems::registry::questions;
use crate::puzzle::Setting;
use crate::steps::Finding;
use crate::steps::code::{self, Language};
use crate::testing::{answer, plain, puzzle, random_links};

fn listing(puzzle: &Puzzle) -> String {
    code::text(&puzzle.pose().code().unwrap().listing(Language::Pseudocode, 0).unwrap())
}

fn pairs(squares: impl IntoIterator<Item = Square>) -> Json {
    squares.into_iter().map(|square| json!([square.row, square.col])).collect()
}

fn case(puzzle: &Puzzle) -> Json {
    let (size, model, route) = (puzzle.size(), puzzle.pose().model(), puzzle.setup().route);
    let [start, target] = route.map_or([End::Any; 2], |route| [route.start, route.target]).map(|end| end.squares(size));
    let is_forward = model.as_ref().map_or(puzzle.solver.base, |model| model.filled_from) == Default::default();
    let (base, root) = if is_forward { (&start, &target) } else { (&target, &start) };
    let filled = model.iter().flat_map(|model| (0..size.area()).map(|place| model.cell_at(place).square));
    let numbers = |row| (0..size.cols).map(|col| puzzle.board.weight(Square::new(row, col))).collect::<Vec<_>>();
    json!({
        "listing": listing(puzzle),
        "function": puzzle.pose().table().map_or("ways".into(), |narrator| narrator.function().to_owned()),
        "isTable": puzzle.method() == Method::Table,
        "board": pairs(size.squares()),
        "walls": pairs(puzzle.board.walls.iter()),
        "knights": pairs(puzzle.board.pieces.iter()),
        "numbers": (0..size.rows).map(numbers).collect::<Vec<_>>(),
        "start": pairs(start.clone()),
        "target": pairs(target.clone()),
        "base": pairs(base.clone()),
        "root": pairs(root.iter().copied().filter(|_| route.is_some())),
        "order": pairs(filled),
        "moves": puzzle.last_layer(),
        "leaps": puzzle.piece().leaps().iter().map(|leap| [leap.down, leap.right]).collect::<Vec<_>>(),
    })
}

fn run(cases: &[Json]) -> Vec<Json> {
    let mut python = Command::new("python3");
    let python = python.args(["-c", include_str!("pseudocode.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = python.spawn().expect("this test needs python3 on the PATH");
    child.stdin.take().unwrap().write_all(json!(cases).to_string().as_bytes()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

fn check(puzzle: &Puzzle, gave: &Json) -> Result<(), String> {
    let (answer, modulus) = (answer(puzzle), puzzle.solver.modulus.as_ref());
    let same = |got: &Json, wanted: Json| if *got == wanted { Ok(()) } else { Err(format!("{got}, not {wanted}")) };
    let whole = |got: &Json| got.as_str().and_then(|text| text.parse::<u64>().ok()).ok_or(format!("{got}"));
    let reduced = |count| modulus.map_or(count, |modulus| count % u64::try_from(modulus).unwrap());
    let is_count = |got: u64| same(&json!(reduced(got)), json!(reduced(u64::try_from(&answer.count).unwrap())));
    same(&gave["error"], Json::Null)?;
    match answer.finding {
        Finding::Pairs(_) => return is_count(whole(&gave["pairs"])?),
        Finding::Removals(_) => return is_count(whole(&gave["removals"])?),
        Finding::Shortest(moves) => {
            same(&gave["moves"], json!(moves.map_or("None".into(), |moves| moves.to_string())))?;
            return is_count(gave["roots"].as_array().unwrap().iter().map(whole).sum::<Result<_, _>>()?);
        }
        Finding::Survival { probability, .. } if modulus.is_none() => {
            let chance: f64 = gave["chance"].as_str().unwrap().parse().unwrap();
            same(&json!((chance - probability).abs() < 1e-12), json!(true))?;
        }
        Finding::Best { total: Some(total), .. } if !gave["answer"].is_null() => {
            same(&gave["answer"], json!(total.to_string()))?;
        }
        Finding::None if !gave["answer"].is_null() => is_count(whole(&gave["answer"])?)?,
        _ => {}
    }
    let table = plain(puzzle);
    let in_python = |square| match table.value(Cell::new(puzzle.last_layer(), square)) {
        Value::Truth(_) if puzzle.board.walls.contains(square) => "None".into(),
        Value::Truth(wins) => if *wins { "True" } else { "False" }.into(),
        Value::Whole(count) if table.model.is_sum() => reduced(count.try_into().unwrap()).to_string(),
        total => total.to_string().replace('∞', "inf"),
    };
    same(&gave["roots"], table.model.root.squares(puzzle.size()).into_iter().map(in_python).collect())
}

/// That of placements only names the parts of a step, so it cannot be run. A recurrence has none.
#[test]
fn the_pseudocode_gives_the_answer_by_every_method() {
    let mut links = vec![
        "problem=grid&size=1x10&strides=0,1+0,2".to_owned(),
        "problem=grid&question=min&weights=1+3+1;1+5+1;4+2+1".into(),
        "problem=grid&size=1x20&strides=0,1+0,2+0,5+0,7+0,9".into(),
        "problem=grid&size=1x3&strides=1,0".into(),
        "problem=grid&size=4x5&method=memo&mirror".into(),
    ];
    for question in questions().filter(|it| !matches!(it.facts().table, TableKind::Frontiers | TableKind::Found)) {
        let methods =
            if question.facts().takes(Setting::Method) { &["table", "memo", "recursion"][..] } else { &["table"] };
        for link in random_links(question, 5, 60) {
            links.extend(methods.iter().map(|method| format!("{link}&method={method}")));
        }
    }
    let puzzles: Vec<Puzzle> = links.iter().map(|link| puzzle(link)).collect();
    let given = run(&puzzles.iter().map(case).collect::<Vec<_>>());
    assert_eq!(given.len(), links.len());
    for ((link, puzzle), gave) in links.iter().zip(&puzzles).zip(&given) {
        assert_eq!(check(puzzle, gave), Ok(()), "{link}\n{}", listing(puzzle));
    }
}
