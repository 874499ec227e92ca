//! A table with no board under it: its headings, its rules and its flag.

use engine::board::Square;
use teaching::steps::{Fill, Heading};

use super::board::spaced;
use super::choices::{GOLD, ON_GOLD};
use super::layout::{DIGIT_WIDTH, DRAWN_SQUARE, ITEM_TYPE, LINE, Point, Rect};
use super::picture::Picture;
use super::{Glyph, Scene, Shape, Stroke, Text};

const SMALLEST_TYPE: f64 = 8.0;

impl Picture<'_> {
    pub(super) fn draw_headings(&self, scene: &mut Scene) {
        let (layout, cells) = (self.layout, &self.frame.cells);
        let (plot, size, window) = (layout.plot, layout.label_size, cells.window);
        let (from, to) = (layout.nearest_square(plot.at(0.0, 0.0)), layout.nearest_square(plot.at(1.0, 1.0)));
        // From afar only some rows and columns have their headings in the frame.
        let (stride, widths) = (window.stride.max(1), layout.heading_widths());
        let sampled = |from: u32, to: u32, each: f64, room| {
            spaced(from / stride, to / stride, each * f64::from(stride), room).map(move |it| it * stride)
        };
        for row in sampled(from.row, to.row, layout.first.height, size * 1.3).filter(|_| !self.setup.is_one_row()) {
            let (y, mut x) = (self.centre(Square::new(row, 0)).y, plot.x - widths.iter().sum::<f64>());
            let Some(heading) = cells.heading(0, row).filter(|_| (plot.y..plot.y + plot.height).contains(&y)) else {
                continue;
            };
            let y = y.min(plot.y + plot.height - size / 2.0);
            let boxes = widths.map(|width| {
                x += width;
                Rect::around(Point::new(x - width / 2.0, y), width, layout.first.height)
            });
            self.draw_heading(scene, heading, boxes, size * 1.3);
        }
        let names = cells.headings[1].iter().filter(|it| !it.is_current);
        let letters = names.map(|it| it.name.chars().count()).max().unwrap_or(1) as f64;
        let (name, item) = (size * LINE, size * ITEM_TYPE * LINE);
        let needed = (letters * DIGIT_WIDTH + 0.5) * size;
        // A little smaller type is better than leaving names out.
        let room = if layout.first.width >= needed * 0.75 { layout.first.width } else { needed * 1.2 };
        for col in sampled(from.col, to.col, layout.first.width, room) {
            let x = self.centre(Square::new(0, col)).x;
            let Some(heading) = cells.heading(1, col).filter(|_| (plot.x..plot.x + plot.width).contains(&x)) else {
                continue;
            };
            let half = (heading.name.len() as f64 * DIGIT_WIDTH * size).min(room) / 2.0;
            let x = x.min(plot.x + plot.width - half).max(plot.x + half);
            // The items stand next to their cells. A single row has its arcs above it, and so its headings below.
            let (edge, away) = if self.setup.is_one_row() { (plot.y + plot.height, 1.0) } else { (plot.y, -1.0) };
            let items = heading.items.len() as f64;
            let line =
                |distance: f64, height| Rect::around(Point::new(x, edge + away * distance), layout.first.width, height);
            let of_item = |nth: f64| line(item * (0.5 + if away > 0.0 { nth } else { items - 1.0 - nth }), item);
            self.draw_heading(
                scene,
                heading,
                [line(items * item + name / 2.0, name), of_item(0.0), of_item(1.0)],
                room,
            );
        }
    }

    /// Each of its parts in a box. Its name has at least `room`, as its neighbours' are left out if need be.
    fn draw_heading(&self, scene: &mut Scene, heading: &Heading, [own, boxes @ ..]: [Rect; 3], room: f64) {
        let size = self.layout.label_size;
        let ink = if heading.is_current { self.palette.text } else { self.palette.muted };
        let name = Text::new(heading.name.clone(), own.centre(), size, ink);
        scene.text(Text { room: name.room.min(own.width.max(room)), bold: heading.is_current, ..name });
        for ((item, is_used), rect) in heading.items.iter().zip(boxes).filter(|it| !it.0.0.is_empty()) {
            let letters = item.chars().count() as f64 * DIGIT_WIDTH;
            let size = (size * ITEM_TYPE).min(rect.height * 0.7).min(rect.width / (letters + 0.2));
            if size < SMALLEST_TYPE {
                continue;
            } else if *is_used {
                let width = ((letters + 0.6) * size).max(size * 1.4).min(rect.width);
                scene.boxed(Rect::around(rect.centre(), width, size * 1.4), size * 0.7, Some(GOLD), None);
            }
            let colour = if *is_used { ON_GOLD } else { self.palette.text };
            scene.text(Text { bold: true, room: rect.width, ..Text::new(item.clone(), rect.centre(), size, colour) });
        }
    }

    /// Round each cell, so that a triangle looks like one; from afar, round the box.
    pub(super) fn draw_rules(&self, scene: &mut Scene) {
        let (window, stroke) =
            (self.layout.window(), Stroke::new(self.palette.muted.mix(self.palette.surface, 0.68), 1.0));
        if self.layout.side() < DRAWN_SQUARE {
            return scene.boxed(self.layout.plot, 0.0, None, Some(stroke));
        }
        for square in (0..window.area()).map(|index| window.square(index)).filter(|&it| self.fill(it) != Fill::ABSENT) {
            let rect = self.layout.rect(square);
            let edge = |length: f64, is_last: bool| length - f64::from(u8::from(is_last));
            let corner = self.layout.size.corner();
            let (width, height) =
                (edge(rect.width, square.col == corner.col), edge(rect.height, square.row == corner.row));
            scene.boxed(Rect::new(rect.x + 0.5, rect.y + 0.5, width, height), 0.0, None, Some(stroke));
        }
    }

    /// Marks the cell that will hold the answer, until it does.
    pub(super) fn draw_goal(&self, scene: &mut Scene) {
        let (answer, side) = (self.frame.cells.answer, self.layout.side());
        let is_focused = self.focus.is_some_and(|focus| focus.square == answer.first);
        if answer.area() == 1 && self.layout.window().numbers && self.fill(answer.first) == Fill::PENDING && !is_focused
        {
            let rect = Rect::around(self.layout.rect(answer.first).at(0.75, 0.26), side * 0.3, side * 0.3);
            scene.add(Shape::Glyph(Glyph::Flag, rect, self.palette.muted, self.palette.surface));
        }
    }
}
