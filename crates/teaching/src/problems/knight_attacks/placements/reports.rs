//! The count by the number of pieces, what the table saves, and the sheets that hand the counts out.

use engine::attacks::frontiers::Frontiers;
use engine::attacks::room::{Room, width};
use engine::count::{Count, Figure, binomial, counted, ratio};
use engine::effort;
use engine::job::{Meter, finish};
use notation::labels::Names;

use super::count::{by_pieces, using_each, using_work};
use super::inputs::{PlacementInputs, room};
use super::limits::{ANSWER, BY_FORMULA, Effort};
use crate::problems::words::plural;
use crate::puzzle::{Overlay, PuzzleOf};
use crate::steps::sheets::{Sheet, Sheets};
use crate::steps::{Bar, CostReport, CostRow, Series, Tally};

/// The chart comes with every click, so it may take only a moment.
const CHART: Effort = Effort { bytes: 100e6, work: 2e9 };
const MAX_BARS: u64 = 100;
const COST_POINTS: u64 = 10;
const QUICK_WORK: f64 = 5e6;
/// The largest board whose counts are sure to be short enough for a spreadsheet.
const SHORT_AREA: u64 = 49;

/// The most further pieces, up to `most`, whose counts are within a limit.
fn affordable(puzzle: &PuzzleOf<PlacementInputs>, mut most: u64, limit: Effort) -> u64 {
    while most > BY_FORMULA && !Effort::of_sweep(puzzle.size(), puzzle.inputs.piece, Some(most)).is_within(limit) {
        most = (most * 7 / 8).max(BY_FORMULA);
    }
    most
}

/// The counts that are not 0, and whether they are all that there are.
async fn counts(
    puzzle: &PuzzleOf<PlacementInputs>,
    room: &Room,
    most: u64,
    limit: Effort,
    meter: &Meter,
) -> (Vec<Count>, bool) {
    let free = room.free.len() as u64;
    let most = affordable(puzzle, most.min(free), limit);
    let mut counts = by_pieces(room, Some(most), meter).await;
    counts.retain(|count| count.bits() > 0);
    let are_all = most == free || counts.len() as u64 <= most;
    (counts, are_all)
}

pub async fn tally(puzzle: &PuzzleOf<PlacementInputs>, room: &Room, meter: &Meter) -> Tally {
    let (counts, are_all) = counts(puzzle, room, MAX_BARS, CHART, meter).await;
    let (greatest, noun) = (counts.iter().max().cloned().unwrap_or_default(), puzzle.inputs.piece.noun());
    let bar = |(count, pieces): (&Count, u64)| Bar {
        label: pieces.to_string(),
        count: Figure::of(count),
        share: ratio(count, &greatest) as f32,
        chosen: puzzle.inputs.pieces == Some(pieces),
    };
    let bars: Vec<Bar> = counts.iter().zip(puzzle.board.pieces.len() as u64..).map(bar).collect();
    let most = counted((puzzle.board.pieces.len() + bars.len() - 1) as u64, noun);
    let title = if are_all {
        format!("Placements by the number of {noun}s. At most «{most}» can stand.")
    } else {
        format!("Placements by the number of {noun}s. On a board this large the chart stops at {most}.")
    };
    Tally { title, bars }
}

/// The subsets to try and the frontiers to visit, as more and more of the board is decided.
pub async fn cost(room: &Room, meter: &Meter) -> CostReport {
    let mut report = CostReport {
        axis: "squares".into(),
        series: vec![Series::new("Subsets"), Series::new("Table")],
        ..CostReport::default()
    };
    let (area, width) = (room.size().area(), u64::from(width(room.size())));
    let (mut table, mut free, mut costs) = (Frontiers::new(room.more), 0, [Count::ZERO, Count::ZERO]);
    while table.done < area {
        let done = area.min(table.done + (area / width).div_ceil(COST_POINTS) * width);
        free += (table.done..done).filter(|&place| room.free.contains(room.square_at(place))).count() as u32;
        costs[1] += table.decide_up_to(done, room, meter).await;
        costs[0] = room.more.map_or_else(|| Count::from(1u32) << free, |more| binomial(free, free.min(more as u32)));
        for (series, cost) in report.series.iter_mut().zip(&costs) {
            series.push(cost);
        }
        report.here = report.inputs.len() as u32;
        report.inputs.push(done.to_string());
    }
    meter.spend(effort::printing(&costs[0])).await;
    for (cost, [method, unit]) in
        costs.iter().zip([["Trying every subset", "subset"], ["The table, in all its steps", "frontier"]])
    {
        report.rows.push(CostRow { method: method.into(), digits: cost.to_string(), unit: plural(cost, unit) });
    }
    report
}

/// The counts by the number of pieces, or with the overlay by square.
pub struct CountSheets {
    puzzle: PuzzleOf<PlacementInputs>,
    /// The work of the counts by square, if those are wanted.
    using_work: Option<f64>,
}

impl CountSheets {
    pub fn of(puzzle: &PuzzleOf<PlacementInputs>, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        let using_work = if overlay == Overlay::Through { Some(using_work(puzzle)?) } else { None };
        Some(Box::new(Self { puzzle: puzzle.clone(), using_work }))
    }

    async fn by_pieces(&self, meter: &Meter) -> Sheet {
        let (puzzle, mut rows) = (&self.puzzle, vec![vec!["pieces".into(), "placements".into()]]);
        let (counts, are_all) = match Room::new(&puzzle.board, puzzle.inputs.piece, None, meter).await {
            Ok(room) => counts(puzzle, &room, u64::MAX, ANSWER, meter).await,
            Err(_) => (Vec::new(), true),
        };
        for (count, pieces) in counts.iter().zip(puzzle.board.pieces.len()..) {
            rows.push(vec![pieces.to_string(), count.to_string()]);
        }
        let title =
            if are_all { "Placements by pieces" } else { "Placements by pieces, as far as they can be counted" };
        Sheet { title: title.into(), layer: None, rows }
    }

    async fn by_square(&self, names: Names, meter: &Meter) -> Sheet {
        let puzzle = &self.puzzle;
        let counts = match room(puzzle, meter).await {
            Ok(room) => using_each(&room, meter).await,
            Err(_) => Vec::new(),
        };
        Sheet::of_board("Placements that use each square".into(), names, |square| {
            if puzzle.board.walls.contains(square) {
                "#".into()
            } else if puzzle.board.pieces.contains(square) {
                "N".into()
            } else {
                counts.get(puzzle.size().index(square)).unwrap_or(&Count::ZERO).to_string()
            }
        })
    }
}

impl Sheets for CountSheets {
    fn cells(&self) -> u64 {
        self.puzzle.size().area().min(if self.using_work.is_some() { u64::MAX } else { MAX_BARS })
    }

    fn is_quick(&self) -> bool {
        let (size, piece) = (self.puzzle.size(), self.puzzle.inputs.piece);
        self.using_work.unwrap_or_else(|| Effort::of_sweep(size, piece, Some(size.area())).work) <= QUICK_WORK
    }

    fn has_long_numbers(&self) -> bool {
        self.puzzle.size().area() > SHORT_AREA
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        vec![finish(async |meter| match self.using_work {
            Some(_) => self.by_square(names, meter).await,
            None => self.by_pieces(meter).await,
        })]
    }
}
