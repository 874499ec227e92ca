//! Peaceful placements, used through the view.

use crate::testing::App;

const SMALL: &str = "problem=attacks&size=3x3&question=placements";

#[test]
fn the_count_follows_the_clicks() {
    let mut app = App::open(SMALL);
    app.press(&["Show them", "Using each square"]);
    assert_eq!((app.digits(), app.spoken((0, 0)).as_str()), ("94", "0,0, 26"));
    app.stroke(&[(0, 0)]);
    assert_eq!((app.digits(), app.spoken((1, 2)).as_str()), ("26", "1,2, attacked"));
    app.stroke(&[(1, 2)]);
    assert!(app.digits() == "0" && app.offers("0,0 and 1,2") && app.spoken((1, 2)).contains("in an attacking pair"));
    app.press(&["Wall"]);
    app.stroke(&[(1, 2)]);
    assert!(app.digits() == "26" && app.link().contains("walls=1,2&knights=0,0"));
    app.fill("Pieces", "2");
    assert_eq!(app.digits(), "6");
    app.fill("Pieces", "");
    app.press(&["Clear the board"]);
    assert_eq!(app.digits(), "94");
}

#[test]
fn another_question_leaves_out_what_it_ignores_and_undo_brings_it_back() {
    let link = format!("{SMALL}&walls=1,1&knights=0,0&piece=king&pieces=2&modulus=3&path=2");
    let mut app = App::open(&link);
    assert!(app.text().contains("kings stand") && app.spoken((0, 0)) == "0,0, king" && app.digits() == "2");
    app.press(&["Knight attacks"]);
    assert_eq!(app.settings(), App::open("problem=attacks&size=3x3&knights=0,0").settings());
    app.press(&["Undo"]);
    assert_eq!(app.link(), link);
    app.press(&["Make it peaceful"]);
    app.press(&["Knights in peace"]);
    assert_eq!(app.settings().puzzle, App::open(&link).settings().puzzle);
}

#[test]
fn the_player_passes_over_steps_that_forget_nothing() {
    let mut app = App::open(&format!("{SMALL}&step=0"));
    let mut next = |button| {
        app.press(&[button]);
        app.frame().timeline.as_ref().unwrap().step
    };
    assert_eq!([(); 7].map(|()| next("Forward")), [1, 3, 5, 7, 9, 10, 11]);
    assert_eq!([(); 3].map(|()| next("Back")), [10, 9, 7]);
    assert_eq!(app.spoken((0, 2)), "0,2, on the frontier, read by this step");
    assert!(app.text().contains("Splitting 8 frontiers on 1,0") && app.text().contains("attacked"));
}

#[test]
fn the_cost_is_set_against_every_subset() {
    let mut app = App::open("problem=attacks&size=4&question=placements");
    app.press(&["Compare costs"]);
    let rows = &app.frame().costs().as_ref().unwrap().rows;
    assert!(rows[0].digits == "65536" && rows[1].digits.len() == 3, "{rows:?}");
}

#[test]
fn pasted_bricks_are_walls() {
    let mut app = App::open(&format!("{SMALL}&walls=2,2"));
    app.press(&["Paste a board"]);
    app.fill("Board text", "N.#\n...");
    app.press(&["Use this board"]);
    assert_eq!(app.link(), "problem=attacks&size=2x3&question=placements&walls=0,2&knights=0,0");
}
