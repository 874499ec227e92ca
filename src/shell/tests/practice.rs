use teaching::practice::diagnosis::Diagnosis;
use teaching::steps::Role;

use crate::state::effect::{Effect, Place};
use crate::testing::App;

fn attempts(app: &mut App) -> Vec<(String, bool, Option<Diagnosis>)> {
    let attempt = |effect| match effect {
        Effect::Answered(attempt) => Some((attempt.answer, attempt.correct, attempt.diagnosis)),
        _ => None,
    };
    app.effects.drain(..).filter_map(attempt).collect()
}

#[test]
fn a_run_hides_the_answer_until_its_end() {
    let mut app = App::open("problem=grid&size=1x2&mode=practice");
    assert!(app.text().contains("belongs on 0?"), "a square of one row goes by its column");
    app.fill("Your answer", "1");
    app.press(&["Check", "Next"]);
    assert!(app.effects.contains(&Effect::Focus(Place::Prompt)));
    app.stroke(&[(0, 0)]);
    app.press(&["Check", "Next", "Hint", "Hint", "Show me"]);
    assert_eq!(attempts(&mut app), [("1".into(), true, None), ("0,0".into(), true, None)]);
    assert_eq!(app.text_with("part", "answer"), None);
    app.press(&["Next"]);
    assert!(app.text().contains("2 of 3 questions") && app.text_with("part", "answer").unwrap() == "1");
    app.press(&["Try it again"]);
    assert!(app.text().contains("Question 1 of 3"));
}

#[test]
fn a_hit_that_is_missed_and_one_that_is_false_are_each_diagnosed() {
    for (said, word, mistake) in [("Compute", "compute", Diagnosis::MissedHit), ("Hit", "hit", Diagnosis::FalseHit)] {
        let mut app = App::open("problem=grid&size=4&mode=practice&method=memo");
        while !app.offers("Try it again") {
            app.press(&[said]);
            let (wrong, attempt) = (!app.offers("Next"), attempts(&mut app));
            assert_eq!(attempt, [(word.into(), !wrong, wrong.then_some(mistake))]);
            if wrong {
                app.press(&[if said == "Hit" { "Compute" } else { "Hit" }]);
                assert!(attempts(&mut app)[0].1);
            }
            assert_eq!(app.frame().focus().unwrap().role == Role::Hit, wrong == (said == "Compute"));
            app.press(&["Next"]);
        }
        assert!(app.text().contains("3 of 6 questions") && app.text().contains(mistake.words().1));
    }
}

#[test]
fn an_exercise_that_was_left_comes_back() {
    let mut app = App::open("problem=grid&size=6x7");
    app.press(&["Practice"]);
    let exercise = app.link();
    app.press(&["Explore"]);
    assert_eq!(app.link(), "problem=grid&size=6x7");
    app.press(&["Practice"]);
    assert_eq!(app.link(), exercise);
}
