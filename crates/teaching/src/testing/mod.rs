//! What the unit tests share: settings from a link, seeded properties and random puzzles.

mod links;
pub mod oracle;

use engine::job::finish;
use engine::paths::{PathModel, PlainPaths};
pub use links::random_links;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::problems::{Puzzle, solving};
use crate::settings::{Settings, link};
use crate::steps::{Answer, Frame, Query, Summary, Window};

pub fn settings(hash: &str) -> Settings {
    Settings::read(&link::read(hash).unwrap()).unwrap_or_else(|error| panic!("{hash}: {error}"))
}

pub fn puzzle(hash: &str) -> Puzzle {
    settings(hash).puzzle
}

pub fn answer(puzzle: &Puzzle) -> Answer {
    finish(async |meter| solving::answer(puzzle, meter).await)
}

/// The plain table of a question of paths.
pub fn plain(puzzle: &Puzzle) -> PlainPaths {
    PlainPaths::fill(PathModel::clone(&puzzle.pose().model().unwrap()))
}

pub fn summary(hash: &str) -> Summary {
    summary_of(&puzzle(hash))
}

fn summary_of(puzzle: &Puzzle) -> Summary {
    finish(async |meter| solving::summary(puzzle, &*puzzle.pose(), meter).await)
}

/// A query for the whole board, with numbers.
pub fn query(settings: &Settings) -> Query {
    let puzzle = &settings.puzzle;
    let found = (!puzzle.facts().has_board()).then(|| summary_of(puzzle).found).flatten();
    let window = Window { numbers: true, ..Window::over(puzzle.setup().found(found.as_ref()).size, 100) };
    let Settings { step, labels, overlay, .. } = *settings;
    Query { step, labels, overlay, path: settings.path.clone(), window, ..Query::default() }
}

pub fn frame_with(hash: &str, adjust: impl FnOnce(&mut Query)) -> Frame {
    let settings = settings(hash);
    let mut query = query(&settings);
    adjust(&mut query);
    finish(async |meter| settings.puzzle.pose().stepper(meter).await.frame(&query, meter).await)
}

pub fn frame(hash: &str) -> Frame {
    frame_with(hash, |_| {})
}

/// Each case of a file in `tests/cases`: its settings as a link, and what is expected.
pub fn published(json: &str) -> Vec<(String, serde_json::Map<String, serde_json::Value>)> {
    let case = |case: serde_json::Value| {
        let pair =
            |(name, value): (&String, &serde_json::Value)| format!("{name}={}", value.to_string().trim_matches('"'));
        let link: Vec<String> = case["settings"].as_object().unwrap().iter().map(pair).collect();
        (link.join("&"), case["expected"].as_object().unwrap().clone())
    };
    serde_json::from_str::<Vec<serde_json::Value>>(json).unwrap().into_iter().map(case).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn square(rows: u32, cols: u32) -> impl Strategy<Value = String> + Clone {
    (0..rows, 0..cols).prop_map(|(row, col)| format!("{row},{col}"))
}

fn squares(rows: u32, cols: u32, one_in: u32) -> impl Strategy<Value = String> {
    let most = (rows * cols / one_in) as usize;
    prop_oneof![1 => Just(Vec::new()), 3 => prop::collection::vec(square(rows, cols), 0..=most)]
        .prop_map(|all| all.join("+"))
}

fn one_of(words: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    prop::sample::select(words)
}

pub fn knight_link(side: u32, moves: u32) -> impl Strategy<Value = String> {
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let end = prop_oneof![5 => square(rows, cols), 1 => Just("any".to_owned())];
        let piece = one_of(&["knight", "knight", "knight", "king", "0,1", "1,1", "1,3", "2,3", "0,2"]);
        (end.clone(), end, 0..=moves, squares(rows, cols, 4), piece, one_of(&["start", "target"])).prop_map(
            move |(start, target, moves, walls, piece, base)| {
                format!("size={rows}x{cols}&start={start}&target={target}&moves={moves}&walls={walls}&piece={piece}&base={base}")
            },
        )
    })
}

pub fn grid_link(side: u32, one_wall_in: u32) -> impl Strategy<Value = String> {
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let ends = (square(rows, cols), square(rows, cols))
            .prop_map(|(start, target)| format!("&start={start}&target={target}"));
        let ends = prop_oneof![Just(String::new()), ends];
        (ends, squares(rows, cols, one_wall_in), any::<bool>(), one_of(&["start", "target"])).prop_map(
            move |(ends, walls, diagonal, base)| {
                format!("problem=grid&size={rows}x{cols}{ends}&walls={walls}&diagonal={diagonal}&base={base}")
            },
        )
    })
}

pub fn attacks_link(rows: u32, cols: u32) -> impl Strategy<Value = String> {
    (1..=rows, 1..=cols).prop_flat_map(|(rows, cols)| {
        squares(rows, cols, 1).prop_map(move |knights| format!("problem=attacks&size={rows}x{cols}&knights={knights}"))
    })
}

/// Small enough to list every path and every call.
pub fn small_path_link() -> impl Strategy<Value = String> {
    prop_oneof![knight_link(5, 3), grid_link(5, 5)]
}

pub fn placements_link(rows: u32, cols: u32) -> impl Strategy<Value = String> {
    (1..=rows, 1..=cols).prop_flat_map(|(rows, cols)| {
        let piece = one_of(&["knight", "knight", "knight", "king", "0,1", "1,1", "1,3", "2,3", "0,2"]);
        let pieces = one_of(&["any", "any", "any", "0", "1", "2", "3", "4", "5"]);
        (squares(rows, cols, 9), squares(rows, cols, 7), piece, pieces).prop_map(move |(knights, walls, piece, pieces)| {
            format!("problem=attacks&question=placements&size={rows}x{cols}&knights={knights}&walls={walls}&piece={piece}&pieces={pieces}")
        })
    })
}
