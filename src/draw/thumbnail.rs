use teaching::problems::Setup;
use teaching::steps::Thumb;

use super::layout::{Point, Rect};
use super::squares::colour;
use super::{Palette, Scene, Shape};

/// One layer of the strip.
pub(crate) fn thumbnail(thumb: &Thumb, setup: Setup<'_>, palette: &Palette) -> Scene {
    let size = thumb.window.samples;
    let canvas = Point::new(100.0, (100.0 * f64::from(size.rows) / f64::from(size.cols)).clamp(12.0, 100.0));
    let width = (canvas.y * f64::from(size.cols) / f64::from(size.rows)).clamp(12.0, 100.0);
    let shade = |(index, &fill)| colour(setup, palette, thumb.window.square(index), fill, thumb.window.stride == 1).0;
    let colours = thumb.fills.iter().enumerate().map(shade).collect();
    let mut scene = Scene::new(canvas);
    scene.add(Shape::Tiles { rect: Rect::new(50.0 - width / 2.0, 0.0, width, canvas.y), size, colours });
    scene
}
