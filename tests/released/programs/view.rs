//! `view::view`: a program paints its nodes, and sends back the actions and fields that they carry.

use knightly::app::{Action, Effect, Export, Field, Panel, Surface, Tool};
use knightly::draw::{Palette, Picture};
use knightly::lesson::code::Language;
use knightly::practice::Input;
use knightly::settings::{Controls, Method, ProblemKind, Step};

use super::host::{ATTACKS, GRID, Host, KNIGHT, at, elements, settings};

#[test]
fn the_board_is_a_surface_with_the_states_picture() {
    let host = Host::open(KNIGHT);
    let view = host.view();
    assert!(elements(&view).iter().any(|element| element.surface == Some(Surface::Board)));
    assert_eq!(host.part("answer").as_deref(), Some("21"));
    assert!(view.html().contains("part=\"board\""));
    assert!(!Picture::of(&host.state, &Palette::PRINT).scene().shapes.is_empty());
    let traced = Host::open("problem=grid&size=3&method=memo").view();
    assert!(elements(&traced).iter().any(|element| element.surface == Some(Surface::Tree)));
    assert!(elements(&view).iter().any(|element| element.scene.is_some()));
}

#[test]
fn its_fields_show_and_change_the_settings() {
    let mut host = Host::open(KNIGHT);
    for (field, before, after) in [
        (Field::Rows, "8", "7"),
        (Field::Cols, "8", "6"),
        (Field::Setting("moves"), "3", "4"),
        (Field::Setting("start"), "5,2", "1,1"),
        (Field::Setting("target"), "4,4", "2,2"),
    ] {
        assert_eq!(host.field(field).as_deref(), Some(before));
        host.fill(field, after);
        assert_eq!(host.field(field).as_deref(), Some(after));
    }
    assert_eq!(host.state.settings, settings("size=7x6&moves=4&start=1,1&target=2,2"));
    host.fill(Field::Slider, "42");
    host.fill(Field::Speed, "0");
    assert_eq!((host.state.settings.step, host.state.speed), (Step::At(42), 0));
}

#[test]
fn its_buttons_edit_and_step() {
    let mut host = Host::open(GRID);
    host.press(Action::Tool(Tool::Wall));
    host.press(Action::Use(at(1, 1)));
    assert_eq!(host.part("answer").as_deref(), Some("4"));
    host.press(Action::Undo);
    assert_eq!(host.part("answer").as_deref(), Some("10"));
    host.press(Action::Seek(Step::At(0)));
    host.press(Action::Forward);
    assert_eq!(host.timeline().step, 1);
    host.press(Action::Language(Language::Python));
    assert_eq!(host.state.language, Language::Python);
    host.press(Action::Set("method", "memo"));
    assert_eq!(host.state.settings.puzzle.method, Method::Memo);
    host.press(Action::Set("problem", "attacks"));
    assert_eq!(host.state.settings.puzzle.problem, ProblemKind::Attacks);
}

#[test]
fn its_dialogs_share_and_export() {
    let mut host = Host::open(GRID);
    host.state.home = "http://localhost/".into();
    host.press(Action::Open(Panel::Share));
    host.fill(Field::Address, "https://example.org/");
    host.press(Action::ShareAs(Controls::None));
    assert_eq!((host.state.address.as_str(), host.state.share_as), ("https://example.org/", Controls::None));
    assert!(host.press(Action::Export(Export::Iframe)).contains(&Effect::Export(Export::Iframe)));
    host.press(Action::Close);
    host.press(Action::Open(Panel::Export));
    host.fill(Field::Variants, "2");
    assert_eq!(host.state.variants, "2");
    assert!(host.press(Action::Export(Export::Csv)).contains(&Effect::Export(Export::Csv)));
    host.act(Action::Open(Panel::Import));
    host.fill(Field::Import, "..\n#.");
    host.press(Action::UseImport);
    assert_eq!(host.digits(), "1");
}

#[test]
fn a_pair_is_pointed_out_by_hovering() {
    let mut host = Host::open(ATTACKS);
    let pair = Some([at(0, 0), at(1, 2)]);
    let hovers: Vec<Action> = elements(&host.view()).iter().filter_map(|element| element.hover).collect();
    host.act(hovers.into_iter().find(|action| matches!(action, Action::Pair(it, _) if *it == pair)).unwrap());
    assert_eq!(host.state.pair, pair);
}

#[test]
fn an_exercise_is_worked_to_its_end() {
    let mut host = Host::open("problem=grid&mode=practice&seed=11");
    for _ in 0..host.state.session().unwrap().questions() {
        if host.state.session().unwrap().input() == Some(Input::Number) {
            host.fill(Field::Guess, "999");
            let effects = host.press(Action::Check);
            assert!(effects.iter().any(|it| matches!(it, Effect::Answered(it) if it.answer == "999" && !it.correct)));
        }
        for _ in 0..3 {
            host.press(Action::Help);
        }
        host.press(Action::Check);
    }
    assert_eq!(host.state.session().unwrap().input(), None);
    host.press(Action::Again);
    assert_eq!(host.state.session().unwrap().at, 0);
}

#[test]
fn every_button_leaves_a_board_that_its_entries_give_again() {
    for hash in [KNIGHT, GRID, ATTACKS, "problem=grid&size=3&method=memo", "mode=practice&seed=3"] {
        let open = || {
            let mut host = Host::open(hash);
            host.act(Action::More);
            host
        };
        let actions = open().actions();
        assert!(actions.len() > 10, "{hash}");
        for action in actions {
            let mut host = open();
            host.act(action);
            let again = knightly::read_settings(&host.state.entries()).unwrap();
            assert_eq!(again.puzzle, host.state.settings.puzzle, "{action:?} on {hash}");
            assert!(host.part("board").is_some(), "{action:?} on {hash}");
        }
    }
}
