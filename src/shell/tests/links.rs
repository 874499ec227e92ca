use engine::board::Square;
use teaching::settings::link;

use crate::draw::layout::Point;
use crate::html::Surface;
use crate::shell::Message;
use crate::testing::App;

#[test]
fn what_mail_adds_to_a_link_is_left_out_and_named() {
    for (added, named) in [
        (".", "“.”"),
        (").", "“).”"),
        ("&utm_source=mail&fbclid=Ab3", "“utm_source”, “fbclid”"),
        ("?utm_medium=chat&utm_id=4.", "“utm_medium”, “utm_id”"),
        ("&costs.", "“.”"),
        ("&start=(0,0))", "“)”"),
        ("&board=...%0A...%0A....", "“.”"),
    ] {
        let app = App::open(&format!("problem=grid&size=3{added}"));
        assert_eq!(app.digits(), "6", "{added}");
        assert_eq!(app.text_with("class", "toast").unwrap(), format!("Left out of the link: {named}."));
    }
}

#[test]
fn a_value_keeps_its_own_punctuation_and_a_mistyped_setting_is_named() {
    for own in ["board=...%0A...%0A...", "size=3&start=(0,0)", "size=[3,3]"] {
        let app = App::open(&format!("problem=grid&{own}"));
        assert_eq!((app.digits(), app.text_with("class", "toast")), ("6", None), "{own}");
    }
    assert!(App::open("problem=grid&sise=3&fbclid=1.").text().contains("no setting “sise”"));
}

#[test]
fn a_shared_link_opens_on_the_inspected_square_and_the_zoom() {
    let mut app = App::open("problem=grid&size=40");
    app.press(&["Inspect", "Zoom in", "Zoom in"]);
    let square = app.shell.shared.layout().nearest_square(Point::new(200.0, 300.0));
    app.stroke(&[(square.row, square.col)]);
    let shared = link::write(&app.shell.shared.settings_with_viewpoint());
    assert!(shared.contains(&format!("inspect={square}&zoom=400&centre=")), "{shared}");

    let mut copy = App::open(&shared);
    assert_eq!(copy.frame().explanation, app.frame().explanation);
    copy.send(Message::Resized(Surface::Board, Point::new(320.0, 320.0)));
    assert_eq!(link::write(&copy.shell.shared.settings_with_viewpoint()), shared);
    copy.press(&["Reset the view"]);
    copy.configure(&[("theme", "dark")]);
    assert_eq!(copy.shell.shared.layout().camera.zoom, 1.0);
}

#[test]
fn a_boards_letters_are_its_ends_unless_the_page_gives_them() {
    let ends = |app: &App| {
        [app.settings().puzzle.inputs.route().unwrap().start, app.settings().puzzle.inputs.route().unwrap().target]
            .map(|end| end.square().unwrap())
    };
    let mut app = App::open("problem=grid&board=.S.%0A.E.");
    assert_eq!(ends(&app), [Square::new(0, 1), Square::new(1, 1)]);
    app.stroke(&[(1, 2)]);
    app.configure(&[("board", "S..\nE..")]);
    assert_eq!(ends(&app), [Square::new(0, 0), Square::new(1, 0)]);
    assert_eq!(ends(&App::open("problem=grid&board=.S.%0A.E.&start=0,0")), [Square::new(0, 0), Square::new(1, 1)]);
    assert!(App::open("problem=attacks&board=N.%23%0A...").text().contains("0,0 is a start or a target"));
}

#[test]
fn share_offers_no_address_that_firefox_would_refuse() {
    for (side, offered) in [(2400, true), (2600, false)] {
        let mut app = App::open(&format!("problem=attacks&size={side}"));
        app.slow = true;
        app.press(&["More", "Fill at random", "Share"]);
        assert_eq!([app.offers("Copy the link"), app.offers("Copy the iframe")], [offered; 2]);
        assert!(app.offers("Copy the script and element"));
    }
}

#[test]
fn a_board_that_shows_its_whole_width_has_one_middle() {
    for (zoom, col) in (101..300).flat_map(|zoom| [(zoom, 0), (zoom, 5)]) {
        let app = App::open(&format!("problem=grid&size=21x6&zoom={zoom}&centre=10,{col}"));
        assert_eq!(app.shell.shared.viewpoint().centre.map(|it| (it.row, it.col)), Some((10, 3)), "{zoom}");
    }
}
