//! The methods' costs, side by side.

use super::Context;
use super::controls::{canvas, card, length, number};
use crate::draw;
use crate::lesson::CostReport;
use crate::markup::{Node, el};

pub fn card_of(context: Context<'_>) -> Option<Node> {
    let report = context.state.frame.cost.as_ref()?;
    let mut rows = el("tbody", "");
    for row in &report.rows {
        let cost = el("td", "")
            .child(el("b", "").child(number(&row.digits)))
            .text(&format!(" {}", row.unit))
            .maybe(length(&row.digits));
        rows.push(el("tr", "").child(heading("row", &row.method)).child(cost));
    }
    // The card is about as wide as the board, whose width is known.
    let width = context.state.layout().canvas.x.clamp(280.0, 560.0);
    let chart = canvas(draw::chart(report, width, context.palette)).attr("class", "chart");
    Some(
        card("Costs")
            .attr("part", "costs")
            .child(el("table", "costs").child(rows))
            .child(el("p", "hint").text("How the cost grows, on a logarithmic scale."))
            .child(chart.attr("--shape", &format!("{} / 190", width as u32)))
            .child(el("div", "unseen").child(chart_in_words(report))),
    )
}

fn heading(scope: &str, text: &str) -> Node {
    el("th", "").attr("scope", scope).text(text)
}

fn chart_in_words(report: &CostReport) -> Node {
    let columns = report.series.iter().map(|series| heading("col", &series.name));
    let mut rows = el("tbody", "").child(columns.fold(el("tr", "").child(heading("col", &report.axis)), Node::child));
    for (at, input) in report.inputs.iter().enumerate() {
        let costs = report.series.iter().map(|series| el("td", "").text(&series.costs[at].to_string()));
        rows.push(costs.fold(el("tr", "").child(heading("row", input)), Node::child));
    }
    el("table", "").label("The chart's figures").child(rows)
}
