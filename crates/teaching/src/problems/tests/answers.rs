//! Answers, against published figures and against trying everything.

use engine::attacks::scan::plain_pairs;
use engine::board::SquareSet;
use engine::count::Count;
use proptest::prelude::*;

use crate::settings::{Settings, Value};
use crate::steps::Finding;
use crate::testing::{answer, attacks_link, knight_link, oracle, puzzle, seeded, small_path_link, summary};

#[test]
fn published_answers() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../../tests/cases/published.json")).unwrap();
    assert!(cases.len() > 100);
    for case in cases {
        let text = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), String::from);
        let given = case["settings"].as_object().unwrap().iter();
        let entries: Vec<_> = given.map(|(name, value)| (name.clone(), Value::Text(text(value)))).collect();
        let found = answer(&Settings::read(&entries).unwrap().puzzle);
        for (name, expected) in case["expected"].as_object().unwrap() {
            let actual = match (name.as_str(), &found.finding) {
                ("count", _) => found.count.to_string(),
                ("residue", _) => found.residue.as_ref().unwrap().to_string(),
                ("moves", Finding::Shortest(moves)) => serde_json::json!(moves).to_string(),
                ("probability", Finding::Survival { probability, .. }) => {
                    ((probability * 1e5).round() / 1e5).to_string()
                }
                ("attacking", Finding::Pairs(pairs)) => (!pairs.is_empty()).to_string(),
                _ => panic!("no {name} in the answer to {case}"),
            };
            assert_eq!(actual, text(expected), "{case}");
        }
    }
}

#[test]
fn classic_examples() {
    for (link, count) in [
        ("start=4,4&target=5,5&moves=2", "2"),
        ("start=5,2&target=4,4&moves=3", "21"),
        ("start=3,3&target=3,3&moves=0", "1"),
        ("moves=0", "0"),
        ("moves=26", "593741680769005980"),
        ("problem=grid&size=6x7", "462"),
        ("problem=grid&size=7x6", "462"),
        ("problem=grid&size=1x1", "1"),
        ("problem=grid&size=0x5", "0"),
        ("problem=grid&size=5x0&diagonal", "0"),
        ("problem=attacks&size=3x5&knights=1,1+2,3", "1"),
        ("problem=attacks", "0"),
        ("problem=attacks&size=0", "0"),
    ] {
        assert_eq!(summary(link).digits, count, "{link}");
    }
}

#[test]
fn remarks_name_the_cause() {
    for (link, remark) in [
        ("moves=3", "Wrong colour"),
        ("moves=4", "Too far for 4 moves: the target is 6 moves away"),
        ("moves=6&walls=1,2+2,1", "Walled in"),
        ("moves=6&walls=0,0", "The start is on a wall"),
        ("moves=6&walls=7,7", "The target is on a wall"),
        ("size=3&target=1,1&moves=4", "never reaches"),
        ("size=3&start=1,1&target=1,1&moves=2", "stuck"),
        ("piece=1,1&target=1,1&moves=2", "an odd number of moves"),
        ("piece=king&target=0,0&moves=1", "no detour"),
        ("problem=grid&size=0x3", "a side of 0"),
        ("problem=grid&start=2,2&target=1,5", "behind the start, and steps only go right or down"),
        ("problem=grid&walls=0,1+1,0", "Walled in"),
        ("problem=attacks&knights=0,0+1,1", "one colour"),
        ("problem=grid&size=18", "32-bit"),
        ("moves=26", "2⁵³"),
        ("moves=30", "64-bit"),
        ("problem=grid&size=20&modulus=1e9%2B7", "the count is «35345263800»"),
    ] {
        let remarks = summary(link).headline.remarks;
        assert!(remarks[0].contains(remark), "{link}: {remarks:?}");
    }
    assert_eq!(summary("problem=grid&size=17").headline.remarks, [""; 0]);
}

#[test]
fn a_probability_is_right_far_past_the_range_of_a_double() {
    let Finding::Survival { probability, .. } = answer(&puzzle("question=survival&size=3&moves=300")).finding else {
        panic!("not a survival answer")
    };
    assert_eq!(probability, 0.25f64.powi(300));
    assert_eq!(summary("question=survival&size=3&moves=1000").headline.after, "≈ 8.70981e-603");
}

#[test]
fn a_full_board_keeps_one_colour() {
    let full = SquareSet::new(puzzle("size=200").size()).inverted();
    let mut removals = puzzle("problem=attacks&question=removals");
    removals.set_marked(full);
    assert_eq!(answer(&removals).count, 20_000u32.into());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_match_trying_every_path(link in small_path_link()) {
        let puzzle = puzzle(&link);
        prop_assert_eq!(answer(&puzzle).count, Count::from(oracle::all_paths(&puzzle).len()));
    }

    #[test]
    fn survivors_match_trying_every_walk(link in knight_link(5, 3)) {
        let puzzle = puzzle(&format!("{link}&question=survival"));
        prop_assert_eq!(answer(&puzzle).count, Count::from(oracle::all_paths(&puzzle).len()));
    }

    #[test]
    fn the_shortest_walks_are_the_first_walks(link in knight_link(5, 0)) {
        let walks = |moves| (moves, answer(&puzzle(&format!("{link}&moves={moves}"))).count);
        let first = (0..25).map(walks).find(|(_, count)| count.bits() > 0);
        let shortest = answer(&puzzle(&format!("{link}&question=shortest")));
        prop_assert_eq!(shortest.finding, Finding::Shortest(first.as_ref().map(|first| first.0)));
        prop_assert_eq!(shortest.count, first.map_or(Count::ZERO, |first| first.1));
    }

    #[test]
    fn pairs_match_comparing_every_two_knights(link in attacks_link(5, 140)) {
        let puzzle = puzzle(&link);
        let (found, expected) = (answer(&puzzle), oracle::attacking_pairs(&puzzle));
        prop_assert_eq!(&plain_pairs(puzzle.marked()), &expected);
        prop_assert_eq!(found.count, Count::from(expected.len()));
        prop_assert_eq!(found.finding, Finding::Pairs(expected.into_iter().take(1000).collect()));
    }

    #[test]
    fn removals_are_enough_and_no_fewer_are(link in attacks_link(4, 5)) {
        let puzzle = puzzle(&format!("{link}&question=removals"));
        let Finding::Removals(removed) = answer(&puzzle).finding else { panic!("not a removals answer") };
        let (pairs, knights): (_, Vec<_>) = (oracle::attacking_pairs(&puzzle), puzzle.marked().iter().collect());
        prop_assert!(pairs.iter().all(|pair| pair.iter().any(|knight| removed.contains(knight))));
        let masks: Vec<u32> =
            pairs.iter().map(|pair| pair.iter().map(|knight| 1 << knights.binary_search(knight).unwrap()).sum()).collect();
        let covers = (0..1u32 << knights.len()).filter(|chosen| masks.iter().all(|mask| mask & chosen != 0));
        prop_assert_eq!(Some(removed.len() as u32), covers.map(u32::count_ones).min());
    }
}
