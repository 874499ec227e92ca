//! Tables, snippets and pictures on their way out.

use engine::board::Square;
use engine::count::{Figure, grouped};
use teaching::problems::facts::TableKind;
use teaching::problems::registry::questions;
use teaching::problems::solving::sheets;
use teaching::settings::{Settings, link};
use teaching::steps::Frame;
use teaching::steps::sheets::Sheet;
use teaching::testing::{random_links, settings, summary};

use super::share::{folder, is_public};
use super::tables;
use super::worksheet::Worksheet;
use crate::dialogs;
use crate::draw::picture::Picture;
use crate::draw::{Colour, Palette, Shape};
use crate::html::{Markup, el};
use crate::shell::Message;
use crate::testing::App;

fn table(hash: &str) -> Vec<Sheet> {
    let settings = settings(hash);
    sheets(&settings.puzzle, settings.overlay).unwrap().write(settings.names())
}

fn worksheet(hash: &str, variants: Option<u64>) -> Worksheet {
    Worksheet { settings: settings(hash), variants, with_key: true }
}

fn would_round(hash: &str) -> bool {
    sheets(&settings(hash).puzzle, Default::default()).unwrap().has_long_numbers()
}

#[test]
fn a_table_in_each_form() {
    let grid = table("problem=grid&size=2x3&walls=1,0");
    assert_eq!(tables::csv(&grid), "row,0,1,2\r\n0,1,1,1\r\n1,#,1,2\r\n");
    insta::assert_snapshot!("markdown", tables::markdown(&grid));
    insta::assert_snapshot!("latex", tables::latex(&grid));
    assert_eq!(tables::csv(&table("size=1x2&piece=king&moves=1")), "layer,row,0,1\r\n0,0,1,0\r\n1,0,0,1\r\n");
    let pairs = "pair,knight row,knight column,attacks row,attacks column\r\n1,1,1,2,3\r\n";
    assert_eq!(tables::csv(&table("problem=attacks&knights=1,1+2,3")), pairs);
}

/// A sheet's squares in row order. A board leaves some zeros blank, and its walls have no number.
fn squares_of(sheet: &Sheet) -> Vec<String> {
    let cells = sheet.rows[1..].iter().flat_map(|row| &row[1..]);
    cells.map(|cell| if ["", "#", "N"].contains(&cell.as_str()) { "0".into() } else { cell.clone() }).collect()
}

fn assert_on_screen(hash: &str) {
    let (app, sheets) = (App::open(hash), table(hash));
    let (frame, names) = (app.frame(), app.settings().names());
    let written = |figures: &Vec<Option<Figure>>| -> Vec<String> {
        figures.iter().map(|figure| figure.unwrap_or(Figure::Exact(0)).to_string()).collect()
    };
    let boards: Vec<_> =
        [&frame.cells.figures, &frame.cells.footnotes].into_iter().filter(|it| !it.is_empty()).collect();
    let body = || sheets[0].rows[1..].iter().map(|row| row.join(" ")).collect::<Vec<_>>();
    if !boards.is_empty() {
        let exported: Vec<_> = sheets[sheets.len() - boards.len()..].iter().map(squares_of).collect();
        assert_eq!(exported, boards.into_iter().map(written).collect::<Vec<_>>(), "{hash}");
    } else if let Some(tally) = frame.tally() {
        assert_eq!(body(), tally.bars.iter().map(|bar| format!("{} {}", bar.label, bar.count)).collect::<Vec<_>>());
    } else if let Some(page) = frame.pairs() {
        let square = |it: Square| format!("{} {}", names.row(it.row), names.col(it.col));
        let listed = page.pairs.iter().zip(1..).map(|(pair, at)| format!("{at} {}", pair.map(square).join(" ")));
        assert_eq!(body()[..page.pairs.len()], listed.collect::<Vec<_>>(), "{hash}");
    } else {
        assert_eq!(app.digits(), "0", "{hash} shows no table");
    }
}

#[test]
fn an_exported_table_is_the_one_on_screen() {
    for question in questions() {
        for board in random_links(question, 5, 40) {
            // A memo of walks shows only the layer that its last call is in.
            let views = ["method=table", "method=recursion", "overlay=through", "method=memo"];
            let is_layered = question.facts().table == TableKind::Layers;
            for view in &views[..if is_layered { 3 } else { 4 }] {
                assert_on_screen(&format!("{board}&{view}"));
            }
        }
    }
}

#[test]
fn the_fewest_moves_are_exported_as_distances_and_then_their_walks() {
    let csv = tables::csv(&table("size=2x5&target=0,4&walls=1,0&question=shortest"));
    let (distances, walks) = ("0,0,,,,2\r\n1,#,,1,,\r\n", "0,1,,,,1\r\n1,#,,1,,\r\n");
    assert_eq!(csv, format!("row,0,1,2,3,4\r\n{distances}\r\nshortest walks,0,1,2,3,4\r\n{walks}"));
}

#[test]
fn an_infinity_is_exported_in_each_form() {
    let [least, greatest] = ["min", "max"].map(|it| table(&format!("problem=grid&question={it}&weights=-2+%23+1")));
    assert_eq!(tables::csv(&least), "\u{feff}row,0,1,2\r\n0,-2,#,∞\r\n");
    assert!(tables::markdown(&greatest).contains("| 0 | -2 | # | -∞ |"));
    assert!(tables::latex(&greatest).contains(r"0 & $-2$ & \# & $-\infty$ \\"));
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
        ("Example.edu/dp/index.html", Some("https://Example.edu/dp/"), true),
        ("Https://example.edu/dp", Some("https://example.edu/dp/"), true),
        ("index.html", None, false),
        ("knightly/", None, false),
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
    let share = app.shell.dialogs.share.of(app.settings(), &super::share::Form::Link);
    insta::assert_snapshot!([share.link(), share.snippet(), share.iframe()].join("\n\n"));
    let quoting: Markup = el("p", "").attr("title", "\"><").text("<&>");
    assert_eq!(quoting.html(), "<p title=\"&quot;&gt;&lt;\">&lt;&amp;&gt;</p>");
}

#[test]
fn a_worksheet_has_its_answers_only_in_the_key() {
    let html = worksheet("problem=grid&seed=5&level=3", Some(2)).write();
    let (sheet, key) = html.split_once("class=\"key\"").unwrap();
    for seed in [5, 6] {
        let count =
            teaching::testing::answer(&teaching::testing::puzzle(&format!("problem=grid&seed={seed}&level=3"))).count;
        assert!(key.contains(&format!("<b>{count}</b>")) && key.contains(&format!(">{count}</text>")));
        assert!(!sheet.contains(&format!(">{count}<")));
    }
}

#[test]
fn a_classics_worksheet_has_its_rule_and_a_filled_table_only_in_the_key() {
    let html = worksheet("problem=recurrence&question=coins&inputs=coins=[1, 47];amount=13", None).write();
    let (sheet, key) = html.split_once("class=\"key\"").unwrap();
    let twelves = |part: &str| part.matches(">12<").count();
    assert!(sheet.contains("def fewest(left):"));
    assert_eq!([twelves(sheet), twelves(key)], [1, 2], "a heading, and in the key a cell too");
    let asking = worksheet("problem=recurrence&question=coins&ask=recurrence", Some(2)).write();
    assert!(asking.contains("The fewest coins that pay left") && !asking.contains("return"));
}

#[test]
fn a_worksheets_variants_all_differ_and_ask_its_question() {
    for (question, level) in
        questions().filter(|it| it.facts().has_board()).flat_map(|it| (1..=3).map(move |level| (it, level)))
    {
        let link =
            format!("problem={}&question={}&level={level}", question.facts().problem.name, question.facts().name);
        let exercises = worksheet(&link, Some(250)).exercises();
        assert!(exercises.len() >= 40, "{link}");
        for (at, (board, seed)) in exercises.iter().enumerate() {
            assert!(board.question() == question && exercises[..at].iter().all(|other| other.0 != *board), "{link}");
            assert!(seed.is_none_or(|seed| settings(&format!("{link}&seed={seed}")).puzzle == *board), "{link}");
        }
        let html = worksheet(&link, Some(2)).write();
        for (board, _) in &exercises[..2] {
            let exercise = Settings { puzzle: board.clone(), ..Settings::default() };
            let answer = grouped(summary(&link::write(&exercise)).digits);
            assert!(html.contains(&exercise.sentence()) && html.contains(&format!("<b>{answer}")), "{link}");
        }
    }
}

#[test]
fn a_worksheet_has_all_its_variants_and_says_if_some_repeat() {
    for (link, repeats) in [("problem=grid&question=game", true), ("problem=grid&level=2", false)] {
        let html = Worksheet { with_key: false, ..worksheet(link, Some(250)) }.write();
        assert_eq!((html.matches("Name: ").count(), html.contains("so they repeat")), (250, repeats), "{link}");
    }
}

#[test]
fn every_exercise_names_its_problem_and_only_the_walls_that_it_has() {
    for (hash, walls) in [("problem=grid&size=3x4", false), ("problem=grid&size=3x4&walls=1,1", true)] {
        assert_eq!(worksheet(hash, None).write().contains("walls"), walls, "{hash}");
    }
    let html = worksheet("problem=grid", Some(6)).write();
    assert_eq!(html.matches("<small>Grid paths, level 1").count(), 12);
}

#[test]
fn a_printed_key_has_every_digit() {
    for hash in ["moves=7&start=5,2", "size=12&moves=8&start=any&piece=king", "problem=grid&size=12&diagonal"] {
        assert!(!worksheet(hash, None).write().contains(['…', '≈']), "{hash}");
    }
}

#[test]
fn the_worksheets_form_leaves_the_board_alone() {
    let mut app = App::open("problem=grid&mode=practice&seed=11&level=2");
    let link = app.link();
    app.press(&["Export"]);
    app.send(Message::Dialog(dialogs::Message::Level(teaching::puzzle::Level::Three)));
    app.fill("Seed", "77");
    let sheet = app.shell.dialogs.worksheet.worksheet(app.settings()).unwrap();
    assert_eq!((&sheet.exercises()[0].0, app.link()), (&settings("problem=grid&seed=77&level=3").puzzle, link));
    app.press(&["This board"]);
    let sheet = app.shell.dialogs.worksheet.worksheet(app.settings()).unwrap();
    assert_eq!(sheet.exercises(), [(app.settings().puzzle.clone(), None)]);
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
        let picture = app.shell.picture(&Palette::PRINT);
        // With no step in focus, no number is written out beside its square.
        let frame = Frame { marks: Vec::new(), ..picture.frame.clone() };
        for shape in (Picture::still(picture.setup, &frame, layout, picture.palette, picture.names)).scene().shapes {
            if let Shape::Text(text) = shape
                && layout.plot.contains(text.at)
            {
                let width = text.size * 0.6 * text.text.chars().count() as f64;
                assert!(text.room <= layout.side() && text.size >= 9.0 && width <= text.room, "{side}: {}", text.text);
                numbers += 1;
            }
        }
    }
    assert!(numbers > 2_000, "{numbers}");
}
