//! Reading the theme, and declaring what it must hold.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::declarations::ThemeState;
use super::{Declarations, types};
use crate::kernel::ensure;
use crate::script::fault::{Fault, Faults};
use crate::script::halt::Halt;
use crate::script::meter::Budget;
use crate::script::program::Program;
use crate::script::registry::{Api, When};
use crate::script::theme::{self, Theme};
use crate::script::types::Type;
use crate::script::{Fallible, data};

impl Declarations {
    pub fn has_theme_faults(&self) -> bool {
        !self.theme.borrow().faults.is_empty()
    }

    /// Makes sure that the theme has been read, and lets the game check it.
    pub fn check_theme(&self, program: &Program) -> Option<Rc<Theme>> {
        let frozen = self.frozen_theme().ok().filter(|_| !self.has_theme_faults())?;
        for handler in self.peek(|manifest| manifest.handlers("check_theme").to_vec())? {
            match program.call(Budget::Ordinary, &handler, &mut [frozen.clone()]) {
                Ok(_) => {}
                Err(Halt::Fault(Faults(faults))) => self.theme.borrow_mut().faults.extend(faults),
                Err(other) => {
                    self.theme.borrow_mut().faults.push(Fault::new((*handler.place).clone(), other.to_string()))
                }
            }
        }
        self.theme.borrow().loaded.as_ref()?.0.clone()
    }

    fn declare_shape(&self, shape: Type) -> Fallible<()> {
        if let Some(package) = self.package().filter(|package| package.place.is_some()) {
            self.manifest()?.theme_shapes.insert(format!("mods.{}", package.name), shape.clone());
            return self.declare_share(&package.name, &shape);
        }
        let mut state = self.theme.borrow_mut();
        ensure!(
            state.loaded.is_none(),
            "the theme is already in use: declare its shape before the first `theme()`. A mod that has a `mod(...)` \
             line can declare that of its own entry."
        );
        self.manifest()?.theme_shapes.insert(String::new(), shape.clone());
        state.shape = Some(shape);
        Ok(())
    }

    fn declare_share(&self, owner: &str, shape: &Type) -> Fallible<()> {
        self.frozen_theme().map(drop)?;
        let ThemeState { loaded, faults, .. } = &mut *self.theme.borrow_mut();
        let Some((Some(theme), frozen)) = loaded else { return Err("this game has no themes.".into()) };
        let theme = Rc::get_mut(theme).ok_or("the theme can no longer change.")?;
        faults.extend(theme.conform_share(owner, shape));
        *frozen = data::freeze(data::from_value(&theme.value))?;
        Ok(())
    }

    fn theme_origin(&self) -> Map {
        let default = self.peek(|manifest| manifest.about.default_theme.clone()).flatten();
        let name = self.sources.theme.clone().or(default).unwrap_or_default();
        let others: Array = self.sources.theme_names().into_iter().map(Dynamic::from).collect();
        Map::from([
            ("name".into(), theme::short_name(&name).into()),
            ("is_file".into(), self.sources.files.contains_key(&name).into()),
            ("registered".into(), others.into()),
        ])
    }

    fn frozen_theme(&self) -> Fallible<Dynamic> {
        if let Some((_, frozen)) = &self.theme.borrow().loaded {
            return Ok(frozen.clone());
        }
        let about = self.peek(|manifest| manifest.about.clone()).unwrap_or_default();
        ensure!(!about.name.is_empty(), "the theme is not known yet: put `game(...)` above the imports.");
        let mut state = self.theme.borrow_mut();
        let name = self.sources.theme.as_ref().or(about.default_theme.as_ref());
        let mut theme = match name.map(|name| Theme::load(&self.sources, name)) {
            Some(Ok(theme)) => Some(theme),
            Some(Err(fault)) => {
                state.faults.push(fault);
                None
            }
            None => {
                let message =
                    "a game with a `theme_shape` needs a `default_theme` in `game(...)`, naming a file in themes/.";
                let fault = state.shape.as_ref().map(|_| Fault::new(self.place(), message));
                state.faults.extend(fault);
                None
            }
        };
        if let (Some(theme), Some(shape)) = (&mut theme, state.shape.take()) {
            state.faults.extend(theme.conform(&shape));
        }
        let frozen =
            data::freeze(theme.as_ref().map_or_else(|| Map::new().into(), |theme| data::from_value(&theme.value)))?;
        state.loaded = Some((theme.map(Rc::new), frozen.clone()));
        Ok(frozen)
    }
}

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.section(
        "Themes",
        When::Loading,
        "A theme is a file that ends in one map. It may begin with `extends(\"other\");`: maps then merge key by key, \
         `()` removes a key, and anything else is replaced. A mod's `theme.rhai` is merged in the same way, last, and \
         may keep entries of its own under `mods`, as in `theme().mods.toll`. The \
         shell takes `heading`, `prompt`, `status` and `refusal` from the theme's `colors`, where it has them.",
        r#"theme_shape(#{ toll: int(0, 99).or_else(2), goods: list_of(#{ name: text(), price: count() }) });
const GOODS = theme().goods;
on("check_theme", |theme| if theme.goods.is_empty() { theme_fault("goods", "list at least one.") });"#,
    );
    api.add("theme() -> Record", "The chosen theme, frozen.", sharing!(to, move || to.frozen_theme()));
    api.add(
        "theme_origin() -> map",
        "The chosen theme's `name`, without folder or extension; whether it `is_file` that the user gave; and the names \
         of the `registered` themes, which come with the game and its mods. Call it while loading.",
        sharing!(to, move || to.theme_origin()),
    );
    api.add(
        "theme_shape(shape: map)",
        "Declares what every theme must hold, as a map of types and of more maps. Call it before `theme()`. In a mod that \
         has a `mod(...)` line, it declares the mod's own entry, `theme().mods.NAME`, and may be called at any time.",
        sharing!(to, move |shape: Dynamic| to.declare_shape(types::shape(shape, 0)?)),
    );
    api.add(
        "theme_fault(path: string, message: string)",
        "Reports a fault at the line of the theme that holds an entry such as `\"goods.3.price\"`, or at its first \
         line for `\"\"`. For `check_theme`.",
        sharing!(to, move |path: &str, message: &str| {
            let mut state = to.theme.borrow_mut();
            let theme = state.loaded.as_ref().and_then(|(theme, _)| theme.as_ref());
            let fault = theme.map_or_else(|| Fault::nowhere(message), |theme| theme.fault(path, message));
            state.faults.push(fault);
        }),
    );
}
