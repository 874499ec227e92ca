//! Work outlasts a reload, a detour and a second tab.

use teaching::problems::registry::question_named;
use teaching::puzzle::Step;
use teaching::settings::{Choice, link};

use crate::dialogs::{self, Transfer};
use crate::export::share::Form;
use crate::shell::{Message, host};
use crate::state::command::Command;
use crate::state::effect::{Effect, Timer};
use crate::testing::{App, Items};

pub(super) const HOMEWORK: &str = "problem=grid&mode=practice&seed=11&level=2";
pub(super) const WALLED: &str = "problem=grid&size=4x5&walls=1,1";

/// Has this many questions shown, one after another.
pub(super) fn work(app: &mut App, questions: usize) {
    for _ in 0..questions {
        while !app.offers("Next") {
            app.press(&[if app.offers("Hint") { "Hint" } else { "Show me" }]);
        }
        app.press(&["Next"]);
    }
}

pub(super) fn finish(app: &mut App) {
    while !app.offers("Try it again") {
        work(app, 1);
    }
}

pub(super) fn new_tab(hash: &str, shared: &mut Items) -> App {
    let mut app = App::open(hash);
    app.sync(shared);
    app
}

/// One of the boards in someone's page.
pub(super) fn embedded(hash: &str, [page, owner]: [&str; 2], shared: &mut Items) -> App {
    let mut app = App::open(hash);
    (app.shell.shared.records.page, app.shell.shared.records.owner) = (page.into(), owner.into());
    app.sync(shared);
    app
}

pub(super) fn reload(app: &mut App, shared: &mut Items) -> App {
    app.sync(shared);
    let mut again = App::open(&app.link());
    again.tab = app.tab.clone();
    again.sync(shared);
    again
}

/// From a snapshot, as after a trap.
pub(super) fn made_again(app: &App) -> App {
    let mut again = App::open(&app.link());
    again.shell.shared.records.page.clone_from(&app.shell.shared.records.page);
    again.shell.shared.records.owner.clone_from(&app.shell.shared.records.owner);
    again.send(Message::Host(host::Message::Restore(app.shell.host.save(&app.shell.shared), app.settings().step)));
    let effects = again.shell.restore_work(app.shell.save_work());
    again.carry_out(effects);
    again
}

#[test]
fn homework_stays_at_its_question() {
    let (mut app, mut shared) = (App::open(HOMEWORK), Items::default());
    work(&mut app, 6);
    app.press(&["Hint"]);
    let seventh = app.text();
    assert!(seventh.contains("Question 7 of") && seventh.contains("Hint."));
    for detour in [["Explore", "Practice"], ["Memo", "Table"], ["Knight walks", "Grid paths"], ["1", "2"]] {
        app.press(&detour);
        assert_eq!((app.link(), app.text()), (HOMEWORK.into(), seventh.clone()), "{detour:?}");
        assert_eq!(reload(&mut app, &mut shared).text(), seventh, "{detour:?}");
    }
}

#[test]
fn a_score_outlasts_a_reload_and_a_new_try_begins_afresh() {
    let (mut app, mut shared) = (App::open(HOMEWORK), Items::default());
    app.fill("Your answer", "1");
    app.press(&["Check", "Next"]);
    finish(&mut app);
    let mut app = reload(&mut app, &mut shared);
    assert!(app.text().contains("1 of 9 questions right"), "{}", app.text());
    app.press(&["Try it again"]);
    assert!(reload(&mut app, &mut shared).text().contains("Question 1 of"));
}

#[test]
fn boards_that_are_not_on_show_outlast_a_reload() {
    let mut app = App::open(WALLED);
    app.press(&["Practice"]);
    let mut app = reload(&mut app, &mut Items::default());
    app.press(&["Explore"]);
    assert_eq!(app.link(), WALLED);
    app.press(&["Knight attacks"]);
    let mut app = reload(&mut app, &mut Items::default());
    app.press(&["Grid paths"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn an_entry_outlasts_a_reload_with_what_was_said_to_it() {
    let (mut app, mut shared) = (App::open(HOMEWORK), Items::default());
    app.fill("Your answer", "17");
    let mut app = reload(&mut app, &mut shared);
    assert_eq!(app.practice().session().unwrap().entry.text, "17");
    assert!(!app.text().contains("Not yet"));
    app.press(&["Check"]);
    let mut app = reload(&mut app, &mut shared);
    assert!(app.text().contains("Not yet") && app.practice().session().unwrap().score.wrong_tries == 1);
    app.fill("Your answer", "1");
    assert!(reload(&mut app, &mut shared).offers("Check"));
}

#[test]
fn what_was_taken_back_to_the_very_start_stays_so_after_a_reload() {
    let (mut app, mut shared) = (App::open("start=5,2&target=4,4&mode=play"), Items::default());
    app.stroke(&[(3, 1)]);
    let mut app = reload(&mut app, &mut shared);
    app.press(&["Take back"]);
    assert!(reload(&mut app, &mut shared).text().contains("3 moves left"));

    let mut app = App::open(HOMEWORK);
    for entry in ["17", ""] {
        app.fill("Your answer", entry);
        app = reload(&mut app, &mut shared);
        assert_eq!(app.practice().session().unwrap().entry.text, entry);
    }
}

#[test]
fn a_found_walk_that_was_taken_back_does_not_return_in_place_of_later_moves() {
    let (mut app, mut shared) = (App::open("start=5,2&target=4,4&mode=play"), Items::default());
    app.press(&["Move to 3,1", "Move to 2,3", "Move to 4,4"]);
    let mut app = reload(&mut app, &mut shared);
    app.press(&["Take back", "Take back"]);
    let mut app = reload(&mut app, &mut shared);
    assert!(app.text().contains("0 of 21") && app.text().contains("2 moves left"), "{}", app.text());
    app.press(&["Move to 5,2"]);
    let app = reload(&mut app, &mut shared);
    assert!(app.text().contains("0 of 21") && app.text().contains("1 move left"), "{}", app.text());
}

#[test]
fn walls_that_a_half_typed_size_cut_off_are_an_undo_away_after_a_reload() {
    let mut app = App::open("problem=grid&size=12x12&walls=5,5");
    app.fill("Rows", "1");
    let mut app = reload(&mut app, &mut Items::default());
    app.press(&["Undo"]);
    assert_eq!(app.link(), "problem=grid&size=12x12&walls=5,5");
}

#[test]
fn a_look_at_the_solution_does_not_take_the_place_of_ones_own_board() {
    let mut app = App::open(WALLED);
    app.press(&["Practice", "Show the solution"]);
    let mut app = reload(&mut app, &mut Items::default());
    app.press(&["Practice", "Explore"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn a_remainder_at_the_end_of_a_run_comes_with_the_count_that_was_worked_out() {
    let mut app = App::open("problem=grid&size=5&modulus=7&mode=practice");
    finish(&mut app);
    assert!(app.text().contains("the count is 70"));
}

#[test]
fn a_link_wins_and_the_kept_board_is_an_undo_away() {
    let mut shared = Items::default();
    let mut app = new_tab("problem=grid&size=4x5", &mut shared);
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.sync(&mut shared);
    assert_eq!(new_tab("", &mut shared).link(), WALLED);
    let mut app = new_tab("problem=grid&size=3x3", &mut shared);
    assert_eq!(app.digits(), "6");
    app.press(&["Undo"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn choosing_what_is_already_chosen_changes_nothing() {
    for (hash, presses) in [
        (HOMEWORK, &["Grid paths"][..]),
        (HOMEWORK, &["2"]),
        (HOMEWORK, &["Table"]),
        ("problem=grid&size=4x5&walls=1,1&mode=practice", &["Explore", "Practice"]),
    ] {
        let mut app = App::open(hash);
        let link = app.link();
        app.press(presses);
        assert_eq!(app.link(), link, "{presses:?}");
    }
}

#[test]
fn of_two_tabs_on_one_exercise_the_further_is_kept() {
    let mut shared = Items::default();
    let [mut ahead, mut behind] = [(); 2].map(|()| new_tab(HOMEWORK, &mut shared));
    work(&mut ahead, 5);
    work(&mut behind, 2);
    ahead.sync(&mut shared);
    behind.sync(&mut shared);
    for app in [behind, new_tab(HOMEWORK, &mut shared)] {
        assert!(app.text().contains("Question 6 of"));
    }
}

#[test]
fn an_embed_keeps_only_progress_and_only_for_its_page() {
    let mut shared = Items::default();
    let mut app = embedded(HOMEWORK, ["/a", "one"], &mut shared);
    work(&mut app, 2);
    app.sync(&mut shared);
    assert_eq!((shared.all.len(), app.tab.all.len()), (1, 0));
    assert!(new_tab(HOMEWORK, &mut shared).text().contains("Question 1 of"));
    for (board, hash, question) in [
        (["/a", "one"], HOMEWORK, 3),
        (["/a", "two"], HOMEWORK, 1),
        (["/b", "one"], HOMEWORK, 1),
        (["/a", "one"], "mode=practice&seed=11", 1),
    ] {
        assert!(embedded(hash, board, &mut shared).text().contains(&format!("Question {question} of")));
    }
}

#[test]
fn an_exercise_that_a_new_one_replaced_is_listed_in_my_work() {
    let mut shared = Items::default();
    let mut app = new_tab(HOMEWORK, &mut shared);
    work(&mut app, 2);
    app.press(&["New exercise"]);
    app.sync(&mut shared);
    let mut app = new_tab("", &mut shared);
    app.press(&["My work", "Grid paths, 5×5"]);
    assert!(app.link() == HOMEWORK && app.text().contains("Question 3 of"), "{}", app.link());
}

#[test]
fn ones_own_board_is_back_after_any_number_of_solutions() {
    for (first, reloads) in [(WALLED, false), (WALLED, true), ("problem=grid&size=4x5", true)] {
        let mut shared = Items::default();
        let mut app = new_tab(first, &mut shared);
        if first != WALLED {
            app.press(&["Wall"]);
            app.stroke(&[(1, 1)]);
        }
        for level in ["2", "3", "1"].repeat(15) {
            for press in ["Practice", "New exercise", "Show the solution", "Practice", level, "Explore"] {
                app.press(&[press]);
                app.sync(&mut shared);
                if reloads {
                    app = reload(&mut app, &mut shared);
                }
            }
            assert_eq!(app.link(), WALLED);
        }
    }
}

#[test]
fn the_solution_of_a_teachers_board_is_put_away_too() {
    let mut app = App::open(WALLED);
    app.send(Message::Host(host::Message::Address(link::read("problem=grid&size=3&mode=practice"))));
    app.press(&["Show the solution", "Practice", "New exercise", "Explore"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn an_undo_after_pasting_numbers_on_the_knights_board_returns_to_that() {
    let mut app = App::open("size=6&moves=4");
    let before = app.link();
    app.send(Message::Transfer(Transfer::Board(Ok("[[1,3,1],[1,5,1],[4,2,1]]".into()))));
    app.send(Message::Dialog(dialogs::Message::UseImport(0)));
    let pasted = app.link();
    assert!(pasted.contains("weights=1+3+1"));
    app.press(&["Undo"]);
    assert_eq!(app.link(), before);
    app.press(&["Cheapest path"]);
    assert_eq!((app.link(), app.offers("Undo")), (pasted, false));
}

#[test]
fn a_redo_outlasts_a_reload() {
    let mut app = App::open("problem=grid&size=4x5");
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.press(&["Undo"]);
    let mut app = reload(&mut app, &mut Items::default());
    app.press(&["Redo"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn a_repeat_does_not_pass_for_a_first_try() {
    let mut app = App::open(HOMEWORK);
    finish(&mut app);
    assert!(app.text().contains("at the first try, without help"));
    app.press(&["Try it again"]);
    finish(&mut app);
    assert!(app.text().contains("you had seen the answers") && !app.text().contains("first try"), "{}", app.text());
}

#[test]
fn a_page_that_is_being_edited_keeps_its_prompt_and_goal() {
    const PAGE: &str = "problem=grid&size=4x4&prompt=Leave+8.&goal=8&edit=walls";
    let interruptions: [fn(&mut App, &mut Items); 3] = [
        |app, shared| *app = reload(app, shared),
        |app, _| app.send(Command::Choose(Choice::Question(question_named("min").unwrap()))),
        |app, shared| {
            *app = new_tab(&app.link(), shared);
            app.send(Message::Dialog(dialogs::Message::ResumePage(PAGE.into())));
        },
    ];
    for interrupt in interruptions {
        let mut shared = Items::default();
        let mut app = new_tab("", &mut shared);
        app.send(Message::Dialog(dialogs::Message::EditPage(PAGE.into())));
        interrupt(&mut app, &mut shared);
        app.press(&["Make a lesson"]);
        let page = app.shell.dialogs.share.of(app.settings(), &Form::Snippet).usable_hash().unwrap();
        assert!(page.contains("prompt=Leave+8") && page.contains("goal=8") && page.contains("edit=walls"), "{page}");
    }
}

#[test]
fn what_is_typed_into_share_outlasts_a_reload_and_the_address_a_visit() {
    let mut shared = Items::default();
    let mut app = new_tab(WALLED, &mut shared);
    app.press(&["Share", "Make it an exercise"]);
    app.fill("Your question", "How many?");
    app.send(Message::Dialog(dialogs::Message::TypeAddress("https://school.example/k/".into())));
    let mut app = reload(&mut app, &mut shared);
    app.press(&["Share"]);
    assert_eq!(app.shell.dialogs.share.exercise.brief.prompt, "How many?");
    assert_eq!(new_tab("", &mut shared).shell.dialogs.share.address, "https://school.example/k/");
}

#[test]
fn a_board_made_again_has_its_undo_and_its_progress() {
    let mut app = App::open("problem=grid&size=4x5");
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.press(&["Practice"]);
    app.fill("Your answer", "17");
    assert_eq!(made_again(&app).practice().session().unwrap().entry.text, "17");
    work(&mut app, 2);
    let mut again = made_again(&app);
    assert!(again.text().contains("Question 3 of"));
    again.press(&["Explore", "Undo"]);
    assert_eq!(again.link(), "problem=grid&size=4x5");
}

#[test]
fn the_undos_of_one_board_do_not_crowd_another_out_of_a_snapshot() {
    const LARGE: &str = "problem=grid&size=1000x1000&walls=1,1";
    let mut app = App::open(LARGE);
    app.press(&["Knight walks"]);
    for wall in 1..12 {
        app.configure(&[("size", "1000"), ("moves", "0"), ("walls", &format!("5,{wall}"))]);
    }
    let mut again = made_again(&app);
    again.press(&["Grid paths"]);
    assert_eq!(again.link(), LARGE);
}

#[test]
fn an_example_or_practice_leaves_the_board_before_to_go_back_to() {
    for presses in [&["Practice"][..], &["Problem", "The memo remembers"]] {
        let mut app = App::open(WALLED);
        app.press(presses);
        let left = |effect: &Effect| if let Effect::Navigated(left) = effect { Some(link::write(left)) } else { None };
        assert_eq!(app.effects.iter().filter_map(left).collect::<Vec<_>>(), [WALLED]);
    }
}

#[test]
fn going_back_stops_the_playing() {
    let mut app = App::open("problem=grid&size=6");
    app.press(&["Watch"]);
    app.send(Message::Host(host::Message::Address(link::read("problem=grid&size=6x6&step=20"))));
    app.send(Message::Timer(Timer::Step));
    assert_eq!(app.link(), "problem=grid&size=6x6&step=20");
}

#[test]
fn the_key_is_shown_only_on_request_and_the_summary_says_so() {
    const TOLD: &str = "The solution was opened";
    for (presses, told) in [
        (&["Explore", "Practice"][..], false),
        (&["Export", "Close"], false),
        (&["Export", "Download", "Close"], false),
        (&["Export", "With the answer key", "Download", "Close"], true),
        (&["Show the solution", "Practice"], true),
    ] {
        let mut app = App::open(HOMEWORK);
        let board = app.settings().puzzle.clone();
        work(&mut app, 1);
        app.press(&presses[..1]);
        let key_on_show = app.settings().puzzle == board && app.text_with("part", "answer").is_some();
        assert_eq!(key_on_show, presses[0] == "Show the solution");
        app.press(&presses[1..]);
        finish(&mut app);
        assert_eq!(app.text().contains(TOLD), told, "{presses:?}");
    }
}

#[test]
fn a_board_made_again_has_its_edits_its_step_and_the_value_that_was_refused() {
    let mut app = App::open("problem=grid&size=4x5");
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.configure(&[("start", "6,6")]);
    let saved = app.shell.host.save(&app.shell.shared);
    let mut again = App::open("");
    again.send(Message::Host(host::Message::Restore(saved, Step::At(3))));
    assert_eq!(again.link(), format!("{WALLED}&step=3"));
    assert_eq!(again.shell.shared.boards.fault, app.shell.shared.boards.fault);
    again.configure(&[("size", "7")]);
    assert_eq!(again.link(), "problem=grid&size=7x7&start=6,6&walls=1,1&step=3");
}
