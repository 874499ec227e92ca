//! Strides, numbers and games, used through the view.

use engine::board::Square;
use engine::table::Table;
use teaching::practice::quiz::Input;
use teaching::settings::Activity;
use teaching::steps::{Role, unmarked};
use teaching::testing::plain;

use crate::editor;
use crate::shell::Message;
use crate::testing::App;

const CHEAPEST: &str = "problem=grid&question=min&weights=1+3+1;1+5+1;4+2+1";

fn told(app: &App) -> String {
    unmarked(format!("{} {}", app.frame().explanation.sentence, app.frame().explanation.formula))
}

#[test]
fn strides_are_chosen_in_the_sentence_and_decide_the_order() {
    let mut app = App::open("problem=grid&size=3x4");
    app.press(&["right or down", "Up or right"]);
    assert_eq!(app.link(), "problem=grid&size=3x4&start=2,0&target=0,3&strides=-1,0+0,1");
    assert!(app.text().contains("filled row by row from the bottom, each from the left"));
    app.press(&["Step down"]);
    assert!(app.text().contains("by -1,0 and 1,0 a traveller could come back"));
    app.press(&["Left to right"]);
    assert!(app.text().contains("column by column from the left"));
    app.press(&["Undo", "Undo", "Step down-right"]);
    assert_eq!(app.link(), "problem=grid&size=3x4&diagonal=true");
}

#[test]
fn the_fibonacci_call_tree_is_two_clicks_away() {
    let mut app = App::open("");
    app.press(&["Problem", "The Fibonacci call tree"]);
    assert!(told(&app).ends_with("ways(5) = 5 + 3 = 8") && app.frame().calls().is_some());
}

#[test]
fn a_step_tells_the_winner_the_loser_and_a_tie() {
    let app = App::open(&format!("{CHEAPEST}&step=5"));
    assert_eq!(app.frame().explanation.formula.to_string(), "cost(1,1) = ⟨5⟩ + min(‹4›, ⟦2⟧) = «7»");
    assert_eq!(app.spoken((0, 1)), "0,1, read by this step, not chosen, own number 3, total 4");
    assert!(told(&App::open("problem=grid&question=max&size=2&step=4")).starts_with("A tie: 0,1 and 1,0"));
    let cut_off = App::open("problem=grid&question=min&size=2x3&walls=0,1&step=3");
    assert!(told(&cut_off).ends_with("cost(0,2) = ∞") && cut_off.spoken((0, 2)).contains("no path"));
}

#[test]
fn the_traceback_is_stepped_after_the_fill() {
    let mut app = App::open(&format!("{CHEAPEST}&step=9"));
    for (squares, formula) in (1..).zip(["7 − 1 = 6", "6 − 1 = 5", "5 − 1 = 4", "4 − 3 = 1", "1 − 1 = 0"]) {
        app.press(&["Forward"]);
        assert!(
            told(&app).ends_with(formula) && app.frame().squares(Role::Traceback).len() == squares,
            "{}",
            told(&app)
        );
    }
    app.press(&["Forward", "Show the greedy path"]);
    assert!(!app.offers("Forward") && app.text().contains("greedy path totals 9, which is 2 worse"));
    assert_eq!(app.frame().squares(Role::Greedy)[1..3], [Square::new(1, 0), Square::new(2, 0)]);
}

#[test]
fn numbers_are_typed_painted_and_shuffled() {
    let mut app = App::open(CHEAPEST);
    app.press(&["Number"]);
    app.stroke(&[(1, 1)]);
    app.fill("The number on 1,1", "-20");
    app.send(Message::Explore(editor::Message::NextNumber.into()));
    app.fill("The number on 1,2", "x");
    assert!(app.digits() == "-16" && app.text().contains("For 1,2, use a whole number"));
    app.send(Message::Explore(editor::Message::CloseNumber.into()));
    app.stroke(&[(1, 1), (1, 0)]);
    assert!(app.link().contains("weights=1+3+1;-20+-20+1;4+2+1"));
    app.press(&["Shuffle the numbers", "Undo", "Undo", "Undo"]);
    assert_eq!(app.settings(), App::open(CHEAPEST).settings());
    app.fill("Columns", "4");
    assert!(app.link().contains("weights=1+3+1+1;1+5+1+1;4+2+1+1"));
}

#[test]
fn a_pasted_triangle_brings_its_question_and_its_steps() {
    let mut app = App::open("");
    app.press(&["Paste a board"]);
    app.fill("Board text", "4\n2\n3 4\n6 5 7\n4 1 8 3");
    app.press(&["Use this board"]);
    assert_eq!(app.digits(), "11");
    app.press(&["Richest path"]);
    assert_eq!(app.digits(), "21");
    app.press(&["Paste a board"]);
    app.fill("Board text", "1 3 1\n1 5 1\n4 2 1");
    app.press(&["Use this board"]);
    assert_eq!(app.digits(), "12");
}

#[test]
fn a_game_gives_each_squares_reason() {
    let at = |step| told(&App::open(&format!("problem=grid&question=game&size=1x5&strides=0,1+0,2&step={step}")));
    assert!(at(1).starts_with("4 is losing: no move is left"));
    assert!(at(3).starts_with("2 is winning: it can move to a losing square, 4."));
    assert!(at(4).starts_with("1 is losing: every move"));
}

#[test]
fn squares_are_shown_and_typed_from_one() {
    let mut app = App::open("problem=grid&size=3x4&labels=one");
    app.fill("Target", "2,3");
    assert_eq!(app.link(), "problem=grid&size=3x4&target=1,2&labels=one");
    assert!(told(&app).contains("paths(2,3)") && app.spoken((0, 0)).starts_with("1,1, start"));
    app.fill("Target", "0,3");
    assert!(app.text().contains("from 1,1 to 3,4"));
}

#[test]
fn each_question_has_exercises_that_can_be_finished() {
    for (question, level, seed) in
        ["min", "max", "game"].into_iter().flat_map(|it| (0..30).map(move |at| (it, at % 3 + 1, at)))
    {
        let link = format!("problem=grid&question={question}&mode=practice&seed={seed}&level={level}");
        let mut app = App::open(&link);
        assert_eq!(app.link(), link);
        let table = plain(&app.settings().puzzle);
        while let Some(input) = app.practice().session().unwrap().input() {
            let cell = engine::table::Cell::new(0, app.frame().focus().unwrap().square);
            assert!(!app.text().contains("⟦") && app.frame().squares(Role::Traceback).is_empty());
            match input {
                Input::Squares => {
                    table.model.reads(cell).iter().for_each(|read| app.stroke(&[(read.square.row, read.square.col)]))
                }
                Input::Number => app.fill("Your answer", &table.value(cell).to_string()),
                _ => app.press(&[if !table.has_any(cell) { "Losing" } else { "Winning" }]),
            }
            if input != Input::WinOrLose {
                app.press(&["Check"]);
            }
            app.press(&["Next"]);
        }
        let questions = app.practice().session().unwrap().questions();
        assert!(questions >= 4 && app.text().contains(&format!("{questions} of {questions} questions")), "{link}");
    }
}

#[test]
fn a_wrong_total_is_told_its_mistake() {
    for (given, words) in [
        ("140", "add its own number"),
        ("257", "dearer"),
        ("397", "adds all"),
        ("57", "on its coin"),
        ("999", "Try again"),
    ] {
        let mut app = App::open("problem=grid&question=min&weights=100+40;140+17&mode=practice");
        while app.frame().focus().unwrap().square != Square::new(1, 1)
            || app.practice().session().unwrap().input() != Some(Input::Number)
        {
            app.press(&["Hint", "Hint", "Show me", "Next"]);
        }
        app.fill("Your answer", given);
        app.press(&["Check"]);
        assert!(app.text().contains(words), "{given}: {}", app.text());
    }
}

#[test]
fn practice_asks_the_question_that_was_explored_and_keeps_its_seed() {
    let mut app = App::open(CHEAPEST);
    app.press(&["Practice"]);
    let (seed, cheapest) = (app.settings().seed, app.settings().puzzle.clone());
    assert_eq!((app.settings().activity, cheapest.facts().name), (Activity::Practice, "min"));
    app.press(&["Who wins"]);
    app.press(&["Cheapest path"]);
    assert_eq!((app.settings().seed, &app.settings().puzzle), (seed, &cheapest));
}
