//! The long work that is running, as the window lists it.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Serialize;
use tagloom_core::{Progress, ProgressReport};
use ts_rs::TS;

use crate::{Event, Host, lock};

const BETWEEN_EVENTS: Duration = Duration::from_millis(100);

#[derive(Clone, Default, Serialize, TS)]
pub struct JobStatus {
    id: u32,
    kind: String,
    title: String,
    stage: String,
    done: u64,
    /// Zero where the total is not known.
    total: u64,
    cancelled: bool,
}

#[derive(Clone)]
pub struct Jobs {
    host: Arc<dyn Host>,
    list: Arc<Mutex<List>>,
}

struct List {
    running: Vec<(JobStatus, Progress)>,
    started: u32,
    announced: Instant,
}

impl List {
    fn statuses(&self) -> Vec<JobStatus> {
        self.running.iter().map(|(status, _)| status.clone()).collect()
    }

    fn find(&mut self, id: u32) -> Option<&mut (JobStatus, Progress)> {
        self.running.iter_mut().find(|(status, _)| status.id == id)
    }
}

/// A job's place in the list, which it leaves when this is dropped.
pub struct Job {
    id: u32,
    progress: Progress,
    jobs: Jobs,
}

impl Jobs {
    pub fn new(host: Arc<dyn Host>) -> Self {
        let list = List { running: Vec::new(), started: 0, announced: Instant::now() };
        Self { host, list: Arc::new(Mutex::new(list)) }
    }

    pub fn start(&self, kind: &str, title: &str) -> Job {
        let mut list = lock(&self.list);
        list.started += 1;
        let (id, jobs) = (list.started, self.clone());
        let progress = Progress::new(move |report| jobs.report(id, report));
        let status = JobStatus { id, kind: kind.into(), title: title.into(), ..Default::default() };
        list.running.push((status, progress.clone()));
        self.announce(&mut list);
        Job { id, progress, jobs: self.clone() }
    }

    pub fn statuses(&self) -> Vec<JobStatus> {
        lock(&self.list).statuses()
    }

    pub fn cancel(&self, id: u32) {
        let mut list = lock(&self.list);
        if let Some((status, progress)) = list.find(id) {
            status.cancelled = true;
            progress.cancel();
            self.announce(&mut list);
        }
    }

    fn report(&self, id: u32, ProgressReport { stage, done, total }: ProgressReport) {
        let mut list = lock(&self.list);
        let Some((status, _)) = list.find(id) else { return };
        let is_new_stage = status.stage != stage;
        (status.stage, status.done, status.total) = (stage, done, total);
        if is_new_stage || list.announced.elapsed() >= BETWEEN_EVENTS {
            self.announce(&mut list);
        }
    }

    fn announce(&self, list: &mut List) {
        list.announced = Instant::now();
        self.host.notify(Event::JobsChanged(list.statuses()));
    }
}

impl Job {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let mut list = lock(&self.jobs.list);
        list.running.retain(|(status, _)| status.id != self.id);
        self.jobs.announce(&mut list);
    }
}
