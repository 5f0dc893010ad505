//! A keeper as other threads know it: starting it, sending it jobs, and what it shows of its world.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;

use super::guests::Guests;
use super::timekeeper::Timekeeper;
use super::{Job, Keeper, Services};
use crate::host::{Summary, Venue};
use crate::script::meter::{Cancel, Meter, STACK_SIZE};
use crate::script::page::Palette;
use crate::web::faults::report;

/// Before a world is opened again after a panic, so that one which always panics does not take a whole core.
const RECOVERY: Duration = Duration::from_secs(1);

/// What can be shown of a world without waiting for its thread.
#[derive(Clone, Default)]
pub struct Facade {
    pub game: String,
    pub palette: Palette,
    pub summary: Summary,
    pub is_outdated: bool,
}

pub type SharedFacade = Arc<Mutex<Facade>>;

pub struct Handle {
    jobs: Sender<Job>,
    facade: SharedFacade,
    cancel: Cancel,
    thread: Mutex<Option<JoinHandle<()>>>,
}

/// All that a keeper is made from.
struct Seed {
    path: PathBuf,
    name: String,
    meter: Meter,
    facade: SharedFacade,
    services: Arc<Services>,
    own_jobs: Sender<Job>,
}

impl Seed {
    fn open(&self) -> Result<Keeper, String> {
        let (mut venue, warnings) =
            Venue::open(&self.path, self.meter.clone(), self.services.compile).map_err(|halt| halt.to_string())?;
        warnings.iter().for_each(|warning| report(&format!("warning: {warning}")));
        if venue.game().table().rules().sources.are_outdated() {
            let path = self.path.to_string_lossy();
            report(&format!(
                "{} has the rules of an earlier release. To bring them up to date: satrap upgrade {}",
                self.name,
                shlex::try_quote(&path).unwrap_or_default()
            ));
        }
        let timekeeper = Timekeeper::new(&self.name, self.facade.clone(), &mut venue);
        Ok(Keeper {
            venue,
            guests: Guests::new(&self.name),
            timekeeper,
            services: self.services.clone(),
            own_jobs: self.own_jobs.clone(),
        })
    }

    fn keep(&self, jobs: &Receiver<Job>, opened: oneshot::Sender<Result<(), String>>) {
        let mut keeper = self.open();
        let _ = opened.send(keeper.as_ref().map(drop).map_err(String::clone));
        while let Ok(mut running) = keeper {
            if catch_unwind(AssertUnwindSafe(move || running.run(jobs))).is_ok() || self.meter.cancel.is_requested() {
                return;
            }
            std::thread::sleep(RECOVERY);
            keeper = self.open().inspect_err(|cause| report(&format!("{} is no longer served: {cause}", self.name)));
        }
    }
}

impl Handle {
    /// Returns once the world is open.
    pub async fn start(path: &Path, name: &str, services: Arc<Services>) -> Result<Self, String> {
        let ((jobs, received), (opened, outcome)) = (mpsc::channel(), oneshot::channel());
        let (meter, facade) = (Meter::default(), SharedFacade::default());
        let cancel = meter.cancel.clone();
        let seed = Seed {
            path: path.to_owned(),
            name: name.to_owned(),
            meter,
            facade: facade.clone(),
            services,
            own_jobs: jobs.clone(),
        };
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || seed.keep(&received, opened));
        let thread = Mutex::new(Some(thread.map_err(|error| format!("{error}."))?));
        outcome.await.map_err(|_| "its thread failed.".to_owned())??;
        Ok(Self { jobs, facade, cancel, thread })
    }

    pub fn send(&self, job: Job) -> bool {
        self.jobs.send(job).is_ok()
    }

    pub fn facade(&self) -> Facade {
        self.facade.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Stops whatever is running, and waits for the thread to end.
    pub fn close(&self) {
        self.send(Job::Close);
        self.cancel.request();
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        let _ = thread.map(JoinHandle::join);
    }
}
