//! The inspected square and the zoom, between the components that hold them and the settings that carry them.

use super::Shell;
use crate::activities::explore::message::Tool;
use crate::draw::layout::{Camera, Point};
use engine::board::Square;
use teaching::settings::{Activity, Settings, Sight};

impl Shell {
    /// The settings for a link, which opens on what is now in view.
    pub fn settings_with_sight(&self) -> Settings {
        Settings { sight: self.sight(), ..self.settings().clone() }
    }

    /// With the text that is in the editor too, which the address never holds.
    pub fn settings_to_share(&self) -> Settings {
        let mut settings = self.settings_with_sight();
        if let Some(draft) = self.code.run_on_show() {
            settings.give_code(&draft.progress.typed);
        }
        settings
    }

    pub fn sight(&self) -> Sight {
        let inspect = self.explore.query.inspect.filter(|_| self.settings().activity == Activity::Explore);
        // Until the canvas is measured, a layout cannot say what fits.
        let measured = self.shared.viewport.canvas.x > 0.0;
        let Camera { zoom, centre } = if measured { self.shared.layout().camera } else { self.shared.viewport.camera };
        let zoom = Some((zoom * 100.0).round() as u64).filter(|&zoom| zoom > 100 && self.shared.stand_in.is_none());
        let centre = Square::new(centre.y as u32, centre.x as u32);
        Sight { inspect, zoom, centre: zoom.map(|_| self.settings().puzzle.size().nearest(centre)) }
    }

    /// What is not given stays as it is.
    pub(super) fn take_up_sight(&mut self, sight: Sight) {
        if sight.inspect.is_some() && sight.inspect != self.explore.query.inspect {
            (self.explore.query.inspect, self.explore.editor.tool) = (sight.inspect, Tool::Inspect);
        }
        let now = self.sight();
        let (zoom, centre) = (sight.zoom.or(now.zoom), sight.centre.or(now.centre).or(sight.inspect));
        if sight.zoom.is_some() || sight.centre.is_some() {
            self.explore.following = false;
        }
        if let Some(percent) = zoom.filter(|_| (zoom, centre) != (now.zoom, now.centre)) {
            let centre = centre.unwrap_or_default();
            let centre = Point::new(f64::from(centre.col) + 0.5, f64::from(centre.row) + 0.5);
            self.shared.viewport.camera = Camera { zoom: percent as f64 / 100.0, centre };
        }
    }
}
