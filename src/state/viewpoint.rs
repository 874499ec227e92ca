//! Converts between the viewport and the settings `inspect`, `zoom` and `centre`.

use engine::board::Square;
use teaching::settings::{Activity, Settings, Viewpoint};

use super::Shared;
use crate::draw::layout::{Camera, Point};

impl Shared {
    /// The settings for a link that opens on what is now in view.
    pub fn settings_with_viewpoint(&self) -> Settings {
        Settings { viewpoint: self.viewpoint(), ..self.settings().clone() }
    }

    pub fn viewpoint(&self) -> Viewpoint {
        let inspect = self.selection.inspect.filter(|_| self.settings().activity == Activity::Explore);
        // Until the canvas is measured and the table found, a layout cannot say what fits.
        let measured = self.viewport.canvas.x > 0.0 && !self.size().is_empty();
        let Camera { zoom, centre } = if measured { self.layout().camera } else { self.viewport.camera };
        let zoom = Some((zoom * 100.0).round() as u64).filter(|&zoom| zoom > 100 && self.preview.is_none());
        let centre = Square::new(centre.y as u32, centre.x as u32);
        Viewpoint {
            inspect,
            zoom,
            centre: zoom.map(|_| if self.is_stale() { centre } else { self.size().nearest(centre) }),
        }
    }

    /// What is not given stays as it is.
    pub fn set_viewpoint(&mut self, wanted: Viewpoint) {
        self.selection.inspect = wanted.inspect.or(self.selection.inspect);
        self.viewport.follows_focus &= wanted.zoom.is_none() && wanted.centre.is_none();
        let now = self.viewpoint();
        let (zoom, centre) = (wanted.zoom.or(now.zoom), wanted.centre.or(now.centre).or(wanted.inspect));
        if let Some(percent) = zoom.filter(|_| (zoom, centre) != (now.zoom, now.centre)) {
            let centre = centre.unwrap_or_default();
            let centre = Point::new(f64::from(centre.col) + 0.5, f64::from(centre.row) + 0.5);
            self.viewport.camera = Camera { zoom: percent as f64 / 100.0, centre };
        }
    }
}
