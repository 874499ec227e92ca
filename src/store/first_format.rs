//! Reads version 1, which had three items: boards with runs, places in lessons, and the one lesson being made.

use serde::Deserialize;
use serde_json::value::RawValue;
use teaching::practice::progress::{Progress, TableProgress};
use teaching::problems::exercise::filling;
use teaching::settings::brief::Ask;
use teaching::settings::{Activity, Settings, link};

use super::bundle::{Bundle, parse};
use super::draft::Draft;
use super::key::{self, APP, FIRST_KEYS, digest};
use super::record::{Content, Game, KeptBoard, Lesson, Page, Place, Prediction, Record, Run};
use super::storage::Storage;

/// The first format's lists, left as raw JSON so that a damaged entry spoils no other.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Lists<'a> {
    #[serde(borrow)]
    boards: Vec<&'a RawValue>,
    runs: Vec<&'a RawValue>,
    places: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct OldBoard {
    shelf: String,
    link: String,
}

/// One `progress`, with Practice's names for its fields, served every activity.
#[derive(Deserialize)]
struct OldRun<'a> {
    page: String,
    board: String,
    exercise: String,
    #[serde(borrow)]
    progress: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldFlags {
    over: bool,
    refused: bool,
}

#[derive(Deserialize)]
struct OldPlace {
    path: String,
    lesson: String,
    page: u32,
    done: Vec<u32>,
}

#[derive(Deserialize)]
struct OldLesson {
    title: String,
    pages: Vec<Page>,
    #[serde(default)]
    caption: String,
    editing: Option<usize>,
}

/// The items stay, until the caller has stored their records. One that is damaged, even in part, is set aside.
pub(crate) fn read(storage: &mut dyn Storage) -> Bundle {
    let mut bundle = Bundle::default();
    for (key, read_item) in FIRST_KEYS.into_iter().zip([lists, lists, lesson]) {
        let (Some(text), damaged) = (storage.get(key), bundle.damaged) else { continue };
        read_item(&text, &mut bundle);
        if bundle.damaged > damaged {
            _ = storage.set(&key::aside(key), &text);
        }
    }
    bundle
}

/// A draft did not say which exercise it was for. So it has a name of its own, and serves any until one claims it.
pub(crate) fn draft_name(subject: &str, given_code: Option<&str>) -> String {
    let hash =
        |code: &str| code.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("code {subject} {}", given_code.map(|code| hash(code).to_string()).unwrap_or_default())
}

/// There were no times, but each list had its latest last.
fn add(bundle: &mut Bundle, entry: Option<(String, String, Content)>) {
    let Some((page, name, content)) = entry else { return bundle.damaged += 1 };
    let key = content.kind().key(if page.is_empty() { APP } else { &page }, &name);
    let at = bundle.records.values().map(|record| record.at + 1).max().unwrap_or(0);
    bundle.add(key, Some(Record { at, by: String::new(), content }));
}

fn lists(item: &str, bundle: &mut Bundle) {
    let Some(Lists { boards, runs, places }) = parse(item) else { return add(bundle, None) };
    let mut earlier: Vec<OldBoard> = Vec::new();
    for board in boards.iter().map(|old| parse::<OldBoard>(old.get())) {
        let entry = board.as_ref().map(|OldBoard { shelf, link }| {
            let undos = earlier.iter().filter(|other| other.shelf == *shelf).map(|other| other.link.clone()).collect();
            let is_edited = !link.contains("seed=");
            let kept = KeptBoard { shelf: shelf.clone(), link: link.clone(), undos, redos: Vec::new(), is_edited };
            (String::new(), digest(&[link]), Content::Board(kept))
        });
        add(bundle, entry);
        earlier.extend(board);
    }
    runs.iter().for_each(|old| add(bundle, parse(old.get()).and_then(run)));
    places.iter().for_each(|old| add(bundle, parse(old.get()).map(place)));
}

fn run(OldRun { page, board, exercise, progress: old }: OldRun<'_>) -> Option<(String, String, Content)> {
    let OldFlags { over: is_over, refused: flag } = parse(old.get())?;
    let progress = Progress { is_over, is_refused: flag, ..parse(old.get())? };
    let (typed, round, board) = (progress.typed.clone(), progress.score.round, digest(&[&board]));
    if let Some((subject, _)) = exercise.strip_prefix("code ").and_then(|name| name.rsplit_once(' ')) {
        let draft = Draft { subject: subject.into(), text: typed, ..Draft::default() };
        return Some((page, exercise, Content::Draft(draft)));
    }
    let settings = Settings::read(&link::read(&exercise).ok()?).ok()?;
    let link = link::write(&Settings { activity: Activity::Practice, ..settings.clone() });
    let content = if settings.activity == Activity::Play {
        let (moves, released) = (progress.picked, progress.hints);
        Content::Game(Game {
            round,
            moves,
            goes_second: flag,
            guess: typed,
            released,
            was_complete: is_over,
            picks: Vec::new(),
        })
    } else if settings.brief.goal.is_some() {
        Content::Goal(KeptBoard { link: typed, is_edited: true, ..KeptBoard::default() })
    } else if settings.brief.ask == Ask::Answer {
        Content::Prediction(Prediction { round, guess: typed, is_made: is_over })
    } else if settings.brief.ask == Ask::Table && filling(&settings.puzzle).is_some() {
        let (cells, at) = (typed.split(';').map(String::from).collect(), progress.picked.first().map_or(0, |at| at[0]));
        let progress = TableProgress { cells, at: at as usize, is_checked: flag, is_over, score: progress.score };
        Content::Table(Run { board, link, progress })
    } else {
        Content::Questions(Run { board, link, progress })
    };
    Some((page, digest(&[&exercise]), content))
}

fn place(OldPlace { path, lesson, page, done }: OldPlace) -> (String, String, Content) {
    (path, lesson, Content::Place(Place { page, done, scores: Vec::new() }))
}

fn lesson(item: &str, bundle: &mut Bundle) {
    let entry = parse(item).map(|OldLesson { title, pages, caption, editing }| {
        let pages = pages.into_iter().enumerate().map(|(at, page)| Page { id: at.to_string(), ..page }).collect();
        let lesson = Lesson { title, pages, caption, editing: editing.map(|at| at.to_string()), ..Lesson::default() };
        (String::new(), digest(&[item]), Content::Lesson(lesson))
    });
    add(bundle, entry);
}
