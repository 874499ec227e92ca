//! What a click or a key does where it could be taken two ways.

use engine::board::Square;
use engine::table::Method;
use teaching::steps::Fill;

use crate::activities::explore;
use crate::editor;
use crate::shell::Message;
use crate::state::effect::{Effect, Place, Timer};
use crate::testing::App;

const WALKS: &str = "start=5,2&target=4,4&moves=3";

#[test]
fn a_tool_that_was_just_chosen_wins_over_picking_a_piece_up() {
    let mut app = App::open(WALKS);
    app.press(&["Start"]);
    app.stroke(&[(4, 4)]);
    assert!(app.link().contains("start=4,4&target=4,4"));
    let mut app = App::open(WALKS);
    app.stroke(&[(5, 2)]);
    app.stroke(&[(1, 1)]);
    assert!(app.link().contains("start=1,1&target=4,4"));
}

#[test]
fn escape_takes_back_what_was_typed() {
    let escape = || Message::Explore(explore::Message::Edit(editor::Message::Revert));
    let mut app = App::open("problem=grid&question=min&weights=1+3;2+5");
    let before = app.link();
    app.press(&["Number"]);
    app.stroke(&[(0, 1)]);
    ["7", "77"].into_iter().for_each(|text| app.fill("The number on 0,1", text));
    app.send(escape());
    assert!(app.link() == before && app.text_with("class", "on-square").is_none());
    assert!(app.effects.contains(&Effect::Focus(Place::Board)));
    ["5", "5x"].into_iter().for_each(|text| app.fill("Rows", text));
    app.send(escape());
    assert_eq!((app.link(), app.text_with("role", "alert")), (before, None));
}

#[test]
fn in_play_the_cursor_keeps_to_the_piece_and_a_refusal_is_no_success() {
    let mut app = App::open(&format!("{WALKS}&mode=play"));
    assert_eq!(app.shell.shared.viewport.cursor, Square::new(5, 2));
    [(3, 3), (2, 5), (4, 4)].into_iter().for_each(|square| app.stroke(&[square]));
    app.send(Message::Timer(Timer::Game));
    assert_eq!(app.shell.shared.viewport.cursor, Square::new(5, 2));
    app.stroke(&[(0, 0)]);
    assert_eq!(app.text_with("class", "right"), None);
    assert_eq!(app.text_with("class", "wrong").unwrap(), "0,0 is not one move away.");
}

#[test]
fn a_large_game_says_at_once_that_five_finish_it() {
    let text = App::open("problem=grid&size=6x7&mode=play").text();
    assert!(text.contains("any 5 finish the game") && text.contains("0 of 5 paths found"));
}

#[test]
fn a_game_that_is_won_says_so_and_leads_to_a_table_in_view() {
    for (link, moves) in [
        ("problem=grid&size=1x3&method=recursion", &[(0, 1), (0, 2)][..]),
        ("problem=attacks&size=2x3&knights=0,0+1,2", &[(0, 0), (1, 0), (0, 1), (1, 1)]),
        ("problem=attacks&question=placements&size=2x3", &[(0, 0), (1, 0), (0, 1), (1, 1)]),
    ] {
        let mut app = App::open(&format!("{link}&mode=play"));
        moves.iter().for_each(|&square| app.stroke(&[square]));
        assert!(app.text().contains("Well done") && app.text_with("class", "confetti").is_some(), "{link}");
        app.press(&["See the table do it"]);
        let frame = app.frame();
        let has_a_table = frame.frontiers().is_some() || frame.cells.fills.iter().any(|&fill| fill != Fill::PENDING);
        assert!(has_a_table && app.settings().puzzle.method() == Method::Table, "{link}");
        assert!(
            app.effects.contains(&Effect::Reveal(Place::Board)) && app.effects.contains(&Effect::Focus(Place::Board))
        );
    }
}
