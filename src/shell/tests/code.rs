//! Check code keeps the draft, shares it only on request, and leaves the learner's board alone.

use super::keeping::{new_tab, reload};
use crate::activities::code::{Message, Tables};
use crate::draw::picture::Comparison;
use crate::export::share::Form;
use crate::shell;
use crate::state::kept::{Kept, Scope};
use crate::testing::App;

const GRID: &str = "problem=grid&size=4x5&walls=1,1&language=python&mode=code";
const DRAFT: &str = "def f(grid):\n    return 1 % 2 + len(\"&=#♞\").";

fn written(link: &str, text: &str) -> App {
    let mut app = App::open(link);
    app.send(shell::Message::Code(Message::Type(text.into())));
    app
}

fn in_editor(app: &App) -> Option<&str> {
    app.shell.live.draft().or(app.settings().code())
}

#[test]
fn each_question_and_language_has_its_own_draft() {
    let (mut app, mut shared) = (written(GRID, DRAFT), Kept::default());
    for [away, back] in [["JavaScript", "Python"], ["Knight walks", "Grid paths"], ["Play", "Check code"]] {
        app.press(&[away]);
        assert_eq!(in_editor(&app), None, "{away}");
        app = reload(&mut app, &mut shared);
        app.press(&[back]);
        assert_eq!((in_editor(&app), app.link()), (Some(DRAFT), GRID.into()), "{away}");
    }
}

#[test]
fn an_emptied_editor_stays_empty() {
    assert_eq!(in_editor(&reload(&mut written(GRID, ""), &mut Kept::default())), Some(""));
}

#[test]
fn a_links_code_does_not_take_the_place_of_the_draft() {
    let mut shared = Kept::default();
    written(GRID, DRAFT).shell.persist(&Scope::App, &mut shared);
    let theirs = format!("{GRID}&code=pass");
    let mut app = new_tab(&theirs, &shared);
    assert_eq!(in_editor(&app), Some("pass"));
    app.send(shell::Message::Code(Message::Type("pass # edited".into())));
    app.shell.persist(&Scope::App, &mut shared);
    assert_eq!(in_editor(&new_tab(&theirs, &shared)), Some("pass # edited"));
    assert_eq!(in_editor(&new_tab(GRID, &shared)), Some(DRAFT));
}

#[test]
fn a_draft_outlasts_any_number_of_exercises() {
    let mut shared = Kept::default();
    written(GRID, DRAFT).shell.persist(&Scope::App, &mut shared);
    for seed in 0..120 {
        let mut app = App::open(&format!("problem=grid&mode=practice&seed={seed}"));
        app.press(&["Hint"]);
        app.shell.persist(&Scope::App, &mut shared);
    }
    assert_eq!(in_editor(&new_tab(GRID, &shared)), Some(DRAFT));
}

#[test]
fn code_goes_into_a_link_only_on_request_and_comes_out_whole() {
    let mut app = written(GRID, DRAFT);
    let opened = |app: &App| {
        let link = app.shell.dialogs.share.of(&app.shell.settings_to_share(), &Form::Link).link();
        App::open(link.split_once('#').unwrap().1)
    };
    app.press(&["Menu", "Share and embed"]);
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
    app.send(shell::Message::Code(Message::Tables(Box::new(Tables { own: None, smallest }))));
    app.press(&["Smallest that fails"]);
    assert!(app.spoken((0, 1)).ends_with("yours 1, not 0, the first to differ"), "{}", app.spoken((0, 1)));
    app.stroke(&[(0, 1)]);
    assert_eq!(app.link(), GRID);
    app.press(&["Open in Explore"]);
    assert_eq!(app.link(), "problem=grid&size=1x2&walls=0,0");
    app.press(&["Undo", "Check code"]);
    assert_eq!((app.link(), in_editor(&app)), (GRID.into(), Some(DRAFT)));
}
