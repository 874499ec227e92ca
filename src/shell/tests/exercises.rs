//! What a teacher can ask with settings: a prompt, what is hidden, what may be changed, a goal and a prediction.

use engine::random::Random;
use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::steps::Role;
use teaching::testing::settings;

use super::hiding::everything_told;
use super::keeping::{embedded, made_again, reload};
use crate::dialogs;
use crate::export::share::Form;
use crate::html::Surface;
use crate::state::effect::Effect;
use crate::testing::{App, Items, all};

const PAGE: [&str; 2] = ["/page", "one"];
const MAZE: &str = "problem=grid&size=4x4&goal=8&edit=walls";

pub(super) fn brief(app: &App) -> String {
    app.text_with("part", "prompt").unwrap_or_default().replace("Change the board until its answer is the goal.", "")
}

pub(super) fn completions(app: &App) -> Vec<(Activity, [u64; 2])> {
    let completion =
        |effect: &Effect| if let Effect::Completed(mode, score) = effect { Some((*mode, *score)) } else { None };
    app.effects.iter().filter_map(completion).collect()
}

#[test]
fn a_hidden_answer_is_nowhere_until_it_is_revealed() {
    let weights = "weights=100+300+100;100+500+100;400+200+177";
    for (board, answer) in [
        ("problem=grid&size=6x7".to_owned(), "462"),
        ("problem=grid&size=6x7&base=target&costs".into(), "462"),
        ("problem=grid&size=6x7&method=memo".into(), "462"),
        ("problem=grid&size=6x7&path=5".into(), "462"),
        ("problem=grid&size=6x7&overlay=through".into(), "462"),
        ("problem=grid&size=6x7&inspect=5,6".into(), "462"),
        ("problem=grid&size=4x4&diagonal&mode=play".into(), "63"),
        (format!("problem=grid&question=min&{weights}"), "777"),
        (format!("problem=grid&question=min&step=10&{weights}"), "777"),
        ("target=7,7&moves=6".into(), "108"),
        ("question=survival&start=3,3&moves=3".into(), "318"),
        ("problem=attacks&question=placements&size=4".into(), "1365"),
    ] {
        let mut app = App::open(&format!("{board}&hide=answer&reveal"));
        app.keys(Surface::Board, &["ArrowDown"]);
        assert!(!everything_told(&app).contains(answer), "{board}: {}", everything_told(&app));
        app.press(&["Reveal"]);
        assert!(everything_told(&app).contains(answer), "{board}: {}", everything_told(&app));
        assert!(!app.offers("Reveal"));
    }
}

#[test]
fn pairs_and_waves_are_hidden_with_their_answer() {
    for board in
        ["problem=attacks&knights=0,0+1,2", "problem=attacks&question=removals&knights=0,0+1,2", "question=shortest"]
    {
        let app = App::open(&format!("{board}&hide=answer"));
        assert!(
            app.frame().cells.fills.is_empty() && app.frame().squares(Role::Attack).is_empty() && !app.offers("Watch"),
            "{board}"
        );
    }
}

#[test]
fn each_part_is_hidden_by_itself() {
    let parts = [("table", "126"), ("formula", "paths(5,6) ="), ("code", "Pseudocode"), ("header", "Your code")];
    for (hidden, _) in parts {
        let mut app = App::open(&format!("problem=grid&size=6x7&hide={hidden}"));
        let opener = ["Code and costs", "Code", "Costs"].into_iter().find(|name| app.offers(name));
        app.press(opener.as_slice());
        for (part, sign) in parts {
            let is_told = everything_told(&app).contains(sign) || app.text().contains(sign);
            assert_eq!(is_told, part != hidden, "{part} with {hidden} hidden");
        }
    }
}

#[test]
fn exports_keep_what_is_hidden() {
    for link in ["hide=answer", "hide=table", "ask=answer"] {
        let mut app = App::open(&format!("problem=grid&size=3&{link}"));
        app.press(&["Export", "This board"]);
        assert!(!app.offers("CSV") && !app.offers("With the answer key"), "{link}");
        assert!(!app.shell.dialogs.worksheet.worksheet(app.settings()).unwrap().with_key);
    }
}

#[test]
fn nothing_but_what_is_allowed_can_be_changed() {
    let boards =
        ["size=5&walls=1,1", "problem=grid&question=min&weights=1+2+3;4+5+6", "problem=attacks&size=4&knights=1,1"];
    for (board, allowed) in boards
        .iter()
        .flat_map(|board| ["start", "target", "walls", "knights", "weights", "moves", "none"].map(|it| (board, it)))
    {
        let (mut app, mut random) = (App::open(&format!("{board}&edit={allowed}")), Random::new(5));
        let others = |app: &App| {
            app.settings()
                .printed()
                .into_iter()
                .take_while(|it| it.0 != "step")
                .filter(|it| it.0 != allowed)
                .collect::<Vec<_>>()
        };
        let before = others(&app);
        for _ in 0..60 {
            let view = app.view();
            let mut messages: Vec<_> =
                all(&view).iter().flat_map(|node| node.0.messages.iter().map(|it| it.1.clone())).collect();
            messages.extend(all(&view).iter().filter_map(|node| Some(node.0.input.as_ref()?("2".into()))));
            app.send(messages.swap_remove(random.below(messages.len() as u32) as usize));
            app.keys(Surface::Board, &[["s", "t", "w", "n", "k"][random.below(5) as usize]]);
            app.stroke(&[(random.below(2), random.below(3)), (random.below(2), random.below(3))]);
            app.send(crate::shell::Message::Transfer(dialogs::Transfer::Board(Ok("..\n.#".into()))));
            assert_eq!(others(&app), before, "{board} with {allowed}");
            assert!(app.shell.dialogs.open.is_none());
        }
    }
}

#[test]
fn the_tool_that_is_allowed_is_in_hand() {
    for (allowed, after) in [("walls", "walls=1,2"), ("start", "start=1,2"), ("target", "target=1,2")] {
        let mut app = App::open(&format!("problem=grid&size=4x4&edit={allowed}"));
        app.stroke(&[(1, 2)]);
        assert_eq!(app.link(), format!("problem=grid&size=4x4&{after}&edit={allowed}"));
    }
}

#[test]
fn a_click_on_an_end_that_is_fixed_puts_the_other_there() {
    let mut app = App::open("size=5&start=1,2&edit=target");
    app.stroke(&[(1, 2)]);
    assert_eq!(
        app.settings().puzzle.inputs.route().unwrap().target,
        app.settings().puzzle.inputs.route().unwrap().start
    );
}

#[test]
fn a_goal_says_how_near_it_is_and_when_it_is_met() {
    let mut app = App::open(MAZE);
    for (square, words) in [((0, 3), "Now too high by 11."), ((1, 1), "Now too low by 1."), ((0, 3), "Goal met")] {
        assert_eq!(completions(&app), []);
        app.stroke(&[square]);
        assert!(brief(&app).contains(words), "{}", brief(&app));
    }
    assert_eq!(completions(&app), [(Activity::Explore, [1, 1])]);
    assert_eq!(brief(&App::open(&format!("{MAZE}&hide=answer"))), "Goal: 8 paths. Now too high.");
    assert_eq!(
        brief(&App::open("problem=grid&question=max&weights=1+-5&goal=-3")),
        "Goal: a total of -3. Now too low by 1."
    );
    assert_eq!(
        brief(&App::open("problem=grid&question=max&weights=1+%23+1&goal=3")),
        "Goal: a total of 3. There is no way."
    );
}

#[test]
fn an_embed_keeps_the_edits_towards_its_goal() {
    let mut shared = Items::default();
    let mut app = embedded(MAZE, PAGE, &mut shared);
    app.stroke(&[(1, 1)]);
    app.sync(&mut shared);
    let mut again = embedded(MAZE, PAGE, &mut shared);
    assert_eq!((again.link(), completions(&again)), (app.link(), Vec::new()));
    again.press(&["Undo"]);
    again.sync(&mut shared);
    assert_eq!(embedded(MAZE, PAGE, &mut shared).link(), MAZE);
}

#[test]
fn edits_towards_a_goal_are_kept_after_the_page_has_changed_or_moved_the_board() {
    let restyle: fn(&mut App) = |app| app.configure(&[("theme", "dark")]);
    for interruption in [restyle, |app| app.configure(&[("method", "memo")]), |app| *app = made_again(app)] {
        let mut shared = Items::default();
        let mut app = embedded(MAZE, PAGE, &mut shared);
        for square in [(1, 1), (2, 3)] {
            app.stroke(&[square]);
            app.sync(&mut shared);
            interruption(&mut app);
            app.sync(&mut shared);
        }
        assert!(embedded(MAZE, PAGE, &mut shared).link().contains("walls=1,1+2,3"));
    }
}

#[test]
fn an_iframe_that_is_reloaded_or_sent_elsewhere_goes_on_with_the_same_edits() {
    let mut shared = Items::default();
    let mut app = embedded(MAZE, PAGE, &mut shared);
    for square in [(1, 1), (2, 3), (0, 2)] {
        app.stroke(&[square]);
        app.sync(&mut shared);
        app = embedded(&app.link(), PAGE, &mut shared);
    }
    app.press(&["Undo"]);
    app.sync(&mut shared);
    let mut app = embedded("problem=grid&size=3&goal=1", ["/page", "two"], &mut shared);
    app.shell.shared.records.owner = PAGE[1].into();
    app.send(crate::shell::Message::Host(crate::shell::host::Message::Address(teaching::settings::link::read(MAZE))));
    assert!(app.link().contains("walls=1,1+2,3&"), "{}", app.link());
    app.press(&["Redo"]);
    assert!(app.link().contains("walls=0,2+1,1+2,3&"), "{}", app.link());
}

#[test]
fn edits_that_an_older_tab_writes_over_are_an_undo_away() {
    let mut shared = Items::default();
    let [mut older, mut newer] = [(); 2].map(|()| embedded(MAZE, PAGE, &mut shared));
    newer.stroke(&[(1, 1), (1, 2)]);
    newer.sync(&mut shared);
    older.stroke(&[(2, 3)]);
    older.sync(&mut shared);
    for mut app in [older, embedded(MAZE, PAGE, &mut shared)] {
        assert!(app.link().contains("walls=2,3&"), "{}", app.link());
        app.press(&["Undo"]);
        assert_eq!(app.link(), newer.link());
    }
}

#[test]
fn a_prediction_comes_before_anything_is_shown() {
    let mut app = App::open("problem=grid&size=6x7&ask=answer");
    app.fill("Your prediction", "many");
    app.press(&["Check"]);
    assert!(brief(&app).contains("Type a whole number"));
    app.fill("Your prediction", "400");
    let mut app = reload(&mut app, &mut Items::default());
    assert!(
        ["462", "126", "Pseudocode"].iter().all(|sign| !everything_told(&app).contains(sign)) && !app.offers("Watch")
    );
    app.press(&["Check"]);
    assert_eq!(completions(&app), [(Activity::Practice, [0, 1])]);
    let mut app = reload(&mut app, &mut Items::default());
    assert!(brief(&app).contains("You said 400, which is too low by 62.") && everything_told(&app).contains("126"));
    app.press(&["Predict again"]);
    assert!(!everything_told(&reload(&mut app, &mut Items::default())).contains("462"));
}

#[test]
fn every_question_takes_a_prediction() {
    let cases = [
        ("walks", "start=5,2&target=4,4", "Your prediction", "21"),
        ("shortest", "size=8", "The fewest moves", "6"),
        ("shortest", "size=3&target=1,1", "The fewest moves", "none"),
        ("survival", "size=3&moves=1", "The chance, in percent", "29"),
        ("paths", "size=6x7&modulus=100", "The remainder", "62"),
        ("paths", "size=40x40", "Your prediction", "27,217,014,869,199,032,015,600"),
        ("min", "weights=1+-3;2+1", "The best total", "-1"),
        ("max", "weights=1+-3;2+1", "The best total", "4"),
        ("game", "size=1x2", "", "The first player wins"),
        ("pairs", "knights=0,0+1,2", "Your prediction", "1"),
        ("removals", "knights=0,0+1,2", "Your prediction", "1"),
        ("placements", "size=3", "Your prediction", "94"),
        ("edit-distance", "inputs=a='sit'", "Your prediction", "4"),
        ("subset-sum", "", "", "True"),
        ("coins", "inputs=coins=[4]", "Your prediction", "none"),
    ];
    for question in questions() {
        let own: Vec<_> = cases.iter().filter(|case| case.0 == question.facts().name).collect();
        assert!(!own.is_empty() || !question.facts().has_board());
        for (name, board, field, right) in own {
            let mut app = App::open(&format!(
                "problem={}&question={name}&{board}&mode=practice&ask=answer",
                question.problem().facts().name
            ));
            if !field.is_empty() {
                app.fill(field, right);
            }
            app.press(&[if field.is_empty() { right } else { "Check" }]);
            assert_eq!(completions(&app), [(Activity::Practice, [1, 1])], "{name}: {}", brief(&app));
        }
    }
}

#[test]
fn the_form_writes_the_exercise_and_a_snippet_has_no_header() {
    let mut app = App::open("problem=grid&size=4x4");
    let hash = |app: &App, form| app.shell.dialogs.share.of(app.settings(), &form).hash();
    app.press(&["Share"]);
    assert_eq!([Form::Link, Form::Snippet].map(|form| hash(&app, form).contains("hide=header")), [false, true]);
    app.press(&["With the app's header"]);
    assert_eq!(hash(&app, Form::Iframe), "problem=grid&size=4x4");
    app.press(&["Make it an exercise", "Reach a goal", "code"]);
    let prompt = "Leave 8 & no more (100%)?";
    app.fill("Your question", prompt);
    assert!(app.text().contains("For the goal, use a whole number"));
    app.fill("Goal", "8");
    let mut expected = settings(&format!("{MAZE}&hide=code"));
    expected.brief.prompt = prompt.into();
    assert_eq!(*App::open(&hash(&app, Form::Link)).settings(), expected);
    assert_eq!(app.link(), "problem=grid&size=4x4");
}

#[test]
fn a_page_of_a_lesson_opens_plain_and_is_saved_as_it_was() {
    for page in [
        MAZE,
        "problem=grid&size=3x3&ask=table&hide=header&mode=practice",
        "problem=knight&size=5x5&moves=3&step=4&controls=player",
    ] {
        let mut app = App::open("problem=attacks");
        app.send(crate::shell::Message::Dialog(dialogs::Message::EditPage(page.into())));
        assert!(app.settings().may_edit_all());
        app.press(&["Make a lesson"]);
        assert_eq!(app.shell.dialogs.share.of(app.settings(), &Form::Snippet).hash(), page);
    }
}
