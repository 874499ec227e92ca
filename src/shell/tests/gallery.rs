//! Choosing a problem, and the board that it opens on.

use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::testing::random_links;

use crate::state::boards::cover_of;
use crate::testing::{App, all, attribute, first_words};

fn found(search: &str) -> Vec<String> {
    let mut app = App::open("");
    app.press(&["Problem"]);
    app.fill("Search the problems", search);
    let view = app.view();
    let cards =
        all(&view).into_iter().filter(|node| matches!(attribute(node, "class"), Some("example" | "example leading")));
    cards.filter_map(first_words).map(str::to_owned).collect()
}

#[test]
fn the_chessboard_leads_and_the_search_knows_the_names_that_books_use() {
    assert_eq!(found("")[..3], ["Knight walks", "Grid paths", "Knight attacks"]);
    for (search, first) in [
        ("unique paths", "Grid paths"),
        ("climbing", "Stairs"),
        ("Coin Change", "Fewest coins"),
        ("gridTraveler", "Grid paths"),
        ("grid_traveler", "Grid paths"),
        ("sum path minimum", "Cheapest path"),
        ("0/1 knapsack", "Knapsack"),
        ("travelling salesman", "Shortest tour"),
        ("nim", "Taking sticks"),
        ("leetcode 64", "Cheapest path"),
        ("the climbing of stairs, recursively", "Stairs"),
        ("memoization", "The memo remembers"),
    ] {
        assert_eq!(found(search).first().map(String::as_str), Some(first), "{search}");
    }
    assert_eq!(found("quicksort"), ["Your own code"]);
    assert!(found("stock with cooldown").contains(&"Your own code".into()));
}

#[test]
fn a_card_opens_the_board_in_its_picture_until_the_learner_has_one_of_their_own() {
    let mut app = App::open("");
    for question in questions() {
        app.press(&[question.facts().label]);
        assert_eq!(app.settings().puzzle, cover_of(question).puzzle);
    }
    app.press(&["Problem", "Climbing stairs", "Grid paths"]);
    assert_eq!(app.digits(), "462");
}

#[test]
fn no_board_comes_from_another_question_to_a_dead_end_and_none_is_lost() {
    for from in questions() {
        for to in from.problem().questions().filter(|&to| to != from) {
            for link in random_links(from, 5, 6) {
                let mut app = App::open(&link);
                let before = app.settings().puzzle.clone();
                app.press(&[to.facts().label]);
                assert!(app.settings().puzzle.question() == to && !app.settings().puzzle.is_dead_end(), "{link}");
                app.press(&["Undo"]);
                assert_eq!(app.settings().puzzle, before, "{link}");
            }
        }
    }
}

#[test]
fn attacking_knights_stay_out_of_placements_and_are_there_on_the_way_back() {
    let mut app = App::open("problem=attacks&size=4&knights=0,0+1,2");
    app.press(&["Knights in peace"]);
    assert_eq!(app.digits(), "1365");
    app.press(&["Knight attacks"]);
    assert_eq!(app.link(), "problem=attacks&size=4x4&knights=0,0+1,2");
    let mut app = App::open("problem=attacks&question=placements&size=3&knights=0,0+1,2");
    app.press(&["Take them off"]);
    assert_eq!(app.digits(), "94");
}

#[test]
fn a_bare_address_gets_a_board_and_any_other_keeps_its_own() {
    assert_eq!(App::open("mode=play").position().wanted, 21);
    assert_eq!(App::open("problem=grid&question=min").digits(), "16");
    assert_eq!(App::open("problem=grid&question=min&size=8").digits(), "15");
    assert_eq!(App::open("problem=knight").digits(), "0");
}

#[test]
fn practice_moves_as_the_explored_board_does() {
    for link in ["problem=grid&size=1x9&strides=0,1+0,2", "piece=king&moves=8", "problem=grid&size=6&diagonal"] {
        let mut app = App::open("problem=grid&mode=practice&seed=3");
        app.send(crate::shell::Message::Host(crate::shell::host::Message::Address(teaching::settings::link::read(
            link,
        ))));
        let kind = |app: &App| {
            let puzzle = &app.settings().puzzle;
            (puzzle.strides(), puzzle.piece(), puzzle.size().rows == 1)
        };
        let (explored, board) = (kind(&app), app.settings().puzzle.clone());
        for button in ["Practice", "New exercise", "3"] {
            app.press(&[button]);
            assert!(
                kind(&app) == explored && app.settings().puzzle != board && app.offers("Check"),
                "{link}, {button}"
            );
        }
        let exercise = app.link();
        app.press(&["Explore", "Practice"]);
        assert_eq!((app.settings().activity, app.link()), (Activity::Practice, exercise));
    }
}
