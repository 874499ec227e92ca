//! Where the calls of the tree are.

use teaching::steps::{CallReport, Merged, Node, NodeState, TreeForm};

use super::layout::{Point, Rect};

/// Lengths at a scale of 1, in pixels.
const LETTER: f64 = 6.8;
const HEIGHT: f64 = 36.0;
const LINE: f64 = 12.0;
const MARGIN: f64 = 8.0;
const FOLD_HEIGHT: f64 = 20.0;
/// Between levels: the least, and the most that spare height is used for.
const LEVEL_GAP: [f64; 2] = [10.0, 60.0];
/// Between merged calls, for their arrows.
const ARROW_GAP: f64 = 30.0;
/// At this scale a name is large enough on one line.
const AMPLE_SCALE: f64 = 0.95;
/// Any smaller, a name could not be read; nor could a short label.
const LEAST_NAMED_SCALE: f64 = 0.72;
const LEAST_LABELLED_SCALE: f64 = 0.58;
/// Where the tree is too large to fit anyway.
const LEAST_FOLLOWED_SCALE: f64 = 0.8;
/// The fewest names that must fit across a large tree's view, so that all of a call's children show.
const LEAST_NAMES_ACROSS: f64 = 8.0;
/// The canvas grows with the type, and so must the calls.
const USUAL_CANVAS: Point = Point::new(900.0, 420.0);
const MAX_FITTED_SCALE: f64 = 1.45;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreeCamera {
    /// `None` to fit the tree.
    pub scale: Option<f64>,
    /// `None` to follow the current call.
    pub centre: Option<Point>,
}

/// What is under the pointer.
pub enum TreeHit<'a> {
    Call(&'a Node),
    Fold(&'a Node),
}

/// What a call has room for besides its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    Name,
    /// The function over its arguments.
    Stacked,
    Label,
    Nothing,
}

impl Wording {
    pub fn lines(self, node: &Node) -> Vec<&str> {
        match self {
            Self::Name => vec![&node.name],
            Self::Stacked => <[&str; 2]>::from(node.name.split_at(node.name.find('(').unwrap_or(0))).into(),
            Self::Label => vec![&node.label],
            Self::Nothing => Vec::new(),
        }
    }
}

/// The lengths of one way to draw a tree, at a scale of 1.
#[derive(Clone, Copy)]
struct Metrics {
    wording: Wording,
    call: Point,
    /// From one call to the next, each way.
    pitch: Point,
    /// Above the first level, and under the last.
    head: f64,
    foot: f64,
    /// The farthest place.
    far: Point,
}

impl Metrics {
    fn new(nodes: &[Node], form: &TreeForm, wording: Wording) -> Self {
        // The rest are squeezed in: a minus sign must not widen every call.
        let letters = nodes
            .iter()
            .filter(|node| node.cell.is_some() || nodes.len() == 1)
            .flat_map(|node| wording.lines(node))
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let call = match wording {
            Wording::Nothing => Point::new(HEIGHT, HEIGHT),
            Wording::Stacked => Point::new(letters as f64 * LETTER + 12.0, HEIGHT + LINE),
            _ => Point::new(letters.max(3) as f64 * LETTER + 8.0, HEIGHT),
        };
        let mut corners: Vec<[f32; 2]> = nodes.iter().map(|node| node.at).collect();
        let (gap, head, foot) = match form {
            TreeForm::Whole => (Point::new(5.0, LEVEL_GAP[0]), 0.0, 0.0),
            TreeForm::Part => (Point::new(5.0, FOLD_HEIGHT + 4.0), 0.0, FOLD_HEIGHT),
            TreeForm::Merged(Merged { size, layers, .. }) => {
                let (cols, rows) = (size.corner().col as f32, size.corner().row as f32);
                corners.extend(layers.iter().map(|(_, [left, top])| [left + cols, top + rows]));
                let gap = if wording == Wording::Nothing { 2.0 } else { ARROW_GAP };
                (Point::new(gap, gap), if size.rows == 1 { 2.0 * HEIGHT } else { MARGIN }, 0.0)
            }
        };
        let far = corners
            .iter()
            .fold(Point::default(), |far, at| Point::new(far.x.max(at[0].into()), far.y.max(at[1].into())));
        Self { wording, call, pitch: call.moved(gap.x, gap.y), head, foot, far }
    }

    fn whole(&self) -> Point {
        let last = self.place([self.far.x as f32, self.far.y as f32]);
        last.moved(self.call.x / 2.0 + MARGIN, self.call.y / 2.0 + self.foot + MARGIN)
    }

    fn fitted(&self, canvas: Point) -> f64 {
        (canvas.x / self.whole().x).min(canvas.y / self.whole().y)
    }

    fn place(&self, [across, down]: [f32; 2]) -> Point {
        let first = Point::new(MARGIN + self.call.x / 2.0, MARGIN + self.head + self.call.y / 2.0);
        first.moved(f64::from(across) * self.pitch.x, f64::from(down) * self.pitch.y)
    }

    /// The most words that let all of it show. A large tree keeps its wording as it unfolds.
    fn best(nodes: &[Node], form: &TreeForm, canvas: Point) -> Self {
        let [named, stacked, labelled, bare] =
            [Wording::Name, Wording::Stacked, Wording::Label, Wording::Nothing].map(|it| Self::new(nodes, form, it));
        let larger = if named.fitted(canvas) >= stacked.fitted(canvas).min(AMPLE_SCALE) { named } else { stacked };
        match form {
            TreeForm::Merged(merged) if !merged.layers.is_empty() => bare,
            TreeForm::Part => [named, stacked]
                .into_iter()
                .find(|it| canvas.x / natural(canvas) >= LEAST_NAMES_ACROSS * it.pitch.x)
                .unwrap_or(labelled),
            _ if larger.fitted(canvas) >= LEAST_NAMED_SCALE => larger,
            TreeForm::Merged(_) if labelled.fitted(canvas) < LEAST_NAMED_SCALE => bare,
            _ => labelled,
        }
    }
}

pub struct TreeLayout<'a> {
    pub nodes: &'a [Node],
    pub form: &'a TreeForm,
    pub canvas: Point,
    pub scale: f64,
    centre: Point,
    metrics: Metrics,
    /// Whether some of the tree is out of view.
    pub overflows: bool,
    pub is_zoomed: bool,
}

impl<'a> TreeLayout<'a> {
    pub fn new(report: Option<&'a CallReport>, canvas: Point, camera: TreeCamera) -> Self {
        let (nodes, form) = report.map_or((&[][..], &TreeForm::Whole), |report| (&report.nodes, &report.form));
        let mut metrics = Metrics::best(nodes, form, canvas);
        let natural = natural(canvas);
        let least = match form {
            TreeForm::Merged(_) => 0.0,
            TreeForm::Whole => LEAST_LABELLED_SCALE,
            // It shrinks a little further to keep the current call's callers in view.
            TreeForm::Part => (canvas.y / (current_place(nodes, &metrics).y + HEIGHT / 2.0 + metrics.foot))
                .clamp(LEAST_LABELLED_SCALE, LEAST_FOLLOWED_SCALE * natural),
        };
        let fitted = metrics.fitted(canvas).min(MAX_FITTED_SCALE * natural).max(least).max(0.01);
        if !matches!(form, TreeForm::Merged(_)) {
            let spare = (canvas.y / fitted - metrics.whole().y) / metrics.far.y.max(1.0);
            metrics.pitch.y += spare.clamp(0.0, LEVEL_GAP[1] - LEVEL_GAP[0]);
        }
        let (scale, whole) = (camera.scale.unwrap_or(fitted), metrics.whole());
        let half = Point::new(canvas.x / scale / 2.0, canvas.y / scale / 2.0);
        let wanted = camera.centre.unwrap_or_else(|| following(nodes, &metrics, half));
        let keep_in = |wanted: f64, whole: f64, half: f64| {
            if 2.0 * half >= whole { whole / 2.0 } else { wanted.min(whole - half).max(half) }
        };
        let centre = Point::new(keep_in(wanted.x, whole.x, half.x), keep_in(wanted.y, whole.y, half.y));
        let overflows = canvas.x > 0.0 && (whole.x * scale > canvas.x + 1.0 || whole.y * scale > canvas.y + 1.0);
        Self { nodes, form, canvas, scale, centre, metrics, overflows, is_zoomed: camera.scale.is_some() }
    }

    pub fn wording(&self) -> Wording {
        self.metrics.wording
    }

    pub fn rect(&self, node: &Node) -> Rect {
        self.rect_at(node.at)
    }

    pub fn rect_at(&self, place: [f32; 2]) -> Rect {
        let (at, call) = (self.metrics.place(place), self.metrics.call);
        let centre = Point::new(self.canvas.x / 2.0, self.canvas.y / 2.0);
        let centre = centre.moved((at.x - self.centre.x) * self.scale, (at.y - self.centre.y) * self.scale);
        Rect::around(centre, call.x * self.scale, call.y * self.scale)
    }

    /// The tab under a call that folds and unfolds it. A small tree has no need of any.
    pub fn fold_rect(&self, node: &Node) -> Option<Rect> {
        let (rect, has_tab) = (self.rect(node), node.folded || node.beneath > 0 && *self.form == TreeForm::Part);
        has_tab.then_some(Rect { y: rect.y + rect.height, height: FOLD_HEIGHT * self.scale, ..rect })
    }

    pub fn hit(&self, point: Point) -> Option<TreeHit<'a>> {
        let on_tab = |node: &&Node| self.fold_rect(node).is_some_and(|tab| tab.contains(point));
        let call = self.nodes.iter().find(|node| self.rect(node).contains(point));
        call.map(TreeHit::Call).or_else(|| self.nodes.iter().find(on_tab).map(TreeHit::Fold))
    }

    pub fn panned(&self, by: Point) -> TreeCamera {
        TreeCamera { scale: Some(self.scale), centre: Some(self.centre.moved(by.x / self.scale, by.y / self.scale)) }
    }

    pub fn zoomed(&self, factor: f64, about: Point) -> TreeCamera {
        let scale = (self.scale * factor).clamp(0.08, 3.0);
        let shift = 1.0 / self.scale - 1.0 / scale;
        let centre =
            self.centre.moved((about.x - self.canvas.x / 2.0) * shift, (about.y - self.canvas.y / 2.0) * shift);
        TreeCamera { scale: Some(scale), centre: Some(centre) }
    }
}

fn natural(canvas: Point) -> f64 {
    (canvas.x / USUAL_CANVAS.x).min(canvas.y / USUAL_CANVAS.y).max(1.0)
}

/// Before the first step it is the root's.
fn current_place(nodes: &[Node], metrics: &Metrics) -> Point {
    let current = nodes.iter().find(|node| node.state == NodeState::Current).or(nodes.first());
    current.map(|node| metrics.place(node.at)).unwrap_or_default()
}

/// The centre of a view that holds the current call, the level under it, and as many of its callers as fit.
fn following(nodes: &[Node], metrics: &Metrics, half: Point) -> Point {
    let current = current_place(nodes, metrics);
    let callers = nodes.iter().filter(|node| node.state == NodeState::OnStack).map(|node| metrics.place(node.at));
    let (left, right) = callers.fold((current.x, current.x), |(left, right), at| (left.min(at.x), right.max(at.x)));
    let room = (half.x - metrics.pitch.x / 2.0).max(0.0);
    let bottom = current.y + HEIGHT / 2.0 + metrics.foot;
    Point::new(
        left.midpoint(right).max(current.x - room).min(current.x + room),
        (bottom + metrics.pitch.y - half.y).min(half.y).max(bottom - half.y),
    )
}
