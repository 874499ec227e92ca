//! What a person made is never replaced without a way back: random work in two tabs, on several exercises, with reloads.
//! A tab hears of the other's work only now and then, as if it had been frozen.

use std::collections::BTreeMap;

use engine::random::Random;
use teaching::settings::{Activity, link};

use super::keeping::{new_tab, reload, work};
use crate::activities::code;
use crate::shell::{Message, host};
use crate::state::boards::read_link;
use crate::state::command::{Command, Panel};
use crate::testing::{App, Items};
use crate::{activities, dialogs};

const CODE: [&str; 4] = [
    "problem=grid&mode=code",
    "problem=grid&mode=code&prompt=Week+1",
    "problem=grid&mode=code&prompt=Week+2",
    "problem=grid&mode=code&code=pass",
];
const HOMEWORK: [&str; 2] = ["problem=grid&mode=practice&seed=11&level=2", "problem=knight&mode=practice&seed=3"];

/// All that has been made so far.
#[derive(Default)]
struct Made {
    /// For each exercise, the latest last.
    texts: BTreeMap<&'static str, Vec<String>>,
    questions: BTreeMap<&'static str, usize>,
    boards: Vec<String>,
}

fn pick<T: Copy>(all: &[T], random: &mut Random) -> T {
    all[random.below(all.len() as u32) as usize]
}

fn go_to(app: &mut App, hash: &str) {
    app.send(Message::Host(host::Message::Address(link::read(hash))));
}

fn act(app: &mut App, turn: u32, made: &mut Made, random: &mut Random) {
    match random.below(4) {
        0 | 1 => {
            let exercise = pick(&CODE, random);
            let texts = made.texts.entry(exercise).or_default();
            go_to(app, exercise);
            // Ten versions are kept, and the given code is one.
            if texts.len() < 10 {
                let line = format!("{}\n", format!("<{turn}>").repeat(3));
                let kept = app.shell.draft().filter(|_| random.below(2) == 0).unwrap_or_default();
                texts.push(format!("{kept}{line}"));
                app.send(Message::Code(code::Message::Type(texts[texts.len() - 1].clone())));
            }
        }
        2 => {
            let exercise = pick(&HOMEWORK, random);
            go_to(app, exercise);
            if !app.offers("Try it again") {
                work(app, 1);
            }
            let furthest = made.questions.entry(exercise).or_default();
            *furthest = app.practice().session().unwrap().at.max(*furthest);
            app.press(pick(&[&[][..], &["Explore"], &["New exercise", "Show the solution"]], random));
        }
        _ => {
            go_to(app, &format!("problem=grid&size=4x{}", 4 + turn));
            app.press(&["Wall"]);
            app.stroke(&[(1, random.below(3))]);
            made.boards.push(app.link());
        }
    }
}

fn assert_all_comes_back(made: &Made, shared: &Items, seed: u64) {
    let shared = &mut shared.clone();
    for (exercise, texts) in &made.texts {
        let app = new_tab(exercise, shared);
        assert_eq!(app.shell.draft(), texts.last().map(String::as_str), "seed {seed}");
        let offers = activities::code::draft::offers(&app.shell.shared);
        let own: Vec<&str> = offers.iter().filter(|it| it.elsewhere.is_none()).map(|it| it.text).collect();
        for text in texts {
            assert!(own.iter().chain(&app.shell.draft()).any(|kept| kept.contains(text)), "seed {seed}: {text}");
        }
    }
    for (exercise, &furthest) in &made.questions {
        assert_eq!(new_tab(exercise, shared).practice().session().unwrap().at, furthest, "seed {seed}");
    }
    let mut app = new_tab("", shared);
    let mut listed = Vec::new();
    for at in 0..made.boards.len() {
        app.send(Command::Open(Panel::Work));
        app.send(Message::Dialog(dialogs::Message::OpenKept(at)));
        listed.extend((app.settings().activity == Activity::Explore).then(|| app.settings().puzzle.clone()));
    }
    for board in &made.boards {
        assert!(listed.contains(&read_link(board).unwrap().puzzle), "seed {seed}: {board}");
    }
}

#[test]
fn nothing_that_was_made_is_lost() {
    for seed in 0..30 {
        let (mut random, mut shared, mut made) = (Random::new(seed), Items::default(), Made::default());
        let mut tabs = [(); 2].map(|()| new_tab("", &mut shared));
        for turn in 0..48 {
            let app = &mut tabs[random.below(2) as usize];
            match random.below(8) {
                0 => *app = reload(app, &mut shared),
                1 => *app = new_tab("", &mut shared),
                2 => app.sync(&mut shared),
                _ => {}
            }
            act(app, turn, &mut made, &mut random);
            app.sync(&mut shared);
            if turn % 8 == 7 {
                assert_all_comes_back(&made, &shared, seed);
            }
        }
        // Hearing of a change must not lead to another, or two tabs would write in turns for ever.
        tabs.iter_mut().for_each(|app| app.sync(&mut shared));
        tabs.iter_mut().for_each(|app| app.sync(&mut shared));
        let settled = shared.clone();
        tabs.iter_mut().for_each(|app| app.sync(&mut shared));
        assert_eq!(shared, settled, "seed {seed}");
    }
}
