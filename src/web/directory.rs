//! The worlds that are being served.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::hashing::Hashing;
use super::keeper::{Facade, Handle, Job, Services};
use super::secrets::Secrets;
use crate::host::Compile;

pub const MOST_WORLDS: usize = 64;

pub struct World {
    pub name: String,
    pub slug: String,
    pub path: PathBuf,
    /// Whether it is one of the data folder's, in which the server's owner is the first administrator.
    pub is_kept: bool,
    keeper: Handle,
}

impl World {
    pub fn address(&self) -> String {
        format!("/w/{}", self.slug)
    }

    pub fn facade(&self) -> Facade {
        self.keeper.facade()
    }

    /// False if the world has closed.
    pub fn send(&self, job: Job) -> bool {
        self.keeper.send(job)
    }
}

pub struct Directory {
    worlds: Mutex<Vec<Arc<World>>>,
    services: Arc<Services>,
}

impl Directory {
    pub fn new(compile: Compile, allows_local_webhooks: bool) -> Self {
        let services = Services {
            compile,
            allows_local_webhooks,
            hashing: Hashing::new(),
            runtime: tokio::runtime::Handle::current(),
        };
        Self { worlds: Mutex::default(), services: Arc::new(services) }
    }

    fn worlds(&self) -> MutexGuard<'_, Vec<Arc<World>>> {
        self.worlds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn all(&self) -> Vec<Arc<World>> {
        self.worlds().clone()
    }

    pub fn find(&self, slug: &str) -> Option<Arc<World>> {
        self.worlds().iter().find(|world| world.slug == slug).cloned()
    }

    pub fn need_room(&self) -> Result<(), String> {
        match self.worlds().len() < MOST_WORLDS {
            true => Ok(()),
            false => Err(format!("a server has at most {MOST_WORLDS} worlds. Put one away first.")),
        }
    }

    /// A world that is open already is not opened again.
    pub async fn open(&self, path: &Path, is_kept: bool, secrets: &Secrets) -> Result<Arc<World>, String> {
        let slug = secrets.slug(&path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        if let Some(known) = self.find(&slug) {
            return Ok(known);
        }
        self.need_room()?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let keeper = Handle::start(path, &name, self.services.clone()).await?;
        let world = Arc::new(World { name, slug, path: path.to_owned(), is_kept, keeper });
        self.worlds().push(world.clone());
        Ok(world)
    }

    /// Returns once its file is closed.
    pub fn close(&self, world: &World) {
        self.worlds().retain(|other| other.slug != world.slug);
        world.keeper.close();
    }

    pub fn close_all(&self) {
        self.all().iter().for_each(|world| self.close(world));
    }
}
