//! A goal says what it measures, and Share hands out only one that can be worked towards.

use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::testing::{random_links, settings};

use super::exercises::{brief, completions};
use crate::dialogs;
use crate::draw::Palette;
use crate::export::Export;
use crate::export::share::Form;
use crate::shell::Message;
use crate::testing::App;

fn form_for(board: &str) -> App {
    let mut app = App::open(board);
    app.press(&["Share", "Make it an exercise", "Reach a goal"]);
    app
}

fn handed_out(app: &App) -> Option<String> {
    let exports = [Export::Link, Export::Snippet, Export::Iframe, Export::OfflineFile];
    let is_written = exports.map(|export| app.shell.output(export, &Palette::PRINT, String::new).is_some());
    let buttons = ["Copy the link", "Copy the script and element", "Copy the iframe", "Download the file"];
    assert_eq!((buttons.map(|name| app.offers(name)), is_written), ([is_written[0]; 4], [is_written[0]; 4]));
    is_written[0].then(|| app.shell.dialogs.share.of(app.settings(), &Form::Link).hash())
}

#[test]
fn a_goal_says_what_it_measures() {
    for (link, words) in [
        ("question=shortest&goal=8+moves", "Goal: 8 moves. Now too low by 2."),
        ("question=shortest&goal=8", "Goal: 8 ways. Now too high by 100."),
        ("question=shortest&goal=108+Walks", "✓ Goal met: 108 ways."),
        ("question=shortest&size=3&target=1,1&goal=1+move", "Goal: 1 move. There is no way."),
        ("question=survival&size=3&moves=1&goal=30%25", "Goal: a chance that rounds to 30%. Now too low by 5."),
        ("problem=grid&size=6x7&modulus=100&goal=60+remainder", "Goal: a remainder of 60. Now too high by 2."),
        ("problem=grid&size=2&modulus=7&goal=3", "Goal: 3 paths, before the remainder is taken. Now too low by 1."),
        ("problem=grid&question=min&size=2&goal=1+path", "Goal: 1 best path. Now too high by 1."),
        ("problem=attacks&question=removals&goal=2+knights", "Goal: 2 knights to remove. Now too low by 2."),
    ] {
        let app = App::open(link);
        assert_eq!(brief(&app), words);
        assert_eq!(settings(&app.link()), *app.settings());
    }
    let refusal = App::open("problem=grid&goal=8+moves").text_with("role", "alert").unwrap();
    assert!(refusal.contains("followed by “paths” or “remainder”"), "{refusal}");
}

#[test]
fn a_goal_in_moves_is_met_by_the_moves() {
    let mut app = App::open("question=shortest&edit=target&goal=1+move");
    app.stroke(&[(1, 2)]);
    assert_eq!(completions(&app), [(Activity::Explore, [1, 1])]);
}

#[test]
fn the_form_takes_the_headlines_first_number() {
    for question in questions() {
        let mut met = 0;
        for board in random_links(question, 5, 12) {
            let mut app = form_for(&board);
            let headline = app.text_with("class", "answer").unwrap();
            let Some(number) = headline.split([' ', ',']).find(|word| word.parse::<i64>().is_ok()) else { continue };
            if headline.starts_with("Out of reach") {
                continue;
            }
            app.fill("Goal", number);
            let exercise = App::open(&handed_out(&app).expect(&headline));
            assert!(brief(&exercise).contains("Goal met") && exercise.settings().is_editable(), "{}", exercise.link());
            met += 1;
        }
        let name = question.facts().name;
        assert!(met > 3 || ["subset-sum", "word-break"].contains(&name), "{name} answers with a number");
    }
}

#[test]
fn the_form_hands_out_no_goal_that_is_empty_or_out_of_reach() {
    let mut app = form_for("question=shortest");
    assert_eq!(handed_out(&app), None);
    for (goal, alert) in [("many", "use a whole number"), ("-1", "No board has -1 moves"), ("3 total", "followed by")] {
        app.fill("Goal", goal);
        assert!(handed_out(&app).is_none() && app.text_with("role", "alert").unwrap().contains(alert), "{goal}");
    }
    app.fill("Goal", "8");
    for readers in ["Step", "Only look"] {
        app.press(&[readers]);
        assert!(handed_out(&app).is_none() && app.text().contains("let readers edit"));
    }
    app.press(&["Edit"]);
    assert!(handed_out(&app).unwrap().contains("goal=8+moves") && !app.offers("moves"));
    for page in ["goal=8&edit=none", "question=survival&goal=8&edit=target"] {
        app.send(Message::Dialog(dialogs::Message::EditPage(page.into())));
        app.press(&["Share"]);
        assert!(handed_out(&app).is_none() && app.text().contains("choose what learners may edit"), "{page}");
    }
}

#[test]
fn a_page_whose_goal_is_a_bare_number_keeps_its_meaning_in_the_form() {
    let mut app = App::open("");
    app.send(Message::Dialog(dialogs::Message::EditPage("question=shortest&goal=8".into())));
    app.press(&["Share", "Link and embed"]);
    assert!(handed_out(&app).unwrap().ends_with("goal=8"));
}
