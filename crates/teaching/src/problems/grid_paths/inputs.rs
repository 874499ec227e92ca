//! What the grid's questions are given. All take it all, so that an input outlasts one that has no use for it.

use engine::board::{Leap, Size};
use serde::{Deserialize, Serialize};

use crate::puzzle::{Inputs, Route, Strides};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridInputs {
    pub route: Route,
    pub strides: Strides,
}

impl Inputs for GridInputs {
    fn usual(size: Size) -> Self {
        Self { route: Route::across(size), strides: Strides::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(self.route)
    }

    fn route_mut(&mut self) -> Option<&mut Route> {
        Some(&mut self.route)
    }

    fn are_stairs(&self, size: Size) -> bool {
        let climbs = |all: Vec<Leap>| all.len() > 1 && all.iter().all(|stride| stride.down == 0 && stride.right > 0);
        size.rows == 1 && self.route == Route::across(size) && climbs(self.strides.all())
    }

    fn strides(&self) -> Option<&Strides> {
        Some(&self.strides)
    }

    fn strides_mut(&mut self) -> Option<&mut Strides> {
        Some(&mut self.strides)
    }
}
