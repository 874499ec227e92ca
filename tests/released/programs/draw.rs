//! `draw` and the layouts: what is painted is where the layout says.

use knightly::app::layout::{Camera, Layout, Point, Rect};
use knightly::app::tree_layout::{TreeCamera, TreeHit, TreeLayout};
use knightly::board::Size;
use knightly::draw::{self, Colour, Glyph, Palette, Picture, Scene, Shape, Stroke, Text};
use knightly::export::svg::svg;

use super::host::{GRID, Host, KNIGHT, at};

fn texts(scene: &Scene) -> Vec<&Text> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None }).collect()
}

#[test]
fn a_layout_maps_squares_to_points_and_back() {
    let (size, canvas) = (Size::new(100, 120), Point::new(500.0, 400.0));
    let fitted = Layout::new(size, canvas, Camera::default());
    let close = Layout::new(size, canvas, fitted.showing(at(70, 30), true));
    assert!(fitted.is_zoomable() && close.side() > fitted.side() && close.window().numbers);
    for layout in [fitted, close] {
        assert_eq!(layout.square_at(layout.rect(at(70, 30)).centre()), Some(at(70, 30)));
        assert_eq!(layout.square_at(Point::new(-5.0, -5.0)), None);
    }
    assert_eq!(fitted.nearest_square(Point::new(9e3, 9e3)), size.corner());
}

#[test]
fn a_still_picture_has_the_frames_numbers_on_their_squares() {
    let state = Host::open(GRID).state;
    let layout = Layout::new(Size::new(3, 4), Point::new(400.0, 300.0), Camera::default());
    let still = Picture::still(&state.settings.puzzle, &state.frame, layout, &Palette::PRINT, state.settings.names());
    let scene = still.scene();
    assert_eq!(scene.size, layout.canvas);
    for (number, square) in [("6", at(2, 2)), ("10", at(2, 3))] {
        assert!(texts(&scene).iter().any(|text| text.text == number && layout.rect(square).contains(text.at)));
    }
    assert_ne!(Picture { cursor: Some(at(1, 1)), ..still }.scene(), scene);
    assert_ne!(
        Picture { palette: &Palette { count: Colour::hex(0xff0000), ..Palette::PRINT }, ..still }.scene(),
        scene
    );
}

#[test]
fn the_tree_is_drawn_and_hit() {
    let trace = Host::open("problem=grid&size=2&method=recursion").state.frame.trace.unwrap();
    let layout = TreeLayout::new(&trace.nodes, Point::new(600.0, 300.0), TreeCamera::default());
    let root = &trace.nodes[0];
    assert!(matches!(layout.hit(layout.rect(root).centre()), Some(TreeHit::Call(node)) if node == root));
    assert!(texts(&draw::tree(&layout, &Palette::PRINT)).iter().any(|text| text.text.contains(&root.label)));
}

#[test]
fn the_chart_and_the_thumbnails_are_drawn() {
    let state = Host::open(&format!("{KNIGHT}&costs=true")).state;
    let chart = draw::chart(state.frame.cost.as_ref().unwrap(), 300.0, &Palette::PRINT);
    assert!(chart.size.x == 300.0 && chart.shapes.iter().any(|shape| matches!(shape, Shape::Line(..))));
    let thumbnail = |layer: usize| draw::thumbnail(&state.frame.strip[layer], &state.settings.puzzle, &Palette::PRINT);
    assert_ne!(thumbnail(0), thumbnail(1));
}

#[test]
fn a_programs_own_scene_is_written_as_svg() {
    let (red, rect) = (Colour::hex(0xff0000), Rect::new(0.0, 0.0, 20.0, 10.0));
    assert_eq!((red, rect.centre()), (Colour([255, 0, 0, 255]), Point::new(10.0, 5.0)));
    let shapes = vec![
        Shape::Line(vec![rect.at(0.0, 0.0), rect.at(1.0, 1.0)], Stroke::new(red, 2.0).dashed()),
        Shape::Glyph(Glyph::Knight, rect, red, red),
        Shape::Text(Text::new("a<b".into(), rect.centre(), 8.0, red)),
    ];
    let written = svg(&Scene { size: Point::new(20.0, 10.0), shapes }, 0).html();
    for part in ["<svg", "a&lt;b", "stroke-dasharray", &red.to_string(), Glyph::Knight.drawing().body] {
        assert!(written.contains(part), "{part}");
    }
}
