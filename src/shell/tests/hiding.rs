//! What is hidden is hidden everywhere: in every question, method and activity, and in all that leaves the app.

use engine::count::grouped;
use engine::random::Random;
use engine::table::Table;
use teaching::problems::facts::TableKind;
use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::settings::brief::Part;
use teaching::steps::Role;
use teaching::testing::{plain, puzzle, random_links, summary};

use super::exercises::{brief, completions};
use super::keeping::reload;
use super::random_user::pick;
use crate::draw::{Palette, Scene, Shape};
use crate::export::Export;
use crate::export::output::Output;
use crate::html::{Node, Surface, Trigger};
use crate::shell::Message;
use crate::state::command::Command;
use crate::state::effect::{Effect, Timer};
use crate::testing::{App, Items, all};

const EXPORTS: [Export; 8] = [
    Export::Answer,
    Export::AnswerInFull,
    Export::ValueInFull,
    Export::Code,
    Export::Csv,
    Export::Markdown,
    Export::Latex,
    Export::Svg,
];
/// A shorter answer would turn up by chance.
const TELLING_DIGITS: usize = 4;

fn drawn(scene: &Scene) -> impl Iterator<Item = String> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text.clone()) } else { None })
}

fn told_by(node: &Node<Message>) -> String {
    let is_number = node.0.attributes.contains(&("class", "number".into()));
    let inside = node.0.children.iter().map(told_by).collect::<Vec<_>>().join(if is_number { "" } else { " " });
    let is_said = |name: &str| matches!(name, "aria-label" | "aria-valuetext" | "value" | "title");
    let labels = node.0.attributes.iter().filter(|it| is_said(it.0)).map(|it| it.1.clone());
    let parts = [node.0.text.clone(), inside].into_iter().chain(labels).chain(node.0.scene.iter().flat_map(drawn));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Its words, its labels, its fields and its canvases.
pub(super) fn everything_told(app: &App) -> String {
    told_by(&app.view())
}

/// Less its markup.
pub(super) fn exported(app: &App, export: Export) -> String {
    let text = match app.shell.output(export, &Palette::PRINT, String::new) {
        Some(Output::Text(text, _)) => text,
        Some(Output::Handout(handout, _)) => handout.write().unwrap_or_default(),
        _ => String::new(),
    };
    text.split('<').map(|tag| tag.split_once('>').map_or(tag, |it| it.1)).collect::<Vec<_>>().join(" ")
}

/// The ways in which a board's answer could be written. `None` if another cell happens to hold it too.
fn secrets(link: &str) -> Option<Vec<String>> {
    let (summary, puzzle) = (summary(link), puzzle(link));
    let mut numbers = vec![summary.digits.clone()];
    if puzzle.facts().has_methods() && puzzle.facts().has_board() {
        let table = plain(&puzzle);
        numbers.extend(table.model.is_sum().then(|| summary.answer.count.to_string()));
        let values = (0..table.model.cells()).map(|place| table.value(table.model.cell_at(place)).to_string());
        let holders = values.filter(|value| value.len() >= TELLING_DIGITS && numbers.contains(value)).count();
        if holders > usize::from(table.model.root.square().is_some() || !table.model.is_sum()) {
            return None;
        }
    }
    // A path of one square totals its own number, which is no secret.
    let is_given = |number: &String| puzzle.size().squares().any(|it| puzzle.board.weight(it).to_string() == *number);
    numbers.retain(|number| number.len() >= TELLING_DIGITS && !is_given(number));
    let verdict = Some(summary.headline.before).filter(|words| words.ends_with(',') || words == "No path");
    Some(numbers.iter().map(grouped).chain(numbers.clone()).chain(verdict).collect())
}

/// A secret that the text holds, with the words before it.
fn find<'a>(secrets: &[String], text: &'a str) -> Option<&'a str> {
    let is_whole = |&(at, found): &(usize, &str)| {
        !text[..at].ends_with(|c: char| c.is_ascii_digit()) && !text[at + found.len()..].starts_with(char::is_numeric)
    };
    let (at, found) = secrets.iter().flat_map(|secret| text.match_indices(secret.as_str())).find(is_whole)?;
    let words_before = text[..at].rmatch_indices(' ').nth(12).map_or(0, |space| space.0);
    Some(&text[words_before..at + found.len()])
}

/// A view of the board that a link can ask for.
fn some_view(link: &str, random: &mut Random) -> String {
    let (size, app) = (puzzle(link).size(), App::open(link));
    let steps = app.frame().timeline.as_ref().map_or(0, |timeline| timeline.steps);
    match random.below(9) {
        0 => "costs".into(),
        1 => "overlay=through".into(),
        2 => "path=1".into(),
        3 => format!("inspect={}", pick(random, &[Default::default(), size.corner()])),
        4 => format!("inspect={}", random.square(size)),
        5 => format!("step={}", random.bits() % (steps + 1)),
        6 | 7 => format!("step={}", steps.saturating_sub(random.below(2 * size.cols).into())),
        _ => "step=end".into(),
    }
}

/// One thing that a learner may do.
fn act(app: &mut App, random: &mut Random) {
    let view = app.view();
    let buttons = all(&view).into_iter().filter(|node| node.0.tag == "button");
    let mut messages: Vec<Message> = buttons.filter_map(|node| node.0.message(Trigger::Click).cloned()).collect();
    messages.push(Message::Timer(Timer::Game));
    match random.below(6) {
        0 => app.keys(pick(random, &[Surface::Board, Surface::Tree]), &[pick(random, &["h", "r", ",", "ArrowDown"])]),
        _ => app.send(pick(random, &messages)),
    }
}

/// Plays or practises to the end, with all the help that there is.
fn work_through(app: &mut App, random: &mut Random, mut look: impl FnMut(&App)) {
    if app.offers("Hint") && app.settings().activity == Activity::Play {
        app.press(&["Hint"]);
    }
    for _ in 0..60 {
        let legal =
            if app.shell.shared.activity() == Activity::Play { app.position().legal.clone() } else { Vec::new() };
        match ["Next", "Hint", "Show me"].into_iter().find(|name| app.offers(name)) {
            Some(help) if app.settings().activity == Activity::Practice => app.press(&[help]),
            _ if !legal.is_empty() => app.send(Command::Use(pick(random, &legal))),
            _ => return,
        }
        look(app);
    }
}

#[test]
fn a_hidden_answer_is_told_nowhere() {
    let (mut random, mut looks) = (Random::new(25), 0);
    for question in questions().filter(|it| it.facts().has_board() || it.problem().usual_question() == *it) {
        let (facts, mut told_openly) = (question.facts(), 0);
        let side = if facts.table == TableKind::Frontiers { 5 } else { 9 };
        let mut boards: Vec<String> = random_links(question, side, 30).collect();
        if !facts.has_board() {
            // An edit distance is too short to be told from chance.
            let rule = "def f(i, j):\n    return 7 if i * j == 0 else max(f(i-1, j) * 2, f(i, j-1) * 3)  # by {i}\n";
            boards = (4..8).map(|rows| format!("problem=recurrence&recurrence={rule}f({rows}, 5)")).collect();
        }
        for board in boards {
            let Some(secrets) = secrets(&board) else { continue };
            told_openly += usize::from(find(&secrets, &everything_told(&App::open(&board))).is_some());
            for method in &["table", "memo", "recursion"][..if facts.has_methods() { 3 } else { 1 }] {
                let link = format!("{board}&method={method}");
                for mode in ["explore", "explore", "explore", "play", "practice", "code"] {
                    let hiding = pick(&mut random, &["hide=answer", "hide=answer", "hide=answer+table", "ask=answer"]);
                    let link = format!("{link}&{}&mode={mode}&{hiding}", some_view(&link, &mut random));
                    let mut app = App::open(&link);
                    let given = app.settings().puzzle.clone();
                    let mut look = |app: &App| {
                        let is_same = app.settings().puzzle.clone().solved_by(given.solver.clone()) == given;
                        let is_playing = app.shell.shared.activity() == Activity::Play;
                        let is_own_score = is_playing && secrets.contains(&app.position().score[0]);
                        if is_same && !is_own_score && app.shell.shared.hidden().has(Part::Answer) {
                            assert_eq!(find(&secrets, &everything_told(app)), None, "{link}\n{}", app.link());
                            looks += 1;
                        }
                    };
                    look(&app);
                    app.shell.dialogs.worksheet.own_board = true;
                    for export in EXPORTS.into_iter().chain((mode == "code").then_some(Export::Worksheet)) {
                        assert_eq!(find(&secrets, &exported(&app, export)), None, "{export:?} of {link}");
                    }
                    work_through(&mut app, &mut random, &mut look);
                    for _ in 0..3 {
                        act(&mut app, &mut random);
                        look(&app);
                    }
                }
            }
        }
        // The count of removals is always short. `a_short_answer_…` has that one.
        assert!(told_openly >= 3 || facts.follow_up.is_some(), "{}: {told_openly}", facts.name);
    }
    assert!(looks > 10_000, "{looks}");
}

#[test]
fn a_short_answer_leaves_nothing_on_the_board_to_count() {
    for question in questions().filter(|it| matches!(it.facts().table, TableKind::None | TableKind::Waves)) {
        for board in random_links(question, 6, 10) {
            for view in ["step=end", "step=3", "path=1", "overlay=through"] {
                let app = App::open(&format!("{board}&{view}&hide=answer"));
                let frame = app.frame();
                assert!(frame.marks.is_empty() && frame.panels.is_empty() && frame.cells.fills.is_empty(), "{board}");
                assert_eq!(app.text_with("part", "answer").unwrap(), "?");
            }
        }
    }
}

#[test]
fn no_step_of_a_small_board_tells_its_answer() {
    let weights = "weights=1000+3000+1010;1001+5000+1100;4000+2000+1777";
    for board in [
        "problem=grid&size=7x9&target=5,8&diagonal".to_owned(),
        format!("problem=grid&question=min&target=bottom&{weights}"),
        format!("problem=grid&question=max&start=top&base=target&{weights}&method=memo"),
        format!("problem=grid&question=max&target=right&{weights}&method=recursion"),
        "problem=attacks&question=placements&size=4x5&walls=3,4+3,3".into(),
    ] {
        let (secrets, mut app) = (secrets(&board).unwrap(), App::open(&format!("{board}&hide=answer&step=0")));
        assert!(!secrets.is_empty());
        while app.offers("Forward") {
            app.press(&["Forward"]);
            assert_eq!(find(&secrets, &everything_told(&app)), None, "{}", app.link());
        }
    }
}

#[test]
fn a_recursion_does_not_count_the_calls_of_its_base_case() {
    for (hide, is_told) in [("", true), ("&hide=answer", false)] {
        for view in ["", "&inspect=0,0"] {
            let app = App::open(&format!("problem=grid&size=6x7&method=recursion{view}{hide}"));
            assert_eq!(everything_told(&app).contains("462"), is_told, "{view}{hide}");
        }
    }
}

#[test]
fn browsing_does_not_go_round_to_a_hidden_last_path() {
    let mut app = App::open("problem=grid&size=6x7&path=1&hide=answer");
    app.press(&["Previous path"]);
    assert!(app.link().contains("path=1&"), "{}", app.link());
}

#[test]
fn a_game_leaves_a_hidden_answer_to_be_found() {
    let lost = [
        ("problem=grid&question=min&weights=1+2;9+3", &[(1, 0), (1, 1)][..], "The best is 6"),
        ("size=3x4&target=1,2&question=shortest", &[(2, 1), (0, 0), (1, 2)], "The best is 1"),
        ("problem=grid&question=game&size=1x3", &[(0, 1)], "it always can"),
        ("problem=attacks&question=removals&knights=0,0+1,2+2,1", &[(1, 2), (2, 1)], "done with 1"),
    ];
    for (board, moves, answer) in lost {
        for (hide, is_told) in [("", true), ("&hide=answer", false)] {
            let mut app = App::open(&format!("{board}&mode=play{hide}"));
            moves.iter().for_each(|&square| app.stroke(&[square]));
            assert_eq!(app.text().contains(answer), is_told, "{board}: {}", app.text());
        }
    }
    let mut app = App::open("size=3&question=survival&moves=1&mode=play&hide=answer");
    app.shell.shared.reduced_motion = true;
    app.fill("Your guess, in percent", "50");
    app.press(&["Release"]);
    assert!(app.offers("Play again") && !app.text().contains("The table,") && !app.text().contains("about 25"));
}

#[test]
fn the_key_for_a_hint_does_not_show_a_hidden_table() {
    for (hide, rings) in [("", 2), ("&hide=table", 0)] {
        let mut app = App::open(&format!("problem=grid&size=3&mode=play{hide}"));
        app.keys(Surface::Board, &["h"]);
        assert_eq!(app.frame().squares(Role::Read).len(), rings);
    }
}

#[test]
fn practice_does_not_say_how_many_pairs_are_hidden() {
    let mut app = App::open("problem=attacks&knights=0,0+1,2+2,1&mode=practice&hide=answer");
    app.press(&["Hint"]);
    assert!(!app.offers("Hint") && !app.offers("Show me") && app.text().contains("yours to find"));
}

#[test]
fn play_and_check_code_wait_for_a_prediction() {
    for activity in ["Play", "Your code"] {
        let mut app = App::open("problem=grid&size=5x5&ask=answer");
        app.press(&[activity]);
        assert!(!everything_told(&app).contains("70") && brief(&app).contains("opens once you have predicted"));
        app.fill("Your prediction", "60");
        app.press(&["Check"]);
        assert!(everything_told(&app).contains("70") && app.shell.shared.activity() != Activity::Explore);
        assert_eq!(completions(&app), [(Activity::Practice, [0, 1])]);
        app.press(&["Explore"]);
        assert!(brief(&reload(&mut app, &mut Items::default())).contains("You said 60"));
    }
}

#[test]
fn only_the_first_prediction_is_scored() {
    let mut app = App::open("problem=grid&size=5x5&ask=answer");
    for guess in ["60", "70"] {
        app.fill("Your prediction", guess);
        app.press(&["Check"]);
        assert_eq!(brief(&app).contains("Only the first"), guess == "70");
        app.press(&["Predict again"]);
        assert!(!everything_told(&app).contains("70"));
    }
    assert_eq!(completions(&app), [(Activity::Practice, [0, 1])]);
    assert_eq!(app.effects.iter().filter(|effect| matches!(effect, Effect::Answered(_))).count(), 1);
}

#[test]
fn the_live_region_forgets_an_answer_that_is_hidden_later() {
    let mut app = App::open("problem=grid&size=6x6");
    app.fill("Columns", "7");
    assert!(app.shell.announcement.contains("462"));
    app.configure(&[("hide", "answer")]);
    assert!(!everything_told(&app).contains("462"));
}

#[test]
fn leaving_a_finished_practice_does_not_explore_its_hidden_board() {
    let mut app = App::open("problem=grid&size=5x5&method=memo&mode=practice&hide=answer");
    work_through(&mut app, &mut Random::new(1), |_| {});
    assert!(app.offers("Try it again"));
    app.press(&["Explore"]);
    assert_ne!(app.digits(), "70");
}

#[test]
fn shares_form_previews_no_board_that_tells_a_hidden_answer() {
    let mut app = App::open("problem=grid&size=5x5&ask=answer");
    for (button, is_previewed) in [("Share", true), ("None", false), ("answer", true)] {
        app.press(&[button]);
        assert_eq!(app.text_with("aria-label", "Preview").is_some(), is_previewed, "{button}");
    }
}

#[test]
fn practice_with_its_solution_hidden_has_no_way_to_the_key_and_no_second_try() {
    let mut app = App::open("problem=grid&size=2x2&mode=practice&hide=solution");
    let ways =
        ["Show the solution", "Explore this board", "Explore", "Share", "My work", "New exercise", "Try it again"];
    while app.offers("Hint") {
        assert_eq!(ways.iter().find(|way| app.offers(way)), None);
        app.press(&["Hint", "Hint", "Show me", "Next"]);
    }
    assert!(app.text().contains("0 of"), "{}", app.text());
    assert_eq!(ways.iter().find(|way| app.offers(way)), None);
}
