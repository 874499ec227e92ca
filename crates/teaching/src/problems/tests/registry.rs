//! What every question must get right about itself.

use crate::problems::facts::TableKind;
use crate::problems::registry::questions;
use crate::puzzle::{Puzzle, QuestionId};
use crate::settings::{Field, KEYS, Settings};
use crate::steps::question_parts;
use crate::testing::settings;
use engine::dp::model::Plan;

fn asking(question: QuestionId) -> Settings {
    let first = settings(question.problem().facts().first_link);
    Settings { puzzle: Puzzle { question, ..first.puzzle.clone() }, ..first }
}

#[test]
fn a_link_names_each_question() {
    for question in questions() {
        assert_eq!(settings(&crate::settings::link::write(&asking(question))).puzzle.question, question);
    }
}

#[test]
fn a_sentence_names_only_settings_that_its_question_takes() {
    for question in questions() {
        let puzzle = asking(question).puzzle;
        for name in question_parts(puzzle.asks().sentence(&puzzle)).into_iter().filter_map(|part| part.1) {
            let taken = |field| !matches!(field, Field::Setting(setting) if !question.facts().takes(setting));
            assert!(Field::named(name).is_some_and(taken), "{name} in {}", question.facts().name);
        }
    }
}

#[test]
fn a_model_has_the_plan_that_its_question_states() {
    for question in questions() {
        let puzzle = asking(question).puzzle;
        let planned = puzzle.asks().model(&puzzle).map(|model| match model.plan {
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
            assert_eq!(settings(example.link).puzzle.question, question, "{}", example.title);
        }
    }
}

#[test]
fn each_setting_finds_its_own_key() {
    for key in KEYS {
        assert_eq!(key.setting.key().name, key.name);
    }
}
