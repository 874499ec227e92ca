//! The checker has small solvers of its own, so that it need not carry the app's. They must agree.

use serde_json::Value as Json;

use crate::tasks::{TASKS, Tier};
use crate::value::Answer;

#[test]
fn every_board_has_the_answer_that_the_app_gives_for_its_settings() {
    for task in TASKS {
        for case in [Tier::Small, Tier::Medium, Tier::Large].into_iter().flat_map(|tier| task.cases(tier)) {
            let Json::Object(settings) = task.settings(&case) else { panic!() };
            let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
            let texts: Vec<(&str, String)> =
                settings.iter().map(|(name, value)| (name.as_str(), text(value))).collect();
            let entries: Vec<(&str, &str)> = texts.iter().map(|(name, value)| (*name, value.as_str())).collect();
            let solution = knightly::solution(&entries).unwrap_or_else(|error| panic!("{entries:?}: {error}"));
            let answer = (task.solve)(&case);
            let theirs = match (solution.detail.clone(), solution.best.clone()) {
                (knightly::Detail::Shortest(moves), _) => Answer::Moves(moves),
                (knightly::Detail::Survival { probability, .. }, _) => {
                    assert!((probability - answer.number()).abs() < 1e-12, "{entries:?}");
                    continue;
                }
                (_, Some(best)) => Answer::Count(best.total.unwrap().try_into().unwrap()),
                _ => Answer::Count(solution.count.clone()),
            };
            assert_eq!(answer, theirs, "{entries:?}");
        }
    }
}

#[test]
fn the_main_questions_are_tried_on_hundreds_of_boards() {
    for task in TASKS.iter().filter(|task| task.name != "placements") {
        assert!(task.cases(Tier::Small).len() >= 200, "{}", task.name);
    }
}
