//! Reads version 1, which had three items: boards with runs, places in lessons, and the one lesson being made.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use teaching::practice::progress::{Progress, TableProgress};
use teaching::problems::exercise::filling;
use teaching::settings::brief::Ask;
use teaching::settings::{Activity, Settings, link};

use super::bundle::Bundle;
use super::draft::Draft;
use super::key::{self, APP, FIRST_KEYS, digest};
use super::record::{Content, Game, KeptBoard, Lesson, Page, Place, Prediction, Record, Run};
use super::storage::Storage;

#[derive(Deserialize)]
struct OldBoard {
    shelf: String,
    link: String,
}

/// One `progress`, with Practice's names for its fields, served every activity.
#[derive(Deserialize)]
struct OldRun {
    page: String,
    board: String,
    exercise: String,
    progress: Value,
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
    for (key, read_item) in FIRST_KEYS.into_iter().zip([boards_and_runs, places, lesson]) {
        let (Some(text), damaged) = (storage.get(key), bundle.damaged) else { continue };
        match serde_json::from_str(&text) {
            Ok(item @ Value::Object(_)) => read_item(&item, &mut bundle),
            _ => bundle.damaged += 1,
        }
        if bundle.damaged > damaged {
            _ = storage.set(&key::aside(key), &text);
        }
    }
    bundle
}

/// A draft did not say which exercise it was for. So it has a name of its own, and serves any that has no draft yet.
pub(crate) fn draft_name(subject: &str, given_code: Option<&str>) -> String {
    let hash =
        |code: &str| code.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("code {subject} {}", given_code.map(|code| hash(code).to_string()).unwrap_or_default())
}

fn each<T: DeserializeOwned>(list: &Value) -> impl Iterator<Item = Option<T>> {
    list.as_array().into_iter().flatten().map(|entry| T::deserialize(entry).ok())
}

/// There were no times, but each list had its latest last.
fn add(bundle: &mut Bundle, entry: Option<(String, String, Content)>) {
    let Some((page, name, content)) = entry else { return bundle.damaged += 1 };
    let key = content.kind().key(if page.is_empty() { APP } else { &page }, &name);
    let at = bundle.records.values().map(|record| record.at + 1).max().unwrap_or(0);
    bundle.add(key, Some(Record { at, by: String::new(), content }));
}

fn boards_and_runs(item: &Value, bundle: &mut Bundle) {
    let mut earlier: Vec<OldBoard> = Vec::new();
    for board in each::<OldBoard>(&item["boards"]) {
        let entry = board.as_ref().map(|OldBoard { shelf, link }| {
            let undos = earlier.iter().filter(|other| other.shelf == *shelf).map(|other| other.link.clone()).collect();
            let is_edited = !link.contains("seed=");
            let kept = KeptBoard { shelf: shelf.clone(), link: link.clone(), undos, redos: Vec::new(), is_edited };
            (String::new(), digest(&[link]), Content::Board(kept))
        });
        add(bundle, entry);
        earlier.extend(board);
    }
    each(&item["runs"]).for_each(|old| add(bundle, old.and_then(run)));
}

fn run(OldRun { page, board, exercise, progress: old }: OldRun) -> Option<(String, String, Content)> {
    let (is_over, flag) = (old["over"] == true, old["refused"] == true);
    let progress = Progress { is_over, is_refused: flag, ..Progress::deserialize(&old).ok()? };
    let (typed, round, board) = (progress.typed.clone(), progress.score.round, digest(&[&board]));
    if let Some((subject, _)) = exercise.strip_prefix("code ").and_then(|name| name.rsplit_once(' ')) {
        let draft = Draft { subject: subject.into(), text: typed, ..Draft::default() };
        return Some((page, exercise, Content::Draft(draft)));
    }
    let settings = Settings::read(&link::read(&exercise).ok()?).ok()?;
    let content = if settings.activity == Activity::Play {
        let (moves, released) = (progress.picked, progress.hints);
        Content::Game(Game { round, moves, goes_second: flag, guess: typed, released, was_complete: is_over })
    } else if settings.brief.goal.is_some() {
        Content::Goal(KeptBoard { link: typed, is_edited: true, ..KeptBoard::default() })
    } else if settings.brief.ask == Ask::Answer {
        Content::Prediction(Prediction { round, guess: typed, is_made: is_over })
    } else if settings.brief.ask == Ask::Table && filling(&settings.puzzle).is_some() {
        let (cells, at) = (typed.split(';').map(String::from).collect(), progress.picked.first().map_or(0, |at| at[0]));
        let progress = TableProgress { cells, at: at as usize, is_checked: flag, is_over, score: progress.score };
        Content::Table(Run { board, progress })
    } else {
        Content::Questions(Run { board, progress })
    };
    Some((page, digest(&[&exercise]), content))
}

fn places(item: &Value, bundle: &mut Bundle) {
    for old in each(&item["places"]) {
        add(
            bundle,
            old.map(|OldPlace { path, lesson, page, done }| (path, lesson, Content::Place(Place { page, done }))),
        );
    }
}

fn lesson(item: &Value, bundle: &mut Bundle) {
    let entry = OldLesson::deserialize(item).ok().map(|OldLesson { title, pages, caption, editing }| {
        let pages = pages.into_iter().enumerate().map(|(at, page)| Page { id: at.to_string(), ..page }).collect();
        let lesson = Lesson { title, pages, caption, editing: editing.map(|at| at.to_string()), ..Lesson::default() };
        (String::new(), digest(&[&item.to_string()]), Content::Lesson(lesson))
    });
    add(bundle, entry);
}
