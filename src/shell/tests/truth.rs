//! What is shown is true.

use teaching::problems::registry::questions;
use teaching::puzzle::Step;
use teaching::testing::random_links;

use crate::draw::layout::Point;
use crate::draw::{Palette, Shape};
use crate::html::Surface;
use crate::shell::Message;
use crate::testing::App;

fn drawn(app: &App) -> Vec<String> {
    let text = |shape| if let Shape::Text(text) = shape { Some(text.text) } else { None };
    app.shell.picture(&Palette::PRINT).scene().shapes.into_iter().filter_map(text).collect()
}

#[test]
fn the_current_steps_numbers_are_exact_and_others_that_are_not_say_so() {
    for step in (20..=324).step_by(19) {
        let app = App::open(&format!("problem=grid&size=18&step={step}"));
        let (drawn, formula) = (drawn(&app), app.text_with("part", "formula").unwrap());
        let numbers = formula.split([' ', '+', '=']).filter(|word| word.parse::<u64>().is_ok());
        for number in numbers {
            assert!(drawn.iter().any(|text| text == number), "{number} of {formula}");
        }
        let is_honest = |text: &String| text.parse::<u64>().is_ok() || text.starts_with(['≈', '…']);
        assert_eq!(drawn.iter().find(|text| !is_honest(text)), None);
    }
}

#[test]
fn zoom_is_offered_whenever_a_number_does_not_fit() {
    for (hash, offered) in [
        ("problem=grid&size=6", false),
        ("problem=grid&size=18", true),
        ("problem=grid&size=20&modulus=1000000007", true),
        ("size=16&question=shortest", true),
        ("moves=20", true),
    ] {
        assert_eq!(App::open(hash).offers("Zoom in"), offered, "{hash}");
    }
    assert!(drawn(&App::open("problem=grid&size=20&modulus=1000000007")).contains(&"345263555".into()));
}

#[test]
fn small_numbers_are_spoken_of_only_where_they_are_drawn() {
    for (hash, drawn) in [("size=8&question=shortest", true), ("size=16&question=shortest", false)] {
        assert_eq!(App::open(hash).text().contains("small one"), drawn, "{hash}");
    }
}

#[test]
fn with_a_modulus_the_headline_is_the_remainder() {
    let app = App::open("problem=grid&size=20&modulus=1000000007");
    assert_eq!(app.text_with("part", "answer").unwrap(), "345263555");
    for hash in ["problem=grid&size=80&modulus=7", "question=survival&moves=60"] {
        assert!(!App::open(hash).text().contains("big integers"), "{hash}");
    }
    assert!(App::open("problem=grid&size=80").text().contains("big integers"));
}

#[test]
fn a_tiny_chance_is_not_none() {
    let app = App::open("size=3&question=survival&moves=2000");
    assert!(app.text_with("part", "question").unwrap().contains("e-1205"), "{}", app.text());
}

#[test]
fn inspect_agrees_with_the_board_under_every_method() {
    let mut app = App::open("start=5,2&target=4,4&method=recursion&controls=player");
    let square = app.frame().cells.window.index(engine::board::Square::new(3, 3)).unwrap();
    let calls = app.frame().cells.footnotes[square].unwrap();
    app.stroke(&[(3, 3)]);
    assert!(app.text().contains(&format!("has made {calls} calls on 3,3")), "{}", app.text());
    let mut app = App::open("start=5,2&target=4,4&method=memo&controls=player");
    app.stroke(&[(3, 3)]);
    assert!(app.text_with("part", "formula").unwrap().contains("3,3"));
}

#[test]
fn a_refused_path_goes_back_to_the_one_before() {
    let mut app = App::open("start=5,2&target=4,4&path=5");
    app.fill("Path number", "2");
    app.fill("Path number", "22");
    assert!(app.text_with("role", "alert").unwrap().contains("21") && app.link().ends_with("path=5"), "{}", app.link());
}

#[test]
fn forward_and_back_stop_at_the_same_steps() {
    for hash in [
        "size=3&start=1,1&moves=4",
        "size=3&moves=3",
        "size=3&question=shortest&target=1,1",
        "size=3&moves=2&walls=0,0",
    ] {
        let mut app = App::open(hash);
        let mut walk = |button| {
            let step = |app: &App| app.frame().timeline.as_ref().map(|timeline| timeline.step);
            let mut steps = vec![step(&app)];
            while app.offers(button) {
                app.press(&[button]);
                steps.push(step(&app));
            }
            steps
        };
        let (mut back, forward) = (walk("Back"), walk("Forward"));
        back.reverse();
        assert_eq!(back, forward, "{hash}");
    }
}

#[test]
fn one_of_anything_is_not_a_plural() {
    for problem in ["problem=grid&size=1", "problem=grid&size=1x2", "moves=0&target=0,0", "question=survival&moves=1"] {
        for rest in ["method=recursion&costs", "method=memo&costs&step=1", "method=table&costs&path=1"] {
            if problem.contains("survival") && rest.contains("path") {
                continue;
            }
            let text = App::open(&format!("{problem}&{rest}")).text();
            for noun in ["calls", "moves", "cells", "ways", "paths", "times", "hits"] {
                let wrong = |(at, _): (usize, &str)| !text[..at].ends_with(|c: char| c.is_ascii_digit());
                assert!(!text.match_indices(&format!("1 {noun}")).any(wrong), "1 {noun} in {text}");
            }
        }
    }
}

#[test]
fn the_player_has_nothing_of_the_old_board_while_a_new_one_is_worked_out() {
    let mut app = App::open("moves=3");
    assert!(app.text().contains("move 3 of 3"));
    app.slow = true;
    app.configure(&[("problem", "grid"), ("size", "1000000x4"), ("walls", "1,1"), ("start", ""), ("target", "")]);
    app.send(Message::Progress(app.jobs[0].0, 0.5));
    for presses in [&[][..], &["Cancel"]] {
        app.press(presses);
        assert!(!app.text().contains("move 3 of 3") && !app.offers("Back"));
        assert_eq!(app.settings().step, Step::End);
    }
}

#[test]
fn a_bad_first_setting_shows_no_answer() {
    let app = App::open("size=banana");
    assert!(app.text_with("role", "alert").unwrap().contains("banana"));
    assert_eq!(app.text_with("part", "answer"), None);
}

#[test]
fn a_count_of_calls_has_its_sign_on_any_screen() {
    for width in (170..600).step_by(23) {
        let mut app = App::open("problem=grid&size=6x7&method=recursion");
        app.send(Message::Resized(Surface::Board, Point::new(width.into(), width.into())));
        // The last call's square, and the two that it reads, show their values.
        let counts = drawn(&app).into_iter().filter(|text| text.starts_with('×')).count();
        assert!(counts >= 6 * 7 - 3, "{width}: {:?}", drawn(&app));
    }
}

#[test]
fn the_board_is_said_to_count_the_calls_only_where_it_does() {
    let mut counted = Vec::new();
    for width in (170..900).step_by(37) {
        let mut app = App::open("problem=grid&size=10&method=recursion");
        app.send(Message::Resized(Surface::Board, Point::new(width.into(), width.into())));
        let counts = drawn(&app).iter().any(|text| text.starts_with('×'));
        assert_eq!(app.text().contains("The board counts the calls"), counts, "{width}");
        counted.push(counts);
    }
    assert!(counted.contains(&true) && counted.contains(&false));
}

#[test]
fn a_negative_number_never_follows_a_sign_without_brackets() {
    let traceback = App::open("problem=grid&question=min&weights=9+-3&step=3");
    assert_eq!(traceback.text_with("part", "formula").unwrap(), "6 − (-3) = 9");
    let mut bracketed = 0;
    let boards = questions().filter(|it| it.facts().weighs()).flat_map(|question| random_links(question, 3, 25));
    for board in boards {
        for (view, buttons) in [
            ("step=0", &["Forward"][..]),
            ("step=0&method=memo", &["Forward"]),
            ("path=1", &[]),
            ("mode=play", &["Hint"]),
            ("mode=practice", &["Next", "Hint", "Show me"]),
        ] {
            let mut app = App::open(&format!("{board}&{view}"));
            for _ in 0..60 {
                let text = app.text();
                assert!(!text.contains("+ -") && !text.contains("− -"), "{}: {text}", app.link());
                bracketed += text.matches(" (-").count();
                let Some(button) = buttons.iter().find(|button| app.offers(button)) else { break };
                app.press(&[button]);
            }
        }
    }
    assert!(bracketed > 100, "{bracketed}");
}
