//! Entities by id. Those made together share a page, so going through many does not jump about in memory.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Entity, EntityId};
use crate::kernel::batch::Batch;

const PAGE: usize = 16;

type Rows = Box<[Option<Entity>; PAGE]>;

#[derive(Debug, Default)]
struct Page {
    rows: OnceCell<Rows>,
    /// What fills the page, until its rows are first needed.
    batch: RefCell<Option<Rc<Batch>>>,
}

impl Page {
    /// `id` is any of the page's.
    fn rows(&self, id: EntityId) -> &Rows {
        self.rows.get_or_init(|| {
            let (batch, first) = (self.batch.take(), id - id % PAGE);
            Box::new(std::array::from_fn(|row| batch.as_ref().map(|batch| batch.entity(first + row))))
        })
    }

    fn rows_mut(&mut self, id: EntityId) -> Option<&mut Rows> {
        self.rows(id);
        self.rows.get_mut()
    }
}

#[derive(Debug, Default)]
pub struct Pages {
    pages: FxHashMap<usize, Page>,
    pub count: usize,
}

impl Pages {
    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.pages.get(&(id / PAGE))?.rows(id)[id % PAGE].as_ref()
    }

    /// The same for a passing look, which leaves a batch as it is.
    pub fn peek(&self, id: EntityId) -> Option<Cow<'_, Entity>> {
        let page = self.pages.get(&(id / PAGE))?;
        let unspelt = page.batch.borrow().as_ref().map(|batch| Cow::Owned(batch.entity(id)));
        unspelt.or_else(|| page.rows(id)[id % PAGE].as_ref().map(Cow::Borrowed))
    }

    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.pages.get_mut(&(id / PAGE))?.rows_mut(id)?[id % PAGE].as_mut()
    }

    pub fn insert(&mut self, id: EntityId, entity: Entity) {
        let rows = self.pages.entry(id / PAGE).or_default().rows_mut(id);
        self.count += usize::from(rows.is_some_and(|rows| rows[id % PAGE].replace(entity).is_none()));
    }

    /// The batch's ids must be new.
    pub fn insert_batch(&mut self, batch: &Rc<Batch>) {
        let (mut id, end) = (batch.first_id, batch.first_id + batch.count);
        while id < end {
            if id.is_multiple_of(PAGE) && id + PAGE <= end {
                self.pages.insert(id / PAGE, Page { batch: Some(batch.clone()).into(), ..Page::default() });
                (id, self.count) = (id + PAGE, self.count + PAGE);
            } else {
                self.insert(id, batch.entity(id));
                id += 1;
            }
        }
    }

    pub fn remove(&mut self, id: EntityId) -> Option<Entity> {
        let rows = self.pages.get_mut(&(id / PAGE))?.rows_mut(id)?;
        let entity = rows[id % PAGE].take()?;
        if rows.iter().all(Option::is_none) {
            self.pages.remove(&(id / PAGE));
        }
        self.count -= 1;
        Some(entity)
    }
}
