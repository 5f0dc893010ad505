//! A game's pages, as one actor may see them.

use rhai::Dynamic;

use super::actor::NOBODY;
use super::menu::Menu;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::page::{Icon, Page, Part};
use crate::script::{Fallible, Handler, data};

pub struct Pages<'a>(pub(super) &'a Menu);

/// A page's place in the navigation.
#[derive(Debug)]
pub struct Tab {
    pub name: String,
    pub title: String,
    pub group: String,
    pub icon: Option<Icon>,
    pub badge: i64,
}

#[derive(Debug)]
pub struct Drawn {
    pub name: String,
    pub title: String,
    pub parts: Vec<Part>,
}

impl Pages<'_> {
    fn declared(&self) -> &[Page] {
        if self.0.seat == NOBODY { &[] } else { &self.0.umpire.manifest().site.pages }
    }

    fn consult<T>(&self, function: &Handler, read: impl FnOnce(Dynamic) -> Fallible<T>) -> Result<T, Halt> {
        self.0.umpire.consult(function, &mut [self.0.umpire.handle(self.0.seat, Rights::View)], read)
    }

    fn is_offered(&self, page: &Page) -> Result<bool, Halt> {
        let read = |answer: Dynamic| Ok(answer.as_bool().map_err(|_| "expected true or false.")?);
        page.available.as_ref().map_or(Ok(true), |test| self.consult(test, read))
    }

    pub fn tabs(&self) -> Result<Vec<Tab>, Halt> {
        let mut tabs = Vec::new();
        for page in self.declared().iter().filter(|page| page.is_listed) {
            if self.is_offered(page)? {
                let badge =
                    page.badge.as_ref().map_or(Ok(0), |count| self.consult(count, |count| data::int(&count)))?;
                let Page { name, title, group, icon, .. } = page.clone();
                tabs.push(Tab { name, title, group, icon, badge });
            }
        }
        Ok(tabs)
    }

    /// The page at an address, if one is on offer there. The home page has the empty address.
    pub fn draw(&self, address: &str) -> Result<Option<Drawn>, Halt> {
        let (umpire, (name, detail)) = (&self.0.umpire, address.split_once('/').unwrap_or((address, "")));
        for page in self.declared().iter().filter(|page| page.name == name || (address.is_empty() && page.is_listed)) {
            if self.is_offered(page)? {
                let handle = umpire.handle(self.0.seat, if page.sees_all { Rights::Read } else { Rights::View });
                let parts = umpire.consult(&page.draw, &mut [handle, detail.into()], Part::list)?;
                return Ok(Some(Drawn { name: page.name.clone(), title: page.title.clone(), parts }));
            }
        }
        Ok(None)
    }

    /// What stands above every page.
    pub fn banner(&self) -> Result<Vec<Part>, Halt> {
        let banners = self.0.umpire.manifest().site.banners.iter().filter(|_| self.0.seat != NOBODY);
        Ok(banners.map(|draw| self.consult(draw, Part::list)).collect::<Result<Vec<_>, _>>()?.concat())
    }
}
