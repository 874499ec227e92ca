//! The code activity keeps the draft, shares it only on request, and leaves the learner's board alone.

use std::rc::Rc;

use teaching::settings::Value;
use teaching::steps::{Explanation, Frame, Query, Recorded};

use super::keeping::{embedded, new_tab, reload};
use crate::activities::code::{Message, Run, Tables};
use crate::draw::picture::Comparison;
use crate::export::share::Form;
use crate::shell::{self, host};
use crate::testing::{App, Items};

const GRID: &str = "problem=grid&size=4x5&walls=1,1&language=python&mode=code";
const DRAFT: &str = "def f(grid):\n    return 1 % 2 + len(\"&=#♞\").";

fn written(link: &str, text: &str) -> App {
    let mut app = App::open(link);
    app.send(shell::Message::Code(Message::Type(text.into())));
    app
}

fn in_editor(app: &App) -> Option<&str> {
    app.shell.draft().or(app.settings().code())
}

#[test]
fn each_question_and_language_has_its_own_draft() {
    let (mut app, mut shared) = (written(GRID, DRAFT), Items::default());
    for [away, back] in [["JavaScript", "Python"], ["Knight walks", "Grid paths"], ["Play", "Your code"]] {
        app.press(&[away]);
        assert_eq!(in_editor(&app), None, "{away}");
        app = reload(&mut app, &mut shared);
        app.press(&[back]);
        assert_eq!((in_editor(&app), app.link()), (Some(DRAFT), GRID.into()), "{away}");
    }
}

#[test]
fn an_emptied_editor_stays_empty() {
    assert_eq!(in_editor(&reload(&mut written(GRID, ""), &mut Items::default())), Some(""));
}

fn write(app: &mut App, text: &str, shared: &mut Items) {
    app.send(shell::Message::Code(Message::Type(text.into())));
    app.sync(shared);
}

#[test]
fn each_exercise_has_its_own_draft_and_offers_the_others() {
    let links = ["", "&prompt=Week+1", "&prompt=Week+2", "&code=pass"].map(|more| format!("{GRID}{more}"));
    let mut shared = Items::default();
    for (number, link) in links.iter().enumerate() {
        let mut app = new_tab(link, &mut shared);
        assert_eq!(app.shell.draft(), None);
        write(&mut app, &format!("{number}").repeat(9), &mut shared);
    }
    for (number, link) in links.iter().enumerate() {
        assert_eq!(in_editor(&new_tab(link, &mut shared)), Some(&*format!("{number}").repeat(9)));
    }
    let mut app = new_tab(GRID, &mut shared);
    app.press(&["Earlier versions"]);
    assert!(app.text().contains("for “Week 1”Restore111111111"), "{}", app.text());
}

#[test]
fn two_boards_on_a_page_have_a_draft_each_and_forget_only_their_own() {
    let mut shared = Items::default();
    for owner in ["one", "two"] {
        write(&mut embedded(GRID, ["/page", owner], &mut shared), owner, &mut shared);
    }
    for (press, left) in [("Forget it", Some("two")), ("Forget all my work on this site", None)] {
        let mut app = embedded(GRID, ["/page", "one"], &mut shared);
        app.press(&["My work", "Forget my work", press]);
        app.sync(&mut shared);
        assert_eq!(in_editor(&app), None);
        assert_eq!(in_editor(&embedded(GRID, ["/page", "one"], &mut shared)), None);
        assert_eq!(in_editor(&embedded(GRID, ["/page", "two"], &mut shared)), left);
    }
    assert_eq!(shared, Items::default());
}

#[test]
fn an_older_tab_follows_a_newer_one_and_if_it_missed_the_news_erases_nothing() {
    let mut shared = Items::default();
    let [mut told, mut untold] = [(); 2].map(|()| new_tab(GRID, &mut shared));
    write(&mut new_tab(GRID, &mut shared), DRAFT, &mut shared);
    told.sync(&mut shared);
    assert_eq!(in_editor(&told), Some(DRAFT));
    write(&mut untold, "x", &mut shared);
    let mut app = reload(&mut untold, &mut shared);
    assert_eq!(in_editor(&app), Some("x"));
    app.press(&["Earlier versions", "Restore version 1"]);
    assert_eq!(in_editor(&app), Some(DRAFT));
}

#[test]
fn a_solution_that_was_wiped_outlasts_any_number_of_small_edits() {
    let mut shared = Items::default();
    let mut app = new_tab(GRID, &mut shared);
    write(&mut app, DRAFT, &mut shared);
    let mut lines: Vec<String> = (0..20).map(|line| format!("line {line} of a longer one")).collect();
    for edit in 0..100 {
        lines[edit * 7 % 20] = format!("edit {edit}");
        write(&mut app, &lines.join("\n"), &mut shared);
    }
    app.press(&["Earlier versions"]);
    assert!(app.text().contains(DRAFT) && !app.offers("Restore version 11"));
}

#[test]
fn a_key_that_is_held_down_makes_one_version_and_a_slip_none() {
    let mut app = written(GRID, "def f(grid):x");
    let mut shared = Items::default();
    write(&mut app, "def f(grid):", &mut shared);
    assert!(!app.offers("Earlier versions"));
    for end in (0..=DRAFT.len()).rev().filter(|&end| DRAFT.is_char_boundary(end)) {
        write(&mut app, &DRAFT[..end], &mut shared);
    }
    app.press(&["Earlier versions"]);
    assert!(app.text().contains(DRAFT) && !app.offers("Restore version 2"));
}

#[test]
fn a_page_that_sets_the_settings_it_has_read_does_not_split_the_draft() {
    let mut shared = Items::default();
    let mut app = embedded(GRID, ["/page", "one"], &mut shared);
    write(&mut app, "first", &mut shared);
    let read = [("problem", "grid"), ("mode", "code"), ("code", "first")];
    let changes = read.map(|(name, value)| (name.into(), Some(Value::from(value))));
    app.send(shell::Message::Host(host::Message::Replace(changes.into())));
    write(&mut app, "first and second", &mut shared);
    assert_eq!(in_editor(&embedded(GRID, ["/page", "one"], &mut shared)), Some("first and second"));
}

#[test]
fn code_goes_into_a_link_only_on_request_and_comes_out_whole() {
    let mut app = written(GRID, DRAFT);
    let opened = |app: &App| {
        let link = app.shell.dialogs.share.of(&app.shell.settings_to_share(), &Form::Link).link();
        App::open(link.split_once('#').unwrap().1)
    };
    app.press(&["Share"]);
    assert_eq!(in_editor(&opened(&app)), None);
    app.press(&["Include my code"]);
    assert_eq!(in_editor(&opened(&app)), Some(DRAFT));
    assert_eq!(app.link(), GRID);
}

#[test]
fn the_smallest_board_is_only_looked_at_until_it_is_opened() {
    let mut app = written(GRID, DRAFT);
    let board = App::open("problem=grid&size=1x2&walls=0,0").settings().clone();
    let cells = ["", "", "1", "0"].map(String::from).into();
    let smallest = Some((board, Comparison { caption: String::new(), cells, first: Some(1) }));
    app.send(shell::Message::Code(Message::Tables(Box::new(Tables { smallest, ..Tables::default() }))));
    app.press(&["Smallest that fails"]);
    assert!(app.spoken((0, 1)).ends_with("yours 1, not 0, the first to differ"), "{}", app.spoken((0, 1)));
    app.stroke(&[(0, 1)]);
    assert_eq!(app.link(), GRID);
    app.press(&["Open in Explore"]);
    assert_eq!(app.link(), "problem=grid&size=1x2&walls=0,0");
    app.press(&["Undo", "Your code"]);
    assert_eq!((app.link(), in_editor(&app)), (GRID.into(), Some(DRAFT)));
}

/// A run of five steps, which says which of them it was asked for.
fn recorded(telling_step: Option<u64>) -> shell::Message {
    let source = Rc::new(|query: &Query| {
        let mut shown = Recorded { frame: Frame::new(query.window), ..Recorded::default() };
        shown.frame.explanation = Explanation::new(format!("Asked for {}.", query.step.of(5)), None);
        Some(shown)
    });
    shell::Message::Code(Message::Recorded(Some(Run { source, is_of_the_smallest: false, telling_step })))
}

#[test]
fn a_run_opens_on_the_step_of_its_link_and_later_ones_where_they_go_wrong() {
    let mut app = App::open("problem=code&code=pass&step=2");
    for (telling_step, shown) in [(Some(4), 2), (Some(4), 4), (None, 0)] {
        app.send(recorded(telling_step));
        assert!(app.text().contains(&format!("Asked for {shown}.")), "{}", app.text());
    }
}

#[test]
fn a_run_and_its_step_are_left_behind_with_its_activity_or_language() {
    for press in ["Explore", "JavaScript"] {
        let mut app = written(GRID, DRAFT);
        app.send(recorded(Some(4)));
        app.press(&[press]);
        assert!(!app.text().contains("Asked for") && !app.link().contains("step="), "{press}: {}", app.link());
    }
}

#[test]
fn a_step_is_shared_with_the_code_that_it_is_a_step_of() {
    let mut app = written(GRID, DRAFT);
    let has_code =
        |app: &App| app.shell.dialogs.share.of(&app.shell.settings_to_share(), &Form::Link).link().contains("code=");
    assert!(!has_code(&app));
    app.send(recorded(Some(4)));
    assert!(has_code(&app));
    app.press(&["Share", "Include my code"]);
    assert!(!has_code(&app));
}
