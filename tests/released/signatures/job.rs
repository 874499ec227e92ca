use std::pin::Pin;

use knightly::job;
use knightly::job::{Job, Meter, Pause, Task};

const _: fn(Task<'static, u8>) -> Pin<Box<dyn Future<Output = u8> + 'static>> = |same| same;

implements!(Meter: Clone);
const _: fn(&Meter, u64) -> Pause<'_> = Meter::spend;
const _: fn(&Meter, u64) -> Pause<'_> = Meter::announce;

async fn _meter_within(it: &Meter, from: f32, to: f32, part: impl Future<Output = u8>) -> u8 {
    Meter::within(it, from, to, part).await
}

const _: fn(&Meter, f32) = Meter::report;

implements!(Pause<'static>: Future<Output = ()>);

fn _job_new<F: Future<Output = u8> + 'static>(start: impl FnOnce(Meter) -> F) -> Job<u8> {
    Job::new(start)
}

const _: fn(&mut Job<u8>, u64) -> Option<u8> = Job::advance;
const _: fn(&Job<u8>) -> f32 = Job::progress;

fn _job_finish(work: impl AsyncFnOnce(&Meter) -> u8) -> u8 {
    job::finish(work)
}
