//! What a record can hold, and how two of one name become one. A field is only ever added, with a default.

use serde::{Deserialize, Serialize};
use teaching::practice::progress::{Progress, Score, TableProgress};

use super::draft::{Draft, Version};
use super::key::Kind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// When it last changed, in milliseconds since 1970.
    pub at: u64,
    /// Which of its page's boards began it.
    #[serde(default)]
    pub by: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Content {
    Board(KeptBoard),
    /// An embedded board, as it has been edited towards its goal.
    Goal(KeptBoard),
    Questions(Run<Progress>),
    Table(Run<TableProgress>),
    Game(Game),
    Prediction(Prediction),
    Draft(Draft),
    /// The public address that was typed into Share.
    Address(String),
    Form(Form),
    /// These two are written by `js/lessons/`.
    Place(Place),
    Lesson(Lesson),
}

/// Boards are links. Undos have the latest last, and redos the next last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KeptBoard {
    /// The board's activity and problem: `explore grid`.
    pub shelf: String,
    pub link: String,
    pub undos: Vec<String>,
    pub redos: Vec<String>,
    /// Whether a person made it, and did not just open it.
    pub is_edited: bool,
}

/// How far an exercise has come. Its questions follow from its settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run<P> {
    /// The digest of the board whose table is its key.
    pub board: String,
    /// What opens it again.
    pub link: String,
    pub progress: P,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Game {
    pub round: u32,
    pub moves: Vec<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<u32>,
    pub goes_second: bool,
    pub guess: String,
    pub released: usize,
    pub was_complete: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Prediction {
    pub round: u32,
    pub guess: String,
    pub is_made: bool,
}

/// The form that makes an exercise of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Form {
    /// A link with what has been chosen.
    pub choices: String,
    /// The goal as typed.
    pub goal: Option<String>,
    pub with_code: bool,
    /// The link of the lesson's page that it edits, if any.
    pub page: String,
}

/// A learner's place in a lesson, whose pages count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub page: u32,
    pub done: Vec<u32>,
    /// Each is a page, the order of an exercise on it from 0, a percentage, and the exercise's fingerprint. The best for each counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Vec<u32>>,
}

/// One that is being made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub title: String,
    pub pages: Vec<Page>,
    /// The caption of the page that is yet to be added.
    pub caption: String,
    /// The `id` of the page whose board is open.
    pub editing: Option<String>,
    pub undos: Vec<Vec<Page>>,
    pub redos: Vec<Vec<Page>>,
    /// Pages and captions that no undo brings back.
    #[serde(default)]
    pub removed: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Page {
    #[serde(default)]
    pub id: String,
    pub caption: String,
    pub link: String,
    #[serde(default, rename = "isMarkdown", skip_serializing_if = "std::ops::Not::not")]
    pub is_markdown: bool,
}

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Board(_) => Kind::Board,
            Self::Goal(_) => Kind::Goal,
            Self::Questions(_) | Self::Table(_) | Self::Game(_) | Self::Prediction(_) => Kind::Progress,
            Self::Draft(_) => Kind::Draft,
            Self::Address(_) => Kind::Address,
            Self::Form(_) => Kind::Form,
            Self::Place(_) => Kind::Place,
            Self::Lesson(_) => Kind::Lesson,
        }
    }

    /// Whether it was only opened, and so is not worth storing.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Questions(run) => run.progress == Progress::default(),
            Self::Table(run) => run.progress == TableProgress::default(),
            Self::Game(game) => *game == Game::default(),
            Self::Prediction(prediction) => *prediction == Prediction::default(),
            _ => false,
        }
    }

    pub fn score(&mut self) -> Option<&mut Score> {
        match self {
            Self::Questions(run) => Some(&mut run.progress.score),
            Self::Table(run) => Some(&mut run.progress.score),
            _ => None,
        }
    }

    /// The `board` and the `link` of a run that is not over.
    pub fn unfinished(&self) -> Option<(&str, &str)> {
        match self {
            Self::Questions(run) if !run.progress.is_over => Some((&run.board, &run.link)),
            Self::Table(run) if !run.progress.is_over => Some((&run.board, &run.link)),
            _ => None,
        }
    }

    /// How far it has come, to be compared in order.
    fn reach(&self) -> Vec<usize> {
        match self {
            Self::Questions(Run { progress: it, .. }) => {
                let (round, wrong_tries) = (it.score.round as usize, it.score.wrong_tries as usize);
                vec![round, it.question, it.solved.is_some().into(), it.found.len(), it.hints, wrong_tries]
            }
            Self::Table(Run { progress: it, .. }) => {
                let filled = it.cells.iter().filter(|text| !text.is_empty()).count();
                vec![it.score.round as usize, it.is_over.into(), it.score.wrong_tries as usize, filled]
            }
            Self::Game(it) => {
                vec![it.round as usize, it.was_complete.into(), it.moves.len() + it.picks.len(), it.released]
            }
            Self::Prediction(it) => vec![it.round as usize, it.is_made.into()],
            _ => Vec::new(),
        }
    }
}

impl Record {
    pub(super) fn suits(&self, key: &str) -> bool {
        self.content.kind().parse(key).is_some()
    }

    /// Joins what two tabs, or a tab and a file, made of one record. The further one is shown, or else the later, and
    /// what a person made in the other becomes its way back.
    pub(super) fn merge(&mut self, mut other: Self) {
        let rank = |record: &Self| (record.content.reach(), !record.content.is_blank(), record.at);
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        if let (Some(score), Some(other)) = (self.content.score(), other.content.score()) {
            score.saw_key |= other.saw_key;
        }
        match (&mut self.content, other.content) {
            (Content::Draft(draft), Content::Draft(Draft { text, earlier, .. })) => {
                earlier.into_iter().chain([Version { at: other.at, text }]).for_each(|version| draft.keep(version));
            }
            (Content::Goal(board), Content::Goal(other)) => add_undo(&mut board.undos, &board.link, other.link),
            (Content::Lesson(lesson), Content::Lesson(other)) => {
                fill_in(&mut lesson.title, other.title);
                fill_in(&mut lesson.caption, other.caption);
                add_undo(&mut lesson.undos, &lesson.pages, other.pages)
            }
            (Content::Table(Run { progress: table, .. }), Content::Table(Run { progress: other, .. }))
                if table.score.round == other.score.round =>
            {
                table.cells.resize(table.cells.len().max(other.cells.len()), String::new());
                table.cells.iter_mut().zip(other.cells).for_each(|(cell, other)| fill_in(cell, other));
            }
            (Content::Place(place), Content::Place(other)) => {
                place.done.retain(|page| !other.done.contains(page));
                place.done.extend(other.done);
                place.scores.retain(|score| !other.scores.contains(score));
                place.scores.extend(other.scores);
            }
            _ => {}
        }
    }
}

/// Sorts named records, the latest first.
pub(crate) fn latest_first<'a>(mut records: Vec<(&'a str, &'a Record)>) -> Vec<(&'a str, &'a Record)> {
    records.sort_by_cached_key(|(_, record)| (record.at as i64).saturating_neg());
    records
}

fn fill_in(text: &mut String, other: String) {
    if text.is_empty() {
        *text = other;
    }
}

fn add_undo<T: PartialEq>(undos: &mut Vec<T>, current: &T, other: T) {
    if other != *current && !undos.contains(&other) {
        undos.push(other);
    }
}
