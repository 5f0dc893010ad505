//! Declaring what a browser shows.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr};

use super::Declarations;
use crate::kernel::ensure;
use crate::script::mods::Verb;
use crate::script::page::{Icon, Page};
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data};

/// A page that is being declared. Each method changes it and returns it, so that calls chain.
#[derive(Clone)]
struct PageBuilder {
    to: Rc<Declarations>,
    position: usize,
}

impl PageBuilder {
    fn change(self, change: impl FnOnce(&mut Page)) -> Fallible<Self> {
        change(&mut self.to.manifest()?.site.pages[self.position]);
        Ok(self)
    }
}

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.name_type::<PageBuilder>("Page");
    api.section(
        "Declaring pages",
        When::Loading,
        "[Pages](pages.md) are what `satrap serve` shows. Declare them in `pages.rhai`, beside `game.rhai` or `mod.rhai`, or \
         in a file that it imports; play at a terminal does not load that file. An icon is an SVG path in a box of 24 by \
         24, drawn as a line unless it starts with `fill `; `lib/icons` has some.",
        r##"palette(#{ page: "#14202b", accent: "#e8b04a", headings: "serif" });
page("barn", "The barn", |view, detail| [heading("Stores"), `It is round ${view.round}.`]).group("Farm");"##,
    );
    api.add(
        "page(name: string, title: string, draw: Fn) -> Page",
        "Declares a page. `draw(view, detail)` returns its parts. `detail` is what follows the slash in an address such as \
         `clan/12`, or `\"\"`; a visitor can put anything there. The first page on offer is the home page.",
        sharing!(to, move |name: &str, title: &str, draw: FnPtr| declare(&to, name, title, &draw)),
    );
    api.add(
        "Page.icon(icon: string) -> Page",
        "Gives it an icon in the navigation.",
        |page: PageBuilder, icon: &str| {
            let icon = Icon::try_from(icon.to_owned())?;
            page.change(|page| page.icon = Some(icon))
        },
    );
    api.add("Page.group(title: string) -> Page", "Lists it under a heading.", |page: PageBuilder, title: &str| {
        page.change(|page| page.group = title.to_owned())
    });
    api.add("Page.unlisted() -> Page", "Leaves it out of the navigation.", |page: PageBuilder| {
        page.change(|page| page.is_listed = false)
    });
    api.add("Page.sees_all() -> Page", "Gives it the whole game to read, in place of a view.", |page: PageBuilder| {
        page.change(|page| page.sees_all = true)
    });
    api.add(
        "Page.when(test: Fn) -> Page",
        "Offers it only while `test(view)` is true.",
        |page: PageBuilder, test: FnPtr| {
            let test = page.to.index.handler(&test, "view")?;
            page.change(|page| page.available = Some(test))
        },
    );
    api.add(
        "Page.shows_places() -> Page",
        "A message about a square links to this page, with the square's number as the detail.",
        |page: PageBuilder| page.change(|page| page.shows_places = true),
    );
    api.add(
        "Page.badge(count: Fn) -> Page",
        "Shows `count(view)` beside its name while that is above 0, and gives notice when it rises.",
        |page: PageBuilder, count: FnPtr| {
            let count = page.to.index.handler(&count, "view")?;
            page.change(|page| page.badge = Some(count))
        },
    );
    api.add(
        "banner(draw: Fn)",
        "Puts the parts that `draw(view)` returns above every page.",
        sharing!(to, move |draw: FnPtr| -> Fallible<()> {
            let draw = to.index.handler(&draw, "view")?;
            to.manifest()?.site.banners.push(draw);
            Ok(())
        }),
    );
    api.add(
        "palette(settings: map)",
        "Sets the colours of the `page`, of each `panel`, of `text` and of the `accent`; the typeface of `headings` \
         (`\"sans\"`, `\"serif\"` or `\"mono\"`); and an icon as the game's `emblem`.",
        sharing!(to, move |settings: Dynamic| -> Fallible<()> {
            to.manifest()?.site.palette = data::settings(&settings)?;
            Ok(())
        }),
    );
}

fn declare(to: &Rc<Declarations>, name: &str, title: &str, draw: &FnPtr) -> Fallible<PageBuilder> {
    let is_plain = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    ensure!(is_plain, "`{name}` cannot name a page: use only letters, digits and _.");
    let (draw, mut manifest) = (to.index.handler(draw, "view, detail")?, to.manifest()?);
    if let Some(known) = manifest.site.pages.iter().find(|page| page.name == name) {
        return Err(format!(
            "there is already a page `{name}`, at {}. A mod can `wrap` its function.",
            known.draw.place
        )
        .into());
    }
    to.note(&mut manifest, Verb::Adds, format!("page {name}"));
    manifest.site.pages.push(Page {
        name: name.to_owned(),
        title: title.to_owned(),
        draw,
        icon: None,
        group: String::new(),
        is_listed: true,
        sees_all: false,
        shows_places: false,
        available: None,
        badge: None,
    });
    Ok(PageBuilder { to: to.clone(), position: manifest.site.pages.len() - 1 })
}
