//! Tables, snippets and pictures on their way out.

use super::share::{folder, is_public};
use super::{tables, worksheet};
use crate::dialogs;
use crate::draw::{Colour, Palette, Shape};
use crate::html::{Markup, el};
use crate::lesson::sheets::Sheet;
use crate::problems::solving::sheets;
use crate::shell::Message;
use crate::testing::app::App;
use crate::testing::settings;

fn table(hash: &str) -> Vec<Sheet> {
    let settings = settings(hash);
    sheets(&settings.puzzle).unwrap().write(settings.names())
}

fn would_round(hash: &str) -> bool {
    sheets(&settings(hash).puzzle).unwrap().has_long_numbers()
}

#[test]
fn a_table_in_each_form() {
    let grid = table("problem=grid&size=2x3&walls=1,0");
    assert_eq!(tables::csv(&grid), "row,0,1,2\r\n0,1,1,1\r\n1,#,1,2\r\n");
    insta::assert_snapshot!("markdown", tables::markdown(&grid));
    insta::assert_snapshot!("latex", tables::latex(&grid));
    assert_eq!(tables::csv(&table("size=1x2&piece=king&moves=1")), "layer,row,0,1\r\n0,0,1,0\r\n1,0,0,1\r\n");
    assert_eq!(tables::csv(&table("problem=attacks&knights=1,1+2,3")), "pair,knight,attacks\r\n1,\"1,1\",\"2,3\"\r\n");
}

#[test]
fn every_digit_is_kept_and_long_numbers_are_noticed() {
    assert!(tables::csv(&table("moves=26")).ends_with(",593741680769005980\r\n"));
    assert!(would_round("problem=grid&size=28"));
    assert!(!would_round("problem=grid&size=27"));
    let hashes =
        ["problem=grid&size=27", "problem=grid&size=28", "moves=3", "moves=21", "moves=22", "moves=23", "moves=24"];
    let others =
        ["size=3&start=1,1&moves=200", "size=3x70&piece=king&question=shortest&target=1,69", "question=shortest"];
    for hash in hashes.into_iter().chain(others) {
        let long = table(hash).iter().flat_map(|sheet| &sheet.rows).flatten().any(|cell| cell.len() > 15);
        assert_eq!(would_round(hash), long, "{hash}");
    }
}

#[test]
fn an_address_is_a_folder_on_the_web() {
    for (address, expected, public) in [
        ("https://example.edu/dp", Some("https://example.edu/dp/"), true),
        (" https://example.edu/dp/index.html#size=3 ", Some("https://example.edu/dp/"), true),
        ("http://example.edu", Some("http://example.edu/"), true),
        ("http://127.0.0.1:8080/", Some("http://127.0.0.1:8080/"), false),
        ("http://[::1]:8080/", Some("http://[::1]:8080/"), false),
        ("http://localhost/", Some("http://localhost/"), false),
        ("file:///course/", None, false),
        ("javascript:alert(1)", None, false),
        ("https://example.edu/\"><b>", None, false),
    ] {
        assert_eq!((folder(address).as_deref(), is_public(address)), (expected, public), "{address}");
    }
}

#[test]
fn snippets_escape_what_they_quote() {
    let mut app = App::open("problem=grid&size=6x7&step=12");
    app.send(Message::Dialog(dialogs::Message::TypeAddress("https://example.edu/a&b".into())));
    let share = app.shell.dialogs.share.of(app.settings());
    insta::assert_snapshot!([share.link(), share.snippet(), share.iframe()].join("\n\n"));
    let quoting: Markup = el("p", "").attr("title", "\"><").text("<&>");
    assert_eq!(quoting.html(), "<p title=\"&quot;&gt;&lt;\">&lt;&amp;&gt;</p>");
}

#[test]
fn a_worksheet_has_its_answers_only_in_the_key() {
    let html = worksheet::write(&settings("problem=grid&seed=5&level=3"), 2);
    let (sheet, key) = html.split_once("class=\"key\"").unwrap();
    for seed in [5, 6] {
        let count = crate::testing::answer(&crate::testing::puzzle(&format!("problem=grid&seed={seed}&level=3"))).count;
        assert!(key.contains(&format!("<b>{count}</b>")) && key.contains(&format!(">{count}</text>")));
        assert!(!sheet.contains(&format!(">{count}<")));
    }
}

#[test]
fn some_colour_of_type_is_legible_on_any_shade() {
    for shade in (0..1 << 24).step_by(997).map(Colour::hex) {
        assert!(Colour::hex(0x615e56).legible_on(shade).contrast(shade) >= 4.5, "{shade}");
    }
}

#[test]
fn no_number_leaves_its_square_at_any_size() {
    let mut numbers = 0;
    for side in 1..=26 {
        let app = App::open(&format!("problem=grid&size={side}&diagonal"));
        let layout = app.shell.shared.layout();
        for shape in app.shell.picture(&Palette::PRINT).scene().shapes {
            if let Shape::Text(text) = shape
                && layout.plot.contains(text.at)
            {
                assert!(
                    text.room <= layout.side()
                        && text.size >= 9.0
                        && text.size * 0.6 * text.text.len() as f64 <= text.room
                );
                numbers += 1;
            }
        }
    }
    assert!(numbers > 2_000, "{numbers}");
}
