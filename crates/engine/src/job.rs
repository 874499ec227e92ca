//! Long work, done a slice at a time.
//!
//! A solver is an `async fn` that tells a [`Meter`] what it is about to spend. There is no runtime:
//! the compiler's state machine is all that is wanted from `async`, and [`Job::advance`] drives it.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Unfinished work behind a trait object.
pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Keeps a job within its slice. Work is counted in units of about a nanosecond.
#[derive(Clone)]
pub struct Meter(Rc<Gauge>);

struct Gauge {
    left: Cell<u64>,
    progress: Cell<f32>,
    stage: Cell<(f32, f32)>,
}

impl Meter {
    fn new() -> Self {
        Self(Rc::new(Gauge { left: Cell::new(0), progress: Cell::new(0.0), stage: Cell::new((0.0, 1.0)) }))
    }

    /// Await this before doing `work`. It pauses the job if the slice has no room for it.
    pub fn spend(&self, work: u64) -> Pause<'_> {
        Pause { meter: self, needed: work, spent: work }
    }

    /// Pauses as [`Meter::spend`] would, but spends nothing. Said before allocating, it lets a
    /// caller who tries one slice give up on a large job at no cost.
    pub fn announce(&self, work: u64) -> Pause<'_> {
        Pause { meter: self, needed: work, spent: 0 }
    }

    /// Runs a part of the work, whose reports fill only this part of what the whole would fill.
    pub async fn within<T>(&self, from: f32, to: f32, part: impl Future<Output = T>) -> T {
        let (start, end) = self.0.stage.get();
        self.0.stage.set((start + (end - start) * from, start + (end - start) * to));
        let result = part.await;
        self.0.stage.set((start, end));
        result
    }

    /// Divides the work into parts that follow one another, whose weights add up to `total`.
    pub fn parts(&self, total: f32) -> Parts<'_> {
        Parts { meter: self, done: 0.0, total: total.max(f32::MIN_POSITIVE) }
    }

    pub fn report(&self, fraction: f32) {
        let (from, to) = self.0.stage.get();
        self.0.progress.set(self.0.progress.get().max(from + (to - from) * fraction));
    }
}

pub struct Parts<'a> {
    meter: &'a Meter,
    done: f32,
    total: f32,
}

impl Parts<'_> {
    pub async fn next<T>(&mut self, weight: f32, part: impl Future<Output = T>) -> T {
        let from = self.done / self.total;
        self.done += weight;
        self.meter.within(from, self.done / self.total, part).await
    }
}

#[must_use = "a pause does nothing until it is awaited"]
pub struct Pause<'a> {
    meter: &'a Meter,
    needed: u64,
    spent: u64,
}

impl Future for Pause<'_> {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        let left = &self.meter.0.left;
        // One pause is enough: work larger than any slice must still get done.
        if std::mem::take(&mut self.needed) > left.get() {
            return Poll::Pending;
        }
        left.set(left.get().saturating_sub(self.spent));
        Poll::Ready(())
    }
}

/// Work that can be resumed. Dropping it cancels it.
///
/// ```
/// use knightly_engine::job::Job;
///
/// let mut job = Job::new(|meter| async move {
///     for _ in 0..10 {
///         meter.spend(100).await;
///     }
///     "done"
/// });
/// assert_eq!(job.advance(500), None);
/// assert_eq!(job.advance(500), Some("done"));
/// ```
pub struct Job<T> {
    task: Option<Task<'static, T>>,
    meter: Meter,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + 'static>(start: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::new();
        Self { task: Some(Box::pin(start(meter.clone()))), meter }
    }

    /// Does about `budget` units of work, and gives the result if that finishes the job.
    pub fn advance(&mut self, budget: u64) -> Option<T> {
        self.meter.0.left.set(budget);
        let Poll::Ready(result) = self.task.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return None;
        };
        self.task = None;
        Some(result)
    }

    /// The job's progress, from 0 to 1. It never goes back.
    pub fn progress(&self) -> f32 {
        self.meter.0.progress.get().min(1.0)
    }
}

/// Runs metered work to its end, without pausing.
pub fn finish<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::new();
    let mut task = std::pin::pin!(work(&meter));
    loop {
        meter.0.left.set(u64::MAX);
        if let Poll::Ready(result) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
