//! What every question must get right about itself.

use engine::paths::Plan;

use crate::problems::QuestionId;
use crate::problems::facts::TableKind;
use crate::problems::registry::questions;
use crate::puzzle::Setting;
use crate::settings::{Field, Form, KEYS, Key, Printed, Settings};
use crate::testing::settings;

fn asking(question: QuestionId) -> Settings {
    settings(question.facts().cover.link)
}

#[test]
fn a_link_names_each_question() {
    for question in questions() {
        assert_eq!(settings(&crate::settings::link::write(&asking(question))).puzzle.question(), question);
    }
}

#[test]
fn no_question_opens_on_a_dead_end() {
    for question in questions() {
        assert!(!asking(question).puzzle.is_dead_end(), "{}", question.facts().name);
    }
}

#[test]
fn a_sentence_names_only_settings_that_its_question_takes() {
    for question in questions() {
        let puzzle = asking(question).puzzle;
        for name in puzzle.pose().sentence().split(['{', '}']).skip(1).step_by(2) {
            let taken = |field| !matches!(field, Field::Setting(setting) if !question.facts().takes(setting));
            assert!(Field::named(name).is_some_and(taken), "{name} in {}", question.facts().name);
        }
    }
}

#[test]
fn a_model_has_the_plan_that_its_question_states() {
    for question in questions().filter(|it| it.facts().has_board()) {
        let puzzle = asking(question).puzzle;
        let planned = puzzle.pose().model().map(|model| match model.plan {
            Plan::Board(_) => TableKind::Board,
            Plan::Layers { .. } => TableKind::Layers,
            Plan::Waves { .. } => TableKind::Waves,
        });
        assert_eq!(planned, question.facts().has_methods().then_some(question.facts().table));
    }
}

#[test]
fn an_example_asks_the_question_that_owns_it() {
    for question in questions() {
        for example in question.facts().examples {
            assert_eq!(settings(example.link).puzzle.question(), question, "{}", example.title);
        }
    }
}

#[test]
fn a_question_has_every_input_and_tool_that_it_declares() {
    for question in questions() {
        let (facts, inputs) = (question.facts(), asking(question).puzzle.inputs);
        assert!(facts.tools.iter().all(|&tool| facts.takes(tool)), "{}", facts.name);
        assert_eq!(facts.takes(Setting::Start), inputs.route().is_some(), "{}", facts.name);
        assert_eq!(facts.takes(Setting::Strides), inputs.strides().is_some(), "{}", facts.name);
        assert_eq!(facts.takes(Setting::Recurrence), inputs.script().is_some(), "{}", facts.name);
        let is_number = |key: &&Key| matches!(key.form, Form::Input) && facts.has_board();
        for key in KEYS.iter().filter(is_number).filter(|key| facts.takes(key.setting)) {
            let typed = asking(question).typed(key.setting, "2").unwrap();
            assert_eq!(key.write(&typed), Some(Printed::Number(2)), "{} of {}", key.name, facts.name);
        }
    }
}

#[test]
fn each_setting_finds_its_own_key() {
    for key in KEYS {
        assert_eq!(key.setting.key().name, key.name);
    }
}
