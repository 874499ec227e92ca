//! The methods' costs, side by side.

use teaching::steps::CostReport;

use crate::activities::explore::Message;
use crate::draw::{self, Palette};
use crate::html::{Node, el, text};
use crate::ui::controls::{canvas, card, length, number};

pub fn view(report: &CostReport, palette: &Palette) -> Node<Message> {
    let mut rows = el("tbody", "");
    for row in &report.rows {
        let count = if row.digits.starts_with('≈') { text(&row.digits) } else { number(&row.digits) };
        let cost =
            el("td", "").child(el("b", "").child(count)).text(&format!(" {}", row.unit)).maybe(length(&row.digits));
        rows.push(el("tr", "").child(heading("row", &row.method)).child(cost));
    }
    let card =
        card("Costs").attr("class", "card compared").attr("part", "costs").child(el("table", "costs").child(rows));
    if report.series.is_empty() {
        return card;
    }
    let chart = canvas(draw::chart(report, palette)).attr("class", "chart");
    card.child(
        el("div", "growth").child(el("p", "hint").text("How the cost grows, on a logarithmic scale.")).child(chart),
    )
    .child(el("div", "unseen").child(chart_in_words(report)))
}

fn heading(scope: &str, text: &str) -> Node<Message> {
    el("th", "").attr("scope", scope).text(text)
}

fn chart_in_words(report: &CostReport) -> Node<Message> {
    let columns = report.series.iter().map(|series| heading("col", &series.name));
    let mut rows = el("tbody", "").child(columns.fold(el("tr", "").child(heading("col", &report.axis)), Node::child));
    for (at, input) in report.inputs.iter().enumerate() {
        let costs = report.series.iter().map(|series| el("td", "").text(&series.costs[at].marked_within(usize::MAX)));
        rows.push(costs.fold(el("tr", "").child(heading("row", input)), Node::child));
    }
    el("table", "").label("The chart's figures").child(rows)
}
