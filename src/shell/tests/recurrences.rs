//! Recurrences, through the view.

use teaching::puzzle::Setting;
use teaching::settings::Field;
use teaching::steps::{Fill, Role, unmarked};

use crate::activities::explore;
use crate::draw::Palette;
use crate::editor;
use crate::export::Export;
use crate::export::output::Output;
use crate::html::Surface;
use crate::shell::Message;
use crate::state::effect::Effect;
use crate::testing::{App, Items, all, attribute};

const COINS: &str = "coins = [1, 5, 7]\namount = 11\n\ndef fewest(left):\n    if left < 0:\n        return inf\n    if left == 0:\n        return 0\n    return 1 + min(fewest(left - coin) for coin in coins)  # pay {coin}\n\nfewest(amount)";

fn showing(text: &str, others: &[(&str, &str)]) -> App {
    let mut app = App::open("problem=recurrence");
    app.configure(&[&[("recurrence", text)], others].concat());
    app
}

fn cases() -> Vec<(String, serde_json::Value)> {
    let all: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/cases/recurrences.json")).unwrap();
    all.into_iter().map(|case| (case["recurrence"].as_str().unwrap().to_owned(), case)).collect()
}

fn case(name: &str) -> String {
    cases().into_iter().find(|case| case.1["name"].as_str().unwrap().starts_with(name)).unwrap().0
}

fn write(app: &mut App, text: &str) {
    let typed = editor::Message::Type(Field::Setting(Setting::Recurrence), text.into());
    app.send(Message::Explore(explore::Message::Edit(typed)));
}

fn said(app: &App) -> String {
    let explanation = &app.frame().explanation;
    unmarked(format!("{} {}", explanation.sentence, explanation.formula))
}

fn exported(app: &App, export: Export) -> String {
    match app.shell.output(export, &Palette::PRINT, String::new).unwrap() {
        Output::Handout(handout, _) => handout.write().unwrap(),
        Output::Text(text, _) => text,
        _ => panic!("no text"),
    }
}

fn editor_has(app: &App, name: &str) -> Option<String> {
    all(&app.view())
        .into_iter()
        .find(|node| node.0.tag == "knightly-recurrence")
        .and_then(|it| attribute(it, name))
        .map(String::from)
}

#[test]
fn a_step_shows_its_formula_its_reads_its_inputs_and_its_line() {
    let app = App::open("problem=recurrence&step=46");
    let words = "edit(5, 5) takes the least of 3 options: “replace e with i”. It looks at a[4] = e and b[4] = i.";
    assert_eq!(said(&app), format!("{words} edit(5, 5) = 1 + min(1, 2, 2) = 2"));
    assert_eq!([Role::Read, Role::PassedOver].map(|role| app.frame().squares(role).len()), [1, 2]);
    assert_eq!(editor_has(&app, "running").as_deref(), Some("15"));
    assert_eq!(app.spoken((4, 5)), "i 4, t, j 5, i, read by this step, not chosen, 2");
    assert!(
        app.frame().cells.heading(0, 5).unwrap().items[0].1 && !app.frame().cells.heading(0, 4).unwrap().items[0].1
    );
}

#[test]
fn typing_in_a_field_redraws_the_table_and_is_one_undo() {
    let mut app = App::open("problem=recurrence");
    ["c", "ca", "cat"].into_iter().for_each(|text| app.fill("a", text));
    assert_eq!((app.digits(), app.shell.shared.size().rows), ("6", 4));
    assert_eq!(app.link(), "problem=recurrence&inputs=a+%3d+%22cat%22");
    assert!(editor_has(&app, "text").unwrap().starts_with("a = \"cat\"\n"));
    app.press(&["Undo"]);
    assert_eq!((app.digits(), app.link().as_str()), ("3", "problem=recurrence"));
}

#[test]
fn a_comma_divides_thousands_in_a_number_and_items_in_a_list() {
    let mut app = showing(COINS, &[]);
    app.fill("amount", "1,000");
    app.fill("coins", "1,250");
    assert_eq!(app.digits(), "4");
}

#[test]
fn an_input_that_is_changed_in_the_text_leaves_the_question_as_it_is() {
    let mut app = App::open("problem=recurrence");
    let text = editor_has(&app, "text").unwrap();
    write(&mut app, &text.replace("kitten", "mitten"));
    assert_eq!(app.settings().sentence(), "How few edits turn mitten into sitting?");
    write(&mut app, &text.replace("1 + min", "2 + min"));
    assert_eq!(app.settings().sentence(), "With a = kitten and b = sitting, what is edit(len(a), len(b))?");
}

#[test]
fn a_half_typed_text_is_kept_and_the_last_good_table_stays() {
    let (mut app, mut storage) = (showing(COINS, &[]), Items::default());
    app.sync(&mut storage);
    let (table, broken) = (app.frame().cells.clone(), COINS.replace("in coins", "in coin"));
    write(&mut app, &broken);
    assert_eq!(app.text_with("part", "error").unwrap(), "Line 9: coin is not known. Did you mean coins?");
    assert!(app.frame().cells == table && app.text_with("class", "body outdated").is_some() && !app.offers("Back"));
    assert_eq!(app.text_with("class", "result stale").unwrap().trim(), "No answer yet");
    app.sync(&mut storage);
    let mut again = App::open("");
    again.sync(&mut storage);
    assert_eq!(editor_has(&again, "text"), Some(broken));
    assert!(again.text().contains("No answer") && again.shell.shared.size().is_empty());
    write(&mut app, COINS);
    assert!(app.text_with("part", "error").is_none() && app.text_with("class", "body").is_some());
}

#[test]
fn a_page_hears_of_a_mistake_in_its_own_text() {
    let mut app = App::open("");
    app.shell.host.is_an_address = false;
    app.configure(&[("problem", "recurrence"), ("recurrence", "def f(n):\n    return f(n)\nf(1)")]);
    assert!(
        app.effects
            .iter()
            .any(|it| matches!(it, Effect::Refused(error) if error.to_string().starts_with("recurrence, line 2")))
    );
    app.configure(&[("inputs", "m = 2")]);
    assert!(app.text().contains("there is no input m"));
}

#[test]
fn every_case_can_be_stepped_through_by_every_method() {
    for (text, case) in cases().iter().filter(|case| case.1["refused"].is_null() && case.1["inputs"].is_null()) {
        for (method, calls) in [("table", "none"), ("memo", "memoCalls"), ("recursion", "recursionCalls")] {
            let mut app =
                showing(text, &[("method", method), ("costs", "true"), ("merge", "true"), ("rolling", "true")]);
            if let Some(calls) = case["expected"][calls].as_u64() {
                assert_eq!(app.frame().calls().unwrap().calls, calls, "{text}");
            }
            let steps = app.frame().timeline.as_ref().map_or(0, |timeline| timeline.steps);
            for step in (0..=steps).step_by(1 + steps as usize / 40) {
                app.configure(&[("step", &step.to_string()), ("merge", if step % 2 == 0 { "true" } else { "false" })]);
                app.keys(Surface::Board, &["ArrowRight", "ArrowDown"]);
                let words = app.text();
                assert!(!["square", "wall", "path", "board"].iter().any(|word| said(&app).contains(word)), "{words}");
                app.keys(Surface::Board, &["Enter"]);
                assert!(!said(&app).contains("square"), "{}", app.text());
            }
        }
    }
}

#[test]
fn intervals_are_a_triangle_that_is_filled_by_diagonals_and_traced_by_branches() {
    let mut app = showing(&case("matrix"), &[("step", "0")]);
    assert!(said(&app).contains("diagonal by diagonal"));
    assert_eq!(app.frame().cells.fills.iter().filter(|&&fill| fill == Fill::ABSENT).count(), 15);
    app.press(&["Speed and steps", "Diagonal", "Forward", "Forward"]);
    assert_eq!(app.frame().timeline.as_ref().map(|it| (it.step, it.caption.as_str())), Some((11, "diagonal 2 of 6")));
    app.press(&["Trace it back"]);
    assert!(said(&app).contains("takes its value from cost(1, 3) and cost(4, 6): “split after 3”."));
    app.press(&["Last step"]);
    assert_eq!(app.frame().marked(Role::Traceback).map(|it| it.squares().len() - 1).sum::<usize>(), 10);
}

#[test]
fn the_memo_shows_how_few_cells_are_needed_and_a_call_that_falls_off() {
    let app = showing(&case("knapsack"), &[("method", "memo"), ("costs", "true")]);
    assert!(
        app.text().contains("The memo holds 18 of 40 cells") && app.text().contains("20 calls, on 18 of the 40 cells")
    );
    let app = showing(COINS, &[("method", "memo"), ("inputs", "amount = 1"), ("step", "5")]);
    assert_eq!(said(&app), "Return. fewest(-4) falls off the table, and is answered at once. fewest(-4) = ∞");
    assert_eq!(app.frame().marked(Role::Miss).count(), 1);
}

#[test]
fn a_users_text_stays_text() {
    let mut app = App::open("problem=recurrence");
    app.fill("a", "«|\"&⟩");
    app.fill("b", "_");
    assert!(
        app.text().contains("«\n–, |\n–, \"\n–, &\n–, ⟩\n_") && said(&app).contains("replace ⟩ with _"),
        "{}",
        app.text()
    );
    assert_eq!(exported(&app, Export::Csv).lines().nth(4), Some("\"3 \"\"\",3,3"));
    assert!(exported(&app, Export::Markdown).contains("| 2 \\| | 2 | 2 |"));
    assert!(exported(&app, Export::Latex).contains("4 \\& & 4 & 4"));
    assert!(exported(&app, Export::Svg).contains(">&amp;<"));
}

#[test]
fn the_listing_follows_the_method() {
    let mut app = showing(COINS, &[]);
    app.press(&["Python"]);
    assert!(exported(&app, Export::Code).contains("for left in range(amount + 1):"));
    app.press(&["Memo", "JavaScript"]);
    assert!(exported(&app, Export::Code).contains("new Map()"));
}

#[test]
fn what_a_teacher_allows_and_hides() {
    let app = showing(COINS, &[("edit", "inputs"), ("hide", "answer"), ("goal", "2")]);
    assert!(editor_has(&app, "text").is_none() && app.text().contains("def fewest"));
    assert!(!app.text().contains("pay 5") && !app.spoken((0, 11)).contains('3') && app.text().contains("too high"));
    let mut app = showing(&case("subset"), &[("ask", "answer")]);
    assert!(!app.text().contains("def can"));
    app.press(&["True"]);
    assert!(app.text().contains("Right."));
}

#[test]
fn the_gallery_leads_back_to_ones_own_text() {
    let mut app = App::open("problem=grid&mode=practice");
    app.press(&["Problem", "Your own recurrence"]);
    write(&mut app, COINS);
    app.press(&["Edit distance"]);
    assert_eq!(app.link(), "problem=recurrence");
    app.press(&["Problem", "Your own recurrence"]);
    assert_eq!(editor_has(&app, "text").as_deref(), Some(COINS));
    app.press(&["Problem", "Your own recurrence"]);
    assert!(app.text().contains("Undo brings your own text back"));
    app.press(&["Undo"]);
    assert_eq!(editor_has(&app, "text").as_deref(), Some(COINS));
}
