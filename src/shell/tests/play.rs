//! The games, played through the view.

use engine::board::Square;
use teaching::play::Outcome;
use teaching::problems::registry::questions;
use teaching::settings::Activity;
use teaching::steps::unmarked;
use teaching::testing::oracle::all_paths;

use super::keeping::new_tab;
use crate::shell::Message;
use crate::state::effect::{Effect, Timer};
use crate::testing::App;
use crate::testing::Items;

const WALKS: &str = "start=5,2&target=4,4&mode=play";

fn click(app: &mut App, squares: &[(u32, u32)]) {
    squares.iter().for_each(|&square| app.stroke(&[square]));
}

fn completions(app: &App) -> Vec<[u64; 2]> {
    app.effects
        .iter()
        .filter_map(|effect| if let Effect::Completed(_, score) = effect { Some(*score) } else { None })
        .collect()
}

fn hints(app: &App) -> Vec<String> {
    app.frame().reads().iter().map(|read| format!("{}={}", read.square, read.label.unwrap())).collect()
}

#[test]
fn the_first_screen_invites_and_the_board_goes_along() {
    let mut app = App::open("");
    app.press(&["Move the knight yourself"]);
    assert!(
        app.text().contains("Land on the target in exactly 3 moves.") && app.text().contains("0 of 21 walks found")
    );
    app.press(&["Explore"]);
    app.fill("Moves", "5");
    assert!(!app.offers("Move the knight yourself"));
    app.press(&["Practice", "Play"]);
    assert!(app.text().contains("exactly 5 moves"));
}

#[test]
fn a_walk_joins_the_gallery_and_a_repeat_or_a_dead_end_is_said() {
    let mut app = App::open(WALKS);
    click(&mut app, &[(3, 1), (2, 3), (4, 4)]);
    assert!(app.text().contains("1 of 21") && app.text().contains("5,2 to 3,1 to 2,3 to 4,4"));
    app.send(Message::Timer(Timer::Game));
    assert!(app.spoken((5, 2)).contains("your piece") && app.spoken((3, 1)).contains("a legal move"));
    app.press(&["Move to 3,1", "Move to 2,3", "Move to 4,4"]);
    assert!(app.text().contains("1 of 21") && app.text().contains("already: it is number 1"));
    click(&mut app, &[(0, 0)]);
    assert!(app.text().contains("0,0 is not one move away"));
    click(&mut app, &[(3, 1), (2, 3), (0, 2)]);
    assert!(app.text().contains("That ends on 0,2, not on the target"));
    app.press(&["Take back", "Take back"]);
    assert!(app.text().contains("2 moves left"));
    app.stroke(&[(3, 1), (4, 1), (5, 2)]);
    app.stroke(&[(5, 2), (4, 4)]);
    let tried = app
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Answered(attempt) = effect { Some(attempt.correct) } else { None });
    assert_eq!(tried.collect::<Vec<_>>(), [true, false, false, true]);
}

#[test]
fn finding_all_or_five_of_many_completes_it_once() {
    for (hash, wanted) in [
        (WALKS, 21),
        ("problem=grid&size=6x7&mode=play", 5),
        ("size=3x4&start=any&target=any&moves=1&walls=0,0&mode=play", 24),
        ("problem=grid&size=2x3&start=left&target=bottom&mode=play", 9),
        ("moves=0&target=0,0&mode=play", 1),
    ] {
        let mut app = App::open(hash);
        let has_start = app.settings().puzzle.inputs.route().unwrap().start.square().is_some();
        for path in all_paths(&app.settings().puzzle) {
            let before = app.position().found.len();
            let squares: Vec<_> = path.iter().map(|square| (square.row, square.col)).collect();
            click(&mut app, &squares[usize::from(has_start)..]);
            if app.position().found.len() == before {
                click(&mut app, &squares[squares.len() - 1..]);
            }
        }
        assert_eq!(completions(&app), [[wanted; 2]], "{hash}");
        app.press(&["See the table do it"]);
        assert!(
            app.settings().activity == Activity::Explore && app.frame().cells.figures.iter().any(Option::is_some),
            "{hash}"
        );
    }
}

#[test]
fn a_hint_is_the_tables_own_cell() {
    let mut app = App::open(WALKS);
    click(&mut app, &[(3, 3)]);
    app.press(&["Hint"]);
    assert!(hints(&app).contains(&"2,5=1".into()) && hints(&app).contains(&"1,2=0".into()));
    let formula = unmarked(&app.position().hint.formula);
    app.press(&["See it in the table"]);
    assert_eq!(unmarked(&app.frame().explanation.formula), format!("ways(2, (3,3)) = {formula}"));
    app.press(&["Play"]);
    assert!(app.text().contains("2 moves left"));
}

#[test]
fn a_total_is_set_against_the_best() {
    let mut app = App::open("problem=grid&question=min&weights=1+3+1;1+5+1;4+2+1&mode=play");
    click(&mut app, &[(1, 0), (2, 0)]);
    assert!(app.text().contains("6 is your total"));
    click(&mut app, &[(2, 1), (2, 2)]);
    assert!(app.text().contains("You made it with 9. The best is 7.") && completions(&app).is_empty());
    app.press(&["Start again", "Hint"]);
    assert_eq!(hints(&app), ["1,0=8", "0,1=6"]);
    click(&mut app, &[(0, 1), (0, 2), (1, 2), (2, 2)]);
    assert_eq!(completions(&app), [[1, 1]]);

    let mut app = App::open("question=shortest&size=4&mode=play");
    click(&mut app, &[(1, 2), (0, 0), (1, 2), (3, 3)]);
    assert!(app.text().contains("You made it with 4. The best is 2."));
    app.press(&["Start again", "Hint"]);
    assert_eq!(hints(&app), ["1,2=1", "2,1=1"]);
    click(&mut app, &[(2, 1), (3, 3)]);
    assert_eq!(completions(&app), [[1, 1]]);
}

#[test]
fn the_table_wins_whenever_it_can() {
    let sticks =
        |count| App::open(&format!("problem=grid&question=game&size=1x9&start=0,{count}&strides=0,-1+0,-2&mode=play"));
    let mut app = sticks(4);
    click(&mut app, &[(0, 2)]);
    assert!(app.text().contains("You could have won"));
    app.press(&["Take back"]);
    click(&mut app, &[(0, 3), (0, 0)]);
    assert!(app.text().contains("You win") && completions(&app).len() == 1);
    let mut app = sticks(3);
    click(&mut app, &[(0, 1)]);
    assert!(app.text().contains("Try going second"));
    app.press(&["I go second"]);
    assert!(app.text().contains("The table moved to 2."));
    click(&mut app, &[(0, 0)]);
    assert_eq!(completions(&app).len(), 1);
}

#[test]
fn random_knights_come_near_the_exact_chance() {
    let mut app = App::open("question=survival&size=3&moves=1&mode=play");
    app.fill("Your guess, in percent", "101");
    assert!(!app.offers("Release") && app.text().contains("from 0 to 100"));
    app.fill("Your guess, in percent", "40%");
    app.press(&["Release"]);
    assert!(app.text().contains("of 1 stayed on"));
    (0..100).for_each(|_| app.send(Message::Timer(Timer::Game)));
    let bars = &app.position().bars;
    assert!((bars[1].share - 0.25).abs() < 0.03 && bars[2].share == 0.25 && app.text().contains("of 2,000 stayed on"));
    assert_eq!(completions(&app), [[85, 100]]);
}

#[test]
fn knights_and_kings_are_stood_and_taken_off() {
    let mut app = App::open("problem=attacks&size=3&knights=0,0+1,2&mode=play");
    click(&mut app, &[(0, 0), (1, 2), (0, 1), (0, 2), (1, 1)]);
    assert!(app.text().contains("4 placed") && app.text().contains("yet 5 can stand"));
    click(&mut app, &[(0, 1), (2, 0), (2, 2)]);
    assert_eq!(completions(&app), [[5, 5]]);

    let mut app = App::open("problem=attacks&question=placements&size=3&piece=king&walls=0,0&mode=play");
    app.press(&["Hint"]);
    assert!(hints(&app).contains(&"1,1=1".into()) && hints(&app).contains(&"2,2=3".into()));

    let mut app = App::open("problem=attacks&question=removals&size=3&knights=0,0+1,2+2,1&mode=play");
    click(&mut app, &[(1, 2), (2, 1)]);
    assert!(app.text().contains("with 2 taken off. It can be done with 1."));
    click(&mut app, &[(1, 2), (2, 1), (0, 0)]);
    assert_eq!(completions(&app), [[1, 1]]);
}

#[test]
fn every_question_offers_a_small_board_for_one_that_is_too_large() {
    for question in questions().filter(|it| it.facts().has_board()) {
        let facts = question.facts();
        let mut app = App::open(&format!("problem={}&question={}&size=2x40&mode=play", facts.problem.name, facts.name));
        app.press(&["Play on a small board"]);
        assert!(app.offers("Hint") && app.settings().puzzle.question() == question, "{}", facts.name);
        app.press(&["Explore", "Undo"]);
        assert_eq!(app.settings().puzzle.size().cols, 40);
    }
}

#[test]
fn a_board_without_a_game_says_why() {
    for (link, why) in [
        ("start=0,0&target=7,7&moves=3", "No walk ends on the target in the set number of moves."),
        ("size=3&start=1,1&question=survival", "No walk lasts the set number of moves."),
        ("size=3&target=1,1&question=shortest", "The target cannot be reached."),
        ("problem=grid&size=2&walls=0,1+1,0", "The target cannot be reached."),
        ("problem=grid&size=2&walls=0,0", "no open square to start on."),
        ("problem=attacks&question=removals&knights=0,0", "in peace already."),
        ("problem=attacks&question=placements&size=3&knights=0,0+1,2", "attack each other already."),
        ("problem=attacks&question=placements&size=1&knights=0,0", "No square is left"),
    ] {
        let app = App::open(&format!("{link}&mode=play"));
        assert!(app.text().contains(why) && app.offers("Play on another board"), "{link}: {}", app.text());
    }
}

#[test]
fn a_game_is_kept_and_damaged_moves_do_no_harm() {
    let (mut app, mut shared) = (App::open(WALKS), Items::default());
    click(&mut app, &[(3, 1), (2, 3), (4, 4), (3, 3)]);
    app.sync(&mut shared);
    let reloaded = |shared: &Items| new_tab(WALKS, &mut shared.clone()).position().clone();
    assert_eq!(
        (reloaded(&shared).found.len(), reloaded(&shared).walked),
        (1, vec![Square::new(5, 2), Square::new(3, 3)])
    );
    shared.all.values_mut().for_each(|item| *item = item.replace("[2,3]", "[900,2]"));
    assert_eq!((reloaded(&shared).found.len(), reloaded(&shared).outcome), (0, Outcome::UnderWay));
}

#[test]
fn pressing_a_piece_in_explore_picks_it_up() {
    let mut app = App::open("start=5,2&target=4,4");
    click(&mut app, &[(5, 2), (6, 2), (4, 4), (1, 1)]);
    assert!(app.link().contains("start=6,2&target=1,1"));
}
