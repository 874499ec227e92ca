//! The checker has small solvers of its own, so that it need not carry the app's. They must agree.

use serde_json::{Value as Json, json};

use super::request;
use crate::answer::Answer;
use crate::contract::Starter;
use crate::question::{Case, Question};
use crate::source::Language;
use crate::tasks::{TASKS, Tier};

/// Each question as it is usually asked, and with all that the screen can change.
fn questions() -> Vec<Question> {
    let grids = [
        json!({ "size": [3, 3], "diagonal": true, "walls": [[1, 1]], "numbers": [-5, 900] }),
        json!({ "size": [4, 4], "start": [1, 0], "target": [3, 2] }),
        json!({ "size": [1, 9], "start": [0, 8], "target": [0, 0], "strides": [[0, -1], [0, -3]] }),
        json!({ "size": [4, 4], "start": "left", "target": "right", "strides": [[-1, 1], [0, 1], [1, 1]] }),
        json!({ "size": [2, 2], "target": "bottom", "strides": [[1, 0], [1, 1]], "walls": [[0, 1]] }),
    ];
    let pieces = [
        json!({ "size": [4, 5], "piece": "king", "walls": [[1, 1]], "pieces": 2 }),
        json!({ "size": [5, 5], "piece": "2,3", "start": "any" }),
        json!({ "size": [5, 5], "piece": "0,1", "target": "any" }),
    ];
    let mut all = Vec::new();
    for task in TASKS {
        let others: &[Json] = match task.name {
            "pairs" | "removals" => &[],
            // From anywhere, or to anywhere, it takes no move.
            "shortest" => &pieces[..1],
            _ if task.is_on_a_grid() => &grids,
            _ => &pieces,
        };
        for mut settings in others.iter().cloned().chain([json!({})]) {
            settings["question"] = task.name.into();
            if task.name != "placements" {
                settings["pieces"] = Json::Null;
            }
            all.push(crate::read(&request(settings).to_string()).unwrap().1);
        }
    }
    all
}

fn boards(question: &Question, tier: Tier) -> Vec<Case> {
    question.task.cases(tier, &question.rules, &Starter::new(question, Language::Python).contract().allowed)
}

#[test]
fn every_board_has_the_answer_that_the_app_gives_for_its_settings() {
    for question in questions() {
        for case in [Tier::Small, Tier::Medium, Tier::Large].into_iter().flat_map(|tier| boards(&question, tier)) {
            let Json::Object(settings) = question.task.settings(&case) else { panic!() };
            let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
            let texts: Vec<(&str, String)> =
                settings.iter().map(|(name, value)| (name.as_str(), text(value))).collect();
            let entries: Vec<(&str, &str)> = texts.iter().map(|(name, value)| (*name, value.as_str())).collect();
            let solution = knightly::solution(&entries).unwrap_or_else(|error| panic!("{entries:?}: {error}"));
            let answer = (question.task.solve)(&case);
            let theirs = match (solution.detail.clone(), solution.best.clone()) {
                (knightly::Detail::Shortest(moves), _) => Answer::if_reached(moves),
                (knightly::Detail::Survival { probability, .. }, _) => {
                    assert!((probability - answer.number()).abs() < 1e-12, "{entries:?}");
                    continue;
                }
                (_, Some(best)) => Answer::if_reached(best.total),
                _ => Answer::count(solution.count.clone()),
            };
            assert_eq!(answer, theirs, "{entries:?}");
        }
    }
}

#[test]
fn every_question_has_many_small_boards_that_tell_something_and_reaches_its_largest() {
    for question in questions() {
        let (name, rules) = (question.task.name, &question.rules);
        let telling = boards(&question, Tier::Small)
            .iter()
            .filter(|case| (question.task.solve)(case).number().is_normal())
            .count();
        // A bare line has one board for each length, and half of a game's are lost.
        let fewest = if rules.shape.is_line() {
            6
        } else if name == "placements" {
            9
        } else {
            25
        };
        assert!(telling >= fewest, "{name} {rules:?}: {telling}");
        let longest = boards(&question, Tier::Large).iter().map(|case| case.rows.max(case.cols)).max();
        assert_eq!(longest, Some(question.task.side), "{name} {rules:?}");
    }
}
