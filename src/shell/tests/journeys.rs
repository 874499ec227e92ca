//! What a student on a phone, and a lecturer with a clicker, meet on their way.

use teaching::puzzle::Step;
use teaching::settings::link;

use crate::html::Surface;
use crate::shell::{Message, host};
use crate::state::command::Command;
use crate::state::effect::Effect;
use crate::testing::App;

const COINS: &str = "problem=recurrence&question=coins";

#[test]
fn a_classic_with_inputs_of_ones_own_is_left_by_a_step_of_the_history_and_found_again() {
    let mut app = App::open(COINS);
    app.fill("amount", "9");
    app.effects.clear();
    app.press(&["Knapsack"]);
    let left = |effect: &Effect| matches!(effect, Effect::Navigated(_));
    assert!(app.effects.iter().any(left) && !app.text().contains("does not suit"));
    app.press(&["Fewest coins"]);
    assert_eq!(app.settings().sentence(), "What is the fewest coins of [1, 3, 4] that pay 9?");
}

#[test]
fn going_back_closes_the_gallery() {
    let mut app = App::open(COINS);
    app.press(&["Problem"]);
    app.send(Message::Host(host::Message::Address(link::read("problem=grid"))));
    assert!(app.shell.dialogs.open.is_none());
}

#[test]
fn a_fraction_in_a_classic_is_refused_by_its_rule_and_not_by_a_line_of_its_text() {
    for (question, field) in [("coins", "amount"), ("coins", "coins"), ("knapsack", "capacity"), ("stairs", "n")] {
        let mut app = App::open(&format!("problem=recurrence&question={question}"));
        app.fill(field, "2.5");
        let said = app.text_with("part", "error").unwrap();
        assert!(said.contains("whole number") && !said.contains("Line"), "{question}: {said}");
    }
}

#[test]
fn practice_says_what_a_cell_means() {
    let app = App::open(&format!("{COINS}&mode=practice"));
    assert!(app.text_with("part", "practice").unwrap().contains("fewest(left): The fewest coins that pay left"));
}

#[test]
fn a_clicker_goes_from_the_last_step_to_the_first_and_the_method_can_be_changed() {
    let mut app = App::open(&format!("{COINS}&method=recursion"));
    app.send(Command::Present);
    app.keys(Surface::Tree, &["PageDown"]);
    assert_eq!(app.settings().step, Step::At(0));
    app.press(&["Memo"]);
    assert!(app.shell.shared.presenting && app.link().contains("method=memo"));
}

#[test]
fn a_chance_is_spoken_with_both_its_numbers() {
    let mut app = App::open("question=survival&size=3&start=0,0&moves=1");
    app.fill("Moves", "2");
    assert!(app.shell.announcement.contains("4 out of 64"), "{}", app.shell.announcement);
}
