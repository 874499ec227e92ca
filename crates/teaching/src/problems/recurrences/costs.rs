//! What each method costs on this recurrence. Its calls are counted from the cells, and not made.

use engine::count::{Figure, counted, grouped};
use engine::effort;
use engine::job::Meter;
use engine::table::Table;
use recurrence::Grid;

use crate::steps::{CostReport, CostRow};

pub async fn report(grid: &Grid, meter: &Meter) -> CostReport {
    let calls = grid.run.recursion_calls(meter).await;
    meter.spend(if calls.is_rounded { 0 } else { effort::printing(&calls.count) }).await;
    let digits = if calls.is_rounded { Figure::of(&calls.count).brief() } else { calls.count.to_string() };
    let [fewest, most, reads] = grid.read_counts();
    let each = match (fewest, most) {
        (_, 0) => String::new(),
        _ if fewest == most => {
            format!(": {} for each that is no base case, {} in all", counted(most, "read"), grouped(reads))
        }
        _ => format!(
            ": from {} to {} for each that is no base case, {} in all",
            grouped(fewest),
            counted(most, "read"),
            grouped(reads)
        ),
    };
    let needed = format!(", on {} of the {}", grouped(grid.needed()), counted(grid.cells(), "cell"));
    let rows = vec![
        CostRow::new("Recursion", digits, "call", ""),
        CostRow::new("Memo", grid.run.memo_calls().to_string(), "call", &needed),
        CostRow::new("Table", grid.cells().to_string(), "cell", &each),
    ];
    CostReport { rows, ..CostReport::default() }
}
