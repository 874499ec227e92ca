//! `job`: a program's own work under a meter.

use knightly::job::{Job, finish};

#[test]
fn a_job_pauses_when_its_budget_is_spent_and_reports_within_its_stage() {
    let mut job = Job::new(|meter| async move {
        let half = async {
            meter.spend(100).await;
            meter.report(0.5);
            meter.announce(100).await;
        };
        meter.within(0.5, 1.0, half).await;
        "done"
    });
    assert_eq!((job.advance(150), job.progress()), (None, 0.75));
    assert_eq!([job.advance(150), job.advance(150)], [Some("done"), None]);
}

#[test]
fn finish_runs_to_the_end() {
    let done = finish(async |meter| {
        meter.spend(u64::MAX).await;
        meter.spend(u64::MAX).await;
        "done"
    });
    assert_eq!(done, "done");
}
