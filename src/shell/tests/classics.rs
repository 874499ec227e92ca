//! The classics, and a text of one's own, in every activity.

use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::steps::Role;

use super::exercises::completions;
use super::filling::{filled, marks};
use super::hiding::{everything_told, exported};
use super::keeping::reload;
use crate::activities::code;
use crate::export::Export;
use crate::shell::Message;
use crate::testing::{App, Items};

const OWN: &str = "xs = [4, 1, 7, 3]\ndef top(i):\n    if i <= 0:\n        return 0\n    return max(\n        top(i-1),\n        top(i-3) %2B xs[i-1],  %23 take {xs[i-1]}\n    )\ntop(len(xs))";

fn open(question: &str, rest: &str) -> App {
    App::open(&format!("problem=recurrence&question={question}&{rest}"))
}

/// Of each classic, and of one's own text.
fn links() -> impl Iterator<Item = String> {
    let classics = questions().filter(|it| !it.facts().has_board()).map(|it| format!("question={}", it.facts().name));
    classics.chain([format!("recurrence={OWN}")]).map(|link| format!("problem=recurrence&{link}"))
}

fn write(app: &mut App, text: &str) {
    app.send(Message::Code(code::Message::Type(text.into())));
}

#[test]
fn a_solution_stands_beside_the_greedy_one() {
    let solution = open("coins", "").text_with("part", "solution").unwrap();
    assert_eq!(solution, "The coins3, 3, Greedy, the largest coin first, gets 3 coins.4, 1, 1, ");
    assert_eq!(open("coins", "hide=answer").text_with("part", "solution"), None);
}

#[test]
fn inputs_that_break_a_rule_get_its_words_and_no_answer() {
    for view in ["mode=explore", "mode=play", "mode=practice", "mode=code", "ask=table", "ask=recurrence"] {
        let app = open("knapsack", &format!("inputs=values=[1, 2]&{view}"));
        assert_eq!(app.text().matches("Each item needs a weight and a value").count(), 1, "{view}: {}", app.text());
        assert_eq!(app.text_with("part", "solution").unwrap_or_default(), "");
    }
}

#[test]
fn every_seed_can_be_practised_to_its_end() {
    for (link, level) in links().flat_map(|link| [1, 2, 3].map(|level| (link.clone(), level))) {
        let mut app = App::open(&format!("{link}&mode=practice&seed=7&level={level}"));
        for _ in 0..12 {
            if !app.practice().is_over() {
                app.press(&["Hint", "Hint", "Show me", "Next"]);
            }
        }
        let [(Activity::Practice, [0, asked])] = completions(&app)[..] else { panic!("{link}: {}", app.text()) };
        assert!(asked >= 3, "{link}");
    }
}

#[test]
fn leaving_practice_keeps_the_recurrence_and_does_not_show_its_key() {
    let mut app = App::open(&format!("problem=recurrence&recurrence={OWN}&mode=practice"));
    let exercise = app.settings().puzzle.clone();
    app.press(&["Explore"]);
    assert!(app.settings().puzzle.own_text() == exercise.own_text() && app.settings().puzzle != exercise);
    app.press(&["Practice"]);
    assert_eq!(app.settings().puzzle, exercise);

    let mut app = open("stairs", "inputs=n=7");
    app.press(&["Practice", "Knapsack", "Explore"]);
    assert_eq!(app.link(), "problem=recurrence&question=knapsack");
    assert!(!App::open(&format!("problem=recurrence&recurrence={OWN}&ask=recurrence")).offers("Explore"));
}

#[test]
fn a_table_tells_a_fresh_mistake_from_one_that_is_carried_forward() {
    let board = "problem=recurrence&question=coins&inputs=coins=[1, 4];amount=5";
    assert!(filled(board, "0 1 2 3 1 2").practice().is_over());
    assert_eq!(marks(&filled(board, "0 1 5 6 1 2")), [vec!["0,2"], vec!["0,3"]]);
}

#[test]
fn choices_are_made_by_hand_and_held_against_the_best() {
    let mut app = open("coins", "inputs=amount=8&mode=play");
    app.press(&["pay 1", "pay 4"]);
    app = reload(&mut app, &mut Items::default());
    app.press(&["pay 3"]);
    assert!(app.text().contains("Your choices make 3. The best is 2. You first went wrong at fewest(8)."));
    assert_eq!(completions(&app), []);

    let mut app = open("coins", "mode=play");
    app.stroke(&[(0, 3)]);
    app.press(&["pay 3"]);
    assert_eq!(completions(&app), [(Activity::Play, [1, 1])]);

    let mut app = open("lis", "inputs=nums=[1, 5]&mode=play");
    app.stroke(&[(0, 1)]);
    app.press(&["stop"]);
    assert!(app.text().contains("Your choices make 1. The best is 2."), "{}", app.text());

    let mut app = App::open(&format!("problem=recurrence&recurrence={OWN}&mode=play"));
    app.press(&["skip", "take 7"]);
    assert_eq!(completions(&app), [(Activity::Play, [1, 1])]);
}

#[test]
fn ways_are_found_one_by_one_and_a_repeat_is_said() {
    let mut app = open("stairs", "inputs=n=3&mode=play");
    let mut climb = |stairs: &[u32]| {
        stairs.iter().for_each(|&stair| app.stroke(&[(0, stair)]));
        app.text()
    };
    assert!(climb(&[1]).contains("That is way number 1"));
    assert!(climb(&[1]).contains("You have that one already"));
    assert!(climb(&[2, 0, 2, 1]).contains("That is 3."));
}

#[test]
fn the_learners_table_is_drawn_as_they_type_and_their_text_is_kept() {
    let mut app = open("coins", "ask=recurrence");
    let text = "def fewest(left):\n    return 0 if left == 0 else 1 + fewest(left - 1)\nfewest(amount)";
    write(&mut app, text);
    assert!(app.spoken((0, 5)).ends_with(", 5"), "{}", app.spoken((0, 5)));
    assert_eq!(app.frame().squares(Role::Mistaken), []);
    write(&mut app, &text.replace("- 1)", "- "));
    assert!(app.spoken((0, 5)).ends_with(", 5"), "the last table stays");
    assert_eq!(reload(&mut app, &mut Items::default()).shell.draft(), Some(&*text.replace("- 1)", "- ")));
}

#[test]
fn one_who_writes_the_recurrence_is_shown_none_of_its_body() {
    for link in links() {
        let plain = App::open(&link);
        let text = plain.settings().puzzle.inputs.script().unwrap().text().to_owned();
        let line = text.lines().map(str::trim).filter(|line| line.starts_with("return")).max_by_key(|line| line.len());
        let tells = |app: &App| {
            let exports = [Export::Worksheet, Export::Svg].map(|export| exported(app, export));
            [everything_told(app), app.text(), exports.concat()].concat().contains(line.unwrap())
        };
        assert!(tells(&plain), "{link}");
        for mode in ["explore", "play", "practice", "code"] {
            assert!(!tells(&App::open(&format!("{link}&ask=recurrence&mode={mode}"))), "{link} in {mode}");
        }
    }
}

#[test]
fn hints_come_in_a_lecturers_order() {
    for link in links() {
        let mut app = App::open(&format!("{link}&ask=recurrence"));
        for title in ["The base case.", "The last choice.", "Combining them."] {
            assert!(!app.text().contains(title), "{link}");
            app.press(&["Hint"]);
            assert!(app.text().contains(title), "{link}: {}", app.text());
        }
    }
}
