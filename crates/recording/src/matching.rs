//! Holds a learner's table against ours, to find its first wrong write.
//!
//! The smallest failing input is too small to show which of their cells is which of ours. So that is settled on
//! several larger inputs, by the cells' values, by which cells they read, and by which cell is the answer.

use std::collections::{HashMap, HashSet};

use crate::run::{Read, Recording};
use crate::table::Table;
use crate::value::{Key, Part, Value};

const OFFSETS: [i64; 3] = [0, -1, 1];
const MAX_AXES: usize = 3;
const MAX_TABLES: usize = 8;
/// The fewest telling cells whose values count as evidence.
const ENOUGH_CELLS: usize = 10;

/// The percentages that a mapping must reach. Of their cells that read others, this many must have a place in ours.
const PLACED: usize = 80;
/// The percentage of values that must agree with ours. A run with the right answer has `AGREEING_WHEN_RIGHT`.
const AGREEING: usize = 60;
const AGREEING_WHEN_RIGHT: usize = 80;
/// Where the values do not agree, this many cells must read the cells that ours do.
const READING_ALIKE: usize = 90;

#[derive(Clone, Copy, Default)]
struct Tally {
    found: usize,
    all: usize,
}

impl Tally {
    fn count(&mut self, is_found: bool) {
        self.found += usize::from(is_found);
        self.all += 1;
    }

    fn reaches(self, percent: usize) -> bool {
        100 * self.found >= percent * self.all
    }

    fn is_evidence(self, percent: usize) -> bool {
        self.all >= ENOUGH_CELLS && self.reaches(percent)
    }
}

/// Our table for one input, read in one way.
#[derive(Default)]
pub struct Reference {
    pub cells: HashMap<Vec<i64>, Expected>,
    /// The cells that the answer is made of.
    pub roots: Vec<Vec<i64>>,
    pub walls: Vec<Vec<i64>>,
    /// For each axis that may run the other way, the sum of its two ends.
    pub mirrors: Vec<Option<i64>>,
}

#[derive(Clone)]
pub struct Expected {
    /// Infinite where there is no way.
    pub value: f64,
    pub text: String,
    pub reads: Vec<Vec<i64>>,
    /// What follows "because".
    pub because: String,
}

/// A run on one input.
pub struct Sample<'a> {
    pub recording: &'a Recording,
    /// Our table read in each way; the ways are the same for every input.
    pub references: Vec<Reference>,
    pub is_right: bool,
}

/// What is known of a table once it has been matched.
pub struct Verdict {
    pub table: String,
    pub wrong: Option<Wrong>,
    /// Whether every cell that it works out has been judged, the answer's among them.
    pub is_whole: bool,
    pub walls: Vec<Key>,
}

#[derive(Clone, PartialEq)]
pub struct Wrong {
    /// The write that makes it; or if it is never written, the first that reads it.
    pub write: usize,
    pub at: Key,
    pub value: Value,
    pub right: String,
    pub because: String,
}

/// For each axis of ours: which of theirs it is, what to add, and whether it runs the other way.
#[derive(Clone)]
struct Mapping {
    reference: usize,
    axes: Vec<(usize, i64, bool)>,
}

/// A cell of theirs, as it is left.
struct Final {
    at: Key,
    value: Value,
    write: usize,
    is_written: bool,
    reads: Vec<Key>,
}

struct Filled<'a> {
    sample: &'a Sample<'a>,
    cells: Vec<Final>,
    /// The cells that went into the result, if it is one of them.
    results: Vec<Key>,
}

impl<'a> Filled<'a> {
    fn new(sample: &'a Sample<'a>, table: &Table) -> Self {
        let recording = sample.recording;
        let (mut cells, mut unwritten) = (HashMap::new(), HashMap::new());
        for &at in &table.writes {
            let write = &recording.writes[at];
            let went_in = write.reads.iter().filter(|read| !read.is_tested);
            let placed =
                went_in.filter_map(|read| Some((table.place_read(recording, write, read)?, read.value.clone()?)));
            let (place, mut reads) = (table.place(write), Vec::new());
            for (read, value) in placed.filter(|read| read.0 != place) {
                reads.push(read.clone());
                let cell = || Final { at: read.clone(), value, write: at, is_written: false, reads: Vec::new() };
                unwritten.entry(read.clone()).or_insert_with(cell);
            }
            cells.insert(
                place.clone(),
                Final { at: place, value: write.value.clone(), write: at, is_written: true, reads },
            );
        }
        unwritten.extend(cells);
        let mut cells = Vec::from_iter(unwritten.into_values());
        cells.sort_by(|a, b| (a.write, a.is_written, &a.at).cmp(&(b.write, b.is_written, &b.at)));
        let last = table.latest(recording, recording.end);
        let results = recording.result.iter().flat_map(|(value, reads)| {
            let is_it = move |read: &&Read| !read.is_tested && read.value.as_ref() == Some(value);
            reads.iter().filter(is_it).filter_map(|read| table.place_result(recording, last, read))
        });
        Self { sample, cells, results: results.collect() }
    }
}

impl Mapping {
    fn all(references: &[Reference], depth: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for (at, reference) in references.iter().enumerate().filter(|it| it.1.mirrors.len() == depth) {
            let mut begun = vec![Self { reference: at, axes: Vec::new() }];
            for mirror in &reference.mirrors {
                let ways =
                    (0..depth).flat_map(|axis| OFFSETS.map(|offset| [(axis, offset, false), (axis, offset, true)]));
                let ways = Vec::from_iter(ways.flatten().filter(|way| !way.2 || mirror.is_some()));
                let longer = |it: &Self| {
                    let free = ways.iter().filter(|way| it.axes.iter().all(|taken| taken.0 != way.0));
                    Vec::from_iter(free.map(|way| Self { reference: at, axes: [&it.axes[..], &[*way]].concat() }))
                };
                begun = begun.iter().flat_map(longer).collect();
            }
            all.extend(begun);
        }
        all
    }

    fn ours(&self, theirs: &[Part], reference: &Reference) -> Option<Vec<i64>> {
        let along = |(&(axis, offset, is_turned), mirror): (&(usize, i64, bool), &Option<i64>)| {
            let at = theirs.get(axis)?.whole()?.checked_add(offset)?;
            if is_turned { (*mirror)?.checked_sub(at) } else { Some(at) }
        };
        self.axes.iter().zip(&reference.mirrors).map(along).collect()
    }

    fn theirs(&self, ours: &[i64], reference: &Reference) -> Key {
        let mut theirs = vec![Part::Whole(0); self.axes.len()];
        for ((&(axis, offset, is_turned), mirror), &at) in self.axes.iter().zip(&reference.mirrors).zip(ours) {
            theirs[axis] = Part::Whole(mirror.filter(|_| is_turned).map_or(at, |sum| sum - at) - offset);
        }
        theirs
    }

    /// How many telling cells agree, if the evidence is enough to go by.
    fn support(&self, runs: &[Filled<'_>]) -> Option<usize> {
        let [mut placed, mut agreeing, mut when_sound, mut when_right, mut alike, mut rooted] = [Tally::default(); 6];
        for Filled { sample, cells, results } in runs {
            let reference = sample.references.get(self.reference)?;
            let ours = |at: &Key| self.ours(at, reference);
            let mut spoilt = HashSet::new();
            for cell in cells.iter().filter(|cell| cell.is_written) {
                let own = ours(&cell.at);
                let expected = own.as_ref().and_then(|at| reference.cells.get(at));
                if !cell.reads.is_empty() {
                    placed.count(expected.is_some() || own.is_some_and(|at| reference.walls.contains(&at)));
                }
                let Some(expected) = expected else { continue };
                // Either may read cells that cannot win.
                let reads =
                    Vec::from_iter(cell.reads.iter().filter_map(ours).filter(|at| reference.cells.contains_key(at)));
                let needed = Vec::from_iter(expected.reads.iter().filter(|at| reference.cells.contains_key(*at)));
                if !reads.is_empty() && !needed.is_empty() {
                    alike.count(
                        reads.iter().all(|it| needed.contains(&it)) || needed.iter().all(|it| reads.contains(it)),
                    );
                }
                // One mistake spoils all that is built on it, so the cells that read no wrong one are counted apart.
                let (agrees, is_sound) =
                    (reference.accepts(expected, &cell.value), !cell.reads.iter().any(|at| spoilt.contains(at)));
                spoilt.extend((!agrees).then_some(&cell.at));
                let tallies = [(&mut agreeing, true), (&mut when_sound, is_sound), (&mut when_right, sample.is_right)];
                for (tally, _) in tallies.into_iter().filter(|it| it.1 && expected.value.is_normal()) {
                    tally.count(agrees);
                }
            }
            if !results.is_empty() {
                rooted.count(results.iter().filter_map(ours).any(|at| reference.roots.contains(&at)));
            }
        }
        let by_values = agreeing.is_evidence(AGREEING) || when_sound.is_evidence(AGREEING);
        let by_shape = 2 * rooted.all > runs.len() && alike.is_evidence(READING_ALIKE);
        let fits = placed.reaches(PLACED) && when_right.reaches(AGREEING_WHEN_RIGHT) && rooted.reaches(100);
        (fits && (by_values || by_shape)).then_some(agreeing.found)
    }

    fn verdict(&self, table: &str, Filled { sample, cells, .. }: &Filled<'_>) -> Option<Verdict> {
        let reference = sample.references.get(self.reference)?;
        let judged = cells.iter().filter_map(|cell| Some((cell, self.ours(&cell.at, reference)?)));
        let judged = Vec::from_iter(judged.filter_map(|(cell, at)| Some((cell, reference.cells.get(&at)?, at))));
        let wrong = judged.iter().find(|(cell, expected, _)| !reference.accepts(expected, &cell.value));
        let seen: HashSet<&Vec<i64>> = judged.iter().map(|it| &it.2).collect();
        let is_judged = |cell: &Final| {
            self.ours(&cell.at, reference).is_some_and(|at| seen.contains(&at) || reference.walls.contains(&at))
        };
        let has_the_answer = !reference.roots.is_empty() && reference.roots.iter().all(|root| seen.contains(root));
        Some(Verdict {
            table: table.into(),
            is_whole: has_the_answer && cells.iter().all(|cell| cell.reads.is_empty() || is_judged(cell)),
            walls: reference.walls.iter().map(|wall| self.theirs(wall, reference)).collect(),
            wrong: wrong.map(|(cell, Expected { text, because, .. }, _)| Wrong {
                write: cell.write,
                at: cell.at.clone(),
                value: cell.value.clone(),
                right: text.clone(),
                because: because.clone(),
            }),
        })
    }
}

impl Reference {
    /// Anything that no real value could be may stand for "no way".
    fn accepts(&self, expected: &Expected, value: &Value) -> bool {
        let real = self.cells.values().map(|cell| cell.value).filter(|it| it.is_finite());
        match value.number() {
            Some(number) if expected.value.is_finite() => {
                (number - expected.value).abs() <= 1e-9 * expected.value.abs()
            }
            Some(number) => {
                number == -1.0 || real.clone().all(|it| number * expected.value.signum() > it * expected.value.signum())
            }
            None => expected.value.is_infinite(),
        }
    }
}

/// Judges the run on show, if one of its tables matches ours beyond doubt. `others` are runs on larger inputs.
pub fn verdict(shown: &Sample<'_>, others: &[Sample<'_>]) -> Option<Verdict> {
    // A run on an input that is too large for a table of ours is no evidence, for or against.
    let others = others.iter().filter(|sample| sample.references.iter().any(|it| !it.cells.is_empty()));
    let others = Vec::from_iter(others.map(|sample| (sample, sample.recording.tables())));
    let tables = shown.recording.tables();
    tables.iter().filter(|table| table.axes.len() <= MAX_AXES).take(MAX_TABLES).find_map(|table| {
        let is_it =
            |other: &&Table| other.is_telling() && other.name == table.name && other.axes.len() == table.axes.len();
        let like_it =
            others.iter().filter_map(|(sample, tables)| Some(Filled::new(sample, tables.iter().find(is_it)?)));
        let runs = Vec::from_iter([Filled::new(shown, table)].into_iter().chain(like_it));
        if runs.len() == 1 && !table.is_telling() {
            return None;
        }
        let mappings = Mapping::all(&shown.references, table.axes.len());
        let supported = Vec::from_iter(mappings.iter().filter_map(|it| Some((it.support(&runs)?, it))));
        let best = supported.iter().map(|it| it.0).max()?;
        let mut verdicts =
            supported.iter().filter(|it| it.0 == best).filter_map(|it| it.1.verdict(&table.name, &runs[0]));
        let first = verdicts.next()?;
        let gist = |it: &Verdict| it.wrong.clone().map(|wrong| (wrong.at, wrong.right));
        verdicts.all(|other| gist(&other) == gist(&first)).then_some(first)
    })
}
