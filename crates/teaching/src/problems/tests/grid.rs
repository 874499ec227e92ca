//! The grid's questions, with any strides, walls, weights and ends, against a plain listing of all paths.

use engine::board::Square;
use engine::count::Count;
use engine::job::finish;
use engine::paths::{Base, FilledPaths, PathModel, through};
use proptest::prelude::*;

use crate::problems::Puzzle;
use crate::settings::{Settings, link};
use crate::steps::{Finding, Role};
use crate::testing::{answer, frame, published, puzzle, seeded, settings};

#[test]
fn published_answers() {
    for (link, expected) in published(include_str!("../../../../../tests/cases/grid-questions.json")) {
        for way in ["", "&base=target&method=memo"] {
            let found = answer(&puzzle(&format!("{link}{way}")));
            let found = serde_json::json!({
                "count": found.count.to_string(),
                "residue": found.residue.as_ref().map(Count::to_string),
                "total": if let Finding::Best { total: Some(total), .. } = found.finding { Some(total.to_string()) } else { None },
                "wins": found.finding == Finding::Winner(true),
            });
            expected.iter().for_each(|(name, value)| assert_eq!(found[name], *value, "{link}{way}"));
        }
    }
}

fn grids() -> impl Strategy<Value = String> {
    let board = (1..=5usize, 1..=5usize, prop::collection::vec(prop::option::weighted(0.88, -3..4), 25));
    let strides = (prop::collection::vec((-2..=2, -2..=2), 1..7), (-3..=3, -3..=3));
    (board, strides, [0..40usize, 0..40]).prop_filter_map(
        "a stride",
        |((rows, cols, numbers), (mut strides, heading), ends)| {
            strides.retain(|(down, right)| down * heading.0 + right * heading.1 > 0);
            let strides: Vec<String> = strides.iter().map(|(down, right)| format!("{down},{right}")).collect();
            let row = |row: &[Option<i32>]| {
                row.iter().map(|it| it.map_or("x".into(), |it| it.to_string())).collect::<Vec<_>>().join("+")
            };
            let weights = numbers[..rows * cols].chunks(cols).map(row).collect::<Vec<_>>().join(";");
            let [start, target] = ends.map(|end| match end {
                ..24 => ["top", "bottom", "left", "right"][end % 4].into(),
                _ => format!("{},{}", end % rows, end / 3 % cols),
            });
            let link =
                format!("problem=grid&weights={weights}&strides={}&start={start}&target={target}", strides.join("+"));
            (!strides.is_empty()).then_some(link)
        },
    )
}

fn onward(puzzle: &Puzzle, from: Square) -> Vec<Square> {
    let landings = puzzle.strides().into_iter().filter_map(|stride| puzzle.size().leap(from, stride));
    landings.filter(|&square| !puzzle.marked().contains(square)).collect()
}

fn starts(puzzle: &Puzzle) -> Vec<Square> {
    puzzle
        .inputs
        .route()
        .unwrap()
        .start
        .squares(puzzle.size())
        .into_iter()
        .filter(|&square| !puzzle.marked().contains(square))
        .collect()
}

fn all_paths(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    let (mut waiting, mut found) =
        (starts(puzzle).into_iter().map(|start| vec![start]).collect::<Vec<_>>(), Vec::new());
    while let Some(path) = waiting.pop() {
        let at = path[path.len() - 1];
        waiting.extend(onward(puzzle, at).into_iter().map(|next| [&path[..], &[next]].concat()));
        found.extend(puzzle.inputs.route().unwrap().target.includes(at, puzzle.size()).then_some(path));
    }
    found.sort();
    found
}

fn winning_moves(puzzle: &Puzzle, from: Square) -> usize {
    onward(puzzle, from).into_iter().filter(|&next| winning_moves(puzzle, next) == 0).count()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_totals_and_paths_match_the_listing(link in grids(), base in prop::sample::select(&["start", "target"][..])) {
        for (question, sign) in [("paths", 0), ("min", 1), ("max", -1)] {
            let puzzle = puzzle(&format!("{link}&question={question}&base={base}"));
            let total = |path: &Vec<Square>| path.iter().map(|&square| i64::from(puzzle.board.weight(square))).sum::<i64>();
            let (mut paths, found) = (all_paths(&puzzle), answer(&puzzle));
            let best = paths.iter().map(|path| sign * total(path)).min();
            paths.retain(|path| Some(sign * total(path)) == best);
            prop_assert_eq!(&found.count, &paths.len().into());

            let model = puzzle.pose().model().unwrap();
            let table = finish(async |meter| FilledPaths::new(PathModel::clone(&model), meter).await.unwrap());
            let numbered = |number: usize| {
                let path = finish(async |meter| table.nth_path(&number.into(), meter).await);
                if puzzle.solver.base == Base::Start { path.into_iter().rev().collect() } else { path }
            };
            let mut browsed: Vec<Vec<Square>> = (1..=paths.len()).map(numbered).collect();
            if sign != 0 {
                prop_assert_eq!(found.finding, Finding::Best { total: paths.first().map(total), path: numbered(1) });
            }
            browsed.sort();
            prop_assert_eq!(&browsed, &paths);
            let passing = |square| Count::from(paths.iter().filter(|path| path.contains(&square)).count());
            prop_assert_eq!(finish(async |meter| through(&model, meter).await), Some(puzzle.size().squares().map(passing).collect()));
        }
    }

    #[test]
    fn a_game_matches_playing_it_out(link in grids()) {
        let puzzle = puzzle(&format!("{link}&question=game"));
        let moves: usize = starts(&puzzle).into_iter().map(|start| winning_moves(&puzzle, start)).sum();
        let found = answer(&puzzle);
        prop_assert_eq!((found.count, found.finding), (moves.into(), Finding::Winner(moves > 0)));
    }

    #[test]
    fn every_method_steps_through_and_counts_its_calls(link in grids(), question in 0..4usize, step in 0..40u64) {
        let link = format!("{link}&question={}&costs&greedy", ["paths", "min", "max", "game"][question]);
        for method in ["table", "memo", "recursion"] {
            let link = format!("{link}&method={method}");
            let midway = frame(&format!("{link}&step={step}"));
            prop_assert!(!midway.explanation.sentence.is_empty());
            prop_assert_eq!(answer(&puzzle(&link)).calls.clone(), frame(&link).calls().map(|trace| trace.calls.into()));
        }
        let read = settings(&link);
        prop_assert_eq!(settings(&link::write(&read)), read);
    }
}

#[test]
fn a_large_table_of_totals_numbers_its_paths_as_a_small_one_would() {
    let path = |size: &str, number: &str| {
        frame(&format!("problem=grid&question=min&size={size}&target=5,5&path={number}")).squares(Role::Path)
    };
    for number in ["1", "2", "137", "252", "253"] {
        assert_eq!(path("150", number), path("6", number));
    }
    assert!(frame("problem=grid&question=min&size=150&path=99999999999999999999").explanation.sentence.contains("2⁶³"));
}

#[test]
fn the_stated_sizes_are_taken_on_and_larger_ones_refused() {
    let read = |hash: &str| {
        Settings::read(&link::read(&format!("problem=grid&{hash}")).unwrap()).map(drop).map_err(|it| it.to_string())
    };
    for hash in [
        "question=min&size=1x4000000",
        "question=game&size=4000000x1",
        "question=max&size=2000",
        "size=1000&strides=1,0+0,1+999,0",
        "size=1000&strides=-1,2+1,2+2,1+2,-1",
        "size=1x100001&strides=0,1+0,2+0,50000",
    ] {
        assert_eq!(read(hash), Ok(()), "{hash}");
    }
    for (hash, cause) in [
        ("question=min&size=2001", "4,000,000 squares"),
        ("size=1x4000000", "1,000,000"),
        ("size=1x110000&strides=0,1+0,2", "11,000,000,000"),
        ("size=1000&strides=0,1+0,2+1,-900+500,0", "640 MB"),
        ("strides=1,0+0,1+-1,-1+2,1", "by 0,1, -1,-1 and 2,1 a traveller could come back"),
        ("strides=0,0", "needs an order"),
        ("strides=1+2", "rows down,columns right"),
        ("weights=1+2;3+four", "“four” on square 1,1"),
        ("weights=1+2;3", "The second row has 1 square where the first has 2"),
        ("weights=1000000001", "square 0,0 is past the limit"),
        ("weights=1+2&size=3", "weights is 1×2"),
        ("question=cheapest", "paths, min, max, game"),
    ] {
        assert!(read(hash).is_err_and(|error| error.contains(cause)), "{hash}: {:?}", read(hash));
    }
}

#[test]
fn another_problems_question_is_still_ignored() {
    assert_eq!(puzzle("problem=grid&question=shortest"), puzzle("problem=grid"));
}
