//! How the costs grow, on a log scale.

use teaching::steps::CostReport;

use super::layout::{Point, Rect};
use super::{Align, Palette, Scene, Shape, Stroke, Text};

const TYPE: f64 = 12.0;
/// The style scales it, and keeps this shape.
const SIZE: Point = Point::new(380.0, 190.0);

pub fn chart(report: &CostReport, palette: &Palette) -> Scene {
    let mut scene = Scene::new(SIZE);
    let most = report.series.iter().flat_map(|series| &series.log10).fold(1.0, |most, &log| f64::from(log).max(most));
    let per_line = (most / 4.0).ceil() as u32;
    let lines = (most / f64::from(per_line)).ceil() as u32;
    let left = 14.0 + 7.5 * f64::from((lines * per_line).ilog10() + 3);
    let plot = Rect::new(left, 10.0, SIZE.x - left - 74.0, 140.0);
    let last = report.inputs.len().saturating_sub(1).max(1);
    let point = |input: usize, log: f64| plot.at(input as f64 / last as f64, 1.0 - log / f64::from(lines * per_line));

    for exponent in (0..=lines).map(|line| line * per_line) {
        let at = point(0, exponent.into());
        scene.line(at, point(last, exponent.into()), Stroke::new(palette.muted.faded(0.25), 1.0));
        let label = if exponent < 4 { 10u32.pow(exponent).to_string() } else { format!("1e{exponent}") };
        scene.text(Text { align: Align::End, ..Text::new(label, at.moved(-8.0, 0.0), TYPE, palette.muted) });
    }
    let longest = report.inputs.last().map_or(1, String::len) as f64 * TYPE * 0.62 + 10.0;
    let every = (longest * last as f64 / plot.width).ceil().max(1.0) as usize;
    let here = report.here as usize;
    for (input, label) in
        report.inputs.iter().enumerate().filter(|(input, _)| input.abs_diff(here).is_multiple_of(every))
    {
        let at = point(input, 0.0).moved(0.0, 14.0);
        let text = Text::new(label.clone(), at, TYPE, if input == here { palette.text } else { palette.muted });
        scene.text(Text { bold: input == here, ..text });
    }
    scene.text(Text::new(report.axis.clone(), plot.at(0.5, 1.0).moved(0.0, 31.0), TYPE, palette.muted));
    scene.line(
        point(here, 0.0),
        point(here, (lines * per_line).into()),
        Stroke::new(palette.muted.faded(0.6), 1.0).dashed(),
    );

    let strokes =
        [Stroke::new(palette.text, 2.5), Stroke::new(palette.muted, 2.0).dashed(), Stroke::new(palette.count, 2.5)];
    let mut labelled: Vec<f64> = Vec::new();
    for (at, (series, stroke)) in report.series.iter().zip(strokes).enumerate() {
        // The table comes last.
        let stroke = if at + 1 == report.series.len() { strokes[2] } else { stroke };
        let points: Vec<Point> =
            series.log10.iter().enumerate().map(|(input, &log)| point(input, log.into())).collect();
        let (Some(&marked), Some(&end)) = (points.get(here), points.last()) else { continue };
        scene.circle(marked, 4.0, Some(stroke.colour), None);
        scene.add(Shape::Line(points, stroke));
        let mut y = end.y;
        while labelled.iter().any(|other| (other - y).abs() < TYPE + 2.0) {
            y += 2.0;
        }
        labelled.push(y);
        let text = Text::new(series.name.clone(), Point::new(plot.x + plot.width + 9.0, y), TYPE, stroke.colour);
        scene.text(Text { align: Align::Start, bold: true, room: 64.0, ..text });
    }
    scene
}
